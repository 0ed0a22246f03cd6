package dev.pekoe.tools.starter;

import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes a new game's project from the templates in this plugin: the Maven wrapper, the files that
 * all games share, one game's files over those, and the assets that it names from the library.
 */
public final class Starter {
  /** The arcade's ship scene. */
  public static final String DEFAULT_TEMPLATE = "ship";

  /** The games that a project can start as. */
  public static final List<String> TEMPLATES =
      List.of(DEFAULT_TEMPLATE, "platformer", "top-down", "physics");

  private static final String FOLDER = "dev/pekoe/templates";
  private static final Pattern ASSET = Pattern.compile("assets/[^\"\\s]+");
  private static final String REPOSITORIES =
      """
        <repositories>
          <repository><id>pekoe</id><url>%1$s</url></repository>
        </repositories>
        <pluginRepositories>
          <pluginRepository><id>pekoe</id><url>%1$s</url></pluginRepository>
        </pluginRepositories>

        <dependencies>
      """;

  private final GameNames names;
  private final String repository;
  private final Map<String, byte[]> files = new TreeMap<>();

  private Starter(GameNames names, String repository) {
    this.names = names;
    this.repository = repository;
  }

  /**
   * Writes to a folder that is empty or missing. The POM names the repository that Pekoe comes
   * from, unless that is empty.
   */
  public static void write(Path folder, String template, String repository) {
    if (!TEMPLATES.contains(template)) {
      throw new BuildFailure(
          "There is no template \""
              + template
              + "\". Choose from "
              + String.join(", ", TEMPLATES)
              + ".");
    } else if (!repository.matches("((https?|file):[^<>&]+)?")) {
      throw new BuildFailure(
          "The repository must be an address that starts with https: or file:, but is \""
              + repository
              + "\".");
    }
    try {
      requireEmpty(folder);
      String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
      Starter game = new Starter(GameNames.of(name), repository);
      game.read(template);
      game.writeTo(folder);
    } catch (IOException | URISyntaxException e) {
      throw new BuildFailure("Cannot write the project: " + e);
    }
  }

  private static void requireEmpty(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> held = Files.isDirectory(folder) ? Files.list(folder) : Stream.of(folder)) {
        if (held.findAny().isPresent()) {
          throw new BuildFailure(folder + " is not an empty folder, so nothing was written there.");
        }
      }
    }
  }

  private void read(String template) throws IOException, URISyntaxException {
    Path plugin =
        Path.of(Starter.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    if (Files.isDirectory(plugin)) {
      read(plugin.resolve(FOLDER), template);
    } else {
      try (FileSystem jar = FileSystems.newFileSystem(plugin)) {
        read(jar.getPath(FOLDER), template);
      }
    }
  }

  private void read(Path templates, String template) throws IOException {
    for (String part : List.of("wrapper", "common", template)) {
      Path folder = templates.resolve(part);
      for (Path file : Folders.filesIn(folder)) {
        String name = folder.relativize(file).toString().replace('\\', '/');
        if (part.equals("wrapper") || name.startsWith("assets/")) {
          files.put(name, Files.readAllBytes(file));
        } else {
          String text = Files.readString(file);
          files.put(pathOf(name), filled(name, text).getBytes(StandardCharsets.UTF_8));
          if (name.startsWith("src/main/")) {
            borrowAssets(text, templates.resolve("library"));
          }
        }
      }
    }
  }

  private void borrowAssets(String source, Path library) throws IOException {
    for (String key : ASSET.matcher(source).results().map(MatchResult::group).toList()) {
      if (Files.isRegularFile(library.resolve(key))) {
        files.putIfAbsent(key, Files.readAllBytes(library.resolve(key)));
      }
    }
  }

  private void writeTo(Path folder) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(Objects.requireNonNull(path.getParent()));
      Files.write(path, file.getValue());
    }
    if (!folder.resolve("mvnw").toFile().setExecutable(true, false)) {
      System.err.println("Could not make mvnw executable, so run it as sh mvnw.");
    }
  }

  private String pathOf(String name) {
    return renamed(name)
        .replace("/java/", "/java/" + names.packageName().replace('.', '/') + "/")
        .replaceFirst("^gitignore$", ".gitignore");
  }

  private String filled(String name, String template) {
    String title =
        name.endsWith(".java")
            ? names.title().replaceAll("[\\\\\"]", "\\\\$0")
            : name.endsWith(".properties") ? names.title().replace("\\", "\\\\") : names.title();
    String text =
        renamed(template)
            .replace("new GameInfo(\"ship\", \"Ship\")", "new GameInfo(\"@id@\", \"@title@\")")
            // A game should start with no more to download than it needs.
            .replace(".replays(1)", "// Add .replays(1) here, and players can send runs as links.")
            .replace("@id@", names.id())
            .replace("@site@", names.id() + "-" + UUID.randomUUID().toString().substring(0, 8))
            .replace("@title@", title);
    return name.equals("pom.xml") && !repository.isEmpty()
        ? text.replace("  <dependencies>\n", REPOSITORIES.formatted(repository))
        : text;
  }

  private String renamed(String text) {
    return text.replaceAll("\\b(Ship|Template)(?=Game|Bot)", names.stem())
        .replaceAll("dev\\.pekoe\\.arcade\\.ship|games\\.template\\b", names.packageName());
  }
}
