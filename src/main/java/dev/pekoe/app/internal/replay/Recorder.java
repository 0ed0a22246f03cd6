package dev.pekoe.app.internal.replay;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.ReplayRules;
import dev.pekoe.app.internal.saves.Run;
import dev.pekoe.app.internal.saves.SavedRun;
import dev.pekoe.app.internal.sim.InputLog;
import dev.pekoe.app.internal.sim.Simulation;
import dev.pekoe.app.internal.sim.TickMode;
import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.TapeReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a session from its start, and makes a replay of its inputs and its hashes. */
public final class Recorder {
  /** A bot that never gets there must not hold up the page. */
  public static final int LONGEST_EXCERPT = 108_000;

  private final Run run;
  private final Session session;
  private final Simulation simulation;
  private final ReplayRules rules;
  private final InputLog log;
  private final List<String> checks = new ArrayList<>();
  private boolean assisted;
  private byte @Nullable [] packed;
  private int packedOnTick;

  /** For a session on tick 0. Throws if its game has no replays. */
  public Recorder(Run run, Session session) {
    this.run = run;
    this.session = session;
    simulation = session.simulation();
    rules = rulesOf(session.info());
    log = simulation.inputLog();
    simulation.onInput(frames -> beforeTick());
  }

  static ReplayRules rulesOf(GameInfo info) {
    ReplayRules rules = info.listing().replays;
    if (rules == null) {
      throw new IllegalArgumentException(
          info.id() + " has no replays. Add .replays(1) to its GameInfo.");
    }
    return rules;
  }

  /** Has an excerpt played, as a run of its own. */
  public static Recorder of(Game game, Excerpt excerpt) {
    Session session = new Session(game, excerpt.seed(), excerpt.options());
    Recorder recorder =
        new Recorder(Run.of(game, excerpt.seed(), excerpt.options(), false), session);
    session.playedBy(excerpt.player());
    World world = session.world();
    while (!session.isOver() && !excerpt.done().test(world) && world.tick() < LONGEST_EXCERPT) {
      session.simulation().run(1, session.simulation().seats, TickMode.FAST_FORWARD);
    }
    return recorder;
  }

  /** A saved run has no hashes but its last. Null if its inputs were not kept. */
  public static @Nullable ReplayFile of(SavedRun saved, String player, int date) {
    if (saved.check().isEmpty() || saved.rules() == 0) {
      return null;
    }
    byte[] tape = TapeReader.bytesOf(saved.inputs());
    Run start = saved.start();
    Claim claim =
        new Claim(
            start.game().info().id(),
            saved.rules(),
            saved.aids() | (start.mode().daily() ? Claim.DAILY : 0),
            date,
            player,
            saved.status(),
            saved.points(),
            TapeReader.read(tape, InputLog.MOST_TICKS).size());
    Script script = new Script(start, claim, "", saved.check(), tape);
    // A saved run does not say which engine played it, so nor does its replay.
    return new ReplayFile(1, 1, claim, script.pack());
  }

  /** Of ticks that were kept elsewhere, up to the session's, with a {@link #checkOf} of each. */
  public static ReplayFile of(
      Run run, Session session, String player, int date, int flags, String checks, InputLog log) {
    World world = session.world();
    requireInputs(log, world);
    Claim claim =
        new Claim(
            session.info().id(),
            rulesOf(session.info()).version,
            flags | (session.isOver() ? Claim.OVER : 0),
            date,
            player,
            Checker.resultOf(session),
            run.game().score(world),
            world.tick());
    String before = checks.substring(0, checks.length() - checkOf(world).length());
    Script script =
        new Script(run, claim, before, world.hashOfPresent(), log.tape(world.tick()).toBytes());
    return new ReplayFile(claim, script.pack());
  }

  /** What a replay notes of the present tick, which for most is nothing. */
  public static String checkOf(World world) {
    boolean due = world.tick() > 0 && world.tick() % Script.TICKS_BETWEEN_CHECKS == 0;
    return due ? world.hashOfPresent().substring(0, Script.CHECK_DIGITS) : "";
  }

  private void beforeTick() {
    World world = session.world();
    packed = null;
    assisted |= rules.assisted.test(world);
    String check = checkOf(world);
    int index = world.tick() / Script.TICKS_BETWEEN_CHECKS - 1;
    if (!check.isEmpty() && index < checks.size()) {
      // After a seek, this may be another future.
      checks.set(index, check);
    } else if (!check.isEmpty()) {
      checks.add(check);
    }
  }

  /**
   * The run up to its present tick. {@code flags} are those that only the caller knows.
   *
   * @throws IllegalStateException with the reason, if the run cannot be repeated
   */
  public ReplayFile finish(String player, int date, int flags) {
    World world = session.world();
    if (simulation.wasEdited()) {
      throw new IllegalStateException("This run has been edited, so it has no replay.");
    }
    requireInputs(log, world);
    boolean failed = session.hasFailed();
    Claim claim =
        new Claim(
            session.info().id(),
            rules.version,
            flags
                | (simulation.wasAltered() ? Claim.BOT : 0)
                | (assisted ? Claim.ASSISTED : 0)
                | (failed ? Claim.FAILED : session.isOver() ? Claim.OVER : 0)
                | (run.board().isEmpty() || !run.mode().daily() ? 0 : Claim.DAILY),
            date,
            player,
            failed ? "The game stopped with an error" : Checker.resultOf(session),
            failed ? 0 : run.game().score(world),
            world.tick());
    if (packed == null || packedOnTick != world.tick()) {
      packed = scriptOf(claim).pack();
      packedOnTick = world.tick();
    }
    return new ReplayFile(claim, packed);
  }

  private Script scriptOf(Claim claim) {
    int checked = Math.max(0, claim.ticks() - 1) / Script.TICKS_BETWEEN_CHECKS;
    return new Script(
        run,
        claim,
        String.join("", checks.subList(0, checked)),
        claim.has(Claim.FAILED) ? "0000000000000000" : session.world().hashOfPresent(),
        log.tape(claim.ticks()).toBytes());
  }

  private static void requireInputs(InputLog log, World world) {
    if (!log.holds(world.tick())) {
      throw new IllegalStateException("This run is too long for a replay.");
    }
  }
}
