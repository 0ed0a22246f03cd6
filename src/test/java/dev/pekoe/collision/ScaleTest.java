package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScaleTest {
  private static World crowd(int count, Component... extra) {
    World world = new World(1, 60);
    Collisions.install(world);
    double side = 40 * Math.sqrt(count);
    Rng random = world.random();
    world.setState(new Bounds(0, 0, side, side));
    for (int i = 0; i < count; i++) {
      Entity entity =
          world.spawn(
              new Position(random.between(0, side), random.between(0, side)),
              new Velocity(random.between(-200, 200), random.between(-200, 200)),
              new CircleCollider(random.between(5, 15)),
              new Confined(1));
      Stream.of(extra).forEach(component -> world.add(entity, component));
    }
    return world;
  }

  private final Schedule systems =
      new Schedule()
          .add("move", Motion::move)
          .add("collide", Collisions::detect)
          .add("bounce", Response::bounce)
          .add("confine", Response::confine);

  @Test
  void aSteadyTickAllocatesNothingPerEntityOrContact() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    World world = crowd(20_000, new Bounce(1, 1));
    // The least of many ticks, since a buffer may still grow in any one.
    long least =
        IntStream.range(0, 30)
            .mapToLong(
                tick -> {
                  long before = threads.getCurrentThreadAllocatedBytes();
                  systems.tick(world);
                  return threads.getCurrentThreadAllocatedBytes() - before;
                })
            .min()
            .orElseThrow();
    assertThat(CollisionEvents.of(world).size()).isGreaterThan(1000);
    assertThat(least).isLessThan(2000);
  }

  @Test
  void aMillionMoveAndCollideAndTheLimitIsNamed() {
    World world = crowd(1_000_000);
    Entity last = world.entityAt(999_999);
    Position before = world.get(last, Position.class);
    systems.tick(world);
    assertThat(world.get(last, Position.class)).isNotEqualTo(before);
    assertThat(CollisionEvents.of(world).size()).isBetween(300_000, 500_000);
    IntStream.range(world.entityCount(), World.MAX_ENTITIES).forEach(i -> world.spawn());
    assertThatThrownBy(world::spawn).hasMessageContaining("at most 2000000 entities");
  }
}
