package dev.pekoe.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.maps.MapObject;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StacksTest {
  @ParameterizedTest
  @ValueSource(doubles = {8, 16, 32, 64})
  void aPyramidStandsAndSleepsAtAnySize(double size) {
    Lab lab = new Lab();
    lab.ground();
    Entity top = lab.pyramid(20, size);
    lab.run(300);
    assertThat(-lab.at(top).y() / size).isCloseTo(19.5, withinPercentage(1.5));
    assertThat(lab.at(top).x() / size).isCloseTo(9.5, within(0.1));
    assertThat(lab.bodies()).allMatch(lab.physics::isAsleep);
  }

  @ParameterizedTest
  @ValueSource(doubles = {8, 16, 32, 64})
  void aDroppedTowerStandsAtAnySize(double size) {
    Lab lab = new Lab();
    lab.ground();
    Entity top = null;
    for (int i = 0; i < 12; i++) {
      top = lab.box(i % 3 * size / 40, -(i + 0.6) * size * 1.1, size, size);
    }
    lab.run(600);
    assertThat(-lab.at(top).y() / size).isCloseTo(11.5, within(0.2));
    assertThat(lab.bodies()).allMatch(lab.physics::isAsleep);
  }

  @Test
  void aSceneWithGravityToScaleRunsAlikeAtAnySize() {
    List<Position> ends = new ArrayList<>();
    for (double size : new double[] {1, 8, 64}) {
      Lab lab = new Lab();
      lab.physics.setGravity(0, 25 * size);
      lab.solid(0, size, 400 * size, 2 * size);
      Entity top = lab.pyramid(4, size);
      lab.ball(-5 * size, -size, size / 2, new Velocity(30 * size, 0));
      Position end = lab.run(60).at(top);
      ends.add(new Position(end.x() / size, end.y() / size));
    }
    for (Position end : ends) {
      assertThat(end.x()).isCloseTo(ends.get(0).x(), within(0.05));
      assertThat(end.y()).isCloseTo(ends.get(0).y(), within(0.05));
    }
  }

  @Test
  void lightBoxesBearOneOfAHundredTimesTheirMass() {
    Lab lab = new Lab();
    lab.ground();
    lab.box(0, -16, 32, 32);
    lab.box(0, -48, 32, 32);
    Entity heavy = lab.box(3, -110, 64, 64, new RigidBody().withDensity(25));
    assertThat(lab.run(300).at(heavy).y()).isCloseTo(-96, within(1.5));
    assertThat(lab.physics.isAsleep(heavy)).isTrue();
  }

  @Test
  void aSteadyTickAllocatesNothing() {
    Lab lab = new Lab();
    lab.physics.setSleep(false);
    lab.ground();
    Collisions.addTiles(lab.world, new Lab.Tiles("####"), new Solid());
    lab.pyramid(6, 20);
    Joints.hinge(lab.world, null, lab.box(-200, -200, 80, 10), -200, -200, new Motor(3));
    lab.run(300);
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    lab.run(200);
    assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 200).isLessThan(8);
  }

  @Test
  void nothingCapsSpeedOrSpin() {
    Lab lab = new Lab();
    Entity body = lab.box(0, 0, 8, 8, new Velocity(1e6, 0), new Spin(500));
    lab.run(60);
    assertThat(lab.at(body).x()).isCloseTo(1e6, within(1e-3));
    assertThat(lab.at(body).y()).isCloseTo(Lab.GRAVITY / 2, withinPercentage(1));
    assertThat(lab.angle(body)).isCloseTo(500, within(1e-6));
  }

  @Test
  void aBodyNeedsOnlyAPositionAndACollider() {
    Lab lab = new Lab();
    lab.ground();
    Entity box = lab.world.spawn(new Position(0, -100), new Collider(20, 20), new RigidBody());
    assertThat(lab.run(1).velocity(box).dy()).isCloseTo(Lab.GRAVITY / 60, within(1e-9));
    assertThat(lab.run(120).at(box).y()).isCloseTo(-10, within(0.1));
  }

  @Test
  void aConcaveShapeStaysWhereItsPictureIsAndHoldsWhatFallsIn() {
    Lab lab = new Lab();
    lab.ground();
    Shape cup =
        Shape.polygon(100, -60, 110, -60, 110, -10, 170, -10, 170, -90, 180, -90, 180, 0, 100, 0);
    Entity body = lab.body(0, 0, new ShapeCollider(cup));
    Entity ball = lab.ball(140, -200, 10);
    lab.run(200);
    assertThat(lab.physics.mass(body)).isCloseTo(2100, within(1e-6));
    assertThat(lab.at(body).x()).isCloseTo(0, within(0.2));
    assertThat(lab.at(body).y()).isCloseTo(0, within(0.2));
    assertThat(lab.at(ball).y()).isCloseTo(-20, within(0.3));
  }

  @Test
  void capsulesAndRoundedBoxesRestOnEachOther() {
    Lab lab = new Lab();
    lab.ground();
    lab.body(0, -12, new ShapeCollider(Shape.box(70, 10).withRadius(5)));
    lab.body(0, -40, new ShapeCollider(Shape.capsule(60, 20)));
    Entity top = lab.body(3, -80, new ShapeCollider(Shape.capsule(60, 20)));
    assertThat(lab.run(200).at(top).y()).isCloseTo(-50, within(0.3));
    assertThat(lab.physics.isAsleep(top)).isTrue();
  }

  @Test
  void aBallRestsInAConcaveTile() {
    Lab lab = new Lab();
    Collisions.addTiles(lab.world, new Lab.Tiles("#V#"), new Solid());
    Entity ball = lab.ball(22, -20, 3);
    lab.run(400);
    assertThat(lab.at(ball).x()).isCloseTo(24, within(0.2));
    assertThat(lab.at(ball).y()).isCloseTo(8 - 3 * Math.sqrt(2), within(0.2));
  }

  @Test
  void theOutlinesOfAMapBecomeGround() {
    Lab lab = new Lab();
    lab.physics.addGround(
        List.of(
            MapObject.of(
                MapObject.Shape.POLYLINE,
                new Position(0, 0),
                new Position(100, 50),
                new Position(200, 0)),
            MapObject.of(
                MapObject.Shape.POLYGON,
                new Position(300, 0),
                new Position(400, 50),
                new Position(500, 0),
                new Position(400, 99))));
    RigidBody damped = new RigidBody().withDamping(2, 2);
    Entity first = lab.ball(50, -20, 5, damped);
    Entity second = lab.ball(450, -20, 5, damped);
    lab.run(600);
    assertThat(lab.at(first).x()).isCloseTo(100, within(0.5));
    assertThat(lab.at(second).x()).isCloseTo(400, within(0.5));
    assertThat(lab.at(second).y()).isCloseTo(50 - 5 * Math.sqrt(1.25), within(0.3));
  }
}
