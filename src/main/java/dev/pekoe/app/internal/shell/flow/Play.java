package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.Hint;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.sim.HighlightRecorder;
import dev.pekoe.app.internal.runtime.sim.Simulation;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.bindings.Seating;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.RunKeeper;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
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
  public final FrameStats meter = new FrameStats();

  /** Null in a game that has no highlight. */
  public final @Nullable HighlightRecorder highlights;

  /** Null on a site that stores no snapshots. */
  public @Nullable Shortcut shortcut;

  /** Set until it is back at the moment of the save that it continues. */
  @Nullable FastForward fastForward;

  /** Whether the player has yet to be asked about a rival save, should there be one. */
  boolean rivalUnasked = true;

  /** The same, about letting old daily scores go. */
  boolean pruneUnasked;

  RunDriver driver;
  final LocalDriver local;

  final PageCommands commands;

  private double progress = 1;

  Play(
      RunConfig run,
      @Nullable SavedRun continued,
      PlayerData data,
      AssetManager assets,
      Host host) {
    pruneUnasked = continued == null && run.mode().daily();
    session = run.begin(assets);
    simulation = session.simulation();
    commands = new PageCommands(session);
    GameInfo info = session.info();
    bindings = new Bindings(info, simulation.seats.count(), data.saves());
    highlights =
        info.listing().highlights == null ? null : info.listing().highlights.apply(simulation);
    seating = new Seating(info, simulation.seats.count(), data.saves());
    keeper = new RunKeeper(run, session, continued, data);
    local = new LocalDriver(this, data.settings(), host);
    driver = local;
  }

  /** The place in the world at shares, from 0 to 1, of the way across and down the game. */
  public Position placeAt(double across, double down) {
    return simulation.placeAt(across, down, screenWidth(), screenHeight());
  }

  /** As it is on show, which for a flexible screen is not what the game's info says. */
  public double screenWidth() {
    Viewport shown = flexibleViewport();
    return shown == null ? session.info().width() : shown.width();
  }

  public double screenHeight() {
    Viewport shown = flexibleViewport();
    return shown == null ? session.info().height() : shown.height();
  }

  private @Nullable Viewport flexibleViewport() {
    return session.info().listing().flexibleScreen == null ? null : simulation.shownScreen;
  }

  /** Sends the game a command of its own, unless it is null or a bot has the controls. */
  public void send(@Nullable Command command) {
    commands.send(command);
  }

  /** Whether the line of keys names the game's controls in this run. */
  public boolean listsKeys() {
    var hidden = session.info().listing().hidesKeys;
    return hidden == null || !hidden.test(session.world());
  }

  /** Whether the line of keys names a control in this run. */
  public boolean lists(Hint hint) {
    boolean solo = session.info().listing().soloActions.containsAll(hint.actions());
    return listsKeys() && !(solo && simulation.seats.count() > 1);
  }

  void aim(double across, double down) {
    simulation.aim(session.controls(), across, down, screenWidth(), screenHeight());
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
    return highlights == null ? null : highlights.highlight();
  }

  /** How far through the last tick to draw, from 0 to 1. */
  public double progress() {
    return progress;
  }

  /** Runs the ticks that are due. */
  void advance(double frameMs, boolean running) {
    meter.startFrame(frameMs);
    progress = driver.advance(frameMs, running);
  }

  /** Hands it to a driver under whom the player has one seat, which all their devices work. */
  public void share(RunDriver sharing, Saves saves) {
    driver = sharing;
    bindings = new Bindings(session.info(), saves);
    seating = new Seating(session.info(), 1, saves);
    keeper.disqualify();
  }

  /** The player's seat in a shared run, or -1. */
  public int ownSeat() {
    return driver.ownSeat();
  }

  public boolean isShared() {
    return ownSeat() >= 0;
  }

  public boolean isEditor() {
    return session.info().listing().workbench != null;
  }

  /** Whether the player only looks on. */
  public boolean isWatched() {
    return !isLocal() && !isShared();
  }

  /** Whether the page's own clock and devices move it. */
  public boolean isLocal() {
    return driver.equals(local);
  }

  /** Throws unless a tool may step or seek it. */
  public void requireMovable() {
    if (isShared()) {
      throw new IllegalStateException("One player cannot step or seek an online match");
    }
    simulation.requireNoFailure();
  }

  public RunDriver driver() {
    return driver;
  }

  public void step(int ticks) {
    driver.step(ticks);
    progress = 1;
  }

  void seek(int tick) {
    driver.seek(tick);
    progress = 1;
  }

  /** Starts back to the moment that was saved. Throws if the inputs are damaged. */
  void startResuming(SavedRun saved, boolean maySkip) {
    fastForward = new FastForward(saved, session, maySkip ? shortcut : null);
  }

  public boolean isResuming() {
    return fastForward != null;
  }

  /** From 0 to 1. */
  public double returned() {
    return fastForward == null ? 1 : fastForward.progress();
  }

  /** Says where a failure happened. */
  String locate(String cause) {
    int tick = session.world().tick();
    String inSystem = session.hasFailed() ? session.systems().describeFailure(tick, cause) : null;
    return inSystem == null ? "The game failed after tick " + tick + ": " + cause : inSystem;
  }
}
