package dev.pekoe.tools.maps;

import dev.pekoe.maps.internal.MapSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Gives a game on the JVM the maps of the project in the working folder. */
public final class WorkingMaps implements MapSource {
  @Override
  public String packed(String key) {
    try {
      return MapFolder.pack(Path.of(""), key);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
