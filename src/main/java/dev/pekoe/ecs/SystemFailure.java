package dev.pekoe.ecs;

import dev.pekoe.math.DeterminismExempt;

/**
 * Thrown when a system throws. The message names the system and the tick, and the cause is the
 * original exception.
 */
public final class SystemFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  @DeterminismExempt("it only words a message")
  SystemFailure(String system, int tick, RuntimeException cause) {
    super(
        describe(system, tick, cause.getMessage() == null ? cause.toString() : cause.getMessage()),
        cause);
  }

  static String describe(String system, int tick, String cause) {
    return "The system \"" + system + "\" failed on tick " + tick + ": " + cause;
  }
}
