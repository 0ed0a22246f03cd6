package dev.pekoe.app;

import dev.pekoe.app.internal.progress.ProgressKind;
import dev.pekoe.app.internal.runtime.sim.Overlays;
import dev.pekoe.app.internal.runtime.sim.Seats;
import dev.pekoe.app.internal.runtime.sim.Simulation;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.Controls;
import dev.pekoe.input.InputState;
import dev.pekoe.input.internal.SeatInputs;
import dev.pekoe.internal.Internal;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Rng;
import java.util.HashMap;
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
  private final Simulation simulation;
  private final World world;

  /** Starts a run with the game's default options. */
  public Session(Game game, int seed) {
    this(game, seed, Map.of());
  }

  /** Starts a run with some options set by name. */
  public Session(Game game, int seed, Map<String, Integer> options) {
    this(game, seed, options, null, new byte[0], new AssetManager(warning -> {}));
  }

  /** Starts a run for a player who has this {@link GameInfo#progress progress}. */
  public Session(Game game, int seed, Map<String, Integer> options, State progress) {
    this(game, seed, options, progress, new byte[0], new AssetManager(warning -> {}));
  }

  /** Starts a run with {@link StartingData}. Throws if the game's reader rejects the bytes. */
  public static Session withData(Game game, int seed, Map<String, Integer> options, byte[] data) {
    return new Session(game, seed, options, null, data, new AssetManager(warning -> {}));
  }

  /**
   * A run on tick 0 that shares the assets which a browser has loaded.
   *
   * @hidden
   */
  @DeterminismExempt("the options are walked only to check them")
  @Internal("the page gives a run the assets that it loaded")
  public Session(
      Game game,
      int seed,
      Map<String, Integer> options,
      @Nullable State progress,
      byte[] data,
      AssetManager assets) {
    this.game = game;
    this.seed = seed;
    info = game.info();
    Map<String, Integer> values = new HashMap<>();
    info.options().forEach(option -> values.put(option.name(), option.preset()));
    for (Map.Entry<String, Integer> choice : options.entrySet()) {
      values.put(choice.getKey(), info.option(choice.getKey()).checked(choice.getValue()));
    }
    world = new World(seed, info.ticksPerSecond());
    Schema.of(GameOver.class).leaveFieldsOutOfHash();
    Schema.of(Camera.class).gainedLastField = true;
    world.addService(new Option.Choices(values));
    world.addService(assets);
    if (data.length > 0) {
      world.addService(info.listing().serviceOf(data));
    }
    ControlIds ids = new ControlIds(game, world);
    int seats = info.seatsIn(world);
    SeatInputs inputs = new SeatInputs(seats, ids::nameOf);
    world.addService(new InputState(info.actions(), inputs));
    simulation =
        new Simulation(
            world, new Seats(seats, info.actions(), ids::idOf), inputs, this::isOver, this::camera);
    ProgressKind<?> kept = info.listing().progress;
    if (kept != null && kept.entersRun(values)) {
      world.setState(kept.orFresh(progress));
    } else if (kept == null && progress != null) {
      throw new IllegalArgumentException(info.id() + " has no progress in its GameInfo");
    }
    game.setUp(world, simulation.systems);
  }

  /** The game being played. */
  public Game game() {
    return game;
  }

  /** The game's description. */
  public GameInfo info() {
    return info;
  }

  /**
   * The run's world. Change it only through {@link #edit}, so that the history records the change.
   */
  public World world() {
    return world;
  }

  /** The seed that the run started from. */
  public int seed() {
    return seed;
  }

  /** The game's systems. */
  public Schedule systems() {
    return simulation.systems;
  }

  /** The controls of the first seat. */
  public Controls controls() {
    return controls(0);
  }

  /** The controls of a seat, from 0. */
  public Controls controls(int seat) {
    simulation.inputs.requireSeat(seat);
    return simulation.seats.controls(seat);
  }

  /** Lets the game's bot play every seat. */
  public Session autoplay() {
    for (int seat = 0; seat < simulation.seats.count(); seat++) {
      playedBy(seat, game.bot(new Rng(seed ^ (BOT_SEED * (seat + 1))), seat));
    }
    return this;
  }

  /** Lets the given bot play the first seat. */
  public Session playedBy(Bot bot) {
    return playedBy(0, bot);
  }

  /** Lets the given bot play a seat, numbered from 0. */
  public Session playedBy(int seat, Bot bot) {
    simulation.inputs.requireSeat(seat);
    simulation.seats.handTo(seat, controls -> bot.play(world, controls));
    return this;
  }

  /** Whether the game has set {@link GameOver}. */
  public boolean isOver() {
    return world.hasState(GameOver.class);
  }

  /**
   * Whether a system has thrown an exception. After that, you must {@link #seek} to an earlier tick
   * before you can continue.
   */
  public boolean hasFailed() {
    return simulation.hasFailed();
  }

  /** Runs ticks, stopping early if the game ends. Returns how many it ran. */
  public int step(int ticks) {
    return simulation.step(ticks);
  }

  /**
   * Changes the world immediately, and records the change in the history. The edit must do the same
   * thing each time it runs. If it throws, the world is left unchanged.
   */
  public void edit(Consumer<World> edit) {
    simulation.edit(edit);
  }

  /** The earliest tick that {@link #seek} can reach. */
  public int earliestTick() {
    return simulation.earliestTick();
  }

  /** The latest tick that {@link #seek} can reach. */
  public int latestTick() {
    return simulation.latestTick();
  }

  /**
   * Goes to a tick that is in the history, without playing sounds. Later ticks then replay as
   * recorded, until the player presses something or the world is edited.
   */
  public void seek(int tick) {
    simulation.seek(tick);
  }

  /**
   * What runs the ticks.
   *
   * @hidden
   */
  @Internal("the page and the test kit drive it in ways that a game has no use for")
  public Simulation simulation() {
    return simulation;
  }

  /**
   * Draws the moment that is {@code progress}, from 0 to 1, of the way through the last tick.
   *
   * @hidden
   */
  @Internal("the page and the test kit draw a session")
  public void draw(Graphics graphics, Viewport viewport, double progress) {
    simulation.interpolation.setProgress(progress);
    graphics.frame(
        viewport,
        simulation.cameraAt(progress),
        info.background(),
        () -> {
          game.draw(world, graphics);
          Overlays.of(world).draw(world, graphics, viewport.width(), viewport.height());
        });
    simulation.shownScreen = viewport;
    simulation.shownViews = graphics.shownViews();
  }

  private Camera camera() {
    Camera own = game.camera(world);
    return own != null ? own : new Camera(info.width() / 2, info.height() / 2, 1);
  }
}
