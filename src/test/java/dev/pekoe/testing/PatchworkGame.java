package dev.pekoe.testing;

import dev.pekoe.app.Bookmarks;
import dev.pekoe.app.Bot;
import dev.pekoe.app.Excerpt;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.app.Rewind;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.TileGrid;
import dev.pekoe.collision.TileShape;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.StateWriter;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.LayerShapes;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.Tile;
import dev.pekoe.maps.TileMap;
import dev.pekoe.maps.Tileset;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Timer;
import dev.pekoe.motion.Timers;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.scenes.Lasting;
import dev.pekoe.scenes.Scenes;
import dev.pekoe.scenes.Speech;
import dev.pekoe.ui.Highlight;
import java.util.List;
import java.util.Map;

/**
 * Mixes every feature that keeps state, to test snapshots on. The seed decides which of them a run
 * has, and each key does something that a snapshot finds hard.
 */
public final class PatchworkGame implements Game {
  private static final Action REWIND = new Action("Rewind", "KeyR");
  private static final Action FREEZE = new Action("Freeze", "KeyF");
  private static final Action DIG = new Action("Dig", "KeyD");
  private static final Action TRAVEL = new Action("Travel", "KeyT");
  private static final Action TALK = new Action("Talk", "Space");
  private static final Action MARK = new Action("Mark", "KeyM");
  private static final Action BACK = new Action("Back", "KeyB");
  private static final Option FROM = new Option("from", 0, 9, 0);

  private static final Scenes<Place> SCENES = new Scenes<>(Place.values());
  private static final Tileset TILES = Tileset.of("tiles", 20, 20, 4);
  private static final Tile BRICK = TILES.tile(2).ofType("brick");
  private static final MapLayer HOME = ground(15);
  private static final TileMap HOME_MAP = TileMap.of(HOME);

  enum Place {
    HOME,
    AWAY
  }

  record Tag(String name, Place from, Entity friend, boolean odd) implements Component {}

  record Mode(boolean frozen, int bestTick) implements State {}

  /** A game's own service with state. */
  private static final class Ledger implements Stateful {
    int[] counts = new int[200];
    double total;
    String last = "";

    @Override
    public void save(StateWriter out) {
      out.writeInts("counts", counts);
      out.writeDouble("total", total);
      out.writeString("last", last);
    }

    @Override
    public void restore(StateReader in) {
      counts = in.readInts();
      total = in.readDouble();
      last = in.readString();
    }
  }

  /** A game's own grid, which only its code can make. */
  private record Shelf(int row, List<TileShape> shapes) implements TileGrid {
    @Override
    public double cellWidth() {
      return 20;
    }

    @Override
    public double cellHeight() {
      return 20;
    }

    @Override
    public int columns() {
      return 8;
    }

    @Override
    public int rows() {
      return 20;
    }

    @Override
    public List<TileShape> shapesAt(int column, int at) {
      return at == row ? shapes : List.of();
    }
  }

  private static MapLayer ground(int top) {
    return MapLayer.ofCells(
        "ground", 20, 20, 20, (column, row) -> row >= top ? Cell.of(TILES.tile(1)) : Cell.EMPTY);
  }

  private static boolean has(World world, int feature) {
    return (world.seed() >> feature & 1) == 0;
  }

  @Override
  public GameInfo info() {
    return new GameInfo("patchwork", "Patchwork")
        .screen(400, 400, 0)
        .keepScores()
        .replays(1)
        .option(FROM)
        .assistedWhen(world -> world.tick() == 100)
        .highlight(
            world -> {
              int best = world.state(Mode.class).bestTick();
              return best == 0 ? null : new Highlight(best, best + 30, "Best");
            })
        .control("All", REWIND, FREEZE, DIG, TRAVEL, TALK, MARK, BACK);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.setState(new Mode(false, 0));
    world.addService(new Ledger());
    Terrain.install(world, HOME_MAP);
    Collisions.addTiles(world, LayerShapes.of(world, "ground"), new Solid(), new Lasting());
    Bookmarks.install(world, List.of(Mode.class));
    if (has(world, 0)) {
      Rewind.install(world, 2, List.of(Mode.class));
      systems.add("rewind", PatchworkGame::rewind);
    }
    systems.add("bookmark", PatchworkGame::bookmark).add("timers", Timers::run);
    SCENES.install(world, systems, Place.HOME);
    Speech.install(world, systems, TALK);
    systems
        .add("home", SCENES.onEnter(Place.HOME, now -> Terrain.of(now).enter(HOME_MAP)))
        .add("away", SCENES.onEnter(Place.AWAY, PatchworkGame::buildAway))
        .add("act", PatchworkGame::act)
        .add("spawn", PatchworkGame::spawn);
    if (has(world, 1)) {
      Physics.install(world, systems);
    } else {
      systems.add("move", Motion::move).add("collide", Collisions::detect);
    }
    systems.add("slide", Response::slide).add("bounce", Response::bounce);
  }

