package dev.pekoe.tools.site;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Files that are named after their contents, so that a cache can never mix two versions. */
final class HashedFiles {
  private final Map<String, byte[]> files = new TreeMap<>();

  /** Returns the name that the file gets. */
  String add(String name, byte[] bytes) {
    int dot = name.lastIndexOf('.') > name.lastIndexOf('/') ? name.lastIndexOf('.') : name.length();
    String hashed = name.substring(0, dot) + "." + hash(bytes) + name.substring(dot);
    files.put(hashed, bytes);
    return hashed;
  }

  /** The service worker works out the same, to check what it downloads. */
  static String hash(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, 5);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }

  String add(String name, String text) {
    return add(name, text.getBytes(StandardCharsets.UTF_8));
  }

  /**
   * Safe on any host: no spaces, accents or capitals, and no leading underscore, which GitHub Pages
   * hides.
   */
  static String plainName(String path) {
    return path.substring(path.lastIndexOf('/') + 1)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^a-z0-9._-]", "-")
        .replaceAll("^[_-]+", "x");
  }

  Map<String, byte[]> copy() {
    return new TreeMap<>(files);
  }

  byte[] bytes(String file) {
    return Objects.requireNonNull(files.get(file), file);
  }

  String text(String file) {
    return new String(bytes(file), StandardCharsets.UTF_8);
  }

  String base64(String file) {
    return Base64.getEncoder().encodeToString(bytes(file));
  }
}
