package dev.pekoe.tools.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * What {@code pekoe.properties} says about a site.
 *
 * @param root the project's folder
 * @param name names the zip and the single file
 * @param mainClass the class whose {@code main} calls the launcher
 * @param title the page's title
 * @param description a line for link previews
 * @param url where the site will be, for link previews, or nothing
 * @param preview an image file for link previews, or nothing
 * @param inspector whether released builds have the inspector
 * @param consoleEdits whether the console can edit a run, and go back in it, in released builds
 * @param delivery how released builds reach their players
 */
public record Project(
    Path root,
    String name,
    String mainClass,
    String title,
    String description,
    String url,
    String preview,
    boolean inspector,
    boolean consoleEdits,
    Delivery delivery) {
  /** The name of the file, in the project's folder. */
  public static final String FILE = "pekoe.properties";

  /** Where a project keeps its own parts of the page. */
  public static final String WEBAPP = "src/main/webapp";

  private static final List<String> KEYS =
      List.of(
          "name",
          "main",
          "title",
          "description",
          "url",
          "preview",
          "inspector",
          "consoleEdits",
          "assetsByGame",
          "compactSounds",
          "offline");

  /** A project that is delivered plainly. */
  public Project(
      Path root,
      String name,
      String mainClass,
      String title,
      String description,
      String url,
      String preview,
      boolean inspector) {
    this(root, name, mainClass, title, description, url, preview, inspector, true, Delivery.PLAIN);
  }

  static Properties settings(Path root) throws IOException {
    if (!Files.isRegularFile(root.resolve(FILE))) {
      throw new BuildFailure("There is no " + FILE + " in " + root.toAbsolutePath().normalize());
    }
    return TextFiles.properties(FILE, root.resolve(FILE));
  }

  /** Reads the project in a folder. */
  public static Project read(Path root) throws IOException {
    Properties properties = settings(root);
    List<String> keys = Stream.concat(KEYS.stream(), OnlineServers.KEYS.stream()).toList();
    for (String key : properties.stringPropertyNames()) {
      if (!keys.contains(key)) {
        throw new BuildFailure(
            FILE + " has the unknown key \"" + key + "\". The keys are " + String.join(", ", keys));
      }
    }
    String name = value(properties, "name", "", "[\\w.-]+", "letters, digits, dots and dashes");
    return new Project(
        root,
        name,
        value(properties, "main", "", "\\S+", "the name of a class"),
        properties.getProperty("title", name).strip(),
        properties.getProperty("description", "").strip(),
        value(properties, "url", "", "(https?://\\S+)?", "an address that starts with http"),
        properties.getProperty("preview", "").strip(),
        isOn(properties, "inspector", false),
        isOn(properties, "consoleEdits", true),
        new Delivery(
            isOn(properties, "assetsByGame", false),
            isOn(properties, "compactSounds", false),
            isOn(properties, "offline", false)));
  }

  /** The folder of images, sounds, fonts and sheets. */
  public Path assets() {
    return root.resolve("assets");
  }

  /** The folder of files that add to the page, or replace parts of it. */
  public Path webapp() {
    return root.resolve(WEBAPP);
  }

  private static boolean isOn(Properties properties, String key, boolean preset) {
    return value(properties, key, String.valueOf(preset), "true|false", "true or false")
        .equals("true");
  }

  static String value(
      Properties properties, String key, String preset, String pattern, String wanted) {
    String value = properties.getProperty(key, preset).strip();
    if (!value.matches(pattern)) {
      throw new BuildFailure(
          FILE + ": " + key + " must be " + wanted + ", but is \"" + value + "\"");
    }
    return value;
  }
}
