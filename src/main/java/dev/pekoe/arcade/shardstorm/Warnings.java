package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Arrivals.Portal;
import dev.pekoe.arcade.shardstorm.Bosses.Boss;
import dev.pekoe.arcade.shardstorm.Bosses.Move;
import dev.pekoe.arcade.shardstorm.Flock.Nest;
import dev.pekoe.arcade.shardstorm.Foes.Aim;
import dev.pekoe.arcade.shardstorm.Foes.Foe;
import dev.pekoe.arcade.shardstorm.Foes.Fuse;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Timer;
import dev.pekoe.motion.Velocity;

/** Draws what is about to happen: portals, lines of fire, fuses and the bosses' moves. */
final class Warnings {
  private Warnings() {}

  static void draw(World world, Graphics graphics) {
    world
        .query(Portal.class, Position.class, Timer.class)
        .forEach(
            (entity, portal, at, timer) ->
                drawPortal(graphics, portal.kind(), at, timer.seconds()));
    world
        .query(Nest.class, Position.class)
        .forEach((entity, nest, at) -> drawPortal(graphics, Kind.NEST, at, 0));
    world
        .query(Foe.class, Aim.class)
        .forEach(
            (entity, foe, aim) -> {
              Position at = graphics.at(entity);
              int untilShot = Foes.HUNTER_PERIOD - foe.age() % Foes.HUNTER_PERIOD;
              if (foe.kind() == Kind.HUNTER && untilShot < Foes.HUNTER_WARNING_TICKS) {
                ray(
                    graphics,
                    at,
                    aim.direction(),
                    3,
                    0.75 - 0.6 * untilShot / Foes.HUNTER_WARNING_TICKS,
                    Arena.PINK);
              } else if (world.has(entity, Fuse.class)) {
                graphics.alpha(0.14);
                graphics.circle(
                    at.x(),
                    at.y(),
                    Foes.MINE_HARM_RADIUS
                        * (1
                            - (double) world.get(entity, Fuse.class).ticksLeft() / Foes.FUSE_TICKS),
                    Arena.PINK);
                graphics.alpha(0.8);
                graphics.ring(at.x(), at.y(), Foes.MINE_HARM_RADIUS, 3, Arena.PINK);
              } else if (foe.kind().isBoss()) {
                Move move = Bosses.move(world, entity);
                drawMove(
                    graphics,
                    move,
                    at,
                    aim.direction(),
                    (double) world.get(entity, Boss.class).ticks() / move.ticks);
              }
            });
    graphics.alpha(1);
  }

  private static void drawPortal(Graphics graphics, Kind kind, Position at, double secondsLeft) {
    double wait = Math.min(1, secondsLeft / Arrivals.WARNING_SECONDS);
    double radius = kind.radius + 12 + 70 * Easing.IN.at(wait);
    int color = kind == Kind.ROCK ? Arena.ORANGE : Arena.PINK;
    graphics.alpha(1 - 0.5 * wait);
    for (int i = 0; i < 4; i++) {
      double start = i * Math.PI / 2 + 2 * graphics.seconds();
      graphics.arc(at.x(), at.y(), radius, 4, start, start + 1, color);
    }
    if (kind != Kind.ROCK) {
      graphics.text("!", at.x(), at.y(), 20 + 0.6 * kind.radius, Align.CENTER, color);
    }
  }

  private static void drawMove(
      Graphics graphics, Move move, Position at, double direction, double done) {
    switch (move) {
      case TAKE_AIM -> {
        ray(graphics, at, direction, 2 * Kind.ANVIL.radius, 0.06 + 0.16 * done, Arena.PINK);
        graphics.alpha(0.3 + 0.6 * done);
        for (int i = 0; i < 5; i++) {
          Position tip = Arena.ahead(at, direction, 200 + 130 * (i + Maths.wrap(3 * done, 0, 1)));
          for (int side = -1; side <= 1 && Arena.depth(tip) > 40; side += 2) {
            Position wing = Arena.ahead(tip, direction + side * 2.3, 60);
            graphics.line(tip.x(), tip.y(), wing.x(), wing.y(), 7, Arena.PINK);
          }
        }
      }
      case STUNNED -> {
        graphics.alpha(0.9);
        graphics.arc(at.x(), at.y(), 160, 7, 0, Maths.TAU * (1 - done), Arena.GOLD);
      }
      case BREED, GATHER -> {
        double reach = move == Move.GATHER ? Bosses.GATHER_RADIUS - 200 : 260;
        for (int i = 0; i < 2; i++) {
          double inwards = Maths.wrap(3 * done + i / 2.0, 0, 1);
          graphics.alpha(0.6 * inwards);
          graphics.ring(at.x(), at.y(), Maths.lerp(reach, 120, inwards), 4, Arena.PINK);
        }
      }
      case WARN -> {
        ray(graphics, at, direction, 3 + 6 * done, 0.3 + 0.5 * done, Arena.PINK);
        graphics.arc(
            at.x(),
            at.y(),
            210,
            7,
            direction,
            direction + done * Bosses.BEAM_SWEEP * Move.BEAM.ticks / 60,
            Arena.PINK);
      }
      case BEAM -> {
        ray(graphics, at, direction, 5 * Bosses.BEAM_HALF_WIDTH, 0.18, Arena.PINK);
        ray(graphics, at, direction, 2.4 * Bosses.BEAM_HALF_WIDTH, 0.8, Arena.PINK);
        ray(graphics, at, direction, Bosses.BEAM_HALF_WIDTH, 1, 0xffffff);
      }
      default -> {}
    }
  }

  private static void ray(
      Graphics graphics,
      Position from,
      double direction,
      double thickness,
      double alpha,
      int color) {
    Position end =
        Arena.ahead(
            from,
            direction,
            Math.max(0, Arena.toWall(from, Velocity.towards(direction, 1)) - thickness / 2));
    graphics.alpha(alpha);
    graphics.line(from.x(), from.y(), end.x(), end.y(), thickness, color);
  }
}
