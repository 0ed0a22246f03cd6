package games.breakout;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.GameOver;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** A paddle, a ball, and a wall of bricks. */
public final class BreakoutGame implements Game {
  static final Action LEFT = new Action("Left", "ArrowLeft", "KeyA");
  static final Action RIGHT = new Action("Right", "ArrowRight", "KeyD");
  static final Action SERVE = new Action("Serve", "Space");
  static final double PADDLE_Y = 670;

  record Ball() implements Component {}

  record Brick() implements Component {}

  record Paint(int color) implements Component {}

  record Score(int points, int lives) implements State {}

  @Override
  public GameInfo info() {
    return new GameInfo("breakout", "Breakout")
        .screen(1280, 720, 0x141c38)
        .control("Move", LEFT, RIGHT)
        .control("Serve", SERVE)
        .keepScores();
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.setState(new Score(0, 3));
    // The floor is far below the screen, so a missed ball falls out of sight.
    world.setState(new Bounds(0, 0, 1280, 2000));
    world.spawn(
        new Player(),
        new Position(640, PADDLE_Y),
        new Velocity(0, 0),
        new Collider(160, 20),
        new Solid(),
        new Confined(0),
        new Paint(0x4de1ff));
    int[] colors = {0xff6b9a, 0xffa36b, 0xffd166, 0x6dffb0, 0xb79bff};
    for (int i = 0; i < 60; i++) {
      Position at = new Position(90 + 100 * (i % 12), 120 + 36 * (i / 12));
      world.spawn(new Brick(), at, new Collider(94, 30), new Solid(), new Paint(colors[i / 12]));
    }
    systems
        .add("steer", BreakoutGame::steer)
        .add("move", Motion::move)
        .add("collide", Collisions::detect)
        .add("bounce", Response::bounce)
        .add("confine", Response::confine)
        .add("hit", BreakoutGame::hit)
        .add("judge", BreakoutGame::judge);
  }

  private static void steer(World world) {
    InputState input = InputState.of(world);
    Entity paddle = world.single(Player.class);
    world.set(paddle, new Velocity(800 * input.axis(LEFT, RIGHT), 0));
    if (input.pressed(SERVE) && world.query(Ball.class).count() == 0) {
      world.spawn(
          new Ball(),
          new Position(world.get(paddle, Position.class).x(), PADDLE_Y - 30),
          Velocity.towards(world.random().between(-2, -1.1), 520),
          new CircleCollider(10),
          new Bounce(1, 1),
          new Confined(1),
          new Fast());
    }
  }

  private static void hit(World world) {
    CollisionEvents events = CollisionEvents.of(world);
    events.bouncedBetween(Ball.class, Brick.class, (ball, brick) -> smash(world, brick));
    events.bouncedBetween(Ball.class, Player.class, (ball, paddle) -> aim(world, ball, paddle));
  }

  private static void smash(World world, Entity brick) {
    Burst sparks = new Burst(24, 360, 5, 0.6, world.get(brick, Paint.class).color());
    Effects.of(world).burst(world.get(brick, Position.class), sparks);
    AudioManager.of(world).playVaried("assets/rock_break.wav", 1, 1.5, 0);
    Score score = world.state(Score.class);
    world.setState(new Score(score.points() + 10, score.lives()));
    world.despawn(brick);
  }

  private static void aim(World world, Entity ball, Entity paddle) {
    double offset = world.get(ball, Position.class).x() - world.get(paddle, Position.class).x();
    double speed = 520 + world.state(Score.class).points() / 2.0;
    world.set(ball, Velocity.towards(offset / 90 - Math.PI / 2, speed));
    AudioManager.of(world).play("assets/laser.wav");
  }

  private static void judge(World world) {
    for (Entity ball : world.query(Ball.class).entities()) {
      if (world.get(ball, Position.class).y() > 740) {
        Score old = world.state(Score.class);
        world.setState(new Score(old.points(), old.lives() - 1));
        world.despawn(ball);
        Effects.of(world).shake(12);
        AudioManager.of(world).play("assets/crash.wav");
      }
    }
    Score score = world.state(Score.class);
    boolean won = world.query(Brick.class).count() == 0;
    if (won || score.lives() == 0) {
      world.setState(new GameOver(won ? "You win!" : "Game over", score.points() + " points"));
    }
  }

  @Override
  public int score(World world) {
    return world.state(Score.class).points();
  }

  @Override
  public void draw(World world, Graphics graphics) {
    for (Entity entity : world.query(Paint.class).entities()) {
      Position at = graphics.at(entity);
      Collider box = world.get(entity, Collider.class);
      int color = world.get(entity, Paint.class).color();
      graphics.box(at.x(), at.y(), box.width(), box.height(), color);
    }
    for (Entity ball : world.query(Ball.class).entities()) {
      graphics.circle(graphics.at(ball).x(), graphics.at(ball).y(), 10, 0xffffff);
    }
    if (world.query(Ball.class).count() == 0) {
      graphics.text("Serve with " + graphics.label(SERVE), 640, 480, 32, Align.CENTER, 0xffffff);
    }
    graphics.text("Score " + score(world), 40, 50, 32, Align.LEFT, 0xffffff);
    graphics.text("Lives " + world.state(Score.class).lives(), 1240, 50, 32, Align.RIGHT, 0xffffff);
  }
}
