package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.ship.Cannon;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** Draws the line of the next shot, and the paths of the fragments that it would make. */
final class Guide {
  private static final double GAP_FROM_SHIP = 64;
  private static final double DASH = 14;
  private static final double DASH_PERIOD = 36;

  private Guide() {}

  static void draw(World world, Graphics graphics, Position ship) {
    Cannon cannon = Ship.cannon(world);
    double heading = Ship.heading(world);
    Velocity unit = Velocity.towards(heading, 1);
    double reach = Math.min(Shot.SPEED * Shot.SECONDS, Arena.toWall(ship, unit));
    Entity struck = null;
    // A ray through Space would build the index of a whole swarm a second time.
    for (Entity other : world.query(CircleCollider.class).with(Bounce.class).entities()) {
      double touching = world.get(other, CircleCollider.class).radius() + Shot.RADIUS;
      double distance = Geometry.reach(ship, unit, graphics.at(other), touching);
      if (distance < reach) {
        reach = distance;
        struck = other;
      }
    }
    Position start = Geometry.ahead(ship, heading, GAP_FROM_SHIP);
    double alpha = 0.2 + 0.35 * cannon.focus();
    dashes(graphics, start, heading, reach - GAP_FROM_SHIP, alpha, color(cannon));

    if (struck != null && world.has(struck, Rock.class)) {
      Position rock = graphics.at(struck);
      Position touch = Geometry.ahead(ship, heading, reach);
      Velocity normal = new Velocity(rock.x() - touch.x(), rock.y() - touch.y());
      Size size = world.get(struck, Rock.class).size();
      if (size != Size.SMALL) {
        drawFragments(graphics, rock, size, Geometry.cut(heading, normal), cannon);
      }
    }
  }

  private static void drawFragments(
      Graphics graphics, Position rock, Size size, double heading, Cannon cannon) {
    double flight = (Hot.launchSpeed(cannon.focus()) - Hot.COOL_SPEED) / Rock.DRAG;
    for (int side = -1; side <= 1; side += 2) {
      Position start = Geometry.ahead(rock, heading + side * Math.PI / 2, 0.58 * size.radius);
      double path = heading + side * Hot.SPLAY;
      double length = Math.min(flight, Arena.toWall(start, Velocity.towards(path, 1)));
      dashes(graphics, start, path, length, 0.15 + 0.4 * cannon.focus(), color(cannon));
    }
  }

  private static int color(Cannon cannon) {
    return cannon.isHeavy() ? Palette.GOLD : Palette.CYAN;
  }

  private static void dashes(
      Graphics graphics, Position from, double direction, double length, double alpha, int color) {
    Velocity unit = Velocity.towards(direction, 1);
    for (double along = 0; along < length - DASH; along += DASH_PERIOD) {
      graphics.alpha(alpha * (1 - 0.5 * along / length));
      graphics.line(
          from.x() + unit.dx() * along,
          from.y() + unit.dy() * along,
          from.x() + unit.dx() * (along + DASH),
          from.y() + unit.dy() * (along + DASH),
          3,
          color);
    }
  }
}
