package dev.pekoe.app.internal.runtime.sim;

/** Why a tick is run, which decides who hears of it. The systems cannot tell. */
public enum TickMode {
  /** Live play. History, the input log and the listeners get it, and it is seen and heard. */
  PLAY,

  /** On the way to a later tick. The log and the listeners get it, and history does not. */
  FAST_FORWARD,

  /** Of a replay, a highlight or a match. It is seen and heard, and nothing records it. */
  SHOW,

  /**
   * After a rollback. Its sounds and effects are let through, but time does not pass for those on
   * show.
   */
  RESIMULATE,

  /** For a check. It adds no sound or effect, and leaves those on show alone. */
  SILENT
}
