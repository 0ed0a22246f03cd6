package dev.pekoe.arcade.pong;

import dev.pekoe.app.GameOver;
import dev.pekoe.app.Mark;
import dev.pekoe.app.Rewind;
import dev.pekoe.arcade.pong.Court.Ball;
import dev.pekoe.arcade.pong.Court.Replay;
import dev.pekoe.arcade.pong.Court.Score;
import dev.pekoe.arcade.pong.Court.Serve;
import dev.pekoe.arcade.pong.Court.Side;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** The systems that count points and end the match. */
final class Match {
  private Match() {}

  static void score(World world) {
    world
        .query(Position.class)
        .with(Ball.class)
        .forEach(
            (ball, at) -> {
              if (Math.abs(at.x() - Court.WIDTH / 2) > Court.WIDTH / 2 + Court.BALL_RADIUS) {
                award(world, at.x() > 0 ? Side.LEFT : Side.RIGHT, ball, at);
              }
            });
  }

  private static void award(World world, Side scorer, Entity ball, Position at) {
    Score score = world.state(Score.class).after(scorer);
    world.setState(score);
    world.emit(new Mark(score.left() + " to " + score.right()));
    AudioManager.of(world)
        .play("assets/point.wav", 1, scorer == Side.LEFT ? 1 : 0.75, Court.pan(at));
    Effects.of(world).ring(at, 420, scorer.color);
    Effects.of(world).flash(scorer.color);
    Effects.of(world).burst(at, new Burst(70, 900, 6, 0.9, scorer.color));
    Effects.of(world).shake(9);
    if (score.isWon()) {
      world.setState(new Replay(Rewind.of(world).length() - 1));
    } else {
      world.set(ball, new Position(Court.WIDTH / 2, Court.HEIGHT / 2));
      world.set(ball, new Velocity(0, 0));
      world.setState(new Serve(Court.SERVE_DELAY_TICKS, scorer.other()));
    }
  }

  /** Shows the winning rally in slow motion, in place of all the other systems. */
  static void replay(World world) {
    if (!world.hasState(Replay.class)) {
      return;
    }
    double momentsAgo = world.state(Replay.class).momentsAgo();
    boolean done = momentsAgo <= 0 || isSkipped(world);
    Rewind.of(world).show(done ? 0 : momentsAgo);
    world.skipRestOfTick();
    if (done) {
      world.removeState(Replay.class);
      announceWinner(world);
    } else {
      world.setState(new Replay(momentsAgo - Court.REPLAY_SPEED));
    }
  }

  /** A player who is still steering has not asked to skip it. */
  private static boolean isSkipped(World world) {
    boolean steering = false;
    for (int seat = 0; seat < InputState.seats(world); seat++) {
      InputState input = InputState.of(world, seat);
      steering |= input.pressed(Court.UP) || input.pressed(Court.DOWN);
    }
    return InputState.of(world).anyKeyPressed() && !steering;
  }

  private static void announceWinner(World world) {
    Score score = world.state(Score.class);
    boolean leftWon = score.left() > score.right();
    String headline =
        Court.PLAYERS.in(world) == 1
            ? (leftWon ? "You win!" : "The computer wins")
            : (leftWon ? "Left wins!" : "Right wins!");
    world.setState(new GameOver(headline, score.left() + " – " + score.right()));
  }
}
