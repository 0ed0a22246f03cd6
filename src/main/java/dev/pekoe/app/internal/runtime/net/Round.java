package dev.pekoe.app.internal.runtime.net;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.sim.Clock;
import dev.pekoe.app.internal.runtime.sim.Simulation;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.SentCommand;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** One game of a match: its rollback, paced by a clock and fed by packets. */
public final class Round {
  private static final int MOST_DELAY = 4;
  private static final int TICKS_BETWEEN_DELAYS = 120;

  /** The side that is ahead slows by this share for each tick of its lead, up to the most. */
  private static final double EASING = 0.02;

  private static final double MOST_EASING = 0.1;
  private static final double LEAD_SMOOTHING = 0.1;

  /**
   * A machine that is slow to roll back does so less often, and keeps the rest of its time for
   * drawing. Otherwise its frames grow long, and the other side has to wait for them.
   */
  private static final double MOST_SHARE_ROLLING_BACK = 0.25;

  /** No correction is put off for longer. */
  private static final double LONGEST_DEFERRAL_MS = 100;

  private static final double CATCHING_UP_MS_A_FRAME = 30;

  public final Rollback rollback;

  private final Session session;
  private final Clock clock;
  private final DoubleSupplier timer;

  /** What is being run again after a reload, until this side is back where it was. */
  private @Nullable MatchState restoring;

  private List<List<InputFrame>> restoredTicks = List.of();
  private double nextRollbackMs;
  private int acknowledged;
  private int theirTick;
  private double lead;
  private int delay = 1;
  private int frames;
  private int framesWaited;
  private int waitedInARow;

  Round(Session session, int seat, DoubleSupplier timer) {
    this.session = session;
    this.timer = timer;
    rollback = new Rollback(session, seat);
    clock = new Clock(session.info().ticksPerSecond(), session.info().listing().maxTicksPerFrame);
  }

  /** Has the next frames run the saved ticks again. */
  void restore(MatchState saved) {
    restoring = saved;
    restoredTicks = saved.ticks();
  }

  /** Until then, it neither takes packets nor makes them. */
  public boolean isReady() {
    return restoring == null;
  }

  @Nullable MatchState save(int round, boolean wantsRematch) {
    return restoring != null ? restoring : rollback.save(round, wantsRematch);
  }

  int framesHeld() {
    return rollback.ours.count() + rollback.theirs.count();
  }

  private void catchUp(MatchState saved) {
    double until = timer.getAsDouble() + CATCHING_UP_MS_A_FRAME;
    while (tick() < restoredTicks.size() && timer.getAsDouble() < until) {
      rollback.repeat(restoredTicks.get(tick()));
    }
    if (tick() == restoredTicks.size()) {
      saved.ours().forEach(rollback.ours::add);
      saved.theirs().forEach(rollback::receive);
      while (tick() + 1 < rollback.ours.count() && rollback.canTick()) {
        rollback.tick(() -> InputFrame.IDLE, 0);
      }
      // The other side lacks no more than these. Its next packet says how many it has.
      acknowledged = Math.max(0, rollback.ours.count() - Packet.MOST_FRAMES);
      theirTick = tick();
      restoring = null;
      restoredTicks = List.of();
    }
  }

  /** How many ticks this side's input is held back. */
  public int delay() {
    return delay;
  }

  /** Of the frames in which both sides were playing, the share that waited for input. */
  public double shareWaited() {
    return (double) framesWaited / Math.max(1, frames);
  }

  int waitedInARow() {
    return waitedInARow;
  }

  /** Whether a side that keeps to the window could have sent a packet. */
  boolean isPossible(Packet packet) {
    int furthest = rollback.ours.count() + Rollback.WINDOW;
    return packet.received() <= rollback.ours.count()
        && packet.tick() <= furthest
        && packet.check().tick() <= rollback.ours.count()
        && packet.first() <= rollback.theirs.count()
        && packet.first() + packet.frames().size() <= furthest + MOST_DELAY;
  }

  void take(Packet packet) {
    acknowledged = Math.max(acknowledged, packet.received());
    if (packet.check().tick() < 0) {
      // It is from a side that has no world yet, whose tick says nothing of its pace.
      return;
    }
    theirTick = packet.tick();
    // Each side's lead includes the trip, which the difference takes out.
    double theirLead = Maths.clamp((double) packet.lead(), -Packet.MOST_FRAMES, Packet.MOST_FRAMES);
    lead += ((tick() - theirTick - theirLead) / 2 - lead) * LEAD_SMOOTHING;
    for (int i = rollback.theirs.count() - packet.first(); i < packet.frames().size(); i++) {
      rollback.receive(packet.frames().get(i));
    }
  }

  Packet packet(int round, PeerStatus status, ConfirmedTicks.Check check) {
    return new Packet(
        round,
        status,
        rollback.isOver(),
        tick(),
        tick() - theirTick,
        rollback.theirs.count(),
        check,
        acknowledged,
        rollback.ours.from(acknowledged));
  }

  /** Corrects the past, even while it waits, and then runs the ticks that are due. */
  int advance(double frameMs, boolean running, double pingMs) {
    if (restoring != null) {
      catchUp(restoring);
      return 0;
    }
    settle(!running);
    if (!running || session.isOver()) {
      clock.pause();
      waitedInARow = 0;
      return 0;
    }
    double ease = Maths.clamp((lead - 0.5) * EASING, 0, MOST_EASING);
    int due = clock.ticksDue(frameMs, session.game().speed(session.world()) * (1 - ease));
    int done = 0;
    for (; done < due && hasRoom(); done++) {
      if (tick() % TICKS_BETWEEN_DELAYS == 0) {
        // A third of the one-way trip. Prediction covers the rest.
        double trip = pingMs / 2000 / session.world().dt();
        delay = Math.min(MOST_DELAY, Math.max(1, Maths.round(trip / 3)));
      }
      rollback.tick(this::input, delay);
    }
    settle(false);
    boolean waited = done < due && !session.isOver();
    frames++;
    framesWaited += waited ? 1 : 0;
    waitedInARow = waited ? waitedInARow + 1 : done > 0 ? 0 : waitedInARow;
    return done;
  }

  private void settle(boolean now) {
    double start = timer.getAsDouble();
    if (!rollback.isWrong()) {
      rollback.settle();
    } else if (now || start >= nextRollbackMs) {
      rollback.settle();
      double cost = timer.getAsDouble() - start;
      nextRollbackMs = start + Math.min(LONGEST_DEFERRAL_MS, cost / MOST_SHARE_ROLLING_BACK);
    }
  }

  /** How far through the last tick to draw. */
  double progress() {
    return waitedInARow > 0 || session.isOver() ? 1 : clock.progress();
  }

  private boolean hasRoom() {
    return rollback.canTick()
        && rollback.ours.count() - acknowledged < Packet.MOST_FRAMES - MOST_DELAY;
  }

  /** Whichever seat this side has, its devices or its bot work the session's first controls. */
  private InputFrame input() {
    Simulation simulation = session.simulation();
    InputFrame frame = simulation.seats.next().get(0);
    List<SentCommand> commands = new ArrayList<>(frame.commands());
    commands.removeIf(command -> command.id() == SentCommand.OWN);
    commands.subList(Math.min(commands.size(), Packet.MOST_COMMANDS), commands.size()).clear();
    return (simulation.inputs.wasPointerRead() ? frame : frame.withoutPointer())
        .withCommands(commands);
  }

  private int tick() {
    return session.world().tick();
  }
}
