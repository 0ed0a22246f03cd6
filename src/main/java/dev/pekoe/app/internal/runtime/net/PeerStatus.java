package dev.pekoe.app.internal.runtime.net;

/** What a side is doing. Packets hold these ordinals. */
public enum PeerStatus {
  LOADING,
  PLAYING,
  PAUSED,
  HIDDEN,
  /** Its game is over, and it would like another. */
  WANTS_REMATCH,
  /** Its page is going, and will rejoin if it is being loaded again. */
  AWAY,
  /** This and those after it are for good. */
  LEFT,
  /** Its game stopped with an error. */
  FAILED,
  /** It found that the two worlds differ. */
  DRIFTED,
  /** It heard nothing for too long. */
  GAVE_UP,
  /** It got packets that break the limits. */
  REFUSED;

  boolean isFinal() {
    return ordinal() >= LEFT.ordinal();
  }
}
