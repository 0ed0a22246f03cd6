package dev.pekoe.testkit.internal;

import dev.pekoe.maps.internal.MapSource;
import dev.pekoe.tools.maps.MapFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/**
 * Gives a game on the JVM the maps of the project in the working folder, where Maven runs its
 * tests.
 */
public final class ProjectMaps implements MapSource {
  @Override
  public String packed(String key) {
    try {
      return MapFolder.pack(Path.of(""), key);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
