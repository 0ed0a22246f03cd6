package dev.pekoe.replay;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.replay.Checker;
import dev.pekoe.app.internal.replay.Claim;
import dev.pekoe.app.internal.replay.Cursor;
import dev.pekoe.app.internal.replay.ReplayFile;
import dev.pekoe.app.internal.replay.Script;
import dev.pekoe.app.internal.saves.Run;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.SystemFailure;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A run that someone has sent. Until it is verified, all that it says is only a claim.
 *
 * <pre>{@code
 * Verdict verdict = Replay.read(text).verify(new MyGame());
 * if (verdict.verified() && verdict.unaided() && !verdict.mode().isEmpty()) {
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
    return file.claim.game();
  }

  /** The version of the rules that it was played under. */
  public int rules() {
    return file.claim.rules();
  }

  /** The player's name, which may be any text. */
  public String player() {
    return file.claim.player();
  }

  /** The day that it was made, in UTC, such as 20270131. */
  public int date() {
    return file.claim.date();
  }

  /** How it says that the run ended or stood. */
  public String result() {
    return file.claim.result();
  }

  /** The score that it claims. */
  public int points() {
    return file.claim.points();
  }

  /** Its length. Verifying takes as long as playing these, so a server should set a limit. */
  public int ticks() {
    return file.claim.ticks();
  }

  /** The replay as clean text. */
  public String text() {
    return file.toText();
  }

  /** Plays it, and says whether it gives what it claims. A bad replay never makes this throw. */
  public Verdict verify(Game game) {
    try {
      Script script = file.open(game);
      Session session = script.run.begin(new AssetManager(warning -> {}));
      return verdictOn(script, session, play(script, session));
    } catch (RuntimeException e) {
      return new Verdict(String.valueOf(e.getMessage()), "", 0, "", 0, Map.of(), List.of(), "");
    }
  }

  private static Checker play(Script script, Session session) {
    Checker checker = new Checker(script, session);
    Cursor inputs = script.inputs();
    while (!checker.isDone()) {
      try {
        session.simulation().perform(inputs.next(), false);
        checker.inspect();
      } catch (SystemFailure e) {
        checker.fail(String.valueOf(Objects.requireNonNull(e.getCause()).getMessage()));
      }
    }
    return checker;
  }

  private static Verdict verdictOn(Script script, Session session, Checker checker) {
    Run run = script.run;
    boolean failed = session.hasFailed();
    return new Verdict(
        checker.problem(),
        checker.result(),
        failed ? 0 : run.game().score(session.world()),
        run.board().isEmpty() ? "" : run.mode().label(),
        run.seed(),
        run.options(),
        Claim.remarks(checker.flags()),
        session.world().hash());
  }
}
