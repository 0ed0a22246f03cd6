package dev.pekoe.tools.project;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;

/** Turns a project's files into text, the way that Jackson does for JSON. */
public final class TextFiles {
  private static final char UNREADABLE = '\uFFFD';

  private TextFiles() {}

  /** UTF-8 or UTF-16, with or without a byte-order mark. Other bytes become U+FFFD. */
  public static String decode(byte[] bytes) throws IOException {
    IOContext context =
        new IOContext(
            StreamReadConstraints.defaults(),
            StreamWriteConstraints.defaults(),
            ErrorReportConfiguration.defaults(),
            new BufferRecycler(),
            ContentReference.unknown(),
            false);
    ByteSourceJsonBootstrapper source =
        new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length);
    StringWriter text = new StringWriter();
    try {
      source.detectEncoding();
      try (Reader reader = source.constructReader()) {
        reader.transferTo(text);
      }
    } catch (CharConversionException e) {
      text.write(UNREADABLE);
    }
    return text.toString();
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
