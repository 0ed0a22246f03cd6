package dev.pekoe.arcade.pong;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.app.GameOver;
import dev.pekoe.app.Rewind;
import dev.pekoe.app.Session;
import dev.pekoe.arcade.pong.Court.Ball;
import dev.pekoe.arcade.pong.Court.Replay;
import dev.pekoe.arcade.pong.Court.Score;
import dev.pekoe.arcade.pong.Court.Serve;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.audio.SoundCue;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.testing.RecordingSurface;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PongTest {
  private final Session session = new Session(new PongGame(), 1, Map.of("players", 2));
  private final World world = session.world();
  private final Entity ball = world.query(Ball.class).single();

  private void shoot(double x, double y, double dx, double dy, int ticks) {
    world.removeState(Serve.class);
    world.set(ball, new Position(x, y));
    world.set(ball, new Velocity(dx, dy));
    session.step(ticks);
  }

  private List<String> sounds() {
    return AudioManager.of(world).drain().stream().map(SoundCue::key).toList();
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "33, 0.475", "-33, -0.475"})
  void whereTheBallMeetsThePaddleSetsItsAngleAndItSpeedsUp(double offset, double angle) {
    shoot(120, 360 + offset, -520, 0, 10);
    Velocity velocity = world.get(ball, Velocity.class);
    assertThat(Math.atan2(velocity.dy(), velocity.dx())).isCloseTo(angle, within(1e-9));
    assertThat(velocity.speed()).isGreaterThan(550);
    assertThat(sounds()).containsExactly("assets/paddle.wav");
  }

  @Test
  void aMovingPaddleCurvesTheBallItsOwnWay() {
    session.controls().hold(Court.DOWN, true);
    shoot(78, 370, -520, 0, 1);
    double leaving = world.get(ball, Velocity.class).dy();
    session.step(30);
    assertThat(world.get(ball, Velocity.class).dy()).isGreaterThan(leaving + 100);
  }

  @Test
  void aServeIsCountedDownAndMatchPointIsShown() {
    world.setState(new Score(10, 9));
    RecordingSurface surface = new RecordingSurface();
    Graphics graphics =
        new Graphics(surface, world, session.simulation().interpolation, actions -> "");
    for (int count = 3; count >= 1; count--) {
      session.draw(graphics, new Viewport(1280, 720, 1280, 720), 1);
      assertThat(surface.texts).endsWith("" + count).containsOnlyOnce("MATCH POINT");
      assertThat(world.get(ball, Velocity.class).speed()).isZero();
      surface.texts.clear();
      session.step(Court.TICKS_PER_COUNT);
    }
    session.step(1);
    assertThat(world.get(ball, Velocity.class).speed()).isPositive();
  }

  @ParameterizedTest
  @CsvSource({"1, 18, 20", "2, 5, 17", "3, 0, 4"})
  void theBotWinsLessAtEachLevel(int level, int least, int most) {
    long wins =
        IntStream.range(0, 20)
            .filter(
                seed -> {
                  Session match =
                      new Session(new PongGame(), seed, Map.of("level", level)).autoplay();
                  assertThat(match.step(36_000)).isLessThan(36_000);
                  return match.world().state(Score.class).left()
                      > match.world().state(Score.class).right();
                })
            .count();
    assertThat((int) wins).isBetween(least, most);
  }

  @Test
  void wallsAndPointsHaveTheirSounds() {
    shoot(200, 40, -600, -200, 30);
    assertThat(sounds()).containsExactly("assets/wall.wav", "assets/point.wav", "assets/count.wav");
    assertThat(world.state(Score.class)).isEqualTo(new Score(0, 1));
  }

  @Test
  void eachPlayerMovesTheirOwnPaddleAsFarAsTheWall() {
    session.controls().hold(Court.UP, true);
    session.controls(1).hold(Court.DOWN, true);
    session.step(60);
    assertThat(world.query(Player.class).entities())
        .map(paddle -> world.get(paddle, Position.class).y())
        .containsExactly(72.0, 648.0);
  }

  @Test
  void aMatchIsWonByTwoAndTheLastRallyIsReplayedSlowly() {
    world.setState(new Score(10, 10));
    shoot(1270, 100, 600, 0, 5);
    assertThat(world.hasState(Replay.class)).isFalse();
    Rewind.of(world).clear();
    shoot(700, 100, 600, 0, 61);
    assertThat(world.state(Score.class)).isEqualTo(new Score(12, 10));
    for (int tick = 0; tick < 100; tick++) {
      assertThat(world.get(ball, Position.class).x()).isCloseTo(710 + 5 * tick, within(1e-6));
      session.step(1);
    }
    assertThat(session.step(1000)).isBetween(15, 25);
    assertThat(world.state(GameOver.class)).isEqualTo(new GameOver("Left wins!", "12 – 10"));
  }

  @Test
  void anyKeySkipsTheReplay() {
    world.setState(new Score(10, 0));
    shoot(700, 100, 600, 0, 65);
    session.controls().pressAnyKey();
    assertThat(session.step(1000)).isEqualTo(1);
    session.edit(edited -> edited.removeState(GameOver.class));
    session.edit(edited -> edited.setState(new Replay(50)));
    session.autoplay().controls().pressAnyKey();
    assertThat(session.step(1000)).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void botsEndEveryMatchWithinTenMinutesAndTheBallStaysInTheCourt(int players) {
    for (int seed = 0; seed < 25; seed++) {
      Session match = new Session(new PongGame(), seed, Map.of("players", players)).autoplay();
      Entity played = match.world().query(Ball.class).single();
      while (match.step(1) == 1) {
        double y = match.world().get(played, Position.class).y();
        if (y < 25.99 || y > 694.01 || match.world().tick() > 36_000) {
          throw new AssertionError(
              "Seed " + seed + ", tick " + match.world().tick() + ": the ball is at y = " + y);
        }
      }
      assertThat(match.world().state(Score.class).isWon()).isTrue();
    }
  }
}
