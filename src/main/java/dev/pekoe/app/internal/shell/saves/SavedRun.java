package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.internal.Lists;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.ui.Numerals;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An unfinished run: how it started and every input since, which bring back the very moment that
 * was left, and its last checkpoint, for when they no longer do.
 *
 * @param start how it started
 * @param id the id of its score
 * @param stamp when it was saved; later ones sort later
 * @param points its score so far
 * @param entered whether its board has an entry of it already
 * @param checkpoint the options that start it from its last checkpoint; none if it has none
 * @param check a hash of the moment that was left; nothing if the inputs were not kept
 * @param inputs the inputs, as the text of a tape
 * @param rules the version of the game's rules, or 0 if it has no replays
 * @param aids what has helped the player so far, as {@link RunKeeper#aids} gives it
 * @param status how the game stood, for the player
 */
public record SavedRun(
    RunConfig start,
    String id,
    String stamp,
    int points,
    boolean entered,
    Map<String, Integer> checkpoint,
    String check,
    String inputs,
    int rules,
    int aids,
    String status) {

  /** The label of its mode, or what stands for that in a run with starting data. */
  public String label() {
    return start.data().length > 0 ? "Custom level" : start.mode().label();
  }

  /** How it stands, for the player. */
  public String describe() {
    GameInfo info = start.game().info();
    String mode =
        start.mode().daily()
            ? start.mode().label() + " of " + Numerals.date(start.seed())
            : label();
    return (info.listing().modes().size() > 1 || start.data().length > 0 ? mode + ". " : "")
        + status
        + (info.listing().keepsScores ? " Score " + Numerals.grouped(points) + "." : "");
  }

  /**
   * Whether it is further on than another copy of the same run. If neither's inputs go on from the
   * other's, the score decides, and then the length.
   */
  @DeterminismExempt("the options are only compared")
  public boolean isAheadOf(SavedRun other) {
    List<List<InputFrame>> mine = ticks();
    List<List<InputFrame>> theirs = other.ticks();
    // The inputs of a copy that has gone on from a checkpoint count from another moment.
    boolean oneStart = start.options().equals(other.start.options());
    int shared = oneStart ? Math.min(mine.size(), theirs.size()) : 0;
    boolean oneLine =
        shared > 0 && Lists.slice(mine, 0, shared).equals(Lists.slice(theirs, 0, shared));
    if (!oneLine && points != other.points) {
      return points > other.points;
    } else if (oneStart && isTooLong() != other.isTooLong()) {
      return isTooLong();
    }
    // With no inputs to go by, the later save is the best guess.
    return shared > 0 ? mine.size() > theirs.size() : stamp.compareTo(other.stamp) > 0;
  }

  private boolean isTooLong() {
    return check.isEmpty() && !isOnlyCheckpoint();
  }

  /** None if they were not kept, or are damaged. */
  private List<List<InputFrame>> ticks() {
    try {
      return inputs.isEmpty() ? List.of() : TapeReader.read(inputs, InputLog.MOST_TICKS);
    } catch (IllegalArgumentException damage) {
      return List.of();
    }
  }

  /** Whether it never had any inputs. */
  public boolean isOnlyCheckpoint() {
    return stamp.equals(id);
  }

  /** The same save, as a run that starts at its checkpoint. */
  public SavedRun fromCheckpoint(boolean nowEntered) {
    return new SavedRun(
        start.with(checkpoint),
        id,
        stamp,
        points,
        entered || nowEntered,
        checkpoint,
        "",
        "",
        rules,
        aids,
        status);
  }

  /** Whether two readings are of the same save. */
  boolean isSameAs(@Nullable SavedRun other) {
    return other != null && id.equals(other.id) && stamp.equals(other.stamp);
  }
}
