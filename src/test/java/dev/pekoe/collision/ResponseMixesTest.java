package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bodies with every mix of the response components, in a closed room. */
class ResponseMixesTest {
  private static final int SEEDS = 25 * Integer.getInteger("soak.seeds", 4);
  private static final double ROOM = 160;
  private static final double SPEED = 200;

  /** The top speed if one of the 16 bodies had the energy of all. */
  private static final double ALL_IN_ONE = 4 * SPEED;

  private static Scene room(Random random, boolean bounded) {
    Scene scene = new Scene().responding().within(new Bounds(0, 0, ROOM, ROOM));
    scene.gridded = random.nextBoolean();
    for (int side = 0; !bounded && side < 2; side++) {
      scene.tiles(-16, side * (ROOM + 16) - 16, ROOM + 32, 16, 4, 1);
      scene.tiles(side * (ROOM + 16) - 16, 0, 16, ROOM, 1, 4);
    }
    return scene;
  }

  private static List<Entity> fill(
      Scene scene, Random random, Function<Integer, List<Component>> parts) {
    List<Entity> bodies = new ArrayList<>();
    int shapes = random.nextInt(3);
    for (int i = 0; i < 16; i++) {
      int row = i / 4;
      boolean round = shapes == 2 ? random.nextBoolean() : shapes == 0;
      Velocity velocity = Velocity.towards(random.nextDouble(2 * Math.PI), SPEED);
      Entity body =
          scene.shape(round, 20 + 40 * (i % 4), 20 + 40 * row, random.nextDouble(6, 20), velocity);
      parts.apply(i).forEach(part -> scene.world.add(body, part));
      bodies.add(body);
    }
    return bodies;
  }

  private static List<Component> mix(int bits, double restitution) {
    List<Component> all =
        List.of(
            new Slide(),
            new Bounce(1, restitution),
            new Solid(),
            new OneWay(),
            new Footing(),
            new Fast(),
            new Confined(restitution));
    List<Component> chosen = new ArrayList<>();
    for (int bit = 0; bit < all.size(); bit++) {
      if ((bits & 1 << bit) != 0) {
        chosen.add(all.get(bit));
      }
    }
    return chosen;
  }

  @Test
  void noMixGainsSpeedOrLeavesTheRoom() {
    for (int seed = 0; seed < 128 + SEEDS; seed++) {
      mixed(seed);
    }
  }

  /** The first 128 seeds give all bodies one mix, and the later ones have two mixes meet. */
  static void mixed(int seed) {
    Random random = new Random(31L * seed);
    int[] mixes = {seed % 128, seed < 128 ? seed : random.nextInt(128)};
    if ((mixes[0] & 3) == 0 || (mixes[1] & 3) == 0) {
      return;
    }
    Scene scene = room(random, (mixes[0] & mixes[1] & 64) != 0 && random.nextBoolean());
    double restitution = random.nextInt(3) == 0 ? 0.9 : 1;
    List<Entity> bodies = fill(scene, random, i -> mix(mixes[i % 2], restitution));
    String what = "seed " + seed + ", " + Arrays.toString(mixes);
    double most = seed < 128 || ((mixes[0] | mixes[1]) & 4) == 0 ? ALL_IN_ONE : 4 * ALL_IN_ONE;
    if (seed >= 128 && (isPowered(mixes[0]) || isPowered(mixes[1]))) {
      // A paddle that squeezes a body against a wall shoots it out, at any speed.
      most = Double.MAX_VALUE;
    }
    for (int tick = 0; tick < 400; tick++) {
      scene.tick();
      for (Entity body : bodies) {
        Oracle.Shape shape = Oracle.of(scene.world, body);
        double reach =
            Math.max(
                Math.abs(shape.x() - ROOM / 2) + shape.halfWidth(),
                Math.abs(shape.y() - ROOM / 2) + shape.halfHeight());
        if (scene.velocity(body).speed() > most || reach > ROOM / 2 + 1e-4) {
          throw new AssertionError(what + ", tick " + tick + ": " + scene.velocity(body) + shape);
        }
        if (!scene.world.has(body, Solid.class) && tick > 0) {
          assertOutsideSolids(scene, shape, bodies, what);
        }
      }
    }
  }

  /** Whether a mix is a solid that slides or is one-way, which no ball can slow. */
  private static boolean isPowered(int mix) {
    return (mix & 4) != 0 && (mix & 9) != 0;
  }

