package dev.pekoe.replay;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import java.util.List;
import java.util.Map;

/**
 * A run that someone has sent. Until it is verified, all that it says is only a claim.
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
   * Reads a replay's text, or a link or a message that holds it. One from other rules or from a
   * newer format is read too, though it will not verify.
   *
   * @throws IllegalArgumentException with the cause, if it is damaged or past a limit
   */
  public static Replay read(String text) {
    return new Replay(ReplayFile.read(text));
  }

  /** The id of its game. */
  public String game() {
    return file.header.game();
  }

  /** The version of the rules that it was played under. */
  public int rules() {
    return file.header.rules();
  }

  /**
   * The version of the engine that made it: 1 for release 0.2.0, and one more for each release that
   * has corrected a result. It is 0 if the replay's format is newer than this engine reads.
   */
  public int engine() {
    return file.engine;
  }

  /** The player's name, which may be any text. */
  public String player() {
    return file.header.player();
  }

  /** The day that it was made, in UTC, such as 20270131. */
  public int date() {
    return file.header.date();
  }

  /** How it says that the run ended or stood. */
  public String result() {
    return file.header.result();
  }

  /** The score that it claims. */
  public int points() {
    return file.header.points();
  }

  /** Its length. */
  public int ticks() {
    return file.header.ticks();
  }

  /**
   * The bytes that its run starts from, which for most runs are none.
   *
   * @throws IllegalArgumentException with the cause, if the game cannot play it
   */
  public byte[] startingData(Game game) {
    return file.open(game).run.data();
  }

  /** The replay as clean text. */
  public String text() {
    return file.toText();
  }

  /**
   * Plays it, and says whether it gives what it claims. It accepts only what a {@link
   * ReplayPolicy#LEADERBOARD leaderboard} can. A bad replay never makes this throw.
   */
  public Verdict verify(Game game) {
    return verify(game, ReplayPolicy.LEADERBOARD);
  }

  /** The same, under another policy. */
  public Verdict verify(Game game, ReplayPolicy policy) {
    try {
      return new Verification(file, game, policy).verdict();
    } catch (RuntimeException e) {
      return new Verdict(String.valueOf(e.getMessage()), "", 0, "", 0, Map.of(), List.of(), "");
    }
  }
}
