package dev.pekoe.app.internal.runtime.replay;

import dev.pekoe.app.GameOver;
import dev.pekoe.app.Mark;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.LevelRules;
import dev.pekoe.app.internal.listing.ReplayRules;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a session through a replay, once, and finds whether it gives what it claims. */
public final class ReplayChecker {
  private static final int MOST_MARKS = 5000;

  /** A mark, and the tick that emitted it. */
  public record Marked(int tick, Mark mark) {}

  public final List<Marked> marks = new ArrayList<>();

  private final ReplayBody replayBody;
  private final ReplayHeader header;
  private final Session session;
  private final ReplayRules rules;
  private final @Nullable LevelRules level;
  private int checked;
  private int flags;
  private boolean done;
  private String problem = "";
  private String result;

  /** For a session on tick 0. Throws if the replay has inputs for other seats than it. */
  public ReplayChecker(ReplayBody replayBody, Session session) {
    this.replayBody = replayBody;
    this.session = session;
    header = replayBody.header;
    rules = ReplayRecorder.rulesOf(session.info());
    level = replayBody.run.level();
    flags = header.flags();
    result = header.result();
    if (replayBody.inputs().seats() != session.simulation().seats.count()) {
      throw new IllegalArgumentException(
          "This replay is refused. It has the wrong number of seats.");
    }
    inspect();
  }

  /** How a run ended or stands, in words. */
  public static String resultOf(Session session) {
    World world = session.world();
    if (!session.isOver()) {
      return session.game().status(world);
    }
    GameOver over = world.state(GameOver.class);
    String headline = over.headline();
    boolean endsItself = headline.endsWith("!") || headline.endsWith(".") || headline.endsWith("?");
    return over.detail().isEmpty()
        ? headline
        : headline + (endsItself ? " " : ": ") + over.detail();
  }

  /** Call it after each tick that has not been checked. */
  public void inspect() {
    World world = session.world();
    checked = world.tick();
    flags |= rules.assisted.test(world) && checked < header.ticks() ? ReplayHeader.ASSISTED : 0;
    for (Mark mark : world.events(Mark.class)) {
      note(mark);
    }
    int place = (checked / ReplayBody.TICKS_BETWEEN_CHECKS - 1) * ReplayBody.CHECK_DIGITS;
    if (checked == header.ticks()) {
      judgeEnd(world);
    } else if (session.isOver()) {
      diverge("The game ends on tick " + checked + ", but the replay has " + header.ticks() + ".");
    } else if (checked % ReplayBody.TICKS_BETWEEN_CHECKS == 0
        && place >= 0
        && place < replayBody.checks.length()
        && !world
            .hashOfPresent()
            .startsWith(replayBody.checks.substring(place, place + ReplayBody.CHECK_DIGITS))) {
      diverge(differs());
    }
  }

  /** The tick after the last checked one has failed. */
  public void fail(String cause) {
    String failure = "The game fails on tick " + (checked + 1) + ": " + cause;
    done = true;
    boolean claimed = header.has(ReplayHeader.FAILED) && checked + 1 == header.ticks();
    problem = claimed && level == null ? "" : engineNote() + failure;
    result = claimed || engineNote().isEmpty() ? failure : header.result();
  }

  private void judgeEnd(World world) {
    int points = session.game().score(world);
    if (header.has(ReplayHeader.FAILED)) {
      diverge("It says that the game fails on tick " + checked + ", and the game does not.");
    } else if (!world.hashOfPresent().startsWith(replayBody.hash)) {
      diverge(differs());
    } else if (points != header.points()) {
      conclude(
          "It claims "
              + header.points()
              + " points, but has "
              + points
              + " on tick "
              + checked
              + ".");
    } else if (session.isOver() != header.has(ReplayHeader.OVER)) {
      conclude("It is wrong about whether the game is over on tick " + checked + ".");
    } else {
      conclude(level == null ? "" : level.problemIn(world));
    }
  }

  /** The run is not the recorded one, which another engine explains. A false claim it does not. */
  private void diverge(String how) {
    conclude(engineNote() + how);
    result = engineNote().isEmpty() ? result : header.result();
  }

  private String engineNote() {
    return replayBody.engine == ReplayFile.ENGINE
        ? ""
        : "It was made by "
            + (replayBody.engine < ReplayFile.ENGINE ? "an older" : "a newer")
            + " version of the engine, and this one plays it differently. ";
  }

  private String differs() {
    return "By tick " + checked + " it has gone another way than when it was recorded.";
  }

  private void conclude(String found) {
    done = true;
    problem = found;
    // The words are never compared, since a game may reword them. These are the true ones.
    result = resultOf(session);
  }

  private void note(Mark mark) {
    if (!mark.series().isEmpty()) {
      marks.removeIf(old -> old.mark().series().equals(mark.series()));
    }
    if (marks.size() < MOST_MARKS) {
      marks.add(new Marked(checked, mark));
    }
  }

  /** The last tick that has been played and looked at. */
  public int checked() {
    return checked;
  }

  public boolean isDone() {
    return done;
  }

  /** Why it is not verified, or nothing so far. */
  public String problem() {
    return problem;
  }

  /** The claimed result, and once that is done the true one, if this engine can give it. */
  public String result() {
    return result;
  }

  /** The claim's flags, and any that playing it has shown. */
  public int flags() {
    return flags;
  }
}
