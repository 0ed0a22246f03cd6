package dev.pekoe.replay;

/**
 * Decides which replays {@link Replay#verify(dev.pekoe.app.Game, ReplayPolicy)} accepts, and how
 * much work it may spend on one. Start from one of the constants, and adjust it with the {@code
 * with} methods.
 */
public final class ReplayPolicy {
  /**
   * The policy for a leaderboard. The run must be one of the game's modes, played from its start,
   * and a new player must get the same result from the same inputs. The limits are 216,000 ticks
   * and 100 million entity-ticks.
   */
  public static final ReplayPolicy LEADERBOARD =
      new ReplayPolicy(false, false, 216_000, 100_000_000);

  /**
   * Accepts any options, progress and length. Use it only for replays that you trust, such as those
   * in your tests.
   */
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

  /**
   * Returns a policy that also accepts options that match none of the game's modes, such as a
   * single level's. Check {@link Verdict#options} yourself.
   */
  public ReplayPolicy withAnyOptions() {
    return new ReplayPolicy(true, anyProgress, maxTicks, maxEntityTicks);
  }

  /**
   * Returns a policy that also accepts a result that depends on earlier progress. The sender could
   * have made that progress up.
   */
  public ReplayPolicy withAnyProgress() {
    return new ReplayPolicy(anyOptions, true, maxTicks, maxEntityTicks);
  }

  /**
   * Returns a policy with other limits on ticks and entity-ticks. Entity-ticks are the number of
   * living entities, summed over all ticks. Throws unless both limits are positive.
   */
  public ReplayPolicy withLimits(int ticks, long entityTicks) {
    if (ticks < 1 || entityTicks < 1) {
      throw new IllegalArgumentException(
          "Limits must be positive, but are " + ticks + " and " + entityTicks);
    }
    return new ReplayPolicy(anyOptions, anyProgress, ticks, entityTicks);
  }
}
