package dev.pekoe.tools.site;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.GZIPOutputStream;

/** Says how much a visitor downloads. */
final class SizeReport {
  private SizeReport() {}

  static String of(Site site) throws IOException {
    Map<String, byte[]> files = site.files();
    double code = kilobytes(files, site.firstCode);
    return String.format(
        Locale.ROOT,
        "Gzipped: code %.1f KB, all before the first frame %.1f KB,%s sounds after it %.1f KB. The"
            + " JavaScript fallback is %.1f KB.",
        code,
        code + kilobytes(files, site.firstData) + kilobytes(files, List.of(Site.PAGE)),
        site.gamesArt.isEmpty()
            ? ""
            : String.format(
                Locale.ROOT, " the games' own pictures %.1f KB,", kilobytes(files, site.gamesArt)),
        kilobytes(files, site.sounds),
        kilobytes(files, List.of(site.fallback)));
  }

  private static double kilobytes(Map<String, byte[]> files, List<String> names)
      throws IOException {
    long sum = 0;
    for (String name : Set.copyOf(names)) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      try (GZIPOutputStream gzip = new GZIPOutputStream(out)) {
        gzip.write(Objects.requireNonNull(files.get(name)));
      }
      sum += out.size();
    }
    return sum / 1000.0;
  }
}
