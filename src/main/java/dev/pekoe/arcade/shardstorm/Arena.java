package dev.pekoe.arcade.shardstorm;

import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;

/**
 * The place, its collision layers, and the geometry that every system needs. Lengths are world
 * units, and speeds are units a second.
 */
final class Arena {
  static final double WIDTH = 1920;
  static final double HEIGHT = 1080;
  static final Position CENTRE = new Position(WIDTH / 2, HEIGHT / 2);

  static final int SHIP = 2;
  static final int ROCKS = 4;
  static final int SHOTS = 8;
  static final int FOES = 16;
  static final int MITES = 32;
  static final int BOLTS = 64;

  /** The player is cyan, pickups green, rocks orange, enemies pink, chains gold and time violet. */
  static final int CYAN = 0x4de1ff;

  static final int GREEN = 0x6dffb0;
  static final int ORANGE = 0xffa36b;
  static final int PINK = 0xff4f9a;
  static final int GOLD = 0xffe28a;
  static final int VIOLET = 0xb79bff;

  private Arena() {}

  static Position at(World world, Entity entity) {
    return world.get(entity, Position.class);
  }

  static double distance(Position a, Position b) {
    return Maths.length(b.x() - a.x(), b.y() - a.y());
  }

  static double direction(Position from, Position to) {
    return Maths.atan2(to.y() - from.y(), to.x() - from.x());
  }

  static double direction(Velocity velocity) {
    return Maths.atan2(velocity.dy(), velocity.dx());
  }

  static Position ahead(Position from, double direction, double distance) {
    Velocity step = Velocity.towards(direction, distance);
    return new Position(from.x() + step.dx(), from.y() + step.dy());
  }

  /** The direction in which to fire at a speed, to meet something that keeps its course. */
  static double lead(Position from, Position target, Velocity velocity, double speed) {
    Position meeting = target;
    for (int guess = 0; guess < 3; guess++) {
      double seconds = distance(from, meeting) / speed;
      meeting =
          new Position(target.x() + velocity.dx() * seconds, target.y() + velocity.dy() * seconds);
    }
    return direction(from, meeting);
  }

  /** How far along a ray it first touches a circle, or infinity. */
  static double reach(Position from, Velocity unit, Position centre, double radius) {
    double dx = centre.x() - from.x();
    double dy = centre.y() - from.y();
    double along = dx * unit.dx() + dy * unit.dy();
    double aside = dx * unit.dy() - dy * unit.dx();
    return along > 0 && Math.abs(aside) < radius
        ? along - Math.sqrt(radius * radius - aside * aside)
        : Double.POSITIVE_INFINITY;
  }

  /** How far along a ray the wall is. */
  static double toWall(Position from, Velocity unit) {
    double across =
        (unit.dx() > 0 ? WIDTH - from.x() : from.x()) / Math.max(1e-9, Math.abs(unit.dx()));
    double down =
        (unit.dy() > 0 ? HEIGHT - from.y() : from.y()) / Math.max(1e-9, Math.abs(unit.dy()));
    return Math.max(0, Math.min(across, down));
  }

  /** How far inside the nearest wall a place is. Negative outside. */
  static double depth(Position at) {
    return Math.min(Math.min(at.x(), WIDTH - at.x()), Math.min(at.y(), HEIGHT - at.y()));
  }

  /** The living entities of some layers in a circle. Ask after detection, which makes the index. */
  static List<Entity> within(World world, Position centre, double radius, int layers) {
    List<Entity> found = new ArrayList<>();
    Space.of(world).inCircle(centre.x(), centre.y(), radius, layers, found::add);
    found.removeIf(entity -> !world.isAlive(entity));
    return found;
  }

  /** Turns an entity's velocity towards a place, by at most some radians a second. */
  static void curve(World world, Entity entity, Position towards, double rate) {
    Velocity velocity = world.get(entity, Velocity.class);
    double heading = direction(velocity);
    double turn = Maths.wrapAngle(direction(at(world, entity), towards) - heading);
    if (Math.abs(turn) < Math.PI / 2) {
      world.set(
          entity,
          Velocity.towards(
              heading + Maths.clamp(turn, -rate * world.dt(), rate * world.dt()),
              velocity.speed()));
    }
  }

  /** Moves an entity's velocity a share of the way to another. */
  static void steer(World world, Entity entity, Velocity wanted, double share) {
    Velocity old = world.get(entity, Velocity.class);
    world.set(
        entity,
        new Velocity(
            Maths.lerp(old.dx(), wanted.dx(), share), Maths.lerp(old.dy(), wanted.dy(), share)));
  }

  static Sprite sprite(String name, double size) {
    return new Sprite("assets/shardstorm/" + name, size, size);
  }
}
