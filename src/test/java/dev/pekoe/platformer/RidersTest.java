package dev.pekoe.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

/** Rows and stacks of solid walkers, in whatever order they were spawned. */
class RidersTest {
  private static final int SEEDS = 25 * Integer.getInteger("soak.seeds", 4);
  private static final int LONG = 4000;

  @Test
  void rowsOfStacksKeepTheirPlacesOnAnyLift() {
    for (int seed = 0; seed < SEEDS; seed++) {
      ride(seed);
    }
  }

  static void ride(int seed) {
    Random random = new Random(seed);
    Landscape land = new Landscape(1, Landscape.tickRate(seed));
    Entity lift = land.lift(0, 0, 600);
    switch (random.nextInt(3)) {
      case 0 -> land.world.add(lift, new OneWay());
      case 1 -> land.world.add(lift, new Bounce(1, 1));
      default -> {}
    }
    land.run(1);
    List<Rectangle2D> boxes = new ArrayList<>();
    for (double left = -100; left < 0; ) {
      double width = random.nextDouble(4, 40);
      double feet = 0;
      for (int level = random.nextInt(1, 5); level > 0; level--) {
        double height = random.nextDouble(2, 40);
        feet -= height;
        boxes.add(new Rectangle2D.Double(left, feet, width, height));
      }
      left += width + (random.nextBoolean() ? 0 : random.nextDouble(2));
    }
    Collections.shuffle(boxes, random);
    List<Entity> riders = new ArrayList<>();
    for (Rectangle2D box : boxes) {
      Entity rider =
          land.walker(
              box.getCenterX(), box.getMaxY(), box.getWidth(), box.getHeight(), new Solid());
      riders.add(rider);
      if (random.nextInt(4) == 0) {
        land.world.add(rider, random.nextBoolean() ? new OneWay() : new Pushable());
      }
    }
    for (int tick = 0; tick < 60; tick++) {
      if (tick % 6 == 0) {
        land.world.set(lift, new Velocity(speed(random), speed(random)));
      }
      land.run(1);
      Position at = land.at(lift);
      for (int i = 0; i < riders.size(); i++) {
        Position rider = land.at(riders.get(i));
        double slipX = rider.x() - at.x() - boxes.get(i).getCenterX();
        double slipY = rider.y() - (at.y() - 4) - boxes.get(i).getCenterY();
        assertThat(Math.hypot(slipX, slipY)).as("seed %d, tick %d", seed, tick).isLessThan(1e-5);
      }
      assertThat(land.crushes()).isEmpty();
    }
  }

  private static double speed(Random random) {
    return random.nextInt(3) == 0 ? 0 : random.nextDouble(-400, 400);
  }

  @Test
  void aVeryLongRowIsPushedWithASmallStack() throws Exception {
    withSmallStack(
        () -> {
          Landscape land = new Landscape(1);
          land.lift(0, 0, 40 * LONG);
          List<Entity> row = new ArrayList<>();
          for (int i = 1; i <= LONG; i++) {
            row.add(land.walker(16 * i, 0, 16, 16, new Solid(), new Pushable(30)));
          }
          Entity hero = land.walker(0, 0, 16, 16, new Run());
          land.run(1);
          land.steer(hero, 1);
          land.run(4);
          assertThat(land.at(row.get(LONG - 1)).x()).isCloseTo(16 * LONG + 2, within(1e-6));
        });
  }

  @Test
  void aVeryHighStackAndAVeryLongRowRideWithASmallStack() throws Exception {
    withSmallStack(
        () -> {
          Landscape land = new Landscape(1);
          Entity lift = land.lift(0, 0, 40 * LONG);
          List<Entity> riders = new ArrayList<>();
          for (int i = LONG; i > 0; i--) {
            riders.add(land.walker(0, -16 * (i - 1), 16, 16, new Solid()));
            riders.add(land.walker(16 * (LONG + 1 - i), 0, 16, 16, new Solid()));
          }
          List<Position> starts = riders.stream().map(land::at).toList();
          land.world.set(lift, new Velocity(60, -60));
          land.run(3);
          for (int i = 0; i < riders.size(); i++) {
            assertThat(land.at(riders.get(i)).x()).isCloseTo(starts.get(i).x() + 3, within(1e-6));
            assertThat(land.at(riders.get(i)).y()).isCloseTo(starts.get(i).y() - 3, within(1e-6));
          }
        });
  }

  /** A browser's stack is far smaller than the JVM's. */
  static void withSmallStack(Runnable test) throws InterruptedException, ExecutionException {
    FutureTask<Void> task = new FutureTask<>(test, null);
    new Thread(null, task, "small stack", 256 << 10).start();
    task.get();
  }
}
