package dev.pekoe.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What format 1 looked like at its release. Every later version must open all of it. */
public final class SavedSample {
  private SavedSample() {}

  public static Map<String, String> read() {
    try {
      return Files.readAllLines(Path.of("src/test/resources/saved-format-1.tsv")).stream()
          .map(line -> line.split("\t", 2))
          .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (a, b) -> a, TreeMap::new));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
