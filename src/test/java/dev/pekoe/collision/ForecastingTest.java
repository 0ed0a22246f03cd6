package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.collision.internal.broadphase.BroadPhase;
import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.collision.internal.contact.OverlappingPairs;
import dev.pekoe.collision.internal.forecast.Forecast;
import dev.pekoe.collision.internal.forecast.ForecastScheduler;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ForecastingTest {
  private static final int COUNT = 700;
  private static final int TICKS = 150;

  /** Shapes on straight paths, a few of which are disturbed on each tick. */
  private static final class Crowd {
    final Scene scene = new Scene();
    final World world = scene.world;
    private final Rng random = world.random();
    private final double unit;
    private final double origin;

    /** Whole numbers make shapes touch exactly, where rounding decides. */
    private final boolean whole;

    private final boolean layered;
    private final boolean withFast;

    Crowd(int seed) {
      Rng choices = new Rng(seed);
      unit = List.of(1.0, 1.0, 0.1, 1e-6, 1e6).get(choices.nextInt(5));
      origin = unit * List.of(0.0, -500.0, 1e8).get(choices.nextInt(3));
      whole = choices.chance(0.5);
      layered = choices.chance(0.3);
      withFast = choices.chance(0.3);
      IntStream.range(0, choices.nextInt(1000)).forEach(i -> random.nextInt());
      IntStream.range(0, COUNT).forEach(i -> add());
    }

    private double number(double least, double most) {
      double value = random.between(least, most);
      return unit * (whole ? Math.floor(value) : value);
    }

    private Position place() {
      return new Position(origin + number(0, 700), origin + number(0, 700));
    }

    private Velocity velocity() {
      return new Velocity(60 * number(-2, 3), 60 * number(-2, 3));
    }

    private CollisionLayers layers() {
      return new CollisionLayers(1 + random.nextInt(3), 1 + random.nextInt(3));
    }

    private void add() {
      Position at = place();
      double size = random.chance(0.01) ? number(100, 200) : number(10, 30);
      Entity shape = scene.shape(random.chance(0.5), at.x(), at.y(), size);
      if (random.chance(0.8)) {
        world.add(shape, velocity());
      }
      if (layered) {
        world.add(shape, layers());
      }
      if (withFast && random.chance(0.02)) {
        world.add(shape, new Fast());
        world.add(shape, new Velocity(60 * number(-9, 9), 60 * number(-9, 9)));
      }
    }

    Crowd disturbed() {
      scene.systems.add("disturb", unused -> disturb());
      return this;
    }

    private void disturb() {
      Entity shape = world.entityAt(random.nextInt(COUNT));
      switch (shape == null ? 0 : random.nextInt(8)) {
        case 0 -> add();
        case 1 -> world.despawn(shape);
        case 2 -> world.set(shape, place());
        case 3 -> world.add(shape, velocity());
        case 4 -> world.add(shape, layered ? layers() : velocity());
        case 5 -> world.add(shape, withFast ? new Fast() : velocity());
        case 6 -> reshape(shape, number(10, 30));
        default -> {
          if (world.has(shape, CircleCollider.class)) {
            reshape(shape, 2 * world.get(shape, CircleCollider.class).radius());
          }
        }
      }
    }

    private void reshape(Entity shape, double size) {
      world.remove(shape, CircleCollider.class);
      world.add(shape, new Collider(size, size));
    }

    boolean hasForecast() {
      return world.service(ContactManager.class).forecasts.isReady();
    }
  }

  /** An index with no past has no forecast. */
  private static int[] freshPairs(World world) {
    BroadPhase fresh = new BroadPhase();
    OverlappingPairs pairs = new OverlappingPairs(fresh.shapes);
    fresh.build(world);
    pairs.clear();
    fresh.findPairs(pairs);
    return pairs.sorted(world.indexLimit()).toArray();
  }

  private static void checkPairs(Scene scene) {
    int[] found =
        scene.pairs().stream()
            .flatMapToInt(pair -> IntStream.of(pair.entityA().index(), pair.entityB().index()))
            .toArray();
    assertThat(found).as("tick %d", scene.world.tick()).isEqualTo(freshPairs(scene.world));
  }

  @Property(seed = "20", tries = 25)
  void aForecastNeverShowsInAResultThroughASeekOrARollback(@ForAll int seed) {
    Crowd crowd = new Crowd(seed);
    crowd.scene.systems.add("check", world -> checkPairs(crowd.scene));
    crowd.disturbed();
    List<Snapshot> snapshots = new ArrayList<>();
    List<String> hashes = new ArrayList<>();
    int forecastTicks = 0;
    for (int tick = 0; tick < TICKS; tick++) {
      snapshots.add(crowd.world.snapshot());
      forecastTicks += crowd.hasForecast() ? 1 : 0;
      crowd.scene.tick();
      hashes.add(crowd.world.hash());
    }
    assertThat(forecastTicks).isGreaterThan(TICKS / 3);

    for (int from : new int[] {TICKS - 1, TICKS - 8, 3, 60}) {
      crowd.world.restore(snapshots.get(from));
      for (int tick = from; tick < TICKS; tick++) {
        crowd.scene.tick();
        assertThat(crowd.world.hash())
            .as("tick %d from %d", tick, from)
            .isEqualTo(hashes.get(tick));
      }
    }
  }

  private static Scene gas() {
    Scene scene = new Scene();
    Rng random = scene.world.random();
    for (int i = 0; i < 2000; i++) {
      Velocity velocity = new Velocity(random.between(-60, 60), random.between(-60, 60));
      scene.circle(random.between(0, 1500), random.between(0, 1500), 10, velocity);
    }
    scene.run(2 * Forecast.TICKS);
    return scene;
  }

  @Test
  void shapesOnCourseAreNotTestedAgainAndQueriesStillFindThem() {
    Scene scene = gas();
    assertThat(scene.pairs()).hasSizeGreaterThan(500).isEqualTo(Oracle.allPairs(scene.world));
    assertThat(scene.world.service(ContactManager.class).pairs.tested).isZero();
    Entity some = scene.world.entityAt(7);
    assertThat(scene.space.nearest(scene.at(some).x(), scene.at(some).y(), 1, CollisionLayers.ALL))
        .isNotNull();
  }

  @Test
  void itRestsWhileAllTurnAndThenStartsAgain() {
    Scene scene = gas().falling();
    ForecastScheduler forecasting = scene.world.service(ContactManager.class).forecasts;
    for (int tick = 0; tick < 2 * ForecastScheduler.PAUSE_TICKS; tick++) {
      scene.tick();
      assertThat(forecasting.isReady()).isFalse();
    }
    scene.gravity = 0;
    scene.world.addAll(scene.world.query(Velocity.class), new Velocity(30, 0));
    scene.run(ForecastScheduler.PAUSE_TICKS + 2 * Forecast.TICKS);
    assertThat(forecasting.isReady()).isTrue();
    assertThat(scene.pairs()).isEqualTo(Oracle.allPairs(scene.world));
  }
}
