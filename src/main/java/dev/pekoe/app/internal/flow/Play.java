package dev.pekoe.app.internal.flow;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.bindings.Bindings;
import dev.pekoe.app.internal.bindings.Seating;
import dev.pekoe.app.internal.saves.PlayerData;
import dev.pekoe.app.internal.saves.Run;
import dev.pekoe.app.internal.saves.RunKeeper;
import dev.pekoe.app.internal.saves.SavedRun;
import dev.pekoe.app.internal.saves.Saves;
import dev.pekoe.app.internal.sim.Clock;
import dev.pekoe.app.internal.sim.Reel;
import dev.pekoe.app.internal.sim.Simulation;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import dev.pekoe.motion.Position;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Highlight;
import org.jspecify.annotations.Nullable;

/** One run in the page: its session, its clock, who plays it, and what it earns. */
public final class Play {
  public final Session session;
  public final Simulation simulation;
  public Bindings bindings;
  public Seating seating;
  public final RunKeeper keeper;
  public final Meter meter = new Meter();

  /** Null in a game that has no highlight. */
  public final @Nullable Reel reel;

  /** Set until it is back at the moment of the save that it continues. */
  @Nullable Returning returning;

  /** Whether the player has yet to be asked about a rival save, should there be one. */
  boolean rivalUnasked = true;

  /** The same, about letting old daily scores go. */
  boolean pruneUnasked;

  /** Set while something other than the player moves the run. */
  @Nullable Pilot pilot;

  final PageCommands commands;

  private final Host host;
  private final Clock clock;
  private double progress = 1;

  Play(Run run, @Nullable SavedRun continued, PlayerData data, AssetManager assets, Host host) {
    this.host = host;
    pruneUnasked = continued == null && run.mode().daily();
    session = run.begin(assets);
    simulation = session.simulation();
    commands = new PageCommands(session);
    GameInfo info = session.info();
    bindings = new Bindings(info, simulation.seats.count(), data.saves());
    reel = info.listing().reel == null ? null : info.listing().reel.apply(simulation);
    seating = new Seating(info, simulation.seats.count(), data.saves());
    keeper = new RunKeeper(run, session, continued, data);
    clock = new Clock(info.ticksPerSecond(), info.listing().maxTicksPerFrame);
  }

  /** The place in the world at shares, from 0 to 1, of the way across and down the game. */
  public Position placeAt(double across, double down) {
    return simulation.placeAt(across, down, session.info().width(), session.info().height());
  }

  /** Whether a key's code or a gamepad input's name works an action, on any of its keys. */
  boolean isInputOf(Action read, String input) {
    boolean works = false;
    for (Action action : bindings.actions) {
      if (action.readAs().equals(read.name())) {
        works |= bindings.keys(action).contains(input);
        for (Pad button : bindings.pad(action)) {
          works |= button.name().equals(input);
        }
      }
    }
    return works;
  }

  /** What the end card can show again, or null. */
  public @Nullable Highlight highlight() {
    return reel == null ? null : reel.highlight();
  }

  /** How far through the last tick to draw, from 0 to 1. */
  public double progress() {
    return progress;
  }

  /** Runs the ticks that are due. The speed is a percentage. */
  void advance(double frameMs, int speed, boolean running) {
    meter.startFrame(frameMs);
    if (pilot != null) {
      progress = pilot.advance(frameMs, running);
    } else if (running) {
      keeper.noteAids();
      commands.tellSpeed(speed);
      step(clock.ticksDue(frameMs, session.game().speed(session.world()) * speed / 100));
      progress = clock.progress();
    } else {
      stopClock();
      progress = 1;
    }
  }

  /** Keeps the time that passes before the next frame from being owed. */
  void stopClock() {
    clock.pause();
  }

  /** Hands it to a pilot under whom the player has one seat, which all their devices work. */
  public void share(Pilot sharing, Saves saves) {
    pilot = sharing;
    bindings = new Bindings(session.info(), saves);
    seating = new Seating(session.info(), 1, saves);
    keeper.disqualify();
  }

  /** The player's seat in a shared run, or -1. */
  public int ownSeat() {
    return pilot == null ? -1 : pilot.ownSeat();
  }

  public boolean isShared() {
    return ownSeat() >= 0;
  }

  /** Whether the player only looks on. */
  public boolean isWatched() {
    return pilot != null && !isShared();
  }

  boolean isOver() {
    return pilot == null ? session.isOver() : pilot.isOver();
  }

  @Nullable Dialog dialog() {
    return pilot == null ? session.game().dialog(session.world()) : pilot.dialog();
  }

  /** Throws unless a tool may step or seek it. */
  public void requireMovable() {
    if (isShared()) {
      throw new IllegalStateException("An online match cannot be moved by one side");
    }
    simulation.requireNoFailure();
  }

  public @Nullable Pilot pilot() {
    return pilot;
  }

  public void step(int ticks) {
    if (pilot != null) {
      pilot.step(ticks);
    } else {
      double start = host.nowMs();
      meter.ticked(session.step(ticks), host.nowMs() - start);
      rivalUnasked |= !keeper.watch();
    }
    progress = 1;
  }

  /** Throws, with the range, unless a tick can be sought. */
  public void requireReachable(int tick) {
    if (pilot == null) {
      simulation.requireInHistory(tick);
    } else if (tick > pilot.lastTick()) {
      throw new IllegalArgumentException(
          "Cannot seek to tick " + tick + ": the replay has ticks 0 to " + pilot.lastTick());
    }
  }

  void seek(int tick) {
    if (pilot != null) {
      pilot.seek(tick);
    } else {
      session.seek(tick);
    }
    progress = 1;
  }

  /** Starts back to the moment that was saved. Throws if the inputs are damaged. */
  void startReturning(SavedRun saved) {
    returning = new Returning(saved, session);
  }

  public boolean isReturning() {
    return returning != null;
  }

  /** From 0 to 1. */
  public double returned() {
    return returning == null ? 1 : returning.progress();
  }

  /** Says where a failure happened. */
  String locate(String cause) {
    int tick = session.world().tick();
    String inSystem = session.hasFailed() ? session.systems().describeFailure(tick, cause) : null;
    return inSystem == null ? "The game failed after tick " + tick + ": " + cause : inSystem;
  }
}
