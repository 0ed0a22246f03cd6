package dev.pekoe.data.internal;

/** What a call to {@code Data} takes a file for. */
public enum DataForm {
  VALUE,
  LIST,
  MAP,
  TEXT,
  LINES;

  public boolean isJson() {
    return this != TEXT && this != LINES;
  }
}
