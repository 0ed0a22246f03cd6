package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts the bytes in the arrays that detection and queries hold. */
class DetectionMemoryTest {
  private static final int COUNT = 20_000;
  private static final Map<Class<?>, Integer> BYTES =
      Map.of(double[].class, 8, int[].class, 4, byte[].class, 1, boolean[].class, 1);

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
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    try {
      return (bytes(world.service(ContactManager.class), seen) + bytes(scene.space, seen)) / COUNT;
    } catch (IllegalAccessException e) {
      throw new AssertionError(e);
    }
  }

  private static long bytes(@Nullable Object object, Set<Object> seen)
      throws IllegalAccessException {
    long sum = 0;
    if (object == null || !seen.add(object)) {
      return 0;
    } else if (BYTES.containsKey(object.getClass())) {
      return (long) BYTES.get(object.getClass()) * Array.getLength(object);
    } else if (object instanceof List<?> list) {
      for (Object item : list) {
        sum += bytes(item, seen);
      }
    }
    for (Class<?> type = object.getClass();
        type.getName().startsWith("dev.pekoe.collision");
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        field.setAccessible(true);
        sum += Modifier.isStatic(field.getModifiers()) ? 0 : bytes(field.get(object), seen);
      }
    }
    return sum;
  }

  @Test
  void aMovingCircleTakesAbout120Bytes() {
    addCrowd(40, 100);
    scene.run(40);
    assertThat(scene.events.size()).isGreaterThan(COUNT / 4);
    assertThat(bytesPerEntity()).isBetween(60L, 125L);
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
    world.snapshot();
    assertThat(bytesPerEntity()).isGreaterThan(200);

    if (leaves) {
      world.despawnAll(world.query(CircleCollider.class));
    } else {
      world.removeAll(world.query(CircleCollider.class), CircleCollider.class);
    }
    scene.run(3);
    assertThat(scene.pairs()).hasSize(1);
    // What stays is a few values for each index that the world has ever used.
    assertThat(bytesPerEntity()).isLessThan(20);
  }

  @Test
  void memoryForContactsComesBackWhenAHeapSpreadsOut() {
    addCrowd(8, 100);
    scene.run(3);
    assertThat(bytesPerEntity()).isGreaterThan(300);
    for (Entity entity : world.query(Position.class).entities()) {
      world.set(entity, new Position(8000 * random.nextDouble(), 8000 * random.nextDouble()));
    }
    scene.run(3);
    assertThat(bytesPerEntity()).isLessThan(125);
  }
}
