package dev.pekoe.app.internal.runtime.sim;

import dev.pekoe.audio.AudioManager;
import dev.pekoe.collision.Collisions;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.ShownView;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.Controls;
import dev.pekoe.input.Pointer;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.SeatInputs;
import dev.pekoe.internal.WholeProgram;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A world, its systems and its history, taken through ticks by an {@link InputSource}. */
public final class Simulation {
  public final World world;
  public final Schedule systems = new Schedule();
  public final Seats seats;
  public final SeatInputs inputs;
  public final Interpolation interpolation = new Interpolation();

  /** The views of the last frame that take the pointer, from back to front. */
  public List<ShownView> shownViews = List.of();

  /** The screen of the last frame, if there has been one. */
  public @Nullable Viewport shownScreen;

  private final AudioManager audio;
  private final Effects effects = new Effects();
  private final BooleanSupplier over;
  private final Supplier<Camera> camera;
  private final List<Consumer<List<InputFrame>>> listeners = new ArrayList<>();

  /** Null in a released game that never looks at it. */
  private final @Nullable History history;

  private @Nullable Camera cameraBefore;
  private @Nullable InputLog log;
  private boolean takingOver;
  private boolean failed;
  private boolean ticking;
  private boolean altered;
  private boolean edited;
  private int changes;

  /** Gives the world the services that every game has. */
  public Simulation(
      World world, Seats seats, SeatInputs inputs, BooleanSupplier over, Supplier<Camera> camera) {
    this.world = world;
    this.seats = seats;
    this.inputs = inputs;
    this.over = over;
    this.camera = camera;
    audio = new AudioManager(world);
    world.addService(inputs);
    world.addService(audio);
    world.addService(effects);
    world.addService(new Overlays());
    Collisions.install(world);
    history =
        WholeProgram.uses(History.class)
            ? new History(world, Maths.round(1 / world.dt()), History.MAX_BYTES)
            : null;
  }

  /** Plays ticks from the seats, or from history after a seek. Returns how many, up to the end. */
  public int step(int ticks) {
    return run(ticks, this::nextLive, TickMode.PLAY);
  }

  /** Runs ticks, stopping early if the game ends. Returns how many it ran. */
  public int run(int ticks, InputSource from, TickMode mode) {
    requireNoFailure();
    int done = 0;
    for (; done < ticks && !over.getAsBoolean(); done++) {
      tick(from.next(), mode, done == ticks - 1);
    }
    if (mode == TickMode.FAST_FORWARD) {
      silence();
    }
    return done;
  }

  public void tick(List<InputFrame> frames, TickMode mode) {
    tick(frames, mode, true);
  }

  /** A frame is drawn only between the last tick of a batch and the one before it. */
  private void tick(List<InputFrame> frames, TickMode mode, boolean lastOfBatch) {
    if (lastOfBatch && (mode == TickMode.PLAY || mode == TickMode.SHOW)) {
      interpolation.remember(world);
      cameraBefore = camera();
    }
    if (mode == TickMode.PLAY && history != null) {
      if (history.isBehind() && !takingOver && frames.equals(history.nextFrames())) {
        history.replayTick(this::repeat);
        return;
      }
      history.record(frames);
      truncateLog();
    }
    takingOver = false;
    runSystems(frames, mode);
  }

  /** After a seek, history's own frames, until they run out or a person takes over. */
  private List<InputFrame> nextLive() {
    // Even a frame that equals the recorded one makes the future the player's own.
    takingOver = !isBehind() || seats.takesOver();
    if (takingOver || history == null) {
      return seats.next();
    }
    seats.skip();
    return history.nextFrames();
  }

  /** The one log of this run's inputs. It starts with the first call, which must be on tick 0. */
  public InputLog inputLog() {
    if (log == null) {
      InputLog started = new InputLog(seats.count(), inputs::wasPointerRead);
      onInput(frames -> started.add(world.tick(), frames));
      log = started;
    }
    return log;
  }

  private void truncateLog() {
    if (log != null) {
      log.truncate(world.tick());
    }
  }

  /** Has each sound and effect dropped, unless a gate lets its kind through. */
  public void screenCues(IntPredicate gate) {
    audio.screen(gate);
    effects.screen(gate);
  }

  /** Puts the world back, even after a failure. History knows nothing of it. */
  public void restore(Snapshot snapshot) {
    world.restore(snapshot);
    mute(false);
    failed = false;
    ticking = false;
  }

  private void mute(boolean on) {
    audio.mute(on);
    effects.mute(on);
  }

  /** Tells a listener each tick's frames, just before the tick runs. */
  public void onInput(Consumer<List<InputFrame>> listener) {
    listeners.add(listener);
  }

