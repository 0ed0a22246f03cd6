package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Director.Phase;
import dev.pekoe.arcade.shardstorm.Flight.Helm;
import dev.pekoe.arcade.shardstorm.Guns.Cannon;
import dev.pekoe.arcade.shardstorm.Harm.Hull;
import dev.pekoe.arcade.shardstorm.Rocks.Rock;
import dev.pekoe.arcade.shardstorm.Rocks.Size;
import dev.pekoe.arcade.shardstorm.TimeTravel.Rewinding;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** Draws what surrounds the ship: its aiming guide, its flame and its shield. */
final class ShipView {
  private static final double SHIELD_RADIUS = 50;

  private ShipView() {}

  static void drawUnder(World world, Graphics graphics) {
    if (Director.phase(world) == Phase.LOST) {
      return;
    }
    Entity ship = Flight.ship(world);
    Position at = graphics.at(ship);
    if (Director.phase(world) == Phase.FIGHT && !world.hasState(Rewinding.class)) {
      drawGuide(world, graphics, at, world.get(ship, Cannon.class).focus());
    }
    Helm helm = world.get(ship, Helm.class);
    if (helm.thrust() > 0) {
      double length = helm.thrust() * (80 + 14 * Maths.sin(60 * graphics.seconds()));
      Position flame = Arena.ahead(at, helm.course(), -10 - 0.4 * length);
      graphics.alpha(1);
      graphics.image(
          "assets/shardstorm/foes.json#shot", flame.x(), flame.y(), length, 44, helm.course());
    }
    graphics.alpha(1);
  }

  static void drawOver(World world, Graphics graphics) {
    if (Director.phase(world) == Phase.LOST) {
      return;
    }
    Entity ship = Flight.ship(world);
    Position at = graphics.at(ship);
    Hull hull = Harm.hull(world);
    double safety = (double) hull.safeTicks() / Harm.SAFE_TICKS;
    if (safety > 0) {
      graphics.alpha(0.1 + 0.3 * safety);
      graphics.circle(at.x(), at.y(), SHIELD_RADIUS, Arena.CYAN);
    }
    graphics.alpha(0.5 + safety);
    for (int i = 0; i < hull.shield(); i++) {
      double start = i * Maths.TAU / Harm.FULL_SHIELD + 0.8 * graphics.seconds();
      graphics.arc(at.x(), at.y(), SHIELD_RADIUS, 3, start, start + 1.7, Arena.CYAN);
    }
    graphics.alpha(1);
    graphics.arc(
        at.x(),
        at.y(),
        SHIELD_RADIUS + 10,
        7,
        -Math.PI / 2,
        -Math.PI / 2 + Maths.TAU * hull.bites() / Harm.BITES_PER_HIT,
        0xffffff);
    Cannon cannon = world.get(ship, Cannon.class);
    Position nose = Arena.ahead(at, Flight.heading(world), 38);
    if (cannon.idleTicks() <= 3) {
      graphics.circle(nose.x(), nose.y(), 15 - 3 * cannon.idleTicks(), 0xe8fcff);
    } else if (cannon.focus() >= Guns.HEAVY) {
      graphics.circle(nose.x(), nose.y(), 5 * cannon.focus(), Arena.GOLD);
    }
  }

  /** The line of the next shot, and the paths of the fragments that it would make. */
  private static void drawGuide(World world, Graphics graphics, Position from, double focus) {
    double heading = Flight.heading(world);
    Velocity unit = Velocity.towards(heading, 1);
    double reach = Math.min(Guns.SHOT_SPEED * Guns.SHOT_SECONDS, Arena.toWall(from, unit));
    Entity struck = null;
    // A ray through Space would build the index of a whole swarm a second time.
    for (Entity other : world.query(CircleCollider.class).with(Bounce.class).entities()) {
      double distance =
          Arena.reach(
              from,
              unit,
              graphics.at(other),
              world.get(other, CircleCollider.class).radius() + Guns.SHOT_RADIUS);
      if (distance < reach) {
        reach = distance;
        struck = other;
      }
    }
    int color = focus >= Guns.HEAVY ? Arena.GOLD : Arena.CYAN;
    dashes(
        graphics, Arena.ahead(from, heading, 64), heading, reach - 64, 0.2 + 0.35 * focus, color);
    if (struck != null
        && world.has(struck, Rock.class)
        && world.get(struck, Rock.class).size() != Size.SMALL) {
      Position rock = graphics.at(struck);
      Position touch = Arena.ahead(from, heading, reach);
      double cut = Guns.cut(heading, new Velocity(rock.x() - touch.x(), rock.y() - touch.y()));
      double flight = (Rocks.launchSpeed(focus) - Rocks.COOL_SPEED) / Rocks.DRAG;
      for (int side = -1; side <= 1; side += 2) {
        Position start =
            Arena.ahead(
                rock, cut + side * Math.PI / 2, 0.58 * world.get(struck, Rock.class).size().radius);
        double path = cut + side * Rocks.SPLAY;
        dashes(
            graphics,
            start,
            path,
            Math.min(flight, Arena.toWall(start, Velocity.towards(path, 1))),
            0.15 + 0.4 * focus,
            color);
      }
    }
  }

  private static void dashes(
      Graphics graphics, Position from, double direction, double length, double alpha, int color) {
    Velocity unit = Velocity.towards(direction, 1);
    for (double along = 0; along < length - 14; along += 36) {
      graphics.alpha(alpha * (1 - 0.5 * along / length));
      graphics.line(
          from.x() + unit.dx() * along,
          from.y() + unit.dy() * along,
          from.x() + unit.dx() * (along + 14),
          from.y() + unit.dy() * (along + 14),
          3,
          color);
    }
  }
}
