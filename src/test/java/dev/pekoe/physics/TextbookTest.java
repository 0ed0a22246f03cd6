package dev.pekoe.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.GameSystem;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Snapshot;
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

class TextbookTest {
  private final Lab lab = new Lab();
  private final World world = lab.world;

  @Test
  void aPendulumHasItsPeriodAndKeepsSwinging() {
    Entity bob = lab.ball(200 * Maths.sin(0.15), 200 * Maths.cos(0.15), 4);
    Joints.hinge(world, null, bob, 0, 0);
    List<Integer> crossings = new ArrayList<>();
    double widest = 0;
    for (int tick = 0; tick < 1000; tick++) {
      double before = lab.at(bob).x();
      if (before > 0 && lab.run(1).at(bob).x() <= 0) {
        crossings.add(tick);
      } else if (before <= 0) {
        lab.run(1);
      }
      widest = tick > 800 ? Math.max(widest, lab.at(bob).x()) : 0;
    }
    double period = (crossings.get(5) - crossings.get(0)) / 5.0 / 60;
    assertThat(period).isCloseTo(Maths.TAU * Math.sqrt(200 / Lab.GRAVITY), withinPercentage(1));
    assertThat(widest).isCloseTo(200 * Maths.sin(0.15), withinPercentage(3));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.2, 0.5, 0.9})
  void aBlockSlidesFromTheAngleWhoseTangentIsItsFriction(double friction) {
    assertThat(slideOn(friction * 0.98, new Collider(60, 20), friction)).isLessThan(0.5);
    assertThat(slideOn(friction * 1.03, new Collider(60, 20), friction)).isGreaterThan(8);
  }

  @Test
  void aDiscRollsAtTwoThirdsOfASlidersAcceleration() {
    double slider = slideOn(0.3, new CircleCollider(10), 0);
    assertThat(slider)
        .isCloseTo(Lab.GRAVITY * Maths.sin(Maths.atan2(0.3, 1)) * 2, withinPercentage(1));
    assertThat(slideOn(0.3, new CircleCollider(10), 1))
        .isCloseTo(slider * 2 / 3, withinPercentage(1));
  }

  /** How far a shape that is 20 high goes down a slope in two seconds. */
  private static double slideOn(double tangent, Component collider, double friction) {
    Lab lab = new Lab();
    double angle = Maths.atan2(tangent, 1);
    lab.solid(0, 0, 10_000, 20, new Rotation(angle));
    Position start = new Position(20 * Maths.sin(angle), -20 * Maths.cos(angle));
    Entity body =
        lab.body(start.x(), start.y(), collider, new Rotation(angle), new Material(friction, 0));
    Position end = lab.run(120).at(body);
    return Maths.length(end.x() - start.x(), end.y() - start.y());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 0.5, 0.8, 1})
  void aBounceReachesTheSquareOfItsRestitution(double restitution) {
    for (double height = 200; height < 260; height += 7) {
      Lab lab = new Lab();
      lab.ground();
      Material rubber = new Material(0.6, restitution);
      for (Entity body :
          List.of(
              lab.ball(0, -height - 10, 10, rubber), lab.box(99, -height - 10, 20, 20, rubber))) {
        lab.world.set(body, new Position(lab.at(body).x(), -height - 10));
        lab.world.set(body, new Velocity(0, 0));
        while (lab.velocity(body).dy() >= 0) {
          lab.run(1);
        }
        while (lab.velocity(body).dy() < 0) {
          lab.run(1);
        }
        assertThat(-lab.at(body).y() - 10)
            .isCloseTo(height * restitution * restitution, within(height * 0.02));
      }
    }
  }

  @Test
  void momentumAndAngularMomentumAreKept() {
    lab.physics.setGravity(0, 0);
    Rng random = new Rng(3);
    for (int i = 0; i < 24; i++) {
      Velocity inwards = Velocity.towards(Maths.TAU * i / 24, -random.between(80, 200));
      lab.box(
          Maths.cos(Maths.TAU * i / 24) * 250,
          Maths.sin(Maths.TAU * i / 24) * 250,
          random.between(10, 40),
          random.between(10, 40),
          new Velocity(inwards.dx() + 30 + inwards.dy() / 8, inwards.dy() - inwards.dx() / 8),
          new Spin(random.between(-3, 3)),
          new Material(0, i % 2 * 0.7));
    }
    double[] before = momenta();
    double energy = lab.energy();
    lab.run(300);
    assertThat(lab.energy()).isLessThan(energy * 0.9);
    assertThat(momenta()[0]).isCloseTo(before[0], withinPercentage(1e-6));
    assertThat(momenta()[1]).isCloseTo(before[1], withinPercentage(1e-6));
    assertThat(momenta()[2]).isCloseTo(before[2], withinPercentage(2));
  }

  private double[] momenta() {
    double[] sums = new double[3];
    for (Entity body : lab.bodies()) {
      double x = lab.physics.mass(body) * lab.velocity(body).dx();
      double y = lab.physics.mass(body) * lab.velocity(body).dy();
      sums[0] += x;
      sums[1] += y;
      sums[2] +=
          lab.at(body).x() * y - lab.at(body).y() * x + lab.physics.inertia(body) * lab.spin(body);
    }
    return sums;
  }

  @Test
  void equalBallsTradeTheirSpeeds() {
    lab.physics.setGravity(0, 0);
    Entity cue = lab.ball(0, 0, 10, new Velocity(600, 0), new Material(0, 1));
    Entity struck = lab.ball(103, 0, 10);
    lab.run(30);
    assertThat(lab.velocity(cue).dx()).isCloseTo(0, within(1.0));
    assertThat(lab.velocity(struck).dx()).isCloseTo(600, within(1.0));
  }

  @Test
  void forcesImpulsesAndTorquesFollowNewton() {
    Entity hovering = lab.box(0, 0, 20, 10);
    Entity kicked = lab.box(500, 0, 20, 10, new RigidBody().withGravityScale(0).withDensity(2));
    assertThat(lab.physics.mass(kicked)).isCloseTo(400, within(1e-9));
    assertThat(lab.physics.inertia(kicked)).isCloseTo(400 * 500 / 12.0, within(1e-9));
    lab.physics.applyImpulse(kicked, 0, 4000, new Position(510, 0));
    assertThat(lab.velocity(kicked).dy()).isCloseTo(10, within(1e-9));
    assertThat(lab.spin(kicked)).isCloseTo(2.4, within(1e-9));
    for (int tick = 0; tick < 60; tick++) {
      lab.physics.applyForce(hovering, 0, -lab.physics.weight(hovering));
      lab.physics.applyTorque(hovering, 3 * lab.physics.inertia(hovering));
      lab.run(1);
    }
    assertThat(lab.at(hovering).y()).isCloseTo(0, within(1e-6));
    assertThat(lab.spin(hovering)).isCloseTo(3, within(1e-6));
  }

  @Test
  void dampingAndFixedRotationHold() {
    lab.physics.setGravity(0, 0);
    Entity damped =
        lab.ball(0, 0, 9, new RigidBody().withDamping(1, 2), new Velocity(100, 0), new Spin(10));
    Entity upright = lab.box(0, 500, 9, 9, new RigidBody().withFixedRotation());
    lab.physics.applyImpulse(upright, 500, 0, new Position(0, 400));
    lab.run(60);
    assertThat(lab.velocity(damped).dx()).isCloseTo(100 * Maths.exp(-1), withinPercentage(1));
    assertThat(lab.spin(damped)).isCloseTo(10 * Maths.exp(-2), withinPercentage(1));
    assertThat(lab.angle(upright)).isZero();
  }

  @Test
  void anExplosionReachesTheFarEndOfABodyThatHasJustBeenMovedAndReshaped() {
    Entity plank = lab.ball(5000, 0, 10);
    lab.run(1);
    lab.world.set(plank, new Position(400, 0));
    lab.world.add(plank, new ShapeCollider(Shape.box(20, 20).at(-360, 0)));
    lab.physics.explode(0, 0, 50, 800);
    assertThat(lab.velocity(plank).dx()).isCloseTo(320, within(1e-6));
  }

  @Test
  void eachExplosionOfASystemSeesWhatThatSystemHasChangedSoFar() {
    Entity moved = lab.ball(5000, 0, 10);
    Entity reshaped = lab.ball(400, 1000, 10);
    Entity regrown = lab.ball(400, 2000, 10);
    lab.world.add(regrown, new ShapeCollider(Shape.box(20, 20)));
    ShapeCollider plank = new ShapeCollider(Shape.box(20, 20).at(-360, 0));
    GameSystem detonate =
        world -> {
          lab.physics.explode(0, 0, 50, 800);
          world.set(moved, new Position(40, 0));
          lab.physics.explode(0, 0, 50, 800);
          world.set(regrown, plank);
          lab.physics.explode(0, 2000, 50, 800);
          world.add(reshaped, plank);
          lab.physics.explode(0, 1000, 50, 800);
        };
    new Schedule().add("detonate", detonate).tick(lab.world);
    for (Entity body : new Entity[] {moved, reshaped, regrown}) {
      assertThat(lab.velocity(body).dx()).isCloseTo(320, within(1e-6));
    }
  }

  @Test
  void anExplosionSkipsABodyThatTheRunningSystemHasJustRemoved() {
    Entity bomb = lab.ball(0, 0, 10);
    Entity near = lab.ball(60, 0, 10);
    GameSystem detonate =
        world -> {
          world.remove(bomb, RigidBody.class);
          lab.physics.explode(0, 0, 100, 800);
        };
    new Schedule().add("detonate", detonate).tick(lab.world);
    assertThat(lab.velocity(near).dx()).isCloseTo(400, within(1e-6));
  }

  @Test
  void isTouchingFollowsStepsAndRestores() {
    lab.solid(0, 100, 200, 20);
    Entity ball = lab.ball(0, 0, 10);
    Snapshot falling = lab.run(1).world.snapshot();
    assertThat(lab.physics.isTouching(ball)).isFalse();
    assertThat(lab.run(60).physics.isTouching(ball)).isTrue();
    lab.world.restore(falling);
    assertThat(lab.physics.isTouching(ball)).isFalse();
  }

  @Test
  void anExplosionThrowsWhatIsNearWhateverItsMass() {
    Entity light = lab.ball(-60, 0, 10);
    Entity heavy = lab.ball(60, 0, 10, new RigidBody().withDensity(50));
    Entity far = lab.ball(0, 200, 10);
    lab.physics.explode(0, 0, 100, 800);
    assertThat(lab.velocity(light).dx()).isCloseTo(-400, within(1e-6));
    assertThat(lab.velocity(heavy).dx()).isCloseTo(400, within(1e-6));
    assertThat(lab.velocity(far).speed()).isZero();
  }
}
