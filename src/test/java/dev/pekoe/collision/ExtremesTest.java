package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.maps.PathFinder;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Detection and queries right up to the limits of place and size. */
class ExtremesTest {
  @Property(seed = "78", tries = 400)
  void aCrowdFarAwayGivesTheResultsThatItGivesAtTheOrigin(@ForAll long seed) {
    Random random = new Random(seed);
    double distance = random.nextBoolean() ? 1e15 : Math.pow(10, random.nextDouble(9, 15));
    // From shapes that rounding moves by their own size, to those that it hardly moves.
    double size = Math.ulp(distance) * Math.pow(2, random.nextDouble(-1, 13));
    double farX = (distance - 80 * size) * (random.nextBoolean() ? 1 : -1);
    double farY = (distance - 80 * size) * random.nextInt(-1, 2);
    boolean swept = random.nextInt(3) == 0;
    Scene far = new Scene();
    Scene near = new Scene();
    for (int i = 0; i < 300; i++) {
      double x = farX + 25 * size * random.nextDouble();
      double y = farY + 25 * size * random.nextDouble();
      double width = size * random.nextDouble(0.25, 1);
      double height = size * random.nextDouble(0.1, i == 0 ? 20 : 1);
      boolean round = random.nextInt(4) == 0;
      Velocity velocity = new Velocity(size * random.nextDouble(-90, 90), size * 20);
      CollisionLayers layers = new CollisionLayers(1 << (i & 1), swept ? 2 >> (i & 1) : -1);
      for (Scene scene : List.of(far, near)) {
        double atX = scene == far ? x : x - farX;
        double atY = scene == far ? y : y - farY;
        Entity shape =
            round ? scene.circle(atX, atY, width / 2) : scene.box(atX, atY, width, height);
        scene.world.add(shape, layers);
        if (swept && i % 3 == 0) {
          scene.world.add(shape, velocity);
          scene.world.add(shape, new Fast());
        }
      }
    }
    if (random.nextInt(4) == 0) {
      far.box(-farX, 0, size, size);
    }
    for (Scene scene : List.of(far, near)) {
      new Schedule().add("collide", Collisions::detect).tick(scene.world);
    }
    assertThat(far.pairs()).isEqualTo(near.pairs()).isNotEmpty();
    for (int i = 0; i < 10; i++) {
      double x = farX + 25 * size * random.nextDouble();
      double y = farY + 25 * size * random.nextDouble();
      double dx = x + size * random.nextDouble(-9, 9) - x;
      double dy = y + size * random.nextDouble(-9, 9) - y;
      assertThat(answers(far.space, x, y, dx, dy, size))
          .isEqualTo(answers(near.space, x - farX, y - farY, dx, dy, size));
    }
  }

  private static List<Entity> answers(
      Space space, double x, double y, double dx, double dy, double size) {
    List<Entity> found = new ArrayList<>();
    space.atPoint(x, y, -1, found::add);
    space.inBox(x, y, size, 2 * size, -1, found::add);
    space.inCircle(x, y, size, -1, found::add);
    found.add(space.nearest(x, y, size, -1));
    found.add(space.ray(x, y, x + dx, y + dy, -1));
    return found;
  }

  @Test
  void everySizeOfShapeAndTheLongestWayFitASmallStack() throws Exception {
    Scene scene = new Scene();
    for (double size = 1e15; size > 1e-150; size /= 4.1) {
      scene.box(0, 0, size, size);
      scene.box(0, 0, size, 1);
    }
    Cells corridor = new Cells(0, 0, 1, 1, 50_000, 1);
    FutureTask<Integer> steps =
        new FutureTask<>(
            () -> {
              scene.tick();
              Position start = new Position(0.5, 0.5);
              return PathFinder.of(corridor).find(start, new Position(49_999.5, 0.5)).size();
            });
    new Thread(null, steps, "small stack", 1).start();
    assertThat(steps.get()).isEqualTo(49_999);
    int count = scene.world.entityCount();
    assertThat(scene.events.size()).isEqualTo(count * (count - 1) / 2);
  }
}
