package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.arena.Material;
import dev.pekoe.arcade.shardstorm.model.arena.Obstacle;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.hazards.Flare;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Splinter;
import dev.pekoe.arcade.shardstorm.model.run.Lessons.Lesson;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;

/**
 * Draws the line of the next shot, round its banks, and the paths of the fragments it would make.
 */
final class Guide {
  private static final double GAP_FROM_SHIP = 64;
  private static final double DASH = 14;
  private static final double DASH_PERIOD = 36;
  private static final int MOST_BANKS = 2;

  private final World world;
  private final Graphics graphics;
  private final Ship ship;
  private final List<Obstacle> obstacles;

  /** While the tutorial points it out, it is drawn boldly. */
  private final boolean bold;

  /** On a table of Trick shots it is the whole game, so it is long and strong. */
  private final boolean onTable;

  private double focus;

  Guide(World world, Graphics graphics, Ship ship) {
    this.world = world;
    this.graphics = graphics;
    this.ship = ship;
    obstacles = Scenery.obstacles(world);
    bold =
        Hints.lesson(world) == Lesson.GUIDE
            && !graphics.display().behindMenu()
            && !graphics.isWatched();
    onTable = Options.areTricks(world);
    focus = ship.cannon().focus();
  }

  void draw() {
    Position from = graphics.at(ship.entity);
    follow(
        from,
        ship.heading(),
        Shot.SPEED * (onTable ? Shot.TRICK_SECONDS : Shot.SECONDS),
        MOST_BANKS);
    if (bold) {
      Position beside =
          Geometry.ahead(Geometry.ahead(from, ship.heading(), 150), ship.heading() + 1.57, 70);
      graphics.alpha(1);
      Lettering.write(graphics, "GUIDE", beside.x(), beside.y(), 28, color());
    }
  }

  private void follow(Position from, double heading, double range, int banks) {
    Velocity unit = Velocity.towards(heading, 1);
    double reach = Math.min(range, Arena.toWall(from, unit));
    Entity struck = null;
    // A ray through Space would build the index of a whole swarm a second time.
    for (Entity other : world.query(CircleCollider.class).with(Bounce.class).entities()) {
      double touching = world.get(other, CircleCollider.class).radius() + Shot.RADIUS;
      double distance = Geometry.reach(from, unit, graphics.at(other), touching);
      if (distance < reach) {
        reach = distance;
        struck = other;
      }
    }
    Obstacle met = Obstacle.first(obstacles, from, unit, Shot.RADIUS, reach);
    reach = met == null ? reach : met.reach(from, unit, Shot.RADIUS);
    double gap = banks == MOST_BANKS ? GAP_FROM_SHIP : 0;
    dashes(Geometry.ahead(from, heading, gap), heading, reach - gap);
    Position end = Geometry.ahead(from, heading, reach);
    if (met != null && banks > 0) {
      focus = Waves.kicks(world, met) ? 1 : focus;
      follow(end, met.mirrored(end, heading), range - reach, banks - 1);
    } else if (met == null && struck != null && world.has(struck, Rock.class)) {
      drawBreak(world.get(struck, Rock.class), graphics.at(struck), end, heading);
    }
  }

  private void drawBreak(Rock rock, Position at, Position touch, double heading) {
    double cut = Geometry.cut(heading, new Velocity(at.x() - touch.x(), at.y() - touch.y()));
    if (rock.material().goesOff()) {
      double radius = rock.material() == Material.CORE ? Flare.CORE_REACH : Flare.BLAST_RADIUS;
      graphics.alpha(onTable ? 0.9 : 0.2 + 0.3 * focus);
      for (int i = 0; i < 24; i++) {
        double start = i * Maths.TAU / 24;
        graphics.arc(at.x(), at.y(), radius, onTable ? 6 : 3, start, start + 0.08, color());
      }
    } else if (rock.splits()) {
      double flight = (Hot.launchSpeed(focus) - Hot.COOL_SPEED) / rock.material().drag;
      for (int side = -1; side <= 1; side += 2) {
        Position start = Geometry.ahead(at, cut + side * Math.PI / 2, 0.58 * rock.size().radius);
        double path = cut + side * Hot.SPLAY;
        dashes(start, path, Math.min(flight, Arena.toWall(start, Velocity.towards(path, 1))));
      }
    } else if (onTable && rock.material() == Material.ICE) {
      double seconds = focus >= Shot.GOLD ? Splinter.GOLD_SECONDS : Splinter.PLAIN_SECONDS;
      for (int i = 0; i < Splinter.FROM_MEDIUM_ICE; i++) {
        dashes(
            at,
            cut + Splinter.FAN * (i - (Splinter.FROM_MEDIUM_ICE - 1) / 2.0),
            Splinter.SPEED * seconds);
      }
    }
  }

  private int color() {
    return focus >= Shot.GOLD ? Palette.GOLD : ship.color();
  }

  private void dashes(Position from, double direction, double length) {
    Velocity unit = Velocity.towards(direction, 1);
    double alpha = bold || onTable || graphics.display().highContrast() ? 1 : 0.55 + 0.3 * focus;
    for (double along = 0; along < length - DASH; along += DASH_PERIOD) {
      graphics.alpha(alpha * (1 - 0.5 * along / length));
      graphics.line(
          from.x() + unit.dx() * along,
          from.y() + unit.dy() * along,
          from.x() + unit.dx() * (along + DASH),
          from.y() + unit.dy() * (along + DASH),
          bold || onTable ? 6 : 3,
          color());
    }
  }
}
