package dev.pekoe.tools;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Reads text as editors save it, and the files inside the library. */
final class TextFiles {
  private TextFiles() {}

  /**
   * UTF-8 or UTF-16 in either order, with or without a byte-order mark. Anything else is read as
   * Windows-1252.
   */
  static String read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    int start = bytes.length < 2 ? -1 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
    Charset charset = StandardCharsets.UTF_8;
    if (start == 0xfeff || (start >= 0 && bytes[0] == 0)) {
      charset = StandardCharsets.UTF_16BE;
    } else if (start == 0xfffe || (start >= 0 && bytes[1] == 0)) {
      charset = StandardCharsets.UTF_16LE;
    }
    try {
      return charset
          .newDecoder()
          .decode(ByteBuffer.wrap(bytes))
          .toString()
          .replaceFirst("^\uFEFF", "");
    } catch (CharacterCodingException e) {
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }

  static String resource(String path) throws IOException {
    try (InputStream in = TextFiles.class.getResourceAsStream(path)) {
      return new String(Objects.requireNonNull(in, path).readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
