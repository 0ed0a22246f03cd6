package dev.pekoe.app.internal.runtime.net;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.app.internal.runtime.sim.Simulation;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.ui.Dialog;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a session of two seats ahead of one seat's frames.
 *
 * <p>A missing frame is predicted, and the world is saved before the tick that uses it. When the
 * true frame differs, the world goes back to that snapshot and runs forward again. A tick is
 * <em>confirmed</em> once it has run on true frames. This class knows no clock and no network.
 */
public final class Rollback {
  /** The most ticks that run on predictions. After that the game waits. */
  public static final int WINDOW = 20;

  /**
   * Hashing this often fills the rewind buffer's hash cache, so each 60th tick's check is cheap.
   */
  private static final int TICKS_BETWEEN_WARMINGS = 10;

  /** A tick that has run, and is not confirmed. One that ran on a true frame needs no way back. */
  private record Step(
      @Nullable Snapshot before,
      InputFrame theirs,
      List<InputFrame> frames,
      @Nullable Dialog dialog,
      ConfirmedTicks.@Nullable Proof proof) {}

  public final Session session;
  public final ConfirmedTicks confirmed;

  final InputQueue ours = new InputQueue();
  final InputQueue theirs = new InputQueue();

  private final World world;
  private final Simulation simulation;
  private final int seat;
  private final CueFilter cues = new CueFilter();
  private final List<Step> ahead = new ArrayList<>();
  private @Nullable Dialog confirmedDialog;
  private int rollbacks;

  /** For a session on tick 0, in which this side has a seat. */
  public Rollback(Session session, int seat) {
    this.session = session;
    this.seat = seat;
    world = session.world();
    simulation = session.simulation();
    simulation.screenCues(kind -> cues.admits(kind, world.tick()));
    confirmed = new ConfirmedTicks(session.info().ticksPerSecond());
    confirmed.add(Objects.requireNonNull(ConfirmedTicks.prove(session)));
  }

  public int rollbacks() {
    return rollbacks;
  }

  /** Whether the game has ended on a confirmed tick. */
  public boolean isOver() {
    return session.isOver() && ahead.isEmpty();
  }

  /** The game's dialog, once a confirmed tick has it too. So a wrong guess never opens one. */
  public @Nullable Dialog dialog() {
    Dialog sure = confirmedDialog;
    Dialog now = sure == null ? null : session.game().dialog(world);
    return sure != null && now != null && now.title().equals(sure.title()) ? now : null;
  }

  public boolean canTick() {
    return !session.isOver() && world.tick() < theirs.count() + WINDOW;
  }

  /** Takes the other seat's next true frame. It counts from the next {@link #settle}. */
  public void receive(InputFrame frame) {
    theirs.add(frame);
  }

  /** Runs a tick. This side's input is for the tick that is {@code delay} later. */
  public void tick(Supplier<InputFrame> input, int delay) {
    // A longer delay than before repeats a frame, and a shorter one lets input wait.
    for (boolean first = true; ours.count() <= world.tick() + delay; first = false) {
      ours.add(first ? input.get() : ours.get(ours.count()));
    }
    run(TickMode.SHOW);
    if (world.tick() % TICKS_BETWEEN_WARMINGS == 0) {
      String unused = world.hash();
    }
  }

  /** Runs a tick that both sides confirmed before this page was loaded again. */
  void repeat(List<InputFrame> frames) {
    ours.add(frames.get(seat));
    theirs.add(frames.get(1 - seat));
    run(TickMode.SILENT);
    settle();
  }

  /** Null if the match has had more input than is kept. */
  @Nullable MatchState save(int round, boolean wantsRematch) {
    int ticks = confirmed.ticks();
    return confirmed.log.holds(ticks)
        ? new MatchState(
            round,
            wantsRematch,
            confirmed.log.tape(ticks).toBytes(),
            ours.from(ticks),
            theirs.from(ticks))
        : null;
  }

  /** Confirms what was predicted rightly. Returns whether the next tick was predicted wrongly. */
  boolean isWrong() {
    confirm();
    return !ahead.isEmpty() && confirmed.ticks() < theirs.count();
  }

  /** Corrects what was predicted wrongly, and confirms all that can be. */
  public void settle() {
    if (isWrong()) {
      int present = world.tick();
      rollbacks++;
      dropPredictions();
      while (world.tick() < present && !session.isOver()) {
        run(TickMode.RESIMULATE);
      }
      confirm();
    }
    cues.confirm(confirmed.ticks());
  }

  /** Takes the world back to the last confirmed tick. */
  void dropPredictions() {
    confirm();
    if (!ahead.isEmpty()) {
      simulation.restore(Objects.requireNonNull(ahead.get(0).before()));
      cues.undoAfter(world.tick());
      ahead.clear();
    }
  }

  /** The confirmed ticks as a replay. Throws if the game has no replays. */
  public ReplayFile replay(RunConfig run, String players, int date, int flags) {
    if (session.hasFailed()) {
      throw new IllegalStateException("A match that stopped with an error has no replay.");
    }
    confirm();
    return in(
        ahead.isEmpty() ? null : ahead.get(0).before(),
        () ->
            ReplayRecorder.of(
                run,
                session,
                players,
                date,
                flags,
                confirmed.replayChecks.toString(),
                confirmed.log));
  }

  /** The state on a checked tick, one value a line, or on the nearest that is still kept. */
  List<String> dumpNear(int tick) {
    return in(confirmed.proofNear(tick).world(), world::dump);
  }

  private <T> T in(@Nullable Snapshot moment, Supplier<T> reading) {
    if (moment == null) {
      return reading.get();
    }
    Snapshot present = world.snapshot();
    world.restore(moment);
    try {
      return reading.get();
    } finally {
      world.restore(present);
    }
  }

  private void confirm() {
    while (!ahead.isEmpty()
        && confirmed.ticks() < theirs.count()
        && ahead.get(0).theirs().equals(theirs.get(confirmed.ticks()))) {
      Step step = ahead.remove(0);
      confirmed.log.add(confirmed.ticks(), step.frames());
      confirmedDialog = step.dialog();
      ConfirmedTicks.Proof proof = step.proof();
      if (proof != null) {
        confirmed.add(proof);
      }
    }
  }

  private void run(TickMode mode) {
    int tick = world.tick();
    Snapshot before = tick < theirs.count() ? null : world.snapshot();
    InputFrame other = theirs.get(tick);
    List<InputFrame> frames =
        List.of(
            CommandValidator.allowed(seat == 0 ? ours.get(tick) : other, 0, session),
            CommandValidator.allowed(seat == 0 ? other : ours.get(tick), 1, session));
    simulation.tick(frames, mode);
    ahead.add(
        new Step(
            before, other, frames, session.game().dialog(world), ConfirmedTicks.prove(session)));
  }
}
