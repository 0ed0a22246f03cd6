package dev.pekoe.app;

import dev.pekoe.assets.AssetManager;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.collision.Collisions;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.Controls;
import dev.pekoe.input.InputFrame;
import dev.pekoe.input.InputState;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Internal;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Interpolation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a game, with its history. It needs no browser, so tests and tools play through it. */
public final class Session {
  /** Keeps a bot's random numbers apart from the world's. */
  private static final int BOT_SEED = 0x0b07b07;

  private final Game game;
  private final GameInfo info;
  private final int seed;
  private final World world;
  private final Schedule systems = new Schedule();
  private final Controls controls;
  private final Controls botControls;
  private final InputState input;
  private final AudioManager audio = new AudioManager();
  private final Effects effects = new Effects();
  private final Interpolation interpolation = new Interpolation();
  private final History history;
  private @Nullable Bot bot;
  private @Nullable Camera cameraBefore;
  private Consumer<InputFrame> listener = frame -> {};
  private boolean failed;
  private boolean altered;

  /** A run on tick 0, with the game's default options. */
  public Session(Game game, int seed) {
    this(game, seed, Map.of());
  }

  /** A run on tick 0, with some options chosen by name. */
  public Session(Game game, int seed, Map<String, Integer> options) {
    this(game, seed, options, new AssetManager(warning -> {}));
  }

  /** A run on tick 0 that shares the assets which a browser has loaded. */
  @DeterminismExempt("the options are walked only to check them")
  @Internal("the page gives a run the assets that it loaded")
  public Session(Game game, int seed, Map<String, Integer> options, AssetManager assets) {
    this.game = game;
    this.seed = seed;
    info = game.info();
    Map<String, Integer> values = new HashMap<>();
    info.options().forEach(option -> values.put(option.name(), option.preset()));
    for (Map.Entry<String, Integer> choice : options.entrySet()) {
      values.put(choice.getKey(), info.option(choice.getKey()).checked(choice.getValue()));
    }
    controls = new Controls(info.actions());
    botControls = new Controls(info.actions());
    input = new InputState(info.actions());
    world = new World(seed, info.ticksPerSecond());
    world.addService(new Option.Choices(values));
    world.addService(input);
    world.addService(assets);
    world.addService(audio);
    world.addService(effects);
    Collisions.install(world);
    history = new History(world, info.ticksPerSecond(), History.MAX_BYTES);
    game.setUp(world, systems);
  }

  /** The game being played. */
  public Game game() {
    return game;
  }

  /** The game's description. */
  public GameInfo info() {
    return info;
  }

  /** The world. Change it through {@link #edit}, or history will not know. */
  public World world() {
    return world;
  }

  /** The seed that the run started from. */
  public int seed() {
    return seed;
  }

  /** The game's systems. */
  public Schedule systems() {
    return systems;
  }

  /** The player's controls. */
  public Controls controls() {
    return controls;
  }

  /** Where entities were before the last tick. */
  @Internal("whoever draws a session makes its Graphics with it")
  public Interpolation interpolation() {
    return interpolation;
  }

  /** Hands the game to its bot. */
  public Session autoplay() {
    return playedBy(game.bot(new Rng(seed ^ BOT_SEED)));
  }

  /** Hands the game to any bot. */
  public Session playedBy(Bot bot) {
    this.bot = bot;
    return this;
  }

  /** Whether the game has set {@link GameOver}. */
  public boolean isOver() {
    return world.hasState(GameOver.class);
  }

  /** Whether the run has ever been edited, or has gone back through {@link #seek}. */
  @Internal("the page keeps no score of an altered run")
  public boolean wasAltered() {
    return altered;
  }

  /** Whether a tick has failed. Only {@link #seek} goes on from there. */
  public boolean hasFailed() {
    return failed;
  }

