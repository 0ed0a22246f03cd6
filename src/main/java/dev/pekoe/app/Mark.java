package dev.pekoe.app;

/**
 * Emit this event to put a mark on a replay's timeline. Marks are found by playing the replay, so
 * adding or rewording one changes no run.
 *
 * @param label what happened, such as "Wave 3"
 * @param series if it is not empty, only the last mark of this series is kept, as for a best chain
 */
public record Mark(String label, String series) {
  /** A mark that belongs to no series, so it is always kept. */
  public Mark(String label) {
    this(label, "");
  }
}
