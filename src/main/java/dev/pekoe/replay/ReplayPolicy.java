package dev.pekoe.replay;

/**
 * Which replays {@link Replay#verify(dev.pekoe.app.Game, ReplayPolicy)} accepts, and how much work
 * it may spend on one. Start from a constant, and change what you must.
 */
public final class ReplayPolicy {
  /**
   * What a leaderboard needs: a mode of the game from its start, with a result that a new player
   * would get from the same inputs, within 216,000 ticks and 100 million entity-ticks.
   */
  public static final ReplayPolicy LEADERBOARD =
      new ReplayPolicy(false, false, 216_000, 100_000_000);

  /** Any start and any length, for replays that you trust, such as your tests' own. */
  public static final ReplayPolicy ANY_RUN =
      new ReplayPolicy(true, true, Integer.MAX_VALUE, Long.MAX_VALUE);

  final boolean anyOptions;
  final boolean anyProgress;
  final int maxTicks;
  final long maxEntityTicks;

  private ReplayPolicy(boolean anyOptions, boolean anyProgress, int maxTicks, long maxEntityTicks) {
    this.anyOptions = anyOptions;
    this.anyProgress = anyProgress;
    this.maxTicks = maxTicks;
    this.maxEntityTicks = maxEntityTicks;
  }

  /** Also accepts options that are no mode's, such as one level's. Check the verdict's yourself. */
  public ReplayPolicy withAnyOptions() {
    return new ReplayPolicy(true, anyProgress, maxTicks, maxEntityTicks);
  }

  /** Also accepts a result that depends on earlier progress, which its sender can have made up. */
  public ReplayPolicy withAnyProgress() {
    return new ReplayPolicy(anyOptions, true, maxTicks, maxEntityTicks);
  }

  /**
   * Sets the most ticks, and the most entity-ticks: the sum over all ticks of the entities alive.
   */
  public ReplayPolicy withLimits(int ticks, long entityTicks) {
    if (ticks < 1 || entityTicks < 1) {
      throw new IllegalArgumentException(
          "Limits must be positive, but are " + ticks + " and " + entityTicks);
    }
    return new ReplayPolicy(anyOptions, anyProgress, ticks, entityTicks);
  }
}
