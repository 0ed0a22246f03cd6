package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.hazards.Aim;
import dev.pekoe.arcade.shardstorm.model.hazards.Boss;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.FoeTuning;
import dev.pekoe.arcade.shardstorm.model.hazards.Fuse;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.hazards.Move;
import dev.pekoe.arcade.shardstorm.model.hazards.Nest;
import dev.pekoe.arcade.shardstorm.model.hazards.Portal;
import dev.pekoe.arcade.shardstorm.model.hazards.Strike;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Timer;
import dev.pekoe.motion.Velocity;

/** Draws what is about to happen: portals, lines of fire, fuses and the bosses' moves. */
final class Warnings {
  private Warnings() {}

  static void draw(World world, Graphics graphics) {
    int ofRocks = Waves.in(world).sector().plain.color;
    world
        .query(Portal.class, Position.class, Timer.class)
        .forEach(
            (entity, portal, at, timer) -> {
              int color = portal.kind() == Kind.ROCK ? ofRocks : Palette.PINK;
              drawPortal(graphics, portal.kind(), at, timer.seconds(), color);
              if (portal.kind() == Kind.COMET) {
                double done = 1 - timer.seconds() / Portal.WARNING_SECONDS;
                drawLane(graphics, Kind.COMET, at, world.get(entity, Aim.class).direction(), done);
              }
            });
    world
        .query(Strike.class, Position.class, Timer.class)
        .forEach((entity, strike, at, timer) -> drawStrike(graphics, at, strike, timer.seconds()));
    world
        .query(Nest.class, Position.class)
        .forEach((entity, nest, at) -> drawPortal(graphics, Kind.NEST, at, 0, Palette.PINK));
    world
        .query(Foe.class, Aim.class)
        .forEach(
            (entity, foe, aim) -> {
              Position at = graphics.at(entity);
              if (foe.kind() == Kind.HUNTER) {
                drawLineOfFire(graphics, at, aim.direction(), foe.age());
              } else if (foe.kind() == Kind.WARDEN) {
                drawFan(graphics, at, aim.direction(), foe.age());
              } else if (world.has(entity, Fuse.class)) {
                double burnt = 1 - (double) world.get(entity, Fuse.class).ticksLeft() / Fuse.TICKS;
                drawBlastArea(graphics, at, FoeTuning.MINE_HARM_RADIUS, burnt);
              } else if (foe.kind().isBoss()) {
                Move move = Move.of(world, entity);
                double done = (double) world.get(entity, Boss.class).ticks() / move.ticks;
                drawMove(graphics, move, at, aim.direction(), done);
              }
            });
    graphics.alpha(1);
  }

  private static void drawPortal(
      Graphics graphics, Kind kind, Position at, double secondsLeft, int color) {
    double wait = Math.min(1, secondsLeft / Portal.WARNING_SECONDS);
    double radius = kind.radius + 12 + 70 * Easing.IN.at(wait);

    graphics.alpha(1 - 0.5 * wait);
    for (int i = 0; i < 4; i++) {
      double start = i * Math.PI / 2 + 2 * graphics.seconds();
      graphics.arc(at.x(), at.y(), radius, 4, start, start + 1, color);
    }
    if (kind != Kind.ROCK) {
      graphics.text("!", at.x(), at.y(), 20 + 0.6 * kind.radius, Align.CENTER, color);
    }
  }

  private static void drawStrike(
      Graphics graphics, Position at, Strike strike, double secondsLeft) {
    drawBlastArea(graphics, at, strike.radius(), 1 - secondsLeft / Strike.WARNING_SECONDS);
    graphics.line(at.x() + 10, at.y() - 34, at.x() - 12, at.y(), 6, Palette.PINK);
    graphics.line(at.x() - 12, at.y(), at.x() + 12, at.y(), 6, Palette.PINK);
    graphics.line(at.x() + 12, at.y(), at.x() - 10, at.y() + 34, 6, Palette.PINK);
  }

  private static void drawLineOfFire(Graphics graphics, Position at, double direction, int age) {
    int untilShot = FoeTuning.HUNTER_PERIOD_TICKS - age % FoeTuning.HUNTER_PERIOD_TICKS;
    if (untilShot < FoeTuning.HUNTER_WARNING_TICKS) {
      double alpha = 0.75 - 0.6 * untilShot / FoeTuning.HUNTER_WARNING_TICKS;
      ray(graphics, at, direction, 3, alpha, Palette.PINK);
    }
  }

