package dev.pekoe.ecs.internal;

/**
 * Decides when a buffer that has grown should give its memory back: once it has been at most a
 * quarter full for a while. Each time the buffer has to grow again, the policy waits longer, so a
 * population that rises and falls soon stops reallocating. No result may depend on its answer.
 */
public final class ShrinkPolicy {
  /** A buffer this short is not worth reallocating. */
  private static final int MIN_CAPACITY = 64;

  private static final int FIRST_DELAY_TICKS = 8;
  private static final int MAX_DELAY_TICKS = 512;

  private int delayTicks = FIRST_DELAY_TICKS;
  private int idleTicks;

  /** The most that the buffer can have been shrunk to, until it grows again. */
  private int shrunkTo = Integer.MAX_VALUE;

  /**
   * Returns whether to shrink the buffer now, to at most twice {@code peak}.
   *
   * @param peak the most elements that were in use since the last call
   * @param ticks the number of ticks since the last call
   */
  public boolean shouldShrink(int peak, int capacity, int ticks) {
    if (capacity > shrunkTo) {
      shrunkTo = Integer.MAX_VALUE;
      delayTicks = Math.min(MAX_DELAY_TICKS, 4 * delayTicks);
    }
    idleTicks = capacity > MIN_CAPACITY && peak <= capacity / 4 ? idleTicks + ticks : 0;
    if (idleTicks < delayTicks) {
      return false;
    }
    idleTicks = 0;
    shrunkTo = capacity / 2;
    return true;
  }
}
