package dev.pekoe.tools.starter;

import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes a new game project. Its scene, scripts and Maven wrapper are copied from Pekoe's own, so
 * there is one of each to keep.
 */
public final class Starter {
  private static final String TEMPLATE = "src/main/starter";
  private static final String GAMES = "src/main/templates";
  private static final String SCENE = "src/main/java/dev/pekoe/arcade/ship";
  private static final List<String> SHARED =
      List.of(
          "mvnw",
          "mvnw.cmd",
          ".mvn/wrapper/maven-wrapper.properties",
          ".gitattributes",
          "scripts/common.sh",
          "scripts/play",
          "scripts/build",
          "scripts/check-map",
          "scripts/verify",
          "scripts/javadoc",
          "scripts/dev");

  /** The games that a project can start as. The first is the scene, and the rest are folders. */
  public static final List<String> TEMPLATES = List.of("ship", "platformer", "top-down");

  private final Path pekoe;
  private final GameNames names;
  private final Map<String, byte[]> files = new TreeMap<>();

  private Starter(Path pekoe, GameNames names) {
    this.pekoe = pekoe;
    this.names = names;
  }

  /** Writes to a folder that is empty or missing, from a copy of Pekoe. */
  public static void write(Path pekoe, Path folder) throws IOException {
    write(pekoe, folder, TEMPLATES.get(0));
  }

  /** The same, with one of {@link #TEMPLATES} as the game. */
  public static void write(Path pekoe, Path folder, String template) throws IOException {
    if (!TEMPLATES.contains(template)) {
      throw new BuildFailure(
          "There is no template \""
              + template
              + "\". Choose from "
              + String.join(", ", TEMPLATES)
              + ".");
    }
    if (Files.exists(folder)) {
      try (Stream<Path> held = Files.isDirectory(folder) ? Files.list(folder) : Stream.of(folder)) {
        if (held.findAny().isPresent()) {
          throw new BuildFailure(folder + " is not an empty folder, so it is left alone.");
        }
      }
    }
    Starter game =
        new Starter(
            pekoe, GameNames.of(String.valueOf(folder.toAbsolutePath().normalize().getFileName())));
    game.gather();
    if (template.equals(TEMPLATES.get(0))) {
      game.addScene();
    } else {
      game.addGame(pekoe.resolve(GAMES).resolve(template));
    }
    for (Map.Entry<String, byte[]> file : game.files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(Objects.requireNonNull(path.getParent()));
      Files.write(path, file.getValue());
      if (file.getKey().matches("mvnw|scripts/[\\w-]+")
          && !path.toFile().setExecutable(true, false)) {
        System.err.println("Could not make " + path + " executable.");
      }
    }
  }

  private void gather() throws IOException {
    for (String name : SHARED) {
      files.put(name, Files.readAllBytes(pekoe.resolve(name)));
    }
    addFolder(pekoe.resolve(TEMPLATE));
  }

  private void addFolder(Path folder) throws IOException {
    for (Path file : Folders.filesIn(folder)) {
      String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
      if (name.startsWith("assets/")) {
        files.put(name, Files.readAllBytes(file));
      } else {
        add(name, Files.readString(file));
      }
    }
  }

  /** Its files replace those of the same name. It borrows the sounds that it names from Pekoe. */
  private void addGame(Path folder) throws IOException {
    addFolder(folder);
    for (String key : assetsOf(folder.resolve("src/main/java/TemplateGame.java"))) {
      if (key.endsWith(".wav")) {
        files.put(key, Files.readAllBytes(pekoe.resolve(key)));
      }
    }
  }

  private void addScene() throws IOException {
    for (String name : List.of("ShipGame.java", "ShipBot.java")) {
      String source = Files.readString(pekoe.resolve(SCENE).resolve(name));
      add(
          "src/main/java/" + name,
          source
              .replace("new GameInfo(\"ship\", \"Ship\")", "new GameInfo(\"@id@\", \"@title@\")")
              // A game should start with no more to download than it needs.
              .replace(
                  ".replays(1)", "// Add .replays(1) here, and players can send runs as links."));
    }
    for (String key : assetsOfScene(pekoe)) {
      files.put(key, Files.readAllBytes(pekoe.resolve(key)));
    }
  }

  /** The keys of the assets that a new project gets. */
  public static List<String> assetsOfScene(Path pekoe) throws IOException {
    return assetsOf(pekoe.resolve(SCENE).resolve("ShipGame.java"));
  }

  private static List<String> assetsOf(Path source) throws IOException {
    return Pattern.compile("assets/[^\"\\s]+")
        .matcher(Files.readString(source))
        .results()
        .map(MatchResult::group)
        .distinct()
        .toList();
  }

  private void add(String name, String template) throws IOException {
    String title =
        name.endsWith(".java")
            ? names.title().replaceAll("[\\\\\"]", "\\\\$0")
            : name.endsWith(".properties") ? names.title().replace("\\", "\\\\") : names.title();
    String pom = Files.readString(pekoe.resolve("pom.xml"));
    String text =
        Pattern.compile("@version:([\\w.-]+)@")
            .matcher(renamed(template))
            .replaceAll(wanted -> versionOf(wanted.group(1), pom));
    String path =
        renamed(name)
            .replace("/java/", "/java/" + names.packageName().replace('.', '/') + "/")
            .replaceFirst("^gitignore$", ".gitignore");
    files.put(
        path,
        text.replace("@id@", names.id())
            .replace("@site@", names.id() + "-" + UUID.randomUUID().toString().substring(0, 8))
            .replace("@title@", title)
            .getBytes(StandardCharsets.UTF_8));
  }

  private String renamed(String text) {
    return text.replaceAll("\\b(Ship|Template)(?=Game|Bot)", names.stem())
        .replaceAll("dev\\.pekoe\\.arcade\\.ship|games\\.template\\b", names.packageName());
  }

  /** The version that Pekoe's own build has for an artifact, or in a property. */
  private static String versionOf(String name, String pom) {
    Matcher found =
        Pattern.compile(
                "(?:<artifactId>" + name + "</artifactId>\\s*<version>|<" + name + ">)([^<$]+)<")
            .matcher(pom);
    if (!found.find()) {
      throw new IllegalStateException("pom.xml has no version for " + name);
    }
    return found.group(1);
  }
}
