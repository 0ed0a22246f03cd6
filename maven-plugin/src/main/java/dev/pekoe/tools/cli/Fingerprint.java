package dev.pekoe.tools.cli;

import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** Tells whether files have changed, by their contents: a reinstalled jar may keep its date. */
public final class Fingerprint {
  private Fingerprint() {}

  /** Of files and folders, any of which may be missing. Where they are does not count. */
  public static String of(List<Path> places) throws IOException {
    // Two checksums make 64 bits, and a cold JVM computes them far sooner than a SHA.
    List<Checksum> sums = List.of(new CRC32(), new CRC32C());
    for (Path place : places) {
      for (Path file : Files.isRegularFile(place) ? List.of(place) : Folders.filesIn(place)) {
        byte[] bytes = Files.readAllBytes(file);
        for (Checksum sum : sums) {
          sum.update((place.relativize(file) + "\n").getBytes(StandardCharsets.UTF_8));
          sum.update(bytes);
        }
      }
      sums.forEach(sum -> sum.update('\n'));
    }
    return Long.toHexString((sums.get(0).getValue() << 32) | sums.get(1).getValue());
  }
}
