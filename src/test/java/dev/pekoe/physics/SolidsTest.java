package dev.pekoe.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Ignores;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolidsTest {
  private final Lab lab = new Lab();
  private final World world = lab.world;

  @ParameterizedTest
  @ValueSource(strings = {"tiles", "solids", "chain", "turned"})
  void joinsInTheGroundAreNotFelt(String kind) {
    List<Position> points = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      points.add(new Position(16 * i, 0));
      if (kind.equals("solids") || kind.equals("turned")) {
        lab.solid(16 * i + 8, 8, 16, 16, new Rotation(kind.equals("turned") ? i * Math.PI / 2 : 0));
      }
    }
    if (kind.equals("tiles")) {
      Collisions.addTiles(world, new Lab.Tiles("#".repeat(400), "#".repeat(400)), new Solid());
    } else if (kind.equals("chain")) {
      world.spawn(new Position(0, 0), new ShapeCollider(Shape.chain(points)), new Solid());
    }
    Material ice = new Material(0, 0);
    for (double speed : new double[] {7, 60, 333, 2500}) {
      for (int shape = 0; shape < 4; shape++) {
        Entity body =
            switch (shape) {
              case 0 -> lab.box(41, -6, 12, 12, ice);
              case 1 -> lab.box(41, -6, 50, 12, ice, new RigidBody().withFixedRotation());
              case 2 -> lab.body(41, -6, new ShapeCollider(Shape.capsule(30, 12)), ice);
              default -> lab.ball(41, -6, 6, new Spin(speed / 6));
            };
        world.set(body, new Velocity(speed, 0));
        for (int tick = 0; tick < 120; tick++) {
          assertThat(lab.run(1).at(body).y())
              .as("%d at %s", shape, speed)
              .isCloseTo(-6, within(0.05));
        }
        assertThat(lab.velocity(body).dx())
            .as("shape %d", shape)
            .isCloseTo(speed, withinPercentage(0.3));
        world.despawn(body);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGentleRiseIsTakenWithoutABump(boolean filled) {
    for (int i = 0; i < 60; i++) {
      double[] top = {20 * i, -0.1 * i * i, 20 * i + 20, -0.1 * (i + 1) * (i + 1)};
      Shape piece =
          filled
              ? Shape.polygon(top[0], top[1], top[2], top[3], top[2], 50, top[0], 50)
              : Shape.chain(top);
      world.spawn(new Position(0, 0), new ShapeCollider(piece), new Solid());
    }
    lab.solid(-100, 25, 200, 50);
    for (double speed : new double[] {200, 330, 600}) {
      for (Component collider : List.of(new Collider(16, 16), new CircleCollider(8))) {
        Entity body = lab.body(-51, -8, collider, new Velocity(speed, 0), new Material(0, 0));
        while (lab.run(1).velocity(body).dx() > 0) {
          assertThat(lab.physics.isTouching(body)).as("%s at %s", collider, speed).isTrue();
        }
        assertThat(-lab.at(body).y() - 8)
            .isCloseTo(speed * speed / 2 / Lab.GRAVITY, withinPercentage(4));
        world.despawn(body);
      }
    }
  }

  @Test
  void aBallGoesRoundALoop() {
    List<Position> ring = new ArrayList<>();
    for (int i = 0; i <= 48; i++) {
      ring.add(
          new Position(150 * Maths.sin(Maths.TAU * i / 48), 150 * Maths.cos(Maths.TAU * i / 48)));
    }
    world.spawn(new Position(0, 0), new ShapeCollider(Shape.chain(ring)), new Solid());
    Entity ball = lab.ball(0, 139, 10, new Velocity(1300, 0), new Spin(130));
    double highest = 0;
    for (int tick = 0; tick < 60; tick++) {
      Position at = lab.run(1).at(ball);
      assertThat(Maths.length(at.x(), at.y())).isBetween(135.0, 141.0);
      highest = Math.min(highest, at.y());
    }
    assertThat(highest).isLessThan(-135);
  }

  @Test
  void nothingPassesThroughAThinWallAtAnySpeed() {
    lab.solid(1000, 0, 1, 1e8);
    world.spawn(
        new Position(0, 0), new ShapeCollider(Shape.chain(-1000, -5e7, -1000, 5e7)), new Solid());
    Rng random = new Rng(5);
    for (int i = 0; i < 200; i++) {
      double speed = (i % 2 * 2 - 1) * Maths.pow(10, random.between(3.5, 7));
      Entity body =
          lab.body(
              random.between(-900, 900),
              0,
              RandomScene.collider(random, random.between(2, 40)),
              new Velocity(speed, speed * random.between(-0.3, 0.3)),
              new Spin(random.between(-60, 60)),
              new Material(0.5, i % 3 * 0.5));
      for (int tick = 0; tick < 30; tick++) {
        lab.run(1);
        assertThat(lab.physics.centreOfMass(body).x()).as("body %d", i).isBetween(-1000.0, 1000.0);
      }
      world.despawn(body);
    }
  }

  @Test
  void aBodyThatIsStruckOrSqueezedStaysOnItsSideOfAWall() {
    lab.physics.setGravity(0, 0);
    world.spawn(
        new Position(0, 0), new ShapeCollider(Shape.chain(100, -900, 100, 900)), new Solid());
    Entity pea = lab.ball(60, 0, 2);
    lab.box(-500, 0, 80, 80, new RigidBody().withDensity(100), new Velocity(20_000, 0));
    for (int tick = 0; tick < 60; tick++) {
      assertThat(lab.run(1).at(pea).x()).isLessThan(100);
    }
  }

  @Test
  void aFastBodyIsNotStoppedByWhatItOnlyPasses() {
    lab.physics.setGravity(0, 0);
    lab.solid(500, 32, 40, 40);
    Entity ball = lab.ball(0, 0, 10, new Velocity(9000, 0));
    assertThat(lab.run(10).velocity(ball)).isEqualTo(new Velocity(9000, 0));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFlipperHitsTheBallHoweverHardItSwings(boolean byMotor) {
    for (double rate : new double[] {10, 25, 60}) {
      for (double height = 0; height < 40; height += 6.5) {
        Lab lab = new Lab();
        lab.physics.setGravity(0, 0);
        ShapeCollider bat = new ShapeCollider(Shape.capsule(0, 0, 100, 0, 4));
        Entity ball = lab.ball(70, -10 - height, 6);
        Entity flipper;
        if (byMotor) {
          flipper = lab.body(0, 0, bat);
          Joints.hinge(lab.world, null, flipper, 0, 0, new Motor(-rate), new JointLimit(-1, 0));
        } else {
          flipper =
              lab.world.spawn(
                  new Position(0, 0), bat, new Solid(), new Rotation(0), new Spin(-rate));
        }
        while (lab.angle(flipper) > -0.95) {
          Position at = lab.run(1).at(ball);
          assertThat(Maths.atan2(at.y(), at.x()))
              .as("%s %s", rate, height)
              .isLessThan(lab.angle(flipper));
        }
        assertThat(lab.velocity(ball).speed()).isGreaterThan(rate * 40);
      }
    }
  }

  @Test
  void aSolidThatMovesCarriesWhatIsOnIt() {
    Entity lift = lab.solid(0, 10, 200, 20, new Velocity(40, -30));
    Entity glider = lab.solid(1000, 10, 200, 20);
    Entity first = lab.box(0, -10, 20, 20, new Velocity(40, -30));
    Entity second = lab.box(1000, -10, 20, 20, new Velocity(60, 0));
    for (int tick = 1; tick <= 120; tick++) {
      Response.glide(world, glider, new Position(1000 + tick, 10));
      lab.run(1);
    }
    assertThat(lab.at(first).x()).isCloseTo(lab.at(lift).x(), within(0.5));
    assertThat(lab.at(first).y()).isCloseTo(lab.at(lift).y() - 20, within(0.2));
    assertThat(lab.at(second).x()).isCloseTo(1120, within(0.5));
  }

  @Test
  void aConveyorCarriesABoxAtItsSpeed() {
    Entity belt = lab.ground();
    Entity box = lab.box(0, -10, 20, 20);
    lab.run(60);
    world.add(belt, Material.conveyor(50));
    assertThat(lab.run(120).velocity(box).dx()).isCloseTo(50, within(0.1));
  }

  @Test
  void aOneWaySolidIsPassedFromBelowAndHoldsFromAbove() {
    lab.solid(0, 5, 200, 10, new OneWay());
    Entity box = lab.box(0, 60, 20, 20, new Velocity(0, -500));
    Entity weak = lab.ball(50, 60, 10, new Velocity(0, -340));
    assertThat(lab.run(10).velocity(box).dy()).isCloseTo(-500 + Lab.GRAVITY / 6, within(1e-6));
    assertThat(lab.run(120).at(box).y()).isCloseTo(-10, within(0.1));
    assertThat(lab.at(weak).y()).isGreaterThan(500);
  }

  @Test
  void layersIgnoresAndSensorsLetBodiesThrough() {
    Entity ground = lab.ground();
    List<Entity> passing =
        List.of(
            lab.ball(0, -20, 9, new CollisionLayers(2, 2)),
            lab.ball(50, -20, 9, new Ignores(ground)),
            lab.ball(100, -20, 9, new Sensor()));
    Entity resting = lab.ball(150, -20, 9);
    lab.run(60);
    assertThat(passing).allMatch(ball -> lab.at(ball).y() > 400);
    assertThat(lab.at(resting).y()).isCloseTo(-9, within(0.1));
    world.add(ground, new Ignores(resting));
    assertThat(lab.run(60).at(resting).y()).isGreaterThan(400);
  }
}
