package dev.pekoe.tools.project;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns a project's files into text. */
public final class TextFiles {
  private static final char UNREADABLE = '\uFFFD';

  private TextFiles() {}

  /** UTF-8 or UTF-16, with or without a byte-order mark. Other bytes become U+FFFD. */
  public static String decode(byte[] bytes) throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setByteArray(bytes)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get()) {
      Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : unmarked(bytes);
      return new String(in.readAllBytes(), charset);
    }
  }

  /** These files start with an ASCII character, of which UTF-16 makes one byte zero. */
  private static Charset unmarked(byte[] bytes) {
    if (bytes.length < 2 || (bytes[0] != 0 && bytes[1] != 0)) {
      return StandardCharsets.UTF_8;
    }
    return bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
  }

  /** Reads a file of properties. Its name is for errors. */
  public static Properties properties(String name, Path file) throws IOException {
    String text = decode(Files.readAllBytes(file));
    requireReadable(name, text);
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(text));
    } catch (IllegalArgumentException e) {
      throw new BuildFailure(
          name
              + " has a backslash before a u. Use / in paths, and write a literal backslash"
              + " twice.");
    }
    return properties;
  }

  /** Refuses decoded text that had other bytes, by its file's name and the line. */
  public static void requireReadable(String name, String text) {
    int at = text.indexOf(UNREADABLE);
    if (at >= 0) {
      throw new BuildFailure(
          name
              + ", line "
              + text.substring(0, at + 1).lines().count()
              + ": the text's encoding is neither UTF-8 nor UTF-16. Save the file as UTF-8.");
    }
  }
}
