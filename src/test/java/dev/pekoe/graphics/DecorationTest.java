package dev.pekoe.graphics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.ship.ShipGame;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.math.Easing;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Timer;
import dev.pekoe.motion.Timers;
import dev.pekoe.testing.RecordingSurface;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecorationTest {
  private final World world = new Session(new ShipGame(), 0).world();
  private final Effects effects = Effects.of(world);
  private final Schedule systems =
      new Schedule().add("timers", Timers::run).add("tweens", Tween::run);

  private RecordingSurface draw() {
    RecordingSurface surface = new RecordingSurface();
    new Graphics(surface, world, new Interpolation(), actions -> "")
        .frame(new Viewport(100, 100, 100, 100), new Camera(0, 0, 1), 0, () -> {});
    return surface;
  }

  private void run(int ticks) {
    IntStream.range(0, ticks).forEach(i -> systems.tick(world));
  }

  @Test
  void timersLifetimesAndTweensEndOnTheirTick() {
    Entity entity =
        world.spawn(
            new Timer(0.5),
            new Lifetime(1),
            new Position(0, 7),
            new Tween(Tween.Target.X, 0, 80, 0.5, Easing.IN));
    run(15);
    assertThat(world.get(entity, Position.class).x()).isCloseTo(10, within(1e-9));
    run(15);
    assertThat(world.events(Timer.Rang.class)).containsExactly(new Timer.Rang(entity));
    assertThat(world.componentsOf(entity)).hasSize(2).contains(new Position(80, 7));
    run(29);
    assertThat(world.isAlive(entity)).isTrue();
    run(1);
    assertThat(world.isAlive(entity)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"false, 2", "true, 0"})
  void aFlashOnEveryTickShowsAtMostTwiceASecond(boolean reducedMotion, int flashes) {
    effects.adapt(new Display(1, reducedMotion, false, false));
    int started = 0;
    boolean lit = false;
    for (int tick = 0; tick < 60; tick++) {
      effects.flash(0xffffff);
      boolean now = draw().rectangles > 1;
      started += now && !lit ? 1 : 0;
      lit = now;
      effects.advance(world.dt());
    }
    assertThat(started).isEqualTo(flashes);
  }

  @ParameterizedTest
  @CsvSource({"1, 400", "0.25, 100"})
  void aSlowMachineGetsFewerParticles(double detail, int drawn) {
    effects.adapt(new Display(detail, false, false, false));
    effects.burst(new Position(0, 0), new Burst(400, 10, 2, 1, 0));
    assertThat(draw().circles).isEqualTo(drawn);
  }
}
