package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.testing.RetainedSize;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetectionMemoryTest {
  private static final int COUNT = 25_000;

  private final Scene scene = new Scene();
  private final World world = scene.world;
  private final Random random = new Random(1);

  private void addCrowd(double spacing, double speed) {
    double side = spacing * Math.sqrt(COUNT);
    for (int i = 0; i < COUNT; i++) {
      world.spawn(
          new Position(side * random.nextDouble(), side * random.nextDouble()),
          new Velocity(speed * random.nextGaussian(), speed * random.nextGaussian()),
          new CircleCollider(5 + 10 * random.nextDouble()));
    }
  }

  private long bytesPerEntity() {
    return RetainedSize.of(world) / COUNT;
  }

  @Test
  void aMovingCircleTakesUnder220Bytes() {
    addCrowd(40, 100);
    scene.run(40);
    assertThat(scene.events.size()).isGreaterThan(COUNT / 4);
    assertThat(bytesPerEntity()).isLessThan(220);
  }

  @ParameterizedTest
  @CsvSource({"100, true", "100, false", "0, true", "0, false"})
  void memoryComesBackWhenACrowdLeavesOrLosesItsColliders(double speed, boolean leaves) {
    scene.box(0, 0, 50, 50, new Fast(), new CollisionLayers(2, -1));
    scene.box(9, 0, 50, 50);
    addCrowd(20, speed);
    scene.run(20);
    for (int i = 0; i < 12; i++) {
      scene.space.inBox(0, 0, 1e9, 1e9, -1, unused -> {});
    }
    assertThat(bytesPerEntity()).isGreaterThan(300);

    if (leaves) {
      world.despawnAll(world.query(CircleCollider.class));
    } else {
      world.removeAll(world.query(CircleCollider.class), CircleCollider.class);
    }
    scene.run(30);
    assertThat(scene.pairs()).hasSize(1);
    // A few ints stay for each index ever used. Those who stay also keep components and handles.
    assertThat(bytesPerEntity()).isLessThan(leaves ? 40 : 110);
  }

  @Test
  void memoryForContactsComesBackWhenAHeapSpreadsOut() {
    addCrowd(8, 100);
    scene.run(3);
    assertThat(bytesPerEntity()).isGreaterThan(400);
    for (Entity entity : world.query(Position.class).entities()) {
      world.set(entity, new Position(9000 * random.nextDouble(), 9000 * random.nextDouble()));
    }
    scene.run(3);
    assertThat(bytesPerEntity()).isLessThan(240);
  }
}
