package dev.pekoe.tools.maps;

import dev.pekoe.tools.assets.JsonPathValue;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;

/** A file of a project. Both paths are absolute. */
record ProjectFile(Path root, Path path) {
  static ProjectFile of(Path root, Path path) {
    return new ProjectFile(root.toAbsolutePath().normalize(), path.toAbsolutePath().normalize());
  }

  /** Its path from the project's root, as games and messages name it. */
  String key() {
    String inside = root.relativize(path).toString().replace(File.separatorChar, '/');
    return Normalizer.normalize(
        root.getParent() == null ? root + inside : inside, Normalizer.Form.NFC);
  }

  /** Its name without its ending. */
  String stem() {
    return key().replaceFirst("(?s).*/", "").replaceFirst("\\.[^.]*$", "");
  }

  /** The file that this one names. Throws unless it is there, and in the project. */
  ProjectFile follow(JsonPathValue link, String what) {
    String named = link.text().replace('\\', '/');
    ProjectFile found = named.matches("(?s)(/|[A-Za-z]+:|:/).*") ? this : sibling(named, link);
    if (named.matches("(?s)(/|[A-Za-z]+:|:/).*") || !found.path.startsWith(root)) {
      throw link.failure(
          what
              + " "
              + named
              + " is outside the project. Copy it into assets/, and choose it there.");
    } else if (!Files.isRegularFile(found.path)) {
      // macOS spells an accent in a file's name as two characters.
      found = sibling(Normalizer.normalize(named, Normalizer.Form.NFD), link);
    }
    if (!Files.isRegularFile(found.path)) {
      throw link.failure(what + " " + named + " is missing: there is no file " + found.key());
    }
    return found;
  }

  /** The key of a file that a property names. It need not be there. */
  String keyOf(JsonPathValue link) {
    String named = link.text("").replace('\\', '/');
    return named.isEmpty() || named.matches("(?s)(/|[A-Za-z]+:).*")
        ? named
        : sibling(named, link).key();
  }

  private ProjectFile sibling(String named, JsonPathValue link) {
    try {
      return new ProjectFile(root, path.resolveSibling(named).normalize());
    } catch (InvalidPathException e) {
      throw link.failure(named + " cannot be the name of a file: " + e.getReason());
    }
  }
}
