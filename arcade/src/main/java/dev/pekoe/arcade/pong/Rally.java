package dev.pekoe.arcade.pong;

import dev.pekoe.app.Rewind;
import dev.pekoe.arcade.pong.Court.Ball;
import dev.pekoe.arcade.pong.Court.Computer;
import dev.pekoe.arcade.pong.Court.Level;
import dev.pekoe.arcade.pong.Court.Paddle;
import dev.pekoe.arcade.pong.Court.Serve;
import dev.pekoe.arcade.pong.Court.Side;
import dev.pekoe.arcade.pong.Court.Wall;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** The systems that keep the ball in play. */
final class Rally {
  private static final Burst WALL_SPARKS = new Burst(8, 220, 3, 0.35, 0x9fb0e0);

  private Rally() {}

  static void serve(World world) {
    if (!world.hasState(Serve.class)) {
      return;
    }
    Serve serve = world.state(Serve.class);
    if (serve.ticksLeft() % Court.TICKS_PER_COUNT == 0) {
      AudioManager.of(world).play("assets/count.wav", 1, serve.ticksLeft() == 0 ? 2 : 1);
    }
    if (serve.ticksLeft() > 0) {
      world.setState(new Serve(serve.ticksLeft() - 1, serve.towards()));
      return;
    }
    world.removeState(Serve.class);
    Rewind.of(world).clear();
    world
        .query(Ball.class)
        .forEach(
            (ball, old) ->
                launch(
                    world,
                    ball,
                    serve.towards().other(),
                    world.random().between(-0.4, 0.4),
                    Court.SERVE_SPEED,
                    0));
  }

  /** Bends the ball's path by its spin, and leaves a trail in the colour of whoever hit it. */
  static void curve(World world) {
    world
        .query(Ball.class, Position.class, Velocity.class)
        .forEach(
            (entity, ball, at, velocity) -> {
              if (velocity.dx() != 0) {
                world.set(
                    entity, new Velocity(velocity.dx(), velocity.dy() + ball.spin() * world.dt()));
                world.set(
                    entity,
                    new Ball(ball.speed(), ball.spin() * Court.SPIN_KEPT_PER_TICK, ball.hitBy()));
                Burst trail = new Burst(1, 14, 7, 0.3, ball.hitBy().color);
                // Behind the ball, which is drawn up to a tick in the past, and spread over one
                // step.
                for (int third = 1; third <= 3; third++) {
                  double back = world.dt() * third / 3 + Court.BALL_RADIUS / ball.speed();
                  Effects.of(world)
                      .burst(
                          new Position(
                              at.x() - velocity.dx() * back, at.y() - velocity.dy() * back),
                          trail);
                }
              }
            });
  }

  /** The engine has bounced the ball. Off a paddle's face, where it hit then sets its angle. */
  static void returnOffPaddles(World world) {
    CollisionEvents.of(world)
        .bouncedBetween(
            Ball.class,
            Paddle.class,
            (ball, paddle) -> {
              Side side = world.get(paddle, Paddle.class).side();
              Position at = world.get(ball, Position.class);
              Position centre = world.get(paddle, Position.class);
              double speed = world.get(ball, Ball.class).speed();
              if ((at.x() - centre.x()) * side.facing > Court.PADDLE_WIDTH / 2) {
                double offset =
                    (at.y() - centre.y()) / (Court.PADDLE_HEIGHT / 2 + Court.BALL_RADIUS);
                speed = Math.min(Court.TOP_SPEED, speed * Court.SPEED_UP_PER_HIT);
                double spin =
                    world.get(paddle, Velocity.class).dy() / Court.PADDLE_SPEED * Court.SPIN;
                launch(world, ball, side, Maths.clamp(offset, -1, 1) * Court.STEEPEST, speed, spin);
              } else {
                // Off the paddle's end it is past saving. Sending it on keeps it from bouncing
                // there for ever.
                double downwards = at.y() > centre.y() ? 1 : -1;
                launch(world, ball, side.other(), downwards * Court.STEEPEST, speed, 0);
              }
              AudioManager.of(world)
                  .play(
                      "assets/paddle.wav", 1, Math.sqrt(speed / Court.SERVE_SPEED), Court.pan(at));
              Effects.of(world).ring(at, 60, side.color);
              Effects.of(world).burst(at, new Burst(14, 320, 4, 0.4, side.color));
              Effects.of(world)
                  .shake(5 * (speed - Court.SERVE_SPEED) / (Court.TOP_SPEED - Court.SERVE_SPEED));
            });
  }

  /** A wall takes the spin off the ball, which would otherwise curve straight back into it. */
  static void glanceOffWalls(World world) {
    CollisionEvents.of(world)
        .bouncedBetween(
            Ball.class,
            Wall.class,
            (ball, wall) -> {
              Ball old = world.get(ball, Ball.class);
              world.set(ball, new Ball(old.speed(), 0, old.hitBy()));
              Position at = world.get(ball, Position.class);
              AudioManager.of(world).playVaried("assets/wall.wav", 1, 1, Court.pan(at));
              Effects.of(world).burst(at, WALL_SPARKS);
            });
  }

  private static void launch(
      World world, Entity ball, Side from, double angle, double speed, double spin) {
    Level level = Level.in(world);
    world.set(ball, new Ball(speed, spin, from));
    world.set(ball, new Velocity(Maths.cos(angle) * speed * from.facing, Maths.sin(angle) * speed));
    world
        .query(Computer.class)
        .forEach(
            (paddle, old) ->
                world.set(
                    paddle,
                    new Computer(
                        level.misjudge(world.random(), speed),
                        world.tick() + level.reactionTicks)));
  }
}