  private static void drawFan(Graphics graphics, Position at, double direction, int age) {
    int untilShot = FoeTuning.WARDEN_PERIOD_TICKS - age % FoeTuning.WARDEN_PERIOD_TICKS;
    graphics.alpha(1 - (double) untilShot / FoeTuning.WARDEN_WARNING_TICKS);
    for (int side = -1; side <= 1; side++) {
      Position end = Geometry.ahead(at, direction + side * FoeTuning.WARDEN_FAN, 150);
      graphics.line(at.x(), at.y(), end.x(), end.y(), 3, Palette.PINK);
    }
  }

  /** It fills as the blast comes nearer. */
  private static void drawBlastArea(Graphics graphics, Position at, double radius, double done) {
    graphics.alpha(0.14);
    graphics.circle(at.x(), at.y(), radius * done, Palette.PINK);
    // Stripes, as on a barrier, tell it from the plain rings that do no harm.
    graphics.alpha(1);
    graphics.ring(at.x(), at.y(), radius, 9, Palette.PINK);
    graphics.stroke(
        new Path2D().circle(at.x(), at.y(), radius).sharp().dashed(18, 18, 0), 9, Palette.WHITE);
  }

  private static void drawMove(
      Graphics graphics, Move move, Position at, double direction, double done) {
    switch (move) {
      case TAKE_AIM -> drawLane(graphics, Kind.ANVIL, at, direction, done);
      case STUNNED -> {
        graphics.alpha(0.9);
        graphics.arc(at.x(), at.y(), 160, 7, 0, Maths.TAU * (1 - done), Palette.GOLD);
      }
      case BREED -> drawClosingRings(graphics, at, 260, done);
      case GATHER -> drawClosingRings(graphics, at, Boss.GATHER_RADIUS - 200, done);
      case WARN -> {
        double sweep = done * Boss.BEAM_SWEEP * Move.BEAM.ticks / 60;
        ray(graphics, at, direction, 3 + 6 * done, 0.3 + 0.5 * done, Palette.PINK);
        graphics.arc(at.x(), at.y(), 210, 7, direction, direction + sweep, Palette.PINK);
      }
      case BEAM -> {
        ray(graphics, at, direction, 5 * Boss.BEAM_HALF_WIDTH, 0.18, Palette.PINK);
        ray(graphics, at, direction, 2.4 * Boss.BEAM_HALF_WIDTH, 0.8, Palette.PINK);
        ray(graphics, at, direction, Boss.BEAM_HALF_WIDTH, 1, Palette.WHITE);
      }
      default -> {}
    }
  }

  /** The path of a charge or a comet, with arrowheads that run along it. */
  private static void drawLane(
      Graphics graphics, Kind kind, Position at, double direction, double done) {
    ray(graphics, at, direction, 2 * kind.radius, 0.06 + 0.16 * done, Palette.PINK);
    graphics.alpha(0.3 + 0.6 * done);
    double run = Maths.wrap(3 * done, 0, 1);
    for (int i = 0; i < 5; i++) {
      Position tip = Geometry.ahead(at, direction, 200 + 130 * (i + run));
      if (Arena.depth(tip) > 40) {
        for (int side = -1; side <= 1; side += 2) {
          Position wing = Geometry.ahead(tip, direction + side * 2.3, 60);
          graphics.line(tip.x(), tip.y(), wing.x(), wing.y(), 7, Palette.PINK);
        }
      }
    }
  }

  private static void drawClosingRings(Graphics graphics, Position at, double from, double done) {
    for (int i = 0; i < 2; i++) {
      double inwards = Maths.wrap(3 * done + i / 2.0, 0, 1);
      graphics.alpha(0.6 * inwards);
      graphics.ring(at.x(), at.y(), Maths.lerp(from, 120, inwards), 4, Palette.PINK);
    }
  }

  private static void ray(
      Graphics graphics,
      Position from,
      double direction,
      double thickness,
      double alpha,
      int color) {
    double toWall = Arena.toWall(from, Velocity.towards(direction, 1));
    Position end = Geometry.ahead(from, direction, Math.max(0, toWall - thickness / 2));
    graphics.alpha(alpha);
    graphics.line(from.x(), from.y(), end.x(), end.y(), thickness, color);
  }
}
