package dev.pekoe.replay;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import java.util.List;
import java.util.Map;

/**
 * A recorded run. Do not trust its score or its result until you have verified it.
 *
 * <pre>{@code
 * Verdict verdict = Replay.read(text).verify(new MyGame());
 * if (verdict.verified() && verdict.unaided()) {
 *   leaderboard.add(verdict.mode(), verdict.points());
 * }
 * }</pre>
 */
public final class Replay {
  private final ReplayFile file;

  private Replay(ReplayFile file) {
    this.file = file;
  }

  /**
   * Reads a replay from its text, or from a link or a message that contains it. A replay from
   * another version of the rules or in a newer format can be read, but will not verify.
   *
   * @throws IllegalArgumentException if the replay is damaged or exceeds a limit
   */
  public static Replay read(String text) {
    return new Replay(ReplayFile.read(text));
  }

  /** The id of the game that it was recorded in. */
  public String game() {
    return file.header.game();
  }

  /** The version of the game's rules that it was recorded with. */
  public int rules() {
    return file.header.rules();
  }

  /**
   * The version of the engine that recorded it: 1 for release 0.2.0, and one more for each release
   * that has corrected a result. It is 0 if the replay's format is too new for this engine.
   */
  public int engine() {
    return file.engine;
  }

  /** The player's name, which may be any text. */
  public String player() {
    return file.header.player();
  }

  /** The date on which it was recorded, in UTC, such as 20270131. */
  public int date() {
    return file.header.date();
  }

  /** The text that it claims as the run's result. */
  public String result() {
    return file.header.result();
  }

  /** The score that it claims. */
  public int points() {
    return file.header.points();
  }

  /** The length of the run, in ticks. */
  public int ticks() {
    return file.header.ticks();
  }

  /**
   * Returns the run's starting data, which is empty for most runs.
   *
   * @throws IllegalArgumentException if the game cannot play this replay
   */
  public byte[] startingData(Game game) {
    return file.open(game).run.data();
  }

  /** Returns the replay as text, without any link or message around it. */
  public String text() {
    return file.toText();
  }

  /**
   * Plays the replay, and checks that it gives the result that it claims. This uses the {@link
   * ReplayPolicy#LEADERBOARD} policy. A bad replay never throws; the verdict describes the problem.
   */
  public Verdict verify(Game game) {
    return verify(game, ReplayPolicy.LEADERBOARD);
  }

  /** Like {@link #verify(Game)}, but with another policy. */
  public Verdict verify(Game game, ReplayPolicy policy) {
    try {
      return new Verification(file, game, policy).verdict();
    } catch (RuntimeException e) {
      return new Verdict(String.valueOf(e.getMessage()), "", 0, "", 0, Map.of(), List.of(), "");
    }
  }
}
