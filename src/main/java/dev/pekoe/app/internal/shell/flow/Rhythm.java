package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.math.Maths;

/**
 * The pace at which one input is pressed in play. It goes on until the player misses about two
 * beats, so quick mashing ends after a short rest, and slow tapping after a longer one.
 */
final class Rhythm {
  static final double SHORTEST_REST_MS = 600;
  static final double LONGEST_REST_MS = 1200;

  /** Players are uneven, so one quick press shortens the rest only by this much. */
  private static final double DECAY = 0.85;

  private double lastMs = Double.NEGATIVE_INFINITY;
  private double restMs = SHORTEST_REST_MS;
  private boolean repeated;

  void notePlayed(double nowMs) {
    double gapMs = sinceLast(nowMs);
    repeated = gapMs < LONGEST_REST_MS;
    restMs =
        Maths.clamp(
            repeated ? Math.max(2 * gapMs, DECAY * restMs) : 0, SHORTEST_REST_MS, LONGEST_REST_MS);
    lastMs = nowMs;
  }

  /** The pace stays that of play, so a player who tries again never has longer to wait. */
  void noteIgnored(double nowMs) {
    restMs = goesOn(nowMs) ? restMs : SHORTEST_REST_MS;
    lastMs = nowMs;
  }

  double sinceLast(double nowMs) {
    return nowMs - lastMs;
  }

  boolean goesOn(double nowMs) {
    return sinceLast(nowMs) < restMs;
  }

  /** Whether it goes on, and was more than a single press. */
  boolean isMashed(double nowMs) {
    return repeated && goesOn(nowMs);
  }
}
