package dev.pekoe.app.internal.replay;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.ReplayRules;
import dev.pekoe.app.internal.saves.InputLog;
import dev.pekoe.app.internal.saves.Run;
import dev.pekoe.app.internal.saves.SavedRun;
import dev.pekoe.app.internal.sim.Simulation;
import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.GridPointer;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.input.internal.TapeWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Notes every tick's frames of a session, from its start, and makes a replay of them. */
public final class Recorder {
  /** A bot that never gets there must not hold up the page. */
  private static final int LONGEST_EXCERPT = 108_000;

  private final Run run;
  private final Session session;
  private final Simulation simulation;
  private final ReplayRules rules;

  /** Equal neighbours are one object, so a quiet tick costs a reference. */
  private final List<List<InputFrame>> ticks = new ArrayList<>();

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
    simulation.onInput(this::add);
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
      session.simulation().rush(1, session.simulation().seats);
    }
    return recorder;
  }

  /** A saved run has no hashes but its last. Null if its inputs were not kept. */
  public static @Nullable ReplayFile of(SavedRun saved, String player, int date) {
    if (saved.check().isEmpty() || saved.rules() == 0) {
      return null;
    }
    List<List<InputFrame>> ticks = TapeReader.read(saved.inputs(), InputLog.MOST_TICKS);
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
            ticks.size());
    Script script = new Script(start, claim, "", saved.check(), tapeOf(ticks, 1));
    // A saved run does not say which engine played it, so nor does its replay.
    return new ReplayFile(1, 1, claim, script.pack());
  }

  /** Of ticks that were kept elsewhere, up to the session's, with a {@link #checkOf} of each. */
  public static ReplayFile of(
      Run run,
      Session session,
      String player,
      int date,
      int flags,
      String checks,
      TapeWriter tape) {
    World world = session.world();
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
    Script script = new Script(run, claim, before, world.hashOfPresent(), tape.toBytes());
    return new ReplayFile(claim, script.pack());
  }

  /** What a replay notes of the present tick, which for most is nothing. */
  public static String checkOf(World world) {
    boolean due = world.tick() > 0 && world.tick() % Script.TICKS_BETWEEN_CHECKS == 0;
    return due ? world.hashOfPresent().substring(0, Script.CHECK_DIGITS) : "";
  }

  private void add(List<InputFrame> frames) {
    World world = session.world();
    int tick = world.tick();
    packed = null;
    assisted |= rules.assisted.test(world);
    if (tick < ticks.size()) {
      // After a seek. The recorded future stays for as long as it is repeated.
      if (needed(frames).equals(needed(ticks.get(tick)))) {
        return;
      }
      ticks.subList(tick, ticks.size()).clear();
    }
    if (tick == ticks.size() && tick < Claim.MOST_TICKS) {
      tidyLast();
      ticks.add(frames);
      if (tick > 0 && tick % Script.TICKS_BETWEEN_CHECKS == 0) {
        checks.subList(tick / Script.TICKS_BETWEEN_CHECKS - 1, checks.size()).clear();
        checks.add(checkOf(world));
      }
    }
  }

  /** Only once a tick has run is it known whether the game has looked at the pointer. */
  private void tidyLast() {
    int last = ticks.size() - 1;
    if (last >= 0) {
      List<InputFrame> frames = needed(ticks.get(last));
      ticks.set(
          last, last > 0 && frames.equals(ticks.get(last - 1)) ? ticks.get(last - 1) : frames);
    }
  }

  private List<InputFrame> needed(List<InputFrame> frames) {
    if (simulation.inputs.wasPointerRead() || frames.get(0).pointer().equals(GridPointer.NONE)) {
      return frames;
    }
    List<InputFrame> without = new ArrayList<>(frames);
    without.set(0, frames.get(0).withoutPointer());
    return without;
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
    } else if (world.tick() > ticks.size()) {
      throw new IllegalStateException("This run is too long for a replay.");
    }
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
    tidyLast();
    int checked = Math.max(0, claim.ticks() - 1) / Script.TICKS_BETWEEN_CHECKS;
    return new Script(
        run,
        claim,
        String.join("", checks.subList(0, checked)),
        claim.has(Claim.FAILED) ? "0000000000000000" : session.world().hashOfPresent(),
        tapeOf(ticks.subList(0, claim.ticks()), simulation.seats.count()));
  }

  private static byte[] tapeOf(List<List<InputFrame>> ticks, int seatsIfNone) {
    TapeWriter tape = new TapeWriter(ticks.isEmpty() ? seatsIfNone : ticks.get(0).size());
    for (List<InputFrame> frames : ticks) {
      tape.add(frames);
    }
    return tape.toBytes();
  }
}
