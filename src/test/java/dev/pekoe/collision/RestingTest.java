package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Stacks, pushed rows, heaps and balls under gravity. */
class RestingTest {
  private static Scene onFloor(boolean confined) {
    Scene scene = new Scene().responding().falling();
    if (confined) {
      return scene.within(new Bounds(-2000, -9000, 2000, 0));
    }
    scene.tiles(-2000, 0, 4000, 40, 25, 1);
    return scene;
  }

  /** The floor is an edge, entities, tiles, one-way tiles, or tiles with a slanted underside. */
  private static Scene onAnyFloor(Random random) {
    int kind = random.nextInt(5);
    if (kind < 2) {
      return onFloor(kind == 0);
    }
    Scene scene = new Scene().responding().falling();
    Cells floor = new Cells(-2000, 0, 16, 16, 250, 1);
    for (int column = 0; column < 250; column++) {
      floor.put(column, 0, "#-F".charAt(kind - 2));
    }
    Collisions.addTiles(scene.world, floor, new Solid());
    return scene;
  }

  private static double mass(Random random) {
    return Math.pow(10, random.nextDouble(-3, 3));
  }

  /** Spawns in a random order, so that nothing leans on the order of entities. */
  private static List<Entity> line(
      Scene scene, Random random, int count, boolean upright, double gap, double restitution) {
    boolean round = random.nextInt(3) == 0;
    boolean fast = random.nextInt(3) == 0;
    List<Entity> line = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      line.add(
          scene.shape(round, 0, 0, 32, new Velocity(0, 0), new Bounce(mass(random), restitution)));
    }
    Collections.shuffle(line, random);
    for (int i = 0; i < count; i++) {
      double along = 16 + gap + (32 + gap) * i;
      scene.world.set(line.get(i), upright ? new Position(0, -along) : new Position(along, -16));
      if (fast) {
        scene.world.add(line.get(i), new Fast());
      }
      if (scene.world.hasState(Bounds.class)) {
        scene.world.add(line.get(i), new Confined(restitution));
      }
    }
    return line;
  }

  private static void assertInOrder(
      Scene scene, List<Entity> line, boolean upright, double overlap) {
    for (int i = 1; i < line.size(); i++) {
      Position a = scene.at(line.get(i - 1));
      Position b = scene.at(line.get(i));
      assertThat(upright ? a.y() - b.y() : b.x() - a.x())
          .as("tick %d, body %d", scene.world.tick(), i)
          .isGreaterThan(32 - overlap);
    }
  }

  @Property(seed = "31", tries = 40)
  void aStackOfAnyMassesStaysWhereItWasPut(@ForAll long seed) {
    Random random = new Random(seed);
    Scene scene = onAnyFloor(random);
    List<Entity> stack =
        line(scene, random, 2 + random.nextInt(30), true, 0, random.nextInt(3) * 0.4);
    for (int tick = 0; tick < 200; tick++) {
      scene.tick();
      for (int i = 0; i < stack.size(); i++) {
        assertThat(scene.at(stack.get(i)).y())
            .isCloseTo(-16 - 32 * i, within(tick < 30 ? 1 : 1e-3));
      }
    }
    stack.forEach(body -> assertThat(scene.velocity(body).speed()).isLessThan(1e-3));
  }

  @Property(seed = "32", tries = 40)
  void aDroppedStackKeepsItsOrderAndComesToRest(@ForAll long seed) {
    Random random = new Random(seed);
    Scene scene = onAnyFloor(random);
    double restitution = random.nextInt(3) * 0.25;
    List<Entity> stack =
        line(scene, random, 2 + random.nextInt(10), true, random.nextDouble(40), restitution);
    for (int tick = 0; tick < 900; tick++) {
      scene.tick();
      assertInOrder(scene, stack, true, 1);
    }
    for (int i = 0; i < stack.size(); i++) {
      assertThat(scene.at(stack.get(i)).y()).isCloseTo(-16 - 32 * i, within(1e-3));
      assertThat(scene.velocity(stack.get(i)).speed()).isLessThan(1e-3);
    }
    assertThat(scene.bounces()).isZero();
  }

  @Property(seed = "33", tries = 40)
  void aPushedRowKeepsItsOrderAndRestsAgainstAWall(@ForAll long seed) {
    Random random = new Random(seed);
    Scene scene = onFloor(false);
    scene.gravity *= random.nextInt(2);
    scene.box(701, -100, 2, 200, new Solid());
    List<Entity> row = line(scene, random, 2 + random.nextInt(10), false, random.nextInt(3) * 5, 0);
    boolean bySolid = random.nextBoolean();
    Entity pusher = scene.box(-16, -16, 32, 32, bySolid ? new Solid() : new Bounce(1e4, 0));
    double speed = random.nextDouble(120, 900);
    for (int tick = 0; tick < 500; tick++) {
      boolean stops = bySolid && scene.at(pusher).x() > 700 - 32 * row.size() - 8;
      scene.world.add(pusher, new Velocity(stops ? 0 : speed, 0));
      scene.tick();
      assertInOrder(scene, row, false, 1.01);
    }
    for (int i = 0; i < row.size(); i++) {
      assertThat(scene.at(row.get(i)).x()).isCloseTo(716 - 32 * (row.size() - i), within(1e-3));
      assertThat(scene.velocity(row.get(i)).speed()).isLessThan(1e-3);
    }
    assertThat(scene.crushes().contains(new CollisionEvent(row.get(0), pusher))).isEqualTo(bySolid);
  }

  @Property(seed = "34", tries = 40)
  void aRowThatIsHitMovesOffWithTheSameMomentum(@ForAll long seed) {
    Random random = new Random(seed);
    Scene scene = new Scene().responding();
    List<Entity> row = line(scene, random, 8, false, 0, 0);
    double mass =
        row.stream().mapToDouble(body -> scene.world.get(body, Bounce.class).mass()).sum();
    row.add(0, scene.box(-40, -16, 32, 32, new Bounce(mass, 0), new Velocity(400, 0)));
    scene.run(20);
    assertInOrder(scene, row, false, 1e-3);
    row.forEach(body -> assertThat(scene.velocity(body).dx()).isCloseTo(200, within(1e-3)));
  }

  @Property(seed = "35", tries = 5)
  void aHeapOfBallsOrCratesComesToRest(@ForAll long seed) {
    Random random = new Random(seed);
    Scene scene = onFloor(false);
    scene.box(-104, -500, 8, 1000, new Solid());
    scene.box(104, -500, 8, 1000, new Solid());
    boolean round = random.nextInt(3) > 0;
    Bounce bounce = new Bounce(1, random.nextInt(3) * 0.25);
    for (int i = 0; i < 60; i++) {
      int level = i / 5;
      double x = -76 + 38 * (i % 5) + random.nextDouble(-3, 3);
      scene.shape(
          round,
          x,
          -20 - 36 * level,
          random.nextDouble(18, 30),
          new Velocity(0, 0),
          new Bounce(random.nextDouble(1, 5), bounce.restitution()));
    }
    scene.run(900);
    List<Oracle.Shape> before = Oracle.all(scene.world);
    for (int tick = 0; tick < 60; tick++) {
      scene.tick();
      assertThat(scene.bounces()).isZero();
    }
    List<Oracle.Shape> after = Oracle.all(scene.world);
    for (int i = 0; i < after.size(); i++) {
      Oracle.Shape shape = after.get(i);
      assertThat(Math.hypot(shape.x() - before.get(i).x(), shape.y() - before.get(i).y()))
          .isLessThan(1);
      after
          .subList(0, i)
          .forEach(other -> assertThat(Oracle.gap(shape, other)).isGreaterThan(-0.5));
    }
  }

  @Property(seed = "36", tries = 60)
  void aBallThatLosesEnergyStopsAndReportsNoMoreBounces(@ForAll long seed) {
    Random random = new Random(seed);
    Scene scene = onAnyFloor(random);
    boolean confined = scene.world.hasState(Bounds.class);
    scene.gravity = random.nextDouble(300, 3000);
    double restitution = random.nextDouble(0.95);
    Entity ball = scene.circle(0, -random.nextDouble(20, 400), 10, new Velocity(0, 0));
    scene.world.add(ball, confined ? new Confined(restitution) : new Bounce(1, restitution));
    scene.run(4000);
    for (int tick = 0; tick < 60; tick++) {
      scene.tick();
      assertThat(scene.at(ball).y()).isCloseTo(-10, within(1e-6));
      assertThat(scene.bounces()).isZero();
    }
  }

  @Property(seed = "37", tries = 40)
  void aBallThatLosesNoneKeepsItsHeight(@ForAll long seed) {
    Random random = new Random(seed);
    Scene scene = onAnyFloor(random);
    boolean confined = scene.world.hasState(Bounds.class);
    double drop = random.nextDouble(20, 400);
    Entity ball = scene.circle(0, -10 - drop, 10, new Velocity(0, 0));
    scene.world.add(ball, confined ? new Confined(1) : new Bounce(1, 1));
    scene.run(7000);
    double highest = 0;
    for (int tick = 0; tick < 200; tick++) {
      scene.tick();
      highest = Math.max(highest, -10 - scene.at(ball).y());
    }
    assertThat(highest).isCloseTo(drop, within(0.1));
  }

  @Test
  void aRestingBallThatIsKickedIntoTheFloorBounces() {
    Scene scene = onFloor(false);
    Entity ball = scene.circle(0, -10, 10, new Velocity(0, 0), new Bounce(1, 0.5));
    scene.run(60);
    scene.world.set(ball, new Velocity(0, 600));
    scene.tick();
    assertThat(scene.bounces()).isEqualTo(1);
    assertThat(scene.velocity(ball).dy()).isCloseTo(-300, within(20.0));
  }

  @Test
  void aBlowPassesAlongARowOfTouchingBalls() {
    Scene scene = new Scene().responding();
    List<Entity> balls = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      balls.add(
          scene.circle(
              i == 0 ? -33 : 20 * i,
              0,
              10,
              new Velocity(i == 0 ? 600 : 0, 0),
              new Bounce(1, 0.99)));
    }
    scene.run(20);
    assertThat(scene.velocity(balls.get(5)).dx()).isGreaterThan(570);
  }
}
