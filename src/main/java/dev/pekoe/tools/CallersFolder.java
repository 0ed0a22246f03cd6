package dev.pekoe.tools;

import java.nio.file.Path;

/** Scripts move to the project's root, but a file that the user names is where the user was. */
final class CallersFolder {
  private CallersFolder() {}

  static Path path() {
    return Path.of(System.getProperty("pekoe.from", "")).toAbsolutePath();
  }
}
