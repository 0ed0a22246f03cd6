package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IgnoresTest {
  private final Scene scene = new Scene().responding();

  @Test
  void aShellLeavesItsOwnTankAndBouncesOffTheNextInOneTick() {
    Entity own = scene.box(0, 0, 40, 40, new Solid(), new Slide(), new Velocity(0, 0));
    Entity enemy = scene.box(100, 0, 2, 40, new Solid());
    Entity shell =
        scene.circle(
            0, 0, 3, new Velocity(12_000, 0), new Fast(), new Bounce(1, 1), new Ignores(own));
    scene.tick();
    assertThat(scene.pairs()).containsExactly(new CollisionEvent(enemy, shell));
    assertThat(scene.at(shell).x()).isCloseTo(-8, within(1e-3));
    assertThat(scene.at(own).x()).isZero();
  }

  @Test
  void itIsEnoughForTheSolidToNameTheSlider() {
    Entity slider = scene.box(0, 0, 10, 10, new Slide(), new Velocity(600, 0));
    Entity door = scene.box(50, 0, 10, 100, new Solid(), new Ignores(slider));
    scene.box(150, 0, 10, 100, new Solid());
    scene.run(30);
    assertThat(scene.at(slider).x()).isCloseTo(140, within(1e-3));
    assertThat(scene.space.fits(slider, 50, 0)).isTrue();
    assertThat(scene.space.fits(slider, 150, 0)).isFalse();
    assertThat(Collisions.areIgnored(scene.world, slider, door)).isTrue();
  }

  @Test
  void twoBallsPassThroughEachOther() {
    Entity left = scene.circle(0, 0, 10, new Velocity(60, 0), new Bounce(1, 1));
    scene.circle(30, 0, 10, new Velocity(-60, 0), new Bounce(1, 1), new Ignores(left));
    scene.run(30);
    assertThat(scene.velocity(left)).isEqualTo(new Velocity(60, 0));
  }

  @Test
  void aGridOfTilesCanBeIgnored() {
    Entity grid =
        Collisions.addTiles(scene.world, new Cells(40, -50, 10, 10, 1, 10).filled(), new Solid());
    Entity ghost = scene.box(0, 0, 10, 10, new Slide(), new Velocity(600, 0), new Ignores(grid));
    Entity mortal = scene.box(0, 20, 10, 10, new Slide(), new Velocity(600, 0));
    scene.run(10);
    assertThat(scene.at(ghost).x()).isCloseTo(100, within(1e-6));
    assertThat(scene.at(mortal).x()).isCloseTo(35, within(1e-3));
    assertThat(scene.space.fits(ghost, 45, 0)).isTrue();
  }

  @Test
  void anEntityThatTakesTheIndexOfAnIgnoredOneIsMet() {
    Entity tank = scene.box(0, 0, 40, 40);
    Entity shell = scene.circle(0, 0, 3, new Ignores(tank));
    scene.world.despawn(tank);
    Entity next = scene.box(0, 0, 40, 40);
    scene.tick();
    assertThat(next.index()).isEqualTo(tank.index());
    assertThat(scene.pairs()).containsExactly(new CollisionEvent(next, shell));
  }

  /** A still crowd has its pairs cached, and a drifting one has them found on each tick. */
  @ParameterizedTest
  @ValueSource(doubles = {0, 5})
  void aCrowdHasEveryPairButTheIgnoredAsTheyChangeAndAcrossARestore(double speed) {
    Scene plain = new Scene();
    Scene ignoring = new Scene();
    Random random = new Random(1);
    for (int i = 0; i < 1500; i++) {
      double x = random.nextInt(800);
      double y = random.nextInt(800);
      Velocity drift = new Velocity(speed * random.nextGaussian(), speed * random.nextGaussian());
      plain.circle(x, y, 6, drift);
      ignoring.circle(x, y, 6, drift, new Ignores());
    }
    for (int tick = 0; tick < 70; tick++) {
      plain.tick();
      List<CollisionEvent> expected = new ArrayList<>(plain.pairs());
      CollisionEvent dropped = expected.remove(random.nextInt(expected.size()));
      ignoring.world.set(dropped.entityB(), new Ignores(dropped.entityA()));
      Snapshot before = ignoring.world.snapshot();
      ignoring.tick();
      if (tick == 69) {
        ignoring.world.restore(before);
        ignoring.tick();
      }
      assertThat(ignoring.pairs()).isEqualTo(expected);
      ignoring.world.set(dropped.entityB(), new Ignores());
    }
  }
}
