package dev.pekoe.collision;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Tween;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A world with every collision system, and short ways to fill it. */
final class Scene {
  final World world = new World(0, 60);
  final Schedule systems =
      new Schedule()
          .add("fall", this::fall)
          .add("tweens", Tween::run)
          .add("move", Motion::move)
          .add("collide", Collisions::detect);
  final CollisionEvents events;
  final Space space;
  double gravity;

  /** Whether {@link #tiles} makes a grid, not entities. */
  boolean gridded;

  Scene() {
    Collisions.install(world);
    events = CollisionEvents.of(world);
    space = Space.of(world);
  }

  Scene responding() {
    systems.add("walk", Response::walk).add("bounce", Response::bounce);
    return this;
  }

  Scene falling() {
    gravity = 900;
    return this;
  }

  Scene within(Bounds bounds) {
    world.setState(bounds);
    systems.add("confine", Response::confine);
    return this;
  }

  private void fall(World current) {
    if (gravity != 0) {
      current
          .query(Velocity.class)
          .without(Solid.class)
          .forEach((body, v) -> current.set(body, new Velocity(v.dx(), v.dy() + gravity / 60)));
    }
  }

  /** A box or a circle of a width. */
  Entity shape(boolean round, double x, double y, double size, Component... more) {
    return round ? circle(x, y, size / 2, more) : box(x, y, size, size, more);
  }

  /** Fills a rectangle with abutting solids. */
  void tiles(double left, double top, double width, double height, int columns, int rows) {
    if (gridded) {
      Cells cells = new Cells(left, top, width / columns, height / rows, columns, rows);
      Collisions.addTiles(world, cells.filled(), new Solid());
      return;
    }
    for (int i = 0; i < columns * rows; i++) {
      int row = i / columns;
      double x = left + width * (i % columns + 0.5) / columns;
      box(x, top + height * (row + 0.5) / rows, width / columns, height / rows, new Solid());
    }
  }

  List<CollisionEvent> crushes() {
    List<CollisionEvent> crushes = new ArrayList<>();
    events.crushedBetween(
        Position.class, Solid.class, (body, solid) -> crushes.add(new CollisionEvent(body, solid)));
    return crushes;
  }

  int bounces() {
    int[] count = {0};
    events.bouncedBetween(Bounce.class, Solid.class, (body, solid) -> count[0]++);
    return count[0];
  }

  void run(int ticks) {
    IntStream.range(0, ticks).forEach(i -> tick());
  }

  Entity box(double x, double y, double width, double height, Component... more) {
    return with(world.spawn(new Position(x, y), new Collider(width, height)), more);
  }

  Entity circle(double x, double y, double radius, Component... more) {
    return with(world.spawn(new Position(x, y), new CircleCollider(radius)), more);
  }

  private Entity with(Entity entity, Component... more) {
    Stream.of(more).forEach(component -> world.add(entity, component));
    return entity;
  }

  void tick() {
    systems.tick(world);
  }

  List<CollisionEvent> pairs() {
    return IntStream.range(0, events.size()).mapToObj(events::get).toList();
  }

  Position at(Entity entity) {
    return world.get(entity, Position.class);
  }

  Velocity velocity(Entity entity) {
    return world.get(entity, Velocity.class);
  }
}
