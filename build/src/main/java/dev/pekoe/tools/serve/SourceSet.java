package dev.pekoe.tools.serve;

import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A project's Java files.
 *
 * @param includes Maven's patterns for paths within a root, or nothing for every file
 * @param excludes the same, for those to leave out
 */
public record SourceSet(List<Path> roots, List<String> includes, List<String> excludes) {
  List<Path> files() throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path root : roots) {
      for (Path file : Folders.filesIn(root)) {
        Path name = root.relativize(file);
        // Editors keep locks and backups under names that start with these.
        if (file.getFileName().toString().matches("[^.#].*\\.java")
            && (includes.isEmpty() || matches(includes, name))
            && !matches(excludes, name)) {
          files.add(file);
        }
      }
    }
    return files;
  }

  /** Unlike a glob's, Maven's two stars also match no folder at all. */
  private static boolean matches(List<String> patterns, Path name) {
    return patterns.stream()
        .map(pattern -> pattern.replaceFirst("/$", "/**").replace("**/", "{,**/}"))
        .anyMatch(glob -> name.getFileSystem().getPathMatcher("glob:" + glob).matches(name));
  }
}
