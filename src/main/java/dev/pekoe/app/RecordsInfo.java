package dev.pekoe.app;

import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.listing.ReplayRules;
import dev.pekoe.app.internal.progress.ProgressKind;
import dev.pekoe.app.internal.runtime.sim.HighlightRecorder;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.ui.HelpEntry;
import dev.pekoe.ui.Highlight;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The part of {@link GameInfo} that says what is kept of a run: scores, progress and replays. */
abstract sealed class RecordsInfo extends MenuInfo permits ControlsInfo {
  RecordsInfo(String id) {
    super(id);
  }

  /** Keeps the ten best results of {@link Game#score} for each mode. */
  public GameInfo keepScores() {
    listing.keepsScores = true;
    return self();
  }

  /**
   * Saves a state record between runs, such as which levels are unlocked. Each run starts with the
   * player's record in its world, and the page saves it whenever the rules set it.
   *
   * @param <T> the type of the record
   * @param fresh the record for a new player. It also supplies the value of any field that you add
   *     later
   * @param merge combines the current run's record with the saved one, in that order, keeping
   *     everything that either has earned. The two differ when another tab has played in the
   *     meantime, or a file is imported
   */
  public <T extends State> GameInfo progress(T fresh, BinaryOperator<T> merge) {
    listing.progress = new ProgressKind<>(fresh, merge);
    return self();
  }

  /**
   * Keeps the {@link #progress} record out of the world, so that it does not affect hashes or
   * replays. Instead, the page regularly calls a function to see what the player has earned, and
   * merges the result into the saved record.
   *
   * @param earned returns a progress record, and must not change the world
   * @param except a run that sets any of these options has the record in its world as usual
   */
  public GameInfo observeProgress(Function<World, ? extends State> earned, Option... except) {
    List<Option> exceptions = List.of(except);
    progressKind()
        .observe(
            earned,
            chosen -> {
              boolean enters = false;
              for (Option option : exceptions) {
                enters |= chosen.getOrDefault(option.name(), option.preset()) != option.preset();
              }
              return enters;
            });
    return self();
  }

  /**
   * Adds a list to the Help screen that depends on the player's {@link #progress}, such as the
   * enemies that they have met. The list is hidden while it is empty.
   */
  public <T extends State> GameInfo helpList(
      String heading, Class<T> progress, Function<T, List<HelpEntry>> entries) {
    ProgressKind<?> kind = progressKind();
    listing.helpLists.add(
        new Listing.HelpList(heading, saved -> entries.apply(progress.cast(kind.orFresh(saved)))));
    return self();
  }

  private ProgressKind<?> progressKind() {
    if (listing.progress == null) {
      throw new IllegalStateException("Call progress first, in the GameInfo of " + id);
    }
    return listing.progress;
  }

  /**
   * Starts new high-score tables, for when the rules have changed so much that old and new scores
   * cannot be compared. The old tables stay visible under this heading. Call it once for each such
   * change, oldest first.
   */
  public GameInfo retireScores(String heading) {
    listing.retiredScores.add(heading);
    return self();
  }

  /**
   * Turns on replays. Start the version at 1, and increase it whenever a change to the game would
   * make the same inputs play differently. That stops older replays from being played wrongly.
   */
  public GameInfo replays(int rulesVersion) {
    if (rulesVersion < 1) {
      throw new IllegalArgumentException("The rules of " + id + " need a version from 1 up");
    }
    listing.replays = new ReplayRules(rulesVersion);
    return self();
  }

  /**
   * Adds a button with this label, such as "Race it", to the replay viewer. It starts a run with
   * the same seed and options, in which {@code Ghost.rival} returns that replay.
   */
  public GameInfo race(String label) {
    replayRules().raceLabel = label;
    return self();
  }

  /** Labels a replay as assisted if the test is true on any of its ticks. */
  public GameInfo assistedWhen(Predicate<World> assisted) {
    replayRules().assisted = assisted;
    return self();
  }

  /**
   * Tells the page how to compare two {@link Excerpt}s that have the same options. It computes a
   * cost, such as a time, from each one's final world, and keeps the one with the lower cost as the
   * player's ghost. This also applies to ghosts from other tabs and imported files.
   */
  public GameInfo rankExcerpts(ToIntFunction<World> cost) {
    replayRules().excerptCost = cost;
    return self();
  }

  private ReplayRules replayRules() {
    if (listing.replays == null) {
      throw new IllegalStateException("Call replays first, in the GameInfo of " + id);
    }
    return listing.replays;
  }

  /**
   * Shows the run's best moment in slow motion beside the end screen. The function is called on
   * every tick, must not change the world, and returns null while there is no such moment.
   */
  public GameInfo highlight(Function<World, @Nullable Highlight> best) {
    listing.highlights = simulation -> new HighlightRecorder(simulation, best);
    return self();
  }
}
