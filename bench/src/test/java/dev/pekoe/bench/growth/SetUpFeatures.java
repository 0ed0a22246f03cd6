package dev.pekoe.bench.growth;

import static dev.pekoe.bench.growth.Feature.linear;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.Space;
import dev.pekoe.collision.TileGrid;
import dev.pekoe.collision.TileShape;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.RigidBody;
import java.util.List;
import java.util.function.Consumer;

/** Set-ups that fill a new world with trees, and make a query before each spawn. */
final class SetUpFeatures {
  private static final int ALL = CollisionLayers.ALL;
  private static final List<TileShape> BLOCK = List.of(TileShape.box(0, 0, 16, 16));

  private record Pillars(int columns, int rows, double cellWidth, double cellHeight)
      implements TileGrid {
    @Override
    public List<TileShape> shapesAt(int column, int row) {
      return column % 8 + row % 8 == 0 ? BLOCK : List.of();
    }
  }

  private final Workload load;
  private final World world;
  private final Component role;

  private SetUpFeatures(Workload load, boolean physics) {
    this.load = load;
    world = new World(0, 60);
    Collisions.install(world);
    if (physics) {
      Physics.install(world);
    }
    role = physics ? new RigidBody() : new Solid();
  }

  static List<Feature> all() {
    return List.of(
        setUp("space.betweenSpawns", false, SetUpFeatures::plant),
        setUp("space.betweenEdits", false, SetUpFeatures::edit),
        setUp("space.betweenSpawnsOnTiles", false, SetUpFeatures::plantOnTiles),
        setUp("space.betweenSpawnsAfterSystems", false, SetUpFeatures::plantAfterSystem),
        setUp("space.betweenSpawnsHoldingColumns", false, SetUpFeatures::plantHoldingColumns),
        setUp("physics.betweenSpawns", true, SetUpFeatures::plant),
        setUp("physics.betweenEdits", true, SetUpFeatures::edit),
        setUp("physics.betweenSpawnsOnTiles", true, SetUpFeatures::plantOnTiles),
        setUp("physics.betweenSpawnsAfterSystems", true, SetUpFeatures::plantAfterSystem),
        setUp("physics.betweenSpawnsHoldingColumns", true, SetUpFeatures::plantHoldingColumns));
  }

  private static Feature setUp(String name, boolean physics, Consumer<SetUpFeatures> work) {
    return linear(
        name,
        30,
        "spawns in set-up",
        load -> {
          load.settling = 0;
          load.run(unused -> work.accept(new SetUpFeatures(load, physics)));
        });
  }

  private Entity spawn(Position at) {
    return world.spawn(at, new CircleCollider(8), role);
  }

  private void plant() {
    for (int i = 0; i < load.n; i++) {
      Position at = load.place();
      if (Space.of(world).nearest(at.x(), at.y(), 8, ALL) == null) {
        spawn(at);
      }
    }
  }

  /** Moves or despawns a tree that is in the way, and asks with a circle and a ray too. */
  private void edit() {
    Space space = Space.of(world);
    for (int i = 0; i < load.n; i++) {
      Position at = load.place();
      space.inCircle(at.x(), at.y(), 8, ALL, tree -> world.set(tree, load.place()));
      Entity hit = space.ray(at.x(), at.y(), at.x() + 20, at.y(), ALL);
      if (hit != null) {
        world.despawn(hit);
      }
      spawn(at);
    }
  }

  private void plantOnTiles() {
    int cells = Maths.floor(load.side / 16);
    Collisions.addTiles(world, new Pillars(cells, cells, 16, 16), new Solid());
    plant();
  }

  private void plantAfterSystem() {
    spawn(load.place());
    new Schedule().add("take", unused -> takeColumns()).tick(world);
    plant();
  }

  /** The set-up could write to these at any time, so each query has to compare them. */
  private void plantHoldingColumns() {
    spawn(load.place());
    takeColumns();
    plant();
  }

  private void takeColumns() {
    load.sum += PositionColumns.of(world.query(Position.class).tables().get(0)).x[0];
  }
}
