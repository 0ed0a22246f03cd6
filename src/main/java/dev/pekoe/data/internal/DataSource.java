package dev.pekoe.data.internal;

/** Reads a project's data files. Only the JVM has one, in the tools. */
public interface DataSource {
  /** Throws if there is no file with that key, or it does not fit the type. */
  DataUnpacker.Unpacked read(String key, Class<?> type, DataForm form);
}
