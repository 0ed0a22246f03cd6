package dev.pekoe.collision;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A world with every collision system, and short ways to fill it. */
final class Scene {
  final World world = new World(0, 60);
  final Schedule systems =
      new Schedule().add("move", Motion::move).add("collide", Collisions::detect);
  final CollisionEvents events;
  final Space space;

  Scene() {
    Collisions.install(world);
    events = CollisionEvents.of(world);
    space = Space.of(world);
  }

  Scene responding() {
    systems.add("slide", Response::slide).add("bounce", Response::bounce);
    return this;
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
