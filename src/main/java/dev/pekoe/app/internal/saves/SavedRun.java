package dev.pekoe.app.internal.saves;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.ecs.World;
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
    Run start,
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

  /** How it stands, for the player. */
  public String describe() {
    GameInfo info = start.game().info();
    String mode =
        start.mode().daily()
            ? start.mode().label() + " of " + Numerals.date(start.seed())
            : start.mode().label();
    return (info.listing().modes().size() > 1 ? mode + ". " : "")
        + status
        + (info.listing().keepsScores ? " Score " + Numerals.grouped(points) + "." : "");
  }

  public String write() {
    GameInfo info = start.game().info();
    return String.join(
        ";",
        List.of(
            Integer.toString(start.seed()),
            start.board(),
            id,
            stamp,
            Integer.toString(points),
            entered ? "1" : "0",
            Run.writeOptions(info, start.options()),
            Run.writeOptions(info, checkpoint),
            check,
            inputs,
            start.writeProgress(),
            Integer.toString(rules),
            Integer.toString(aids),
            status));
  }

  /** Throws at damage. The inputs are not looked at: the checkpoint makes up for those. */
  public static SavedRun read(Game game, String text) {
    List<String> fields = Saves.fields(text, 14);
    GameInfo info = game.info();
    return new SavedRun(
        new Run(
                game,
                Run.parseSeed(fields.get(0)),
                Run.readOptions(info, fields.get(6)),
                fields.get(1))
            .afterWritten(fields.get(10)),
        fields.get(2),
        fields.get(3),
        Numerals.parse("score", fields.get(4), Integer.MIN_VALUE, Integer.MAX_VALUE),
        Numerals.parse("entered", fields.get(5), 0, 1) == 1,
        Run.readOptions(info, fields.get(7)),
        fields.get(8),
        fields.get(9),
        Numerals.parse("rules", fields.get(11), 0, Integer.MAX_VALUE),
        Numerals.parse("aids", fields.get(12), 0, RunKeeper.ASSISTED | RunKeeper.SLOWED),
        fields.get(13));
  }

  /** Reads the shorter item that holds only a checkpoint. */
  public static SavedRun readCheckpoint(Game game, String text) {
    List<String> fields = Saves.fields(text, 4);
    Map<String, Integer> options = Run.readOptions(game.info(), fields.get(3));
    if (options.isEmpty()) {
      throw new IllegalArgumentException("no checkpoint");
    }
    Run run = new Run(game, Run.parseSeed(fields.get(0)), options, fields.get(1));
    World world = new Session(game, run.seed(), options).world();
    String id = fields.get(2);
    return new SavedRun(
        run, id, id, game.score(world), false, options, "", "", 0, 0, game.status(world));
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
