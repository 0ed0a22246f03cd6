package dev.pekoe.graphics;

import static dev.pekoe.graphics.Timeline.alpha;
import static dev.pekoe.graphics.Timeline.move;
import static dev.pekoe.graphics.Timeline.pause;
import static dev.pekoe.graphics.Timeline.scale;
import static dev.pekoe.graphics.Timeline.sequence;
import static dev.pekoe.graphics.Timeline.tint;
import static dev.pekoe.graphics.Timeline.together;
import static dev.pekoe.graphics.Timeline.x;
import static dev.pekoe.math.Easing.LINEAR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Easing;
import dev.pekoe.motion.Hierarchy;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Parent;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TweensTest {
  /** A tick is a tenth of a second. */
  private final World world = new World(0, 10);

  private final List<String> ends = new ArrayList<>();
  private final Schedule systems =
      new Schedule()
          .add("tweens", Tweens::run)
          .add(
              "listen",
              running ->
                  running
                      .events(Tweens.Finished.class)
                      .forEach(end -> ends.add(end.name() + "@" + running.tick())));
  private final Entity entity = world.spawn(new Position(0, 0));

  private void assertXs(Timeline timeline, double... expected) {
    Tweens.play(world, entity, timeline);
    double[] seen = new double[expected.length];
    for (int i = 0; i < seen.length; i++) {
      systems.tick(world);
      seen[i] = world.get(entity, Position.class).x();
    }
    assertThat(seen).containsExactly(expected, within(1e-9));
  }

  @Test
  void aSequenceGoesOnFromWhereEachPartEnded() {
    assertXs(
        sequence(x(10, 0.2, LINEAR), pause(0.1), x(30, 0.3, LINEAR).relative(), x(7, 0, LINEAR))
            .delay(0.1)
            .named("walk"),
        0,
        5,
        10,
        10,
        20,
        30,
        7,
        7);
    assertThat(ends).containsExactly("walk@7");
    assertThat(world.has(entity, Tweens.class)).isFalse();
  }

  @Test
  void theOrderOfDelayAndRepeatCounts() {
    assertXs(x(10, 0.2, LINEAR).from(0).delay(0.1).repeat(2), 0, 5, 10, 10, 5, 10, 10);
    assertXs(x(10, 0.2, LINEAR).from(0).repeat(2).delay(0.1), 10, 5, 10, 5, 10, 10);
  }

  @Test
  void aYoyoRetracesAWholeSequenceAndLoopsNest() {
    Timeline there = sequence(x(10, 0.2, LINEAR), x(40, 0.1, LINEAR));
    assertXs(there.yoyo().repeat(2), 5, 10, 40, 10, 5, 0, 5, 10, 40, 10, 5, 0, 0);
    Timeline twice = x(2, 0.2, LINEAR).repeat(2);
    assertXs(sequence(x(0, 0.1, LINEAR), twice.delay(0.1).forever()), 0, 0, 1, 2, 1, 2, 2, 1, 2);
  }

  @Test
  void instantChangesAtBothEndsOfALoopKeepTheirOrder() {
    assertXs(
        sequence(x(1, 0, LINEAR), pause(0.3), x(2, 0, LINEAR)).repeat(3),
        1,
        1,
        1,
        1,
        1,
        1,
        1,
        1,
        2);
  }

  @Test
  void aLoopDoesNotDrift() {
    Tweens.play(world, entity, x(3, 0.3, LINEAR).yoyo().forever());
    for (int i = 0; i < 60_000; i++) {
      systems.tick(world);
    }
    assertXs(pause(0), 1, 2, 3, 2, 1, 0);
  }

  @Test
  void severalPlayAtOnceAndAddTheComponentsThatTheyNeed() {
    Tweens.play(world, entity, together(scale(3, 0.2, LINEAR), tint(0xff0000, 0.2, LINEAR)));
    Tweens.play(world, entity, alpha(0, 0.4, LINEAR).named("fade"));
    systems.tick(world);
    assertThat(world.get(entity, Appearance.class)).isEqualTo(new Appearance(2, 0.75, 0));
    assertThat(world.get(entity, Tint.class)).isEqualTo(new Tint(0xff8080));
    Tweens.stop(world, entity, "fade");
    assertThat(Tweens.isPlaying(world, entity, "fade")).isFalse();
    systems.tick(world);
    assertThat(world.get(entity, Appearance.class)).isEqualTo(new Appearance(3, 0.75, 0));
    assertThat(ends).containsExactly("@2");
  }

  @Test
  void aNamedTimelineRestartsAndAnOvershootStaysInItsChannel() {
    Timeline hurt = tint(0x00ff00, 1, Easing.OUT_BACK).from(0xff0000).named("hurt");
    for (int i = 0; i < 2000; i++) {
      Tweens.play(world, entity, hurt);
    }
    for (int i = 0; i < 6; i++) {
      systems.tick(world);
    }
    assertThat(world.get(entity, Tint.class)).isEqualTo(new Tint(0x00ff00));
  }

  @Test
  void everySequenceEndsExactlyAndOnTheNearestTickHoweverShortItsParts() {
    Random random = new Random(28);
    for (int i = 0; i < 500; i++) {
      Timeline timeline = x(1, 0.001, LINEAR).relative();
      int parts = 1 + random.nextInt(6);
      for (int part = 1; part < parts; part++) {
        Easing easing = Easing.values()[random.nextInt(Easing.values().length)];
        double seconds = random.nextInt(3) * random.nextDouble() * 0.2;
        timeline = sequence(timeline, x(1, seconds, easing).relative());
      }
      boolean back = random.nextBoolean();
      timeline = (back ? timeline.yoyo() : timeline).repeat(1 + random.nextInt(4));
      Entity mover = world.spawn(new Position(0, 0), Tweens.of(timeline));
      int start = world.tick();
      while (world.has(mover, Tweens.class)) {
        systems.tick(world);
      }
      assertThat(world.get(mover, Position.class).x())
          .as("%s", timeline)
          .isEqualTo(back ? 0 : parts);
      assertThat(world.tick() - start).isEqualTo(Math.max(1, Math.round(timeline.seconds() * 10)));
    }
  }

  @Test
  void onAChildBothKindsOfTweenAreLocal() {
    world.set(entity, new Position(100, 0));
    Entity child =
        Hierarchy.spawn(
            world,
            new Parent(entity, 0, 0),
            Tweens.of(x(8, 0.1, LINEAR)),
            new Tween(Tween.Target.Y, 0, 5, 0.1, LINEAR));
    systems.add("tween", Tween::run).add("children", Hierarchy::run).tick(world);
    assertThat(world.get(child, Position.class)).isEqualTo(new Position(108, 5));
  }

  @Test
  void aSolidPushesAsItGoesButNotAsItJumpsToItsStart() {
    Collisions.install(world);
    systems
        .add("move", Motion::move)
        .add("collide", Collisions::detect)
        .add("slide", Response::slide);
    Timeline sweep = sequence(x(200, 0, LINEAR).from(200), move(400, 0, 0.2, LINEAR));
    world.spawn(new Position(0, 0), new Collider(2, 40), new Solid(), Tweens.of(sweep));
    List<Entity> crates = new ArrayList<>();
    for (int place : List.of(100, 250)) {
      crates.add(
          world.spawn(new Position(place, 0), new Collider(2, 2), new Slide(), new Velocity(0, 0)));
    }
    systems.tick(world);
    assertThat(world.get(crates.get(0), Position.class).x()).isEqualTo(100);
    assertThat(world.get(crates.get(1), Position.class).x()).isCloseTo(302, within(1e-3));
  }

  @Test
  void whatCannotPlayIsRefusedAsItIsMade() {
    Timeline endless = pause(1).forever();
    assertThatThrownBy(() -> sequence(endless, pause(1))).hasMessageContaining("forever");
    assertThatThrownBy(endless::yoyo).hasMessageContaining("forever");
    assertThatThrownBy(() -> pause(0).forever()).hasMessageContaining("no time");
    assertThatThrownBy(() -> pause(1).repeat(0)).hasMessageContaining("not 0 times");
    assertThatThrownBy(() -> x(1, -1, LINEAR)).hasMessageContaining("cannot last -1.0 seconds");
    assertThatThrownBy(() -> x(Double.NaN, 1, LINEAR)).hasMessageContaining("not NaN");
    assertThatThrownBy(() -> x(1, 1, LINEAR).repeat(1_000_000_000).yoyo())
        .hasMessageContaining("more than 10000");
  }

  @ParameterizedTest
  @EnumSource
  void anEasingGoesFromZeroToOneWithNoJump(Easing easing) {
    assertThat(easing.at(0)).isCloseTo(0, within(1e-15));
    assertThat(easing.at(1)).isCloseTo(1, within(1e-15));
    for (int i = 0; i < 10_000; i++) {
      assertThat(Math.abs(easing.at((i + 1) / 1e4) - easing.at(i / 1e4))).isLessThan(0.02);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "IN_QUAD, 0.0625",
    "OUT_QUART, 0.6836",
    "IN_OUT_QUINT, 0.0156",
    "OUT_SINE, 0.3827",
    "OUT_EXPO, 0.8240",
    "IN_CIRC, 0.0318",
    "OUT_ELASTIC, 0.9120",
    "OUT_BOUNCE, 0.4727",
    "IN_BACK, -0.0641"
  })
  void anEasingHasItsUsualValueAQuarterOfTheWay(Easing easing, double value) {
    assertThat(easing.at(0.25)).isCloseTo(value, within(1e-4));
  }
}
