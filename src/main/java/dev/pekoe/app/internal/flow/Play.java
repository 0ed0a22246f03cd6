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
import dev.pekoe.app.internal.sim.Reel;
import dev.pekoe.app.internal.sim.Simulation;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import dev.pekoe.motion.Position;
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

  Pilot pilot;
  final LocalDriver local;

  final PageCommands commands;

  private double progress = 1;

  Play(Run run, @Nullable SavedRun continued, PlayerData data, AssetManager assets, Host host) {
    pruneUnasked = continued == null && run.mode().daily();
    session = run.begin(assets);
    simulation = session.simulation();
    commands = new PageCommands(session);
    GameInfo info = session.info();
    bindings = new Bindings(info, simulation.seats.count(), data.saves());
    reel = info.listing().reel == null ? null : info.listing().reel.apply(simulation);
    seating = new Seating(info, simulation.seats.count(), data.saves());
    keeper = new RunKeeper(run, session, continued, data);
    local = new LocalDriver(this, data.settings(), host);
    pilot = local;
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

  /** Runs the ticks that are due. */
  void advance(double frameMs, boolean running) {
    meter.startFrame(frameMs);
    progress = pilot.advance(frameMs, running);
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
    return pilot.ownSeat();
  }

  public boolean isShared() {
    return ownSeat() >= 0;
  }

  /** Whether the player only looks on. */
  public boolean isWatched() {
    return !isLocal() && !isShared();
  }

  /** Whether the page's own clock and devices move it. */
  public boolean isLocal() {
    return pilot.equals(local);
  }

  /** Throws unless a tool may step or seek it. */
  public void requireMovable() {
    if (isShared()) {
      throw new IllegalStateException("An online match cannot be moved by one side");
    }
    simulation.requireNoFailure();
  }

  public Pilot pilot() {
    return pilot;
  }

  public void step(int ticks) {
    pilot.step(ticks);
    progress = 1;
  }

  void seek(int tick) {
    pilot.seek(tick);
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
