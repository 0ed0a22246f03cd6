package dev.pekoe.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvent;
import dev.pekoe.collision.Footing;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A kinematic solid drives a row of crates and heroes, in any direction and at any tick rate. */
class PistonsTest {
  private static final int SEEDS = 50 * Integer.getInteger("soak.seeds", 4);
  private static final double TOLERANCE = 1e-4;

  /** Distances are along the push, from where the piston's face starts. */
  private static final class Row {
    final Random random;
    final Landscape land;
    final int wayX;
    final int wayY;
    final Entity piston;
    final Entity[] bodies;
    final double[] lengths;
    final double[] starts;
    final List<Entity> riders = new ArrayList<>();
    final List<Entity> carriers = new ArrayList<>();
    final boolean walks;
    final boolean glides;
    final double step;
    final String what;

    Row(int seed) {
      random = new Random(7919L * seed);
      what = "seed " + seed;
      land = new Landscape(1, Landscape.tickRate(seed));
      walks = random.nextBoolean();
      int way = random.nextBoolean() ? 1 : -1;
      wayX = walks || random.nextBoolean() ? way : 0;
      wayY = wayX == 0 ? way : 0;
      glides = random.nextBoolean();
      step = random.nextInt(4) == 0 ? random.nextDouble(5, 60) : random.nextDouble(0.5, 5);
      piston = block(-500, 1000);
      if (walks) {
        land.lift(0, 0, 1e5);
      }
      int count = random.nextInt(2, 9);
      bodies = new Entity[count];
      lengths = new double[count];
      starts = new double[count];
      for (int i = 0; i < count; i++) {
        lengths[i] = random.nextBoolean() ? 16 : random.nextDouble(4, 40);
        double gap = random.nextBoolean() ? 0 : random.nextDouble(8);
        starts[i] = gap + (i == 0 ? 0 : starts[i - 1] + lengths[i - 1]);
      }
      List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
      Collections.shuffle(order, random);
      // Two heroes that are no solids would pass each other.
      int heroes = random.nextInt(3);
      order.forEach(i -> spawn(i, i % 2 == heroes && random.nextBoolean()));
    }

    private Entity block(double middle, double length) {
      return land.world.spawn(
          new Position(wayX * middle, wayY * middle),
          wayX == 0 ? new Collider(400, length) : new Collider(length, 400),
          new Velocity(0, 0),
          new Solid());
    }

    private void spawn(int i, boolean hero) {
      double middle = starts[i] + lengths[i] / 2;
      double across = random.nextDouble(8, 30);
      bodies[i] =
          walks
              ? land.walker(wayX * middle, 0, lengths[i], across)
              : land.world.spawn(
                  new Position(wayX * middle, wayY * middle),
                  wayX == 0 ? new Collider(across, lengths[i]) : new Collider(lengths[i], across),
                  new Velocity(0, 0),
                  new Slide());
      if (!hero) {
        land.world.add(bodies[i], new Solid());
      }
      if (walks && !hero && random.nextBoolean()) {
        land.world.add(bodies[i], new Pushable());
        if (random.nextBoolean()) {
          riders.add(land.walker(wayX * middle, -across, lengths[i] / 2, 6, new Solid()));
          carriers.add(bodies[i]);
        }
      }
    }

    void tick(double by) {
      Position at = land.at(piston);
      if (glides) {
        Response.glide(land.world, piston, new Position(at.x() + wayX * by, at.y() + wayY * by));
      } else {
        double speed = by / land.world.dt();
        land.world.set(piston, new Velocity(wayX * speed, wayY * speed));
      }
      for (int i = 0; !walks && i < bodies.length; i++) {
        land.world.set(bodies[i], new Velocity(0, 0));
      }
      land.run(1);
    }

    double along(Entity entity) {
      return land.at(entity).x() * wayX + land.at(entity).y() * wayY;
    }

    double length() {
      return Arrays.stream(lengths).sum();
    }

    /** Each body is where it began, or else flush against the one behind it. */
    void assertPushedTo(double face) {
      double behind = face;
      for (int i = 0; i < bodies.length; i++) {
        behind = Math.max(behind, starts[i]) + lengths[i];
        assertThat(along(bodies[i]) + lengths[i] / 2)
            .as("%s, tick %d, body %d", what, land.world.tick(), i)
            .isCloseTo(behind, within(TOLERANCE));
      }
      for (int i = 0; i < riders.size(); i++) {
        assertThat(along(riders.get(i)))
            .as("%s, tick %d, rider", what, land.world.tick())
            .isCloseTo(along(carriers.get(i)), within(TOLERANCE));
      }
    }
  }

  @Test
  void aRowIsPushedWholeAndOnlyAWallCrushesIt() {
    for (int seed = 0; seed < SEEDS; seed++) {
      drive(seed);
    }
  }

