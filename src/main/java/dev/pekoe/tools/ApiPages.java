package dev.pekoe.tools;

import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Folders;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/**
 * What {@code scripts/javadoc} starts. Javadoc cannot leave a member out by its annotation, so it
 * is given a copy of the sources in which each {@code @Internal} one has the tag {@code hidden}.
 */
public final class ApiPages {
  private static final Pattern API_FILE = Pattern.compile("(?!tools/|arcade/)\\w+/[\\w-]+\\.java");

  /** Of two comments before a declaration, the second is the one that counts. */
  private static final Pattern INTERNAL = Pattern.compile("(?m)^( *@\\w+.*\\R)* *@Internal\\(");

  private ApiPages() {}

  /** Takes the engine's sources, as a folder or a jar. */
  public static void main(String[] args) throws IOException {
    Path sources = Path.of(args[0]);
    try {
      System.out.println(write(sources, Path.of("target")).toAbsolutePath().toUri());
    } catch (BuildFailure e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  /** Writes the pages to {@code javadoc} in a folder, and returns the first. */
  static Path write(Path sources, Path target) throws IOException {
    if (!Files.exists(sources)) {
      throw new BuildFailure(sources + " is missing. Run ./mvnw install in your copy of Pekoe.");
    }
    Path copies = target.resolve("javadoc-sources");
    Path pages = target.resolve("javadoc");
    Folders.empty(copies);
    Folders.empty(pages);
    if (Files.isDirectory(sources)) {
      copyApi(sources, copies);
    } else {
      try (FileSystem jar = FileSystems.newFileSystem(sources)) {
        copyApi(jar.getPath("/"), copies);
      }
    }
    runJavadoc(copies, pages);
    return pages.resolve("index.html");
  }

  /** Leaves out the generated column classes too. The overview describes them all at once. */
  private static void copyApi(Path sources, Path copies) throws IOException {
    Path root = sources.resolve("dev/pekoe");
    for (Path file : Folders.filesIn(root)) {
      String name = root.relativize(file).toString().replace(File.separatorChar, '/');
      if (API_FILE.matcher(name).matches() && !name.matches(".*\\wColumns\\.java")) {
        Path copy = copies.resolve("dev/pekoe").resolve(name);
        Files.createDirectories(Objects.requireNonNull(copy.getParent()));
        Files.writeString(copy, hidingInternals(Files.readString(file)));
      }
    }
  }

  private static String hidingInternals(String source) {
    return INTERNAL.matcher(source).replaceAll("/** @hidden */\n$0");
  }

  private static void runJavadoc(Path copies, Path pages) throws IOException {
    List<String> arguments = new ArrayList<>();
    Folders.filesIn(copies).forEach(file -> arguments.add(file.toString()));
    Path overview = copies.resolve("overview.html");
    try (InputStream text = ApiPages.class.getResourceAsStream("overview.html")) {
      Files.copy(Objects.requireNonNull(text), overview);
    }
    arguments.addAll(List.of("-public", "-quiet", "-Xdoclint:none", "-notimestamp"));
    arguments.addAll(List.of("-notree", "-nohelp", "-nodeprecatedlist"));
    arguments.addAll(List.of("-encoding", "UTF-8", "-doctitle", "Pekoe", "-windowtitle", "Pekoe"));
    arguments.addAll(List.of("-overview", overview.toString(), "-d", pages.toString()));
    arguments.addAll(List.of("-classpath", System.getProperty("java.class.path")));
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    if (ToolProvider.getSystemDocumentationTool()
            .run(null, said, said, arguments.toArray(String[]::new))
        != 0) {
      throw new BuildFailure("Javadoc failed:\n" + said.toString(Charset.defaultCharset()));
    }
  }
}
