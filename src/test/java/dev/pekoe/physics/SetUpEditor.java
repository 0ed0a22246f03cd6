package dev.pekoe.physics;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Contact;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.Space;
import dev.pekoe.collision.TileGrid;
import dev.pekoe.collision.TileShape;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes random edits to a world with tiles, and notes the answers of every query after each. */
final class SetUpEditor {
  record Marked(int mark) implements Component {}

  /** It has no edition, so it counts as changed whenever it is looked at. */
  record Pillars(int columns, int rows, double cellWidth, double cellHeight) implements TileGrid {
    @Override
    public List<TileShape> shapesAt(int column, int row) {
      return column % 4 + row % 4 == 0 ? List.of(TileShape.box(0, 0, 16, 16)) : List.of();
    }
  }

  final World world = new World(0, 60);
  final Schedule systems = new Schedule();
  final List<Object> answers = new ArrayList<>();
  Runnable beforeQueries = () -> {};

  /** Whether some edits take columns, or write to columns that were taken earlier. */
  boolean writesColumns;

  private final Random random;
  private final int side;
  private final boolean physics;
  private final List<PositionColumns> kept = new ArrayList<>();

  SetUpEditor(int seed, int side, boolean physics) {
    random = new Random(seed);
    this.side = side;
    this.physics = physics;
    if (physics) {
      Physics.install(world, systems);
    } else {
      Collisions.install(world);
      systems.add("move", Motion::move).add("collide", Collisions::detect);
    }
    Collisions.addTiles(world, new Pillars(side / 16, side / 16, 16, 16), new Solid());
  }

  void edit(int times) {
    for (int i = 0; i < times; i++) {
      editAndAsk(true);
    }
  }

  List<Object> editAndPlay() {
    Snapshot earlier = world.snapshot();
    for (int round = 0; round < 4; round++) {
      edit(150);
      kept.clear();
      for (int tick = 0; tick < 6; tick++) {
        systems.tick(world);
      }
      answers.add(world.hash());
      if (round == 0) {
        earlier = world.snapshot();
      } else if (round == 2) {
        world.restore(earlier);
      }
    }
    return answers;
  }

  private void editAndAsk(boolean mayLoop) {
    // The first entity stands for the tiles.
    Entity some = world.entityAt(1 + random.nextInt(world.indexLimit()));
    Position at = place();
    switch (some == null ? random.nextInt(6) : random.nextInt(18)) {
      case 0, 1 -> world.spawn(at, new Collider(20, 10), new Solid());
      case 2 -> world.spawn(at, new CircleCollider(1 + random.nextInt(20)), new RigidBody());
      case 3 -> world.spawn(at, new Collider(9, 14), new RigidBody(), new Rotation(at.x()));
      case 4 -> world.spawn(at, new CircleCollider(6), new Velocity(90, 0));
      case 5 -> world.spawn(at, new ShapeCollider(List.of(Shape.capsule(30, 8))), new Solid());
      case 6, 7 -> world.despawn(some);
      case 8, 9 -> world.set(some, at);
      case 10 -> world.add(some, new CollisionLayers(1 + random.nextInt(3), -1));
      case 11 -> world.add(some, new Rotation(at.y()));
      case 12 -> world.remove(some, Rotation.class);
      case 13 -> world.spawnMany(2, unused -> ask(at), at, new Collider(9, 9), new Marked(0));
      case 14 -> changeMarked();
      case 15 -> {
        if (mayLoop) {
          // The changes of a loop wait for its end.
          world.query(Marked.class).forEach((entity, marked) -> editAndAsk(false));
        }
      }
      default -> writeColumn(at);
    }
    ask(at);
  }

  private void changeMarked() {
    if (random.nextBoolean()) {
      world.despawnAll(world.query(Marked.class));
    } else {
      world.addAll(world.query(Marked.class), new Rotation(random.nextInt(3)));
    }
  }

  private void writeColumn(Position at) {
    List<Table> tables = world.query(Position.class).tables();
    if (writesColumns && !tables.isEmpty()) {
      if (kept.isEmpty() || random.nextInt(4) == 0) {
        kept.add(PositionColumns.of(tables.get(random.nextInt(tables.size()))));
      }
      double[] xs = kept.get(random.nextInt(kept.size())).x;
      int row = random.nextInt(4);
      if (row < xs.length) {
        xs[row] = at.x();
      }
      // A query sees a write only after the next edit.
      world.despawn(world.spawn());
    }
  }

  private Position place() {
    return new Position(random.nextInt(side), random.nextInt(side));
  }

  private void ask(Position at) {
    beforeQueries.run();
    Space space = Space.of(world);
    int mask = 1 + random.nextInt(3);
    Position near = new Position(at.x() + random.nextInt(200), at.y() - random.nextInt(200));
    Contact hit = new Contact();
    space.atPoint(at.x(), at.y(), mask, answers::add);
    space.inCircle(near.x(), near.y(), 60, mask, answers::add);
    answers.add(space.nearest(near.x(), near.y(), 400, mask));
    answers.add(space.ray(near.x(), near.y(), at.x(), at.y(), mask, hit));
    answers.add(List.of(hit.time(), hit.normalX(), hit.normalY()));
    Entity some = world.entityAt(random.nextInt(world.indexLimit()));
    if (some != null && world.has(some, Collider.class)) {
      answers.add(space.fits(some, at.x(), at.y()));
    }
    if (physics) {
      answers.add(Physics.of(world).overlapping(Shape.box(50, 50), near, mask));
      answers.add(Physics.of(world).cast(Shape.circle(3), near, at, mask, hit));
      answers.add(hit.time());
    }
  }
}