  public void edit(Consumer<World> edit) {
    requireNoFailure();
    history().apply(edit);
    truncateLog();
    edited = true;
    changes++;
    altered = true;
    interpolation.forget();
  }

  public void seek(int tick) {
    requireInHistory(tick);
    altered = true;
    try {
      if (history().seek(tick, this::repeat)) {
        failed = false;
      }
    } finally {
      silence();
      // A press from before the jump must not count as taking over.
      seats.skip();
    }
  }

  /** Drops the sounds and effects of ticks that nobody watched. */
  public void silence() {
    changes++;
    audio.drain();
    effects.clear();
    cameraBefore = null;
    interpolation.forget();
  }

  /** A number that rises whenever the picture may have changed. A check ahead leaves it alone. */
  public int changes() {
    return changes;
  }

  /** Says that something which is drawn with the run has changed, such as a ghost. */
  public void markChanged() {
    changes++;
  }

  public int earliestTick() {
    return history().earliest();
  }

  public int latestTick() {
    return history().latest();
  }

  /** Whether there are recorded ticks after the present. */
  public boolean isBehind() {
    return history != null && history.isBehind();
  }

  /** About how much memory history takes. */
  public double historyBytes() {
    return history().bytes();
  }

  /** Whether the run has ever been edited, or has gone back through {@link #seek}. */
  public boolean wasAltered() {
    return altered;
  }

  public boolean wasEdited() {
    return edited;
  }

  /** Whether a system is running. */
  public boolean isTicking() {
    return ticking;
  }

  public boolean hasFailed() {
    return failed;
  }

  public Camera camera() {
    return camera.get();
  }

  /** The place in the world at shares, from 0 to 1, of the way across and down a screen. */
  public Position placeAt(double across, double down, double width, double height) {
    return placeIn(viewAt(across * width, down * height), across, down, width, height);
  }

  /** The camera of the view at a place on the screen, or else the main one. */
  public Camera cameraOver(double x, double y) {
    ShownView view = viewAt(x, y);
    return view == null ? camera() : view.camera();
  }

  /**
   * Moves a pointer to shares of a screen. While it is held, it stays in the view that it is in.
   */
  public void aim(Controls controls, double across, double down, double width, double height) {
    ShownView view = controls.isPointerHeld() ? null : viewAt(across * width, down * height);
    for (ShownView shown : shownViews) {
      view = controls.isPointerHeld() && shown.id() == controls.pointerView() ? shown : view;
    }
    Position place = placeIn(view, across, down, width, height);
    controls.point(place.x(), place.y(), view == null ? Pointer.NO_VIEW : view.id());
  }

  private @Nullable ShownView viewAt(double x, double y) {
    ShownView top = null;
    for (ShownView shown : shownViews) {
      top = shown.contains(x, y) ? shown : top;
    }
    return top;
  }

  private Position placeIn(
      @Nullable ShownView view, double across, double down, double width, double height) {
    return view == null
        ? camera().toWorld((across - 0.5) * width, (down - 0.5) * height)
        : view.placeAt(across * width, down * height);
  }

  /** The camera at a share of the way through the last tick. */
  public Camera cameraAt(double progress) {
    return cameraBefore == null ? camera() : camera().towards(cameraBefore, 1 - progress);
  }

  public void requireNoFailure() {
    if (failed) {
      throw new IllegalStateException(
          "Tick " + world.tick() + " failed. Seek to an earlier one first.");
    }
  }

  public void requireInHistory(int tick) {
    if (tick < earliestTick() || tick > latestTick()) {
      throw new IllegalArgumentException(
          "Cannot seek to tick "
              + tick
              + ": history holds ticks "
              + earliestTick()
              + " to "
              + latestTick());
    }
  }

  private History history() {
    WholeProgram.markUsed(History.class);
    return Objects.requireNonNull(history);
  }

  private void repeat(List<InputFrame> frames) {
    runSystems(frames, TickMode.PLAY);
  }

  private void runSystems(List<InputFrame> frames, TickMode mode) {
    if (mode == TickMode.PLAY || mode == TickMode.FAST_FORWARD) {
      for (int i = 0; i < listeners.size(); i++) {
        listeners.get(i).accept(frames);
      }
    }
    changes += mode == TickMode.SILENT ? 0 : 1;
    mute(mode == TickMode.SILENT);
    // Set first, since a WebAssembly trap passes every catch and finally in Java.
    failed = true;
    ticking = true;
    try {
      inputs.load(frames);
      systems.tick(world);
    } finally {
      ticking = false;
    }
    failed = false;
    mute(false);
    if (mode != TickMode.SILENT && mode != TickMode.RESIMULATE) {
      effects.advance(world.dt());
    }
  }
}