  /** Runs ticks, stopping early if the game ends. Returns how many it ran. */
  public int step(int ticks) {
    requireSound();
    int done = 0;
    for (; done < ticks && !isOver(); done++) {
      if (done == ticks - 1) {
        interpolation.remember(world);
        cameraBefore = camera();
      }
      InputFrame live = controls.take(input.frame());
      if (history.isBehind() && (bot != null || !live.startsAnything())) {
        history.replayTick(this::tick);
      } else {
        if (bot != null) {
          bot.play(world, botControls);
          if (live.anyKey()) {
            // Whoever is watching can still skip what any key skips.
            botControls.pressAnyKey();
          }
          live = botControls.take(input.frame());
        }
        history.record(live);
        tick(live);
      }
    }
    return done;
  }

  /** Tells a listener each tick's input, just before the tick runs. */
  @Internal("the reloader records a run")
  public void onInput(Consumer<InputFrame> listener) {
    this.listener = listener;
  }

  /** Runs recorded inputs in silence, stopping early if the game ends. */
  @Internal("the reloader brings a run back")
  public void replay(List<InputFrame> frames) {
    for (int i = 0; i < frames.size() && !isOver(); i++) {
      history.record(frames.get(i));
      tick(frames.get(i));
    }
    audio.drain();
  }

  /** Changes the world at once, as part of history. The edit must do the same each time it runs. */
  public void edit(Consumer<World> edit) {
    requireSound();
    history.apply(edit);
    altered = true;
    interpolation.forget();
  }

  /** The earliest tick that {@link #seek} can reach. */
  public int earliestTick() {
    return history.earliest();
  }

  /** The latest tick that {@link #seek} can reach. */
  public int latestTick() {
    return history.latest();
  }

  /** About how much memory history takes, in bytes. */
  @Internal("the inspector shows it")
  public double historyBytes() {
    return history.bytes();
  }

  /**
   * Goes to a tick that history holds, in silence. Later ticks then replay as recorded, until the
   * player presses something or the world is edited.
   */
  public void seek(int tick) {
    requireHeld(tick);
    altered = true;
    try {
      if (history.seek(tick, this::tick)) {
        failed = false;
      }
    } finally {
      audio.drain();
      effects.clear();
      cameraBefore = null;
      interpolation.forget();
      // A press from before the jump must not count as taking over.
      controls.take(input.frame());
    }
  }

  /** The game's camera, or the one that shows the whole screen. */
  @Internal("the page maps the pointer into the world")
  public Camera camera() {
    Camera own = game.camera(world);
    return own != null ? own : new Camera(info.width() / 2, info.height() / 2, 1);
  }

  /** Draws the moment that is {@code progress}, from 0 to 1, of the way through the last tick. */
  @Internal("the page and the test kit draw a session")
  public void draw(Graphics graphics, Viewport viewport, double progress) {
    interpolation.setProgress(progress);
    Camera now = camera();
    Camera before = cameraBefore == null ? now : cameraBefore;
    Camera between =
        new Camera(
            Maths.lerp(now.x(), before.x(), 1 - progress),
            Maths.lerp(now.y(), before.y(), 1 - progress),
            Maths.lerp(now.zoom(), before.zoom(), 1 - progress));
    graphics.frame(viewport, between, info.background(), () -> game.draw(world, graphics));
  }

  private void tick(InputFrame frame) {
    // Set first, since a WebAssembly trap passes every catch and finally in Java.
    failed = true;
    listener.accept(frame);
    input.load(frame);
    systems.tick(world);
    effects.advance(world.dt());
    failed = false;
  }

  /** Throws if a tick has failed. */
  @Internal("the console checks before it acts")
  public void requireSound() {
    if (failed) {
      throw new IllegalStateException(
          "Tick " + world.tick() + " failed. Seek to an earlier one first.");
    }
  }

  /** Throws unless {@link #seek} can reach a tick. */
  @Internal("the console checks before it acts")
  public void requireHeld(int tick) {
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
}
