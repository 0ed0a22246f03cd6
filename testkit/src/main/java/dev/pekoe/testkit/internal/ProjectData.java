package dev.pekoe.testkit.internal;

import dev.pekoe.data.internal.DataForm;
import dev.pekoe.data.internal.DataSource;
import dev.pekoe.data.internal.DataUnpacker;
import dev.pekoe.tools.data.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Gives a game on the JVM the data files of the project in the working folder. */
public final class ProjectData implements DataSource {
  @Override
  public DataUnpacker.Unpacked read(String key, Class<?> type, DataForm form) {
    try {
      return DataFolder.unpack(Path.of(""), key, type, form);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
