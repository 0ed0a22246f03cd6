package dev.pekoe.arcade.pong;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Rewind;
import dev.pekoe.arcade.pong.Court.Ball;
import dev.pekoe.arcade.pong.Court.Computer;
import dev.pekoe.arcade.pong.Court.Level;
import dev.pekoe.arcade.pong.Court.Paddle;
import dev.pekoe.arcade.pong.Court.Replay;
import dev.pekoe.arcade.pong.Court.Score;
import dev.pekoe.arcade.pong.Court.Serve;
import dev.pekoe.arcade.pong.Court.Side;
import dev.pekoe.arcade.pong.Court.Wall;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.input.Player;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;

/** Two paddles and a ball. The game goes to 11, won by two. */
public final class PongGame implements Game {
  /** The game. */
  public PongGame() {}

  @Override
  public GameInfo info() {
    return new GameInfo("pong", "Pong")
        .summary("Play the computer or a friend, to 11. A moving paddle curves the ball.")
        .picture("assets/pong_card.svg")
        .keepScores()
        .replays(1)
        .help(
            "The first to 11 wins, by two clear points. Where the ball meets the paddle sets its"
                + " angle, a moving paddle curves it, and every return speeds it up.")
        .help(
            "Against the computer, each point scores 100, and a win adds 100 for each point of the"
                + " lead.")
        .screen(Court.WIDTH, Court.HEIGHT, 0x0b1020)
        .layout("One player")
        .control("Move", Court.UP, Court.DOWN, Court.RIGHT_UP, Court.RIGHT_DOWN)
        .seatsLayout("Two players")
        .control("Left paddle", Court.UP, Court.DOWN)
        .control("Right paddle", Court.RIGHT_UP, Court.RIGHT_DOWN)
        .seats(Court.PLAYERS)
        .online()
        .option(Court.LEVEL)
        .mode(Level.EASY.label, Court.LEVEL, 1)
        .mode(Level.NORMAL.label, Court.LEVEL, 2)
        .mode(Level.HARD.label, Court.LEVEL, 3)
        .mode("Two players", Court.PLAYERS, 2);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.setState(new Score(0, 0));
    world.setState(new Serve(Court.SERVE_DELAY_TICKS, Side.LEFT));
    Rewind.install(world, Court.REPLAY_SECONDS, List.of(Replay.class, Score.class));
    world.add(spawnPaddle(world, Side.LEFT), new Player());
    world.add(
        spawnPaddle(world, Side.RIGHT),
        Court.PLAYERS.in(world) == 2 ? new Player() : new Computer(0, 0));
    for (double y : new double[] {Court.WALL / 2, Court.HEIGHT - Court.WALL / 2}) {
      world.spawn(
          new Wall(),
          new Solid(),
          new Position(Court.WIDTH / 2, y),
          new Collider(Court.WIDTH + 200, Court.WALL));
    }
    world.spawn(
        new Ball(Court.SERVE_SPEED, 0, Side.RIGHT),
        new Position(Court.WIDTH / 2, Court.HEIGHT / 2),
        new Velocity(0, 0),
        new Sprite("assets/ball.svg", 56, 56),
        new CircleCollider(Court.BALL_RADIUS),
        new Bounce(1, 1),
        new Fast());
    systems
        .add("replay", Match::replay)
        .add("players", Paddles::followKeys)
        .add("computer", Paddles::followBall)
        .add("serve", Rally::serve)
        .add("curve", Rally::curve)
        .add("move", Motion::move)
        .add("collide", Collisions::detect)
        .add("stop paddles", Response::slide)
        .add("bounce", Response::bounce)
        .add("return", Rally::returnOffPaddles)
        .add("walls", Rally::glanceOffWalls)
        .add("record", current -> Rewind.of(current).record())
        .add("score", Match::score);
  }

  private static Entity spawnPaddle(World world, Side side) {
    return world.spawn(
        new Paddle(side),
        new Position(side.paddleX(), Court.HEIGHT / 2),
        new Velocity(0, 0),
        new Sprite(
            side == Side.LEFT ? "assets/paddle_left.svg" : "assets/paddle_right.svg", 56, 152),
        new Collider(Court.PADDLE_WIDTH, Court.PADDLE_HEIGHT),
        new Solid(),
        new Slide());
  }

  @Override
  public void draw(World world, Graphics graphics) {
    PongView.draw(world, graphics);
  }

  @Override
  public int score(World world) {
    Score score = world.state(Score.class);
    int lead = score.isWon() ? Math.max(0, score.left() - score.right()) : 0;
    return Court.PLAYERS.in(world) == 1 ? Court.POINTS_PER_POINT * (score.left() + lead) : 0;
  }

  @Override
  public String headline(World world, List<String> players) {
    Score score = world.state(Score.class);
    return players.get(score.left() > score.right() ? 0 : 1) + " wins!";
  }

  @Override
  public String status(World world) {
    Score score = world.state(Score.class);
    return "Left " + score.left() + ", right " + score.right() + ".";
  }

  @Override
  public Bot bot(Rng random) {
    return bot(random, 0);
  }

  @Override
  public Bot bot(Rng random, int seat) {
    return new PongBot(random, Side.values()[seat]);
  }
}
