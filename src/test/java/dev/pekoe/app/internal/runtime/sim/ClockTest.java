package dev.pekoe.app.internal.runtime.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.arcade.ship.ShipGame;
import dev.pekoe.ecs.Entity;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.testing.RecordingSurface;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClockTest {
  private final Clock clock = new Clock(60, 5);

  @ParameterizedTest
  @ValueSource(ints = {30, 60, 144, 240})
  void anyFrameRateGivesTheSameTicksAndTheSameState(int hertz) {
    Session session = new Session(new PongGame(), 3).autoplay();
    for (int frame = 0; frame <= 10 * hertz; frame++) {
      session.step(clock.ticksDue(frame * 1000.0 / hertz));
    }
    assertThat(session.world().tick()).isBetween(599, 601);
    Session straight = new Session(new PongGame(), 3).autoplay();
    straight.step(session.world().tick());
    assertThat(session.world().hash()).isEqualTo(straight.world().hash());
  }

  @Test
  void theSpeedCanChangeBetweenFramesWithNoJump() {
    clock.ticksDue(60_000, 1);
    assertThat(clock.ticksDue(60_051, 1)).isEqualTo(3);
    assertThat(clock.ticksDue(60_151, 0.5)).isEqualTo(3);
    assertThat(clock.ticksDue(60_201, 0)).isZero();
    assertThat(clock.ticksDue(60_251, 1)).isEqualTo(3);
  }

  @Test
  void jitteryFramesGiveSmoothMotion() {
    Session session = new Session(new ShipGame(), 1);
    Entity dot = session.world().spawn(new Position(0, 0), new Velocity(600, 0));
    Graphics graphics =
        new Graphics(
            new RecordingSurface(),
            session.world(),
            session.simulation().interpolation,
            actions -> "");
    Random random = new Random(1);
    double lastX = 0;
    for (int frame = 0; frame < 300; frame++) {
      session.step(clock.ticksDue(frame * 1000.0 / 60 + random.nextDouble(-0.3, 0.3)));
      session.draw(graphics, new Viewport(1280, 720, 1280, 720), clock.progress());
      double x = graphics.at(dot).x();
      if (frame > 3) {
        assertThat(x - lastX).isCloseTo(10, within(0.4));
      }
      lastX = x;
    }
  }

  @Test
  void aLongGapRunsTheCapAndOwesNothing() {
    clock.ticksDue(0);
    assertThat(clock.ticksDue(10_000)).isEqualTo(5);
    assertThat(clock.ticksDue(10_001)).isZero();
  }

  @Test
  void slowTicksSlowTheGameButNeverLengthenFramesWithoutEnd() {
    double now = 0;
    int ticks = 0;
    for (int frame = 0; frame < 100; frame++) {
      ticks = clock.ticksDue(now);
      now += 17 + 40.0 * ticks;
    }
    assertThat(ticks).isEqualTo(5);
  }

  @Test
  void timeDoesNotCountWhilePaused() {
    clock.ticksDue(0);
    clock.pause();
    assertThat(clock.ticksDue(5000)).isZero();
  }
}
