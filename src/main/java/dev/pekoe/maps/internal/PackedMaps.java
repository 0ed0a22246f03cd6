package dev.pekoe.maps.internal;

import dev.pekoe.math.DeterminismExempt;
import java.util.ServiceLoader;

/** Finds a map in the form that the build packs it into, which every runtime unpacks alike. */
public final class PackedMaps {
  private PackedMaps() {}

  /** For a browser, the compiler replaces this with {@link #findIn} and all the project's maps. */
  @DeterminismExempt("only the JVM runs it, and a test holds browsers to the same map")
  public static String find(String key) {
    return ServiceLoader.load(MapSource.class, PackedMaps.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "On the JVM, maps are read by dev.pekoe:pekoe-testkit. Add it to the class"
                        + " path."))
        .packed(key);
  }

  /** {@code all} has a line break, a key, a tab and its packed form for each, and a last break. */
  public static String findIn(String all, String key) {
    int at = all.indexOf("\n" + key + "\t");
    if (at < 0) {
      throw new IllegalArgumentException("The build has no map " + key);
    }
    return all.substring(at + key.length() + 2, all.indexOf('\n', at + 1));
  }
}
