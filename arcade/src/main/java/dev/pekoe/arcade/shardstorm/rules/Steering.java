package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** The ways to change an entity's velocity. */
final class Steering {
  private Steering() {}

  /** Moves it a share of the way to another. */
  static void ease(World world, Entity entity, Velocity wanted, double share) {
    Velocity old = world.get(entity, Velocity.class);
    double dx = Maths.lerp(old.dx(), wanted.dx(), share);
    double dy = Maths.lerp(old.dy(), wanted.dy(), share);
    world.set(entity, new Velocity(dx, dy));
  }

  /** Takes a share of it away. */
  static void slow(World world, Entity entity, double share) {
    ease(world, entity, new Velocity(0, 0), share);
  }

  /** Adds a speed in a direction. */
  static void push(World world, Entity entity, double direction, double speed) {
    Velocity old = world.get(entity, Velocity.class);
    Velocity kick = Velocity.towards(direction, speed);
    world.set(entity, new Velocity(old.dx() + kick.dx(), old.dy() + kick.dy()));
  }

  /** Raises it to a speed, if it is below that. */
  static void hurry(World world, Entity entity, double least) {
    Velocity old = world.get(entity, Velocity.class);
    world.set(entity, Velocity.towards(Geometry.direction(old), Math.max(old.speed(), least)));
  }

  /** Turns it towards a place that lies ahead, by at most some radians a second. */
  static void curve(World world, Entity entity, Position towards, double rate) {
    Velocity velocity = world.get(entity, Velocity.class);
    double heading = Geometry.direction(velocity);
    double wanted = Geometry.direction(Geometry.at(world, entity), towards);
    double turn = Maths.wrapAngle(wanted - heading);
    if (Math.abs(turn) < Math.PI / 2) {
      double most = rate * world.dt();
      world.set(
          entity, Velocity.towards(heading + Maths.clamp(turn, -most, most), velocity.speed()));
    }
  }
}
