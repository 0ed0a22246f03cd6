package dev.pekoe.data.internal;

import dev.pekoe.math.DeterminismExempt;
import java.util.ServiceLoader;

/** Finds a data file in the form that the build packs it into. */
public final class PackedData {
  private PackedData() {}

  /** For a browser, the compiler replaces this with a search of the files that it compiled in. */
  @DeterminismExempt("only the JVM runs it, and a test holds browsers to the same values")
  public static DataUnpacker.Unpacked read(String key, Class<?> type, DataForm form) {
    return ServiceLoader.load(DataSource.class, PackedData.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "On the JVM, data files are read by dev.pekoe:pekoe-testkit. Add it to the"
                        + " class path."))
        .read(key, type, form);
  }

  /** What comes before a file's packed form. One file may be read in several ways. */
  public static String heading(String key, int typeNumber, DataForm form) {
    return "\n" + key + "\t" + typeNumber + "\t" + form.ordinal() + "\t";
  }

  /** {@code all} has each file's heading and its packed form, and a last line break. */
  public static String findIn(String all, String key, int typeNumber, DataForm form) {
    String heading = heading(key, typeNumber, form);
    int at = all.indexOf(heading);
    if (at < 0) {
      throw new IllegalArgumentException(
          "The build has no data file "
              + key
              + " that fits this call. Make the same call in a test to see why.");
    }
    return all.substring(at + heading.length(), all.indexOf('\n', at + 1));
  }
}
