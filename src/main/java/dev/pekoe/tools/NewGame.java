package dev.pekoe.tools;

import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.starter.Starter;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** What {@code scripts/new-game} starts. */
public final class NewGame {
  private NewGame() {}

  /** Takes the folder to write, and maybe a template. The working folder must be Pekoe's. */
  public static void main(String[] args) throws IOException {
    try {
      Starter.write(
          Path.of(""), Path.of(args[0]), args.length > 1 ? args[1] : Starter.TEMPLATES.get(0));
    } catch (BuildFailure | FileSystemException e) {
      System.err.println(
          e instanceof BuildFailure ? e.getMessage() : "Cannot write the project: " + e);
      System.exit(1);
    }
  }
}