  static void drive(int seed) {
    Row row = new Row(seed);
    double room = 64 + row.random.nextDouble(20);
    Entity wall = row.block(room + row.length() + 8, 16);
    double face = 0;
    while (face + row.step < room) {
      row.tick(row.step);
      face += row.step;
      assertThat(row.land.crushes()).as(row.what).isEmpty();
      row.assertPushedTo(face);
    }
    double depth = Math.min(row.step, row.lengths[0] / 5);
    row.tick(room + depth - face);
    for (int tick = 0; tick < 3; tick++) {
      assertThat(row.land.crushes()).as(row.what).isNotEmpty();
      if (Arrays.stream(row.bodies).allMatch(it -> row.land.world.has(it, Solid.class))) {
        assertThat(row.land.crushes())
            .as(row.what)
            .containsExactly(new CollisionEvent(row.bodies[0], row.piston));
        row.assertPushedTo(room);
      }
      row.tick(0);
    }
    row.land.world.despawn(wall);
    for (int tick = 0; tick < 20; tick++) {
      row.tick(0.1);
    }
    assertThat(row.land.crushes()).as(row.what + ", once the wall has gone").isEmpty();
  }

  @Test
  void heroesThatRunInARowAreNotCrushedInOpenSpace() {
    for (int seed = 0; seed < SEEDS; seed++) {
      struggle(seed);
    }
  }

  static void struggle(int seed) {
    Row row = new Row(seed);
    List<Entity> heroes = new ArrayList<>();
    for (Entity body : row.bodies) {
      if (row.walks && !row.land.world.has(body, Pushable.class) && heroes.isEmpty()) {
        row.land.world.add(body, new Run());
        heroes.add(body);
      } else {
        // A crate that the hero pushes would crush one that is no solid.
        row.land.world.add(body, new Solid());
      }
    }
    for (int tick = 0; tick < 60 && !heroes.isEmpty(); tick++) {
      if (tick % 10 == 0) {
        row.land.steer(heroes.get(0), row.random.nextInt(-1, 2));
      }
      row.tick(row.step);
      assertThat(row.land.crushes()).as("%s, tick %d", row.what, tick).isEmpty();
      double behind = row.along(row.piston) + 500;
      for (int i = 0; i < row.bodies.length; i++) {
        double back = row.along(row.bodies[i]) - row.lengths[i] / 2;
        assertThat(back).as("%s, tick %d", row.what, tick).isGreaterThan(behind - TOLERANCE);
        behind = back + row.lengths[i];
      }
    }
  }

  @Test
  void aLiftRaisesAStackOfSlidersThatFall() {
    for (int seed = 0; seed < SEEDS / 4; seed++) {
      raise(seed);
    }
  }

  static void raise(int seed) {
    Random random = new Random(7919L * seed);
    Landscape land = new Landscape(1);
    Entity lift = land.lift(0, 0, 100);
    if (random.nextBoolean()) {
      land.world.add(lift, new OneWay());
    }
    List<Entity> stack = new ArrayList<>();
    for (int i = 0, count = random.nextInt(2, 7); i < count; i++) {
      stack.add(land.walker(random.nextDouble(-3, 3), -16 * i, 16, 16, new Solid()));
      if (random.nextBoolean()) {
        land.world.remove(stack.get(i), Footing.class);
      }
    }
    double speed = 0;
    for (int tick = 0; tick < 30; tick++) {
      speed += random.nextDouble(40);
      land.world.set(lift, new Velocity(0, -speed));
      land.run(1);
      assertThat(land.crushes()).as("seed %d", seed).isEmpty();
      for (int i = 0; i < stack.size(); i++) {
        assertThat(land.at(lift).y() - land.at(stack.get(i)).y())
            .as("seed %d, tick %d, body %d", seed, tick, i)
            .isCloseTo(12 + 16 * i, within(TOLERANCE));
      }
    }
  }

  @Test
  void aVeryLongRowIsDrivenAgainstAWallWithASmallStack() throws Exception {
    RidersTest.withSmallStack(
        () -> {
          int count = 3000;
          Landscape land = new Landscape(1);
          land.lift(0, 0, 40 * count);
          List<Entity> row = new ArrayList<>();
          for (int i = count; i > 0; i--) {
            row.add(land.walker(16 * i, 0, 16, 16, new Solid()));
          }
          Entity piston = land.lift(0, -12, 16);
          land.lift(16 * count + 19, -12, 16);
          land.world.set(piston, new Velocity(120, 0));
          land.run(1);
          assertThat(land.crushes()).isEmpty();
          land.run(1);
          assertThat(land.at(row.get(0)).x()).isCloseTo(16 * count + 3, within(TOLERANCE));
          assertThat(land.crushes())
              .containsExactly(new CollisionEvent(row.get(count - 1), piston));
        });
  }
}