  private static void rewind(World world) {
    Mode mode = world.state(Mode.class);
    if (InputState.of(world).pressed(FREEZE) && has(world, 2)) {
      world.setState(new Mode(!mode.frozen(), mode.bestTick()));
    }
    if (InputState.of(world).held(REWIND) && Rewind.of(world).stepBack()) {
      world.skipRestOfTick();
    } else if (!mode.frozen()) {
      Rewind.of(world).record();
    }
  }

  private static void bookmark(World world) {
    if (InputState.of(world).pressed(MARK)) {
      Bookmarks.of(world).mark(SCENES.current(world));
    } else if (InputState.of(world).pressed(BACK) && Bookmarks.of(world).goTo(Place.AWAY)) {
      world.skipRestOfTick();
    }
  }

  private static void buildAway(World world) {
    Terrain.of(world).enter(TileMap.of(ground(12 + world.random().nextInt(6))));
    Shelf shelf = new Shelf(6 + world.random().nextInt(4), List.of(TileShape.box(0, 0, 20, 10)));
    Collisions.addTiles(world, shelf, new Solid());
  }

  @SuppressWarnings("ReferenceEquality") // Games do this, so a snapshot must keep it true.
  private static void act(World world) {
    InputState input = InputState.of(world);
    Terrain terrain = Terrain.of(world);
    Rng random = world.random();
    MapLayer layer = terrain.map() == HOME_MAP ? HOME : terrain.map().layer("ground");
    if (input.held(DIG)) {
      List<Cell> cells = List.of(Cell.EMPTY, Cell.of(BRICK), Cell.of(TILES.tile(3)).withValue(7));
      terrain.set(layer, random.nextInt(20), 10 + random.nextInt(9), cells.get(random.nextInt(3)));
    }
    Ledger ledger = world.service(Ledger.class);
    Tile probed = terrain.cell(layer, random.nextInt(20), 10 + random.nextInt(9)).tile();
    ledger.counts[random.nextInt(200)] += probed == BRICK ? 2 : probed == TILES.tile(3) ? 1 : 0;
    ledger.total += world.events(Timer.Rang.class).size() + (input.released(DIG) ? 0.1 : 0);
    ledger.total += world.tick() > 200 && has(world, 3) ? input.pointer().x() : 0;
    for (Speech.Ended ended : world.events(Speech.Ended.class)) {
      ledger.last = ended.speaker() + world.tick();
      world.setState(new Mode(world.state(Mode.class).frozen(), world.tick()));
      world.emit(new Excerpt(ledger.last, 1, Map.of(), (w, keys) -> {}, w -> w.tick() > 3, false));
    }
    if (input.pressed(TRAVEL)) {
      SCENES.go(world, Place.values()[random.nextInt(2)]);
    } else if (input.pressed(TALK)) {
      Speech.say(world, "Zoë", "Hi");
    }
  }

  private static void spawn(World world) {
    Rng random = world.random();
    if (world.tick() % 6 != 0) {
      return;
    }
    Entity thing =
        world.spawn(
            new Position(random.between(20, 380), random.between(20, 200)),
            new Velocity(random.between(-80, 80), 150),
            new Collider(random.between(8, 24), 12),
            new Lifetime(2.5),
            new Timer(0.4),
            new Tag("n" + random.nextInt(5), SCENES.current(world), world.entityAt(3), false));
    int kind = random.nextInt(4);
    if (kind == 0) {
      world.add(thing, new Solid());
    } else {
      world.add(
          thing, kind == 1 ? new Slide() : has(world, 1) ? new RigidBody() : new Bounce(1, 0.8));
    }
  }

  @Override
  public int score(World world) {
    return world.tick() / 60;
  }

  @Override
  public Map<String, Integer> checkpoint(World world) {
    return Map.of(FROM.name(), 1);
  }

  @Override
  public Bot bot(Rng random) {
    return (world, controls) -> {
      if (world.tick() % 10 == 0) {
        controls.hold(REWIND, random.chance(0.06));
        controls.hold(DIG, random.chance(0.4));
        controls.hold(TALK, random.chance(Speech.isOpen(world) ? 0.5 : 0.05));
        controls.hold(FREEZE, random.chance(0.012));
        List.of(TRAVEL, MARK, BACK).forEach(key -> controls.hold(key, random.chance(0.03)));
        controls.point(random.between(0, 400), 10);
      }
    };
  }
}
