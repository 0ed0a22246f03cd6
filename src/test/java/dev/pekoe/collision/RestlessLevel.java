package dev.pekoe.collision;

import dev.pekoe.app.Rewind;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.ArrayList;
import java.util.List;

/** A level that mostly stands still, and that a seeded game now and then disturbs in every way. */
final class RestlessLevel {
  private static final int TILES = 400;
  private static final double SIDE = 640;

  final Scene scene = new Scene();
  private final World world = scene.world;
  private final int seed;
  private final List<Object> seen = new ArrayList<>();
  private final Schedule systems =
      new Schedule()
          .add("time", this::travel)
          .add("before", w -> disturb(1))
          .add("move", Motion::move)
          .add("collide", Collisions::detect)
          .add("between", w -> disturb(2))
          .add("slide", Response::slide)
          .add("between again", w -> disturb(3))
          .add("bounce", Response::bounce)
          .add("confine", Response::confine)
          .add("look", w -> look());

  /** Taken once, and written to long afterwards. */
  private final double[] earlyXs;

  RestlessLevel(int seed) {
    this.seed = seed;
    Rewind.install(world, 0.1, List.of());
    world.setState(new Bounds(-20, -20, SIDE, SIDE));
    Rng random = new Rng(seed);
    for (int i = 0; i < TILES; i++) {
      int row = i / 40;
      scene.box(16 * (i % 40), 64 * row, 16, 16, new Solid());
    }
    for (int i = 0; i < 70; i++) {
      scene.box(place(random), place(random), 20, 6, new Solid(), new Velocity(0, 0));
      Entity coin = scene.circle(place(random), place(random), random.between(1, 20));
      if (seed % 2 == 0) {
        world.add(coin, new CollisionLayers(1 + random.nextInt(3), 1 + random.nextInt(3)));
        world.add(coin, new Solid());
      }
    }
    for (int i = 0; i < 12; i++) {
      addMover(random);
    }
    earlyXs = PositionColumns.of(world.query(Solid.class).tables().get(0)).x;
  }

  /** Runs a tick, and returns all that a game could see of it. */
  List<Object> tick() {
    seen.clear();
    systems.tick(world);
    seen.add(world.hash());
    look();
    return List.copyOf(seen);
  }

  private void travel(World current) {
    if (world.tick() % 90 > 85 && Rewind.of(world).stepBack()) {
      world.skipRestOfTick();
    } else {
      Rewind.of(world).record();
    }
  }

  private static double place(Rng random) {
    return random.between(0, SIDE);
  }

  private Entity addMover(Rng random) {
    return scene.shape(
        random.nextInt(2) == 0,
        place(random),
        place(random),
        random.between(4, 14),
        new Velocity(random.between(-400, 400), random.between(-400, 400)),
        new Confined(1),
        random.nextInt(3) == 0 ? new Slide() : new Bounce(1, 1));
  }

  private Rng random(int use) {
    return new Rng(seed * 100_000 + world.tick() * 10 + use);
  }

  private void disturb(int use) {
    Rng random = random(use);
    List<Table> tables = world.query(Position.class).without(Confined.class).tables();
    Table table = tables.get(random.nextInt(tables.size()));
    int row = random.nextInt(table.size());
    Entity entity = table.entity(row);
    List<Entity> movers = world.query(Confined.class).entities();
    Entity mover = movers.get(random.nextInt(movers.size()));
    PositionColumns position = PositionColumns.of(table);
    switch (random.nextInt(90)) {
      case 0, 1 -> earlyXs[random.nextInt(TILES)] = place(random);
      case 2 -> earlyXs[40 * random.nextInt(10)] *= -1;
      case 3, 4 -> position.set(row, scene.at(mover));
      case 5 -> position.y[row] += 3;
      case 6 -> resize(table, row, random.between(0, 70));
      case 7 -> world.despawn(entity);
      case 8 -> scene.box(place(random), place(random), 16, 16, new Solid());
      case 9 -> world.remove(entity, Solid.class);
      case 10 -> world.add(entity, new CollisionLayers(1 + random.nextInt(7), random.nextInt(8)));
      case 11 -> world.remove(entity, CollisionLayers.class);
      case 12 -> world.add(random.nextInt(4) == 0 ? entity : mover, new Fast());
      case 13 -> world.query(Fast.class).forEach((fast, tag) -> world.remove(fast, Fast.class));
      case 14 -> Response.glide(world, entity, new Position(position.x[row] + 9, position.y[row]));
      case 15, 16, 17 -> writeOtherColumns(table, row, random);
      case 18 -> swarm(movers, random);
      default -> {}
    }
  }

  private static void resize(Table table, int row, double size) {
    if (table.has(Collider.class)) {
      ColliderColumns.of(table).height[row] = size;
    } else {
      CircleColliderColumns.of(table).radius[row] = size / 2;
    }
  }

  private static void writeOtherColumns(Table table, int row, Rng random) {
    if (table.has(Velocity.class)) {
      VelocityColumns.of(table).dy[row] = 90 * (random.nextInt(3) - 1);
    }
    if (table.has(CollisionLayers.class)) {
      CollisionLayersColumns layers = CollisionLayersColumns.of(table);
      (random.nextInt(2) == 0 ? layers.layers : layers.mask)[row] = random.nextInt(8);
    }
  }

  /** Brings so many movers that nothing is worth keeping, or takes them away again. */
  private void swarm(List<Entity> movers, Rng random) {
    if (movers.size() > 100) {
      movers.stream().skip(12).forEach(world::despawn);
    } else if (seed % 4 == 3 && world.tick() > 150) {
      for (int i = 0; i < 300; i++) {
        addMover(random);
      }
    }
  }

  private void look() {
    Rng random = random(4);
    Contact hit = new Contact();
    scene.events.between(
        Position.class,
        Position.class,
        (a, b) -> seen.add(List.of(a, b, describe(scene.events.contact(a, b)))));
    for (int i = 0; i < 3; i++) {
      // Often along a join between tiles.
      double x = 8 * random.nextInt(80);
      double y = 8 * random.nextInt(80);
      int mask = 1 + random.nextInt(3);
      scene.space.inCircle(x, y, 30, mask, seen::add);
      scene.space.atPoint(x, y, mask, seen::add);
      seen.add(String.valueOf(scene.space.nearest(x, y, 200, mask)));
      seen.add(String.valueOf(scene.space.ray(x, y, i == 0 ? place(random) : x, 0, mask, hit)));
      seen.add(describe(hit));
    }
  }

  private static List<Double> describe(Contact contact) {
    return List.of(contact.x(), contact.y(), contact.normalX(), contact.normalY(), contact.time());
  }
}
