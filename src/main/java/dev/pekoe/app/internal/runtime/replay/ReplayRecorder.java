package dev.pekoe.app.internal.runtime.replay;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.ReplayRules;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.app.internal.runtime.sim.Simulation;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a session from its start, and makes a replay of its inputs and its hashes. */
public final class ReplayRecorder {
  /** A bot that never gets there must not hold up the page. */
  public static final int LONGEST_EXCERPT = 108_000;

  private final RunConfig run;
  private final Session session;
  private final Simulation simulation;
  private final ReplayRules rules;
  private final InputLog log;
  private final List<String> checks = new ArrayList<>();
  private boolean assisted;
  private byte @Nullable [] packed;
  private int packedOnTick;

  /** For a session on tick 0. Throws if its game has no replays. */
  public ReplayRecorder(RunConfig run, Session session) {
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

  /** Of a saved run, which has no hashes but its last, and does not say which engine played it. */
  public static ReplayFile ofSaved(RunConfig start, ReplayHeader header, String hash, byte[] tape) {
    return new ReplayFile(1, 1, header, new ReplayBody(start, header, "", hash, tape).pack());
  }

  /** Of ticks that were kept elsewhere, up to the session's, with a {@link #checkOf} of each. */
  public static ReplayFile of(
      RunConfig run,
      Session session,
      String player,
      int date,
      int flags,
      String checks,
      InputLog log) {
    World world = session.world();
    requireInputs(log, world);
    ReplayHeader header =
        new ReplayHeader(
            session.info().id(),
            rulesOf(session.info()).version,
            flags | (session.isOver() ? ReplayHeader.OVER : 0),
            date,
            player,
            ReplayChecker.resultOf(session),
            run.game().score(world),
            world.tick());
    String before = checks.substring(0, checks.length() - checkOf(world).length());
    ReplayBody replayBody =
        new ReplayBody(
            run, header, before, world.hashOfPresent(), log.tape(world.tick()).toBytes());
    return new ReplayFile(header, replayBody.pack());
  }

  /** What a replay notes of the present tick, which for most is nothing. */
  public static String checkOf(World world) {
    boolean due = world.tick() > 0 && world.tick() % ReplayBody.TICKS_BETWEEN_CHECKS == 0;
    return due ? world.hashOfPresent().substring(0, ReplayBody.CHECK_DIGITS) : "";
  }

  /** Whether the game has said, on any tick so far, that the player was helped. */
  public boolean wasAssisted() {
    return assisted;
  }

  /** The hashes that it has noted before a tick, for the snapshot of a saved run. */
  public List<String> checksBefore(int tick) {
    return checks.subList(0, Math.max(0, tick - 1) / ReplayBody.TICKS_BETWEEN_CHECKS);
  }

  /** Takes what it would have noted of the ticks that a snapshot lets a run skip. */
  public void skipTo(List<String> skippedChecks, boolean wasAssisted) {
    checks.clear();
    checks.addAll(skippedChecks);
    assisted = wasAssisted;
  }

  private void beforeTick() {
    World world = session.world();
    packed = null;
    assisted |= rules.assisted.test(world);
    String check = checkOf(world);
    int index = world.tick() / ReplayBody.TICKS_BETWEEN_CHECKS - 1;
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
    ReplayHeader header =
        new ReplayHeader(
            session.info().id(),
            rules.version,
            flags
                | (simulation.wasAltered() ? ReplayHeader.BOT : 0)
                | (assisted ? ReplayHeader.ASSISTED : 0)
                | (failed ? ReplayHeader.FAILED : session.isOver() ? ReplayHeader.OVER : 0)
                | (run.board().isEmpty() || !run.mode().daily() ? 0 : ReplayHeader.DAILY),
            date,
            player,
            failed ? "The game stopped with an error" : ReplayChecker.resultOf(session),
            failed ? 0 : run.game().score(world),
            world.tick());
    if (packed == null || packedOnTick != world.tick()) {
      packed = bodyOf(header).pack();
      packedOnTick = world.tick();
    }
    return new ReplayFile(header, packed);
  }

  private ReplayBody bodyOf(ReplayHeader header) {
    return new ReplayBody(
        run,
        header,
        String.join("", checksBefore(header.ticks())),
        header.has(ReplayHeader.FAILED) ? "0000000000000000" : session.world().hashOfPresent(),
        log.tape(header.ticks()).toBytes());
  }

  private static void requireInputs(InputLog log, World world) {
    if (!log.holds(world.tick())) {
      throw new IllegalStateException("This run is too long for a replay.");
    }
  }
}