  private static void assertOutsideSolids(
      Scene scene, Oracle.Shape shape, List<Entity> all, String what) {
    for (Entity other : all) {
      if (scene.world.has(other, Solid.class)
          && !scene.world.has(other, OneWay.class)
          && Oracle.gap(shape, Oracle.of(scene.world, other)) < -1e-4) {
        assertThat(scene.crushes())
            .as("%s, tick %d", what, scene.world.tick())
            .contains(new CollisionEvent(shape.entity(), other));
      }
    }
  }

  @Test
  void solidBouncersOfAnyMassKeepTheirEnergy() {
    for (int seed = 0; seed < SEEDS / 4; seed++) {
      Random random = new Random(seed);
      Scene scene = room(random, false);
      List<Entity> balls =
          fill(scene, random, i -> List.of(new Solid(), new Bounce(random.nextDouble(1, 20), 1)));
      double before = energy(scene, balls);
      scene.run(600);
      assertThat(energy(scene, balls) / before).as("seed %d", seed).isCloseTo(1, within(1e-6));
    }
  }

  @Test
  void ballsAmongSolidBouncersDoNotHeatUp() {
    for (int seed = 0; seed < 4 + SEEDS / 16; seed++) {
      Random random = new Random(7919L * seed);
      Scene scene = room(random, false);
      List<Entity> bodies =
          fill(
              scene,
              random,
              i -> {
                Bounce bounce = new Bounce(random.nextDouble(1, 20), 1);
                return i % 2 == 0 ? List.of(bounce, new Solid()) : List.of(bounce);
              });
      double before = energy(scene, bodies);
      for (int second = 0; second < 30; second++) {
        scene.run(60);
        // A solid gives a ball at most its own energy, and never gains any.
        assertThat(energy(scene, bodies) / before).as("seed %d", seed).isLessThan(bodies.size());
      }
    }
  }

  private static double energy(Scene scene, List<Entity> balls) {
    return balls.stream()
        .mapToDouble(
            ball ->
                scene.world.get(ball, Bounce.class).mass()
                    * Math.pow(scene.velocity(ball).speed(), 2))
        .sum();
  }

  @ParameterizedTest
  @CsvSource({"1, 1, -100, 100", "3, 1, 0, 200", "1, 0.5, -50, 50"})
  void solidBouncersThatMeetHeadOnPartByMass(
      double mass, double restitution, double left, double right) {
    Scene scene = new Scene().responding();
    Entity a =
        scene.circle(-20, 0, 5, new Velocity(100, 0), new Solid(), new Bounce(mass, restitution));
    Entity b =
        scene.circle(20, 0, 5, new Velocity(-100, 0), new Solid(), new Bounce(1, restitution));
    scene.run(30);
    assertThat(scene.velocity(a).dx()).isCloseTo(left, within(1e-9));
    assertThat(scene.velocity(b).dx()).isCloseTo(right, within(1e-9));
  }

  @Test
  void aBallDoesNotPushASolidThatBounces() {
    Scene scene = new Scene().responding();
    Entity brick = scene.box(0, 0, 80, 10, new Velocity(30, 0), new Solid(), new Bounce(1, 1));
    Entity ball = scene.circle(0, 50, 5, new Velocity(0, -300), new Bounce(100, 1));
    int bounces = 0;
    for (int tick = 0; tick < 30; tick++) {
      scene.tick();
      bounces += scene.bounces();
    }
    assertThat(bounces).isEqualTo(1);
    assertThat(scene.velocity(brick)).isEqualTo(new Velocity(30, 0));
    assertThat(scene.velocity(ball)).isEqualTo(new Velocity(0, 300));
  }

  @Test
  void aRoomOfMixesPlaysOnAsItDidFromItsVeryStart() {
    for (int seed = 0; seed < SEEDS / 4; seed++) {
      Random random = new Random(seed);
      Scene scene = room(random, false);
      fill(scene, random, i -> mix(random.nextInt(128) | 1 << random.nextInt(2), 1));
      scene.box(30, 30, 8, 8, new Velocity(600, 0), new Solid(), new Bounce(1, 1));
      scene.box(42, 30, 8, 8, new Velocity(0, 0), new Solid(), new Slide());
      Snapshot start = scene.world.snapshot();
      scene.run(60);
      String hash = scene.world.hash();
      scene.world.restore(start);
      scene.run(60);
      assertThat(scene.world.hash()).as("seed %d", seed).isEqualTo(hash);
    }
  }
}
