package dev.pekoe.arcade.pong;

import dev.pekoe.app.Option;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** Pong's numbers and records. Lengths are in pixels, and speeds in pixels a second. */
final class Court {
  static final double WIDTH = 1280;
  static final double HEIGHT = 720;
  static final double WALL = 16;
  static final double PADDLE_INSET = 56;
  static final double PADDLE_WIDTH = 16;
  static final double PADDLE_HEIGHT = 112;
  static final double PADDLE_SPEED = 640;

  static final double BALL_RADIUS = 10;
  static final double SERVE_SPEED = 520;
  static final double SPEED_UP_PER_HIT = 1.07;
  static final double TOP_SPEED = 1700;

  /** Radians from the horizontal, for a ball off the very end of a paddle. */
  static final double STEEPEST = 0.95;

  /** Pixels a second, each second, that a ball curves by after a paddle at full speed. */
  static final double SPIN = 520;

  static final double SPIN_KEPT_PER_TICK = 0.975;
  static final int TICKS_PER_COUNT = 30;
  static final int SERVE_DELAY_TICKS = 3 * TICKS_PER_COUNT;
  static final int WINNING_SCORE = 11;
  static final int WINNING_LEAD = 2;
  static final int POINTS_PER_POINT = 100;
  static final double REPLAY_SECONDS = 10;
  static final double REPLAY_SPEED = 0.5;

  static final Option PLAYERS = new Option("players", 1, 2, 1);
  static final Option LEVEL = new Option("level", 1, 3, 1);

  /** Each seat has these two. Players' bindings are stored under the four names. */
  static final Action UP = new Action("Left up", "KeyW").pad(Pad.STICK_UP, Pad.DPAD_UP);

  static final Action DOWN = new Action("Left down", "KeyS").pad(Pad.STICK_DOWN, Pad.DPAD_DOWN);
  static final Action RIGHT_UP = UP.otherHalf("Right up", "ArrowUp");
  static final Action RIGHT_DOWN = DOWN.otherHalf("Right down", "ArrowDown");

  /** In the order of their seats. */
  enum Side {
    LEFT(1, 0x4de1ff),
    RIGHT(-1, 0xff6b9a);

    /** The sign of the x direction that this side plays towards. */
    final int facing;

    final int color;

    Side(int facing, int color) {
      this.facing = facing;
      this.color = color;
    }

    double paddleX() {
      return WIDTH / 2 - facing * (WIDTH / 2 - PADDLE_INSET);
    }

    Side other() {
      return this == LEFT ? RIGHT : LEFT;
    }
  }

  /** How well the computer plays. */
  enum Level {
    EASY("Easy", 28, 340, 0.17),
    NORMAL("Normal", 18, 450, 0.115),
    HARD("Hard", 11, 580, 0.078);

    final String label;
    final int reactionTicks;
    final double speed;

    /** The most that it misjudges a ball by, as the distance that the ball goes in this time. */
    final double misjudgedSeconds;

    Level(String label, int reactionTicks, double speed, double misjudgedSeconds) {
      this.label = label;
      this.reactionTicks = reactionTicks;
      this.speed = speed;
      this.misjudgedSeconds = misjudgedSeconds;
    }

    static Level in(World world) {
      return values()[LEVEL.in(world) - 1];
    }

    /** How far off a guess at a ball is. Faster balls are harder to read. */
    double misjudge(Rng random, double ballSpeed) {
      return random.between(-1, 1) * ballSpeed * misjudgedSeconds;
    }
  }

  record Paddle(Side side) implements Component {}

  /** Marks the computer's paddle, with how far it misjudges the last shot, and when it sees it. */
  record Computer(double error, int reactsOnTick) implements Component {}

  /** Spin is the downward pull on the ball, in pixels a second, each second. */
  record Ball(double speed, double spin, Side hitBy) implements Component {}

  record Wall() implements Component {}

  record Score(int left, int right) implements State {
    int of(Side side) {
      return side == Side.LEFT ? left : right;
    }

    Score after(Side scorer) {
      return scorer == Side.LEFT ? new Score(left + 1, right) : new Score(left, right + 1);
    }

    boolean isWon() {
      return Math.max(left, right) >= WINNING_SCORE && Math.abs(left - right) >= WINNING_LEAD;
    }
  }

  /** Set while the ball waits in the middle. */
  record Serve(int ticksLeft, Side towards) implements State {}

  /** Set while the winning rally is shown again. */
  record Replay(double momentsAgo) implements State {}

  private Court() {}

  /** Sounds come from the ball's side of the court. */
  static double pan(Position at) {
    return 1.4 * (at.x() / WIDTH - 0.5);
  }

  /** The height at which a ball will reach a paddle, after any bounces off the walls. */
  static double arrivalHeight(Position ball, Velocity velocity, Side side) {
    double top = WALL + BALL_RADIUS;
    double span = HEIGHT - 2 * top;
    double unfolded = ball.y() + velocity.dy() * (side.paddleX() - ball.x()) / velocity.dx();
    return top + Math.abs(Maths.wrap(unfolded - top, -span, span));
  }
}
