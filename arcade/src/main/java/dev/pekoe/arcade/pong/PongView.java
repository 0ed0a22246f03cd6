package dev.pekoe.arcade.pong;

import dev.pekoe.arcade.pong.Court.Paddle;
import dev.pekoe.arcade.pong.Court.Replay;
import dev.pekoe.arcade.pong.Court.Score;
import dev.pekoe.arcade.pong.Court.Serve;
import dev.pekoe.arcade.pong.Court.Side;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.StarField;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** Draws the court. */
final class PongView {
  private static final int LINES = 0x27345e;
  private static final int EDGE = 0x6c7fc0;
  private static final int CAPTION = 0x9fb0e0;
  private static final double MIDDLE = Court.WIDTH / 2;

  private static final StarField STARS = new StarField(Court.WIDTH, Court.HEIGHT);

  private PongView() {}

  static void draw(World world, Graphics graphics) {
    graphics.backdrop("assets/pong/space.webp");
    graphics.swarm(swarm -> STARS.addTo(swarm, graphics.seconds(), 0, 0));
    for (double y = 45; y < Court.HEIGHT; y += 42) {
      graphics.box(MIDDLE, y, 4, 20, LINES);
    }
    graphics.ring(MIDDLE, Court.HEIGHT / 2, 96, 4, LINES);
    for (double y : new double[] {Court.WALL / 2, Court.HEIGHT - Court.WALL / 2}) {
      graphics.box(MIDDLE, y, Court.WIDTH + 40, Court.WALL, LINES);
    }
    graphics.box(MIDDLE, Court.WALL - 1, Court.WIDTH + 40, 2, EDGE);
    graphics.box(MIDDLE, Court.HEIGHT - Court.WALL + 1, Court.WIDTH + 40, 2, EDGE);
    drawScore(world, graphics, Side.LEFT, "YOU", "LEFT");
    drawScore(world, graphics, Side.RIGHT, "COMPUTER", "RIGHT");
    if (world.hasState(Serve.class)) {
      drawServeArrow(graphics, world.state(Serve.class).towards());
      drawCountdown(graphics, world.state(Serve.class).ticksLeft());
    }
    graphics.effects();
    graphics.sprites();
    if (world.hasState(Replay.class)) {
      graphics.onScreen();
      graphics.box(MIDDLE, 620, 340, 92, LINES);
      graphics.text("REPLAY", MIDDLE, 606, 36, Align.CENTER, 0xffd166);
      graphics.text("Press any key to skip", MIDDLE, 643, 18, Align.CENTER, CAPTION);
    }
  }

  private static void drawScore(
      World world, Graphics graphics, Side side, String alone, String together) {
    double x = MIDDLE - side.facing * 130;
    graphics.text(
        Integer.toString(world.state(Score.class).of(side)), x, 100, 96, Align.CENTER, side.color);
    boolean own = graphics.ownSeat() == side.ordinal();
    String caption = Court.PLAYERS.in(world) == 1 ? alone : own ? together + ": YOU" : together;
    graphics.text(caption, x, 162, 18, Align.CENTER, own ? side.color : CAPTION);
    if (own && world.hasState(Serve.class)) {
      drawOwnPaddle(world, graphics, side);
    }
    Score score = world.state(Score.class);
    if (!score.isWon() && score.after(side).isWon()) {
      graphics.box(x, 200, 170, 32, side.color);
      graphics.text("MATCH POINT", x, 201, 18, Align.CENTER, 0x0b1020);
    }
  }

  /** Online, nothing else shows a newcomer which paddle is theirs. */
  private static void drawOwnPaddle(World world, Graphics graphics, Side side) {
    for (Entity paddle : world.query(Paddle.class).entities()) {
      if (world.get(paddle, Paddle.class).side() == side) {
        Position at = graphics.at(paddle);
        graphics.text("YOU", at.x() + side.facing * 64, at.y(), 28, Align.CENTER, side.color);
      }
    }
  }

  /** Each number lands large, settles, and fades before the next. */
  private static void drawCountdown(Graphics graphics, int ticksLeft) {
    double counts = (double) ticksLeft / Court.TICKS_PER_COUNT;
    double age = Math.ceil(counts) - counts;
    if (ticksLeft > 0) {
      graphics.alpha(1 - Easing.IN.at(age));
      graphics.text(
          Integer.toString(Maths.round(counts + age)),
          MIDDLE,
          Court.HEIGHT / 2 - 52,
          Maths.lerp(76, 52, Easing.OUT.at(2 * age)),
          Align.CENTER,
          0xffffff);
      graphics.alpha(1);
    }
  }

  private static void drawServeArrow(Graphics graphics, Side towards) {
    double tip = MIDDLE - towards.facing * 58;
    double back = MIDDLE - towards.facing * 42;
    graphics.line(tip, Court.HEIGHT / 2, back, Court.HEIGHT / 2 - 16, 5, towards.color);
    graphics.line(tip, Court.HEIGHT / 2, back, Court.HEIGHT / 2 + 16, 5, towards.color);
  }
}
