package dev.pekoe.tools.check.flow;

/**
 * One read or write of a location.
 *
 * @param slot the index into an array if that is a constant, or else {@link #ANY_SLOT}
 */
public record Access(Step step, Phase phase, Location location, Kind kind, int slot) {
  public static final int ANY_SLOT = -1;

  /** What becomes of the old value. */
  public enum Kind {
    READ,
    /** Replaces all of it. */
    OVERWRITE,
    /** Replaces all of it with zero, null or nothing. */
    CLEAR,
    /** Replaces a part. Doing so twice is the same as once. */
    PUT,
    /** Builds on it, as adding to a list or drawing a random number does. */
    UPDATE,
    /** Remembers a value that depends only on its key. */
    MEMOIZE
  }

  public boolean isWrite() {
    return kind != Kind.READ;
  }
}
