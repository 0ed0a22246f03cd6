package dev.pekoe.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JointsTest {
  private final Lab lab = new Lab();
  private final World world = lab.world;

  @ParameterizedTest
  @ValueSource(doubles = {8, 20, 64})
  void aChainHoldsAWeightOfTwentyLinksAndComesToRest(double link) {
    Entity last = null;
    List<Entity> joints = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      Entity next = lab.box(0, (i + 0.5) * link, link / 4, link);
      joints.add(Joints.hinge(world, last, next, 0, i * link));
      last = next;
    }
    Entity weight = lab.box(0, 30.5 * link, link, link, new RigidBody().withDensity(5));
    Joints.hinge(world, last, weight, 0, 30 * link);
    for (int tick = 0; tick < 600; tick++) {
      assertThat(lab.run(1).at(weight).y()).isLessThan(30.5 * link * 1.03);
    }
    assertThat(lab.physics.isAsleep(weight)).isTrue();
    assertThat(lab.physics.jointForce(joints.get(0)))
        .isCloseTo(lab.physics.weight(weight) * 2.5, withinPercentage(2));
  }

  @ParameterizedTest
  @ValueSource(doubles = {8, 20})
  void aChainThatSwingsFromLevelStretchesByUnderThreePercent(double link) {
    Entity last = null;
    List<Entity> joints = new ArrayList<>();
    for (int i = 0; i < 31; i++) {
      Entity next =
          i < 30
              ? lab.box((i + 0.5) * link, 0, link, link / 4)
              : lab.box(30.5 * link, 0, link, link, new RigidBody().withDensity(5));
      joints.add(Joints.hinge(world, last, next, i * link, 0));
      last = next;
    }
    double most = 0;
    for (int tick = 0; tick < 600; tick++) {
      lab.run(1);
      most = Math.max(most, joints.stream().mapToDouble(lab::gap).sum() / (30 * link));
    }
    assertThat(most).isLessThan(0.03);
  }

  @Test
  void wheelsStayOnTheirAxlesUnderTwoHundredTimesTheirMass() {
    lab.ground();
    Entity car = lab.box(0, -90, 120, 20, new RigidBody().withDensity(200 * Math.PI * 144 / 2400));
    List<Entity> axles = new ArrayList<>();
    for (int side = -1; side <= 1; side += 2) {
      axles.add(Joints.wheel(world, car, lab.ball(45 * side, -65, 12), new Motor(15)));
    }
    for (int tick = 0; tick < 300; tick++) {
      lab.run(1);
      for (Entity axle : axles) {
        double along = Joints.travel(world, axle);
        assertThat(Math.abs(along)).isLessThan(12);
        assertThat(lab.gap(axle) * lab.gap(axle) - along * along).isLessThan(1);
      }
    }
    assertThat(lab.velocity(car).dx()).isCloseTo(15 * 12, withinPercentage(3));
  }

  @Test
  void aHingeKeepsItsLimitsAndAMotorItsStrength() {
    Entity arm = lab.box(50, 0, 100, 10);
    double holding = lab.physics.weight(arm) * 50;
    Entity hinge =
        Joints.hinge(
            world, null, arm, 0, 0, new JointLimit(-0.5, 0.25), new Motor(-1, holding * 0.9));
    assertThat(lab.run(120).angle(arm)).isCloseTo(0.25, within(0.01));
    world.set(hinge, new Motor(-1, holding * 1.3));
    assertThat(lab.run(30).spin(arm)).isCloseTo(-1, within(0.02));
    assertThat(lab.run(90).angle(arm)).isCloseTo(-0.5, within(0.01));
    assertThat(lab.physics.jointTorque(hinge))
        .isCloseTo(holding * Maths.cos(0.5), withinPercentage(3));
  }

  @Test
  void aSliderKeepsToItsLine() {
    Entity post = world.spawn(new Position(0, 0));
    Entity block = lab.box(0, 0, 20, 20, new Spin(3));
    Entity slider = Joints.slider(world, post, block, Math.PI / 4, new JointLimit(-30, 100));
    lab.run(120);
    assertThat(Joints.travel(world, slider)).isCloseTo(100, within(0.1));
    assertThat(lab.at(block).x()).isCloseTo(lab.at(block).y(), within(0.1));
    assertThat(lab.angle(block)).isCloseTo(0, within(1e-3));
    world.add(slider, new Motor(-65));
    assertThat(lab.run(60).velocity(block).speed()).isCloseTo(65, within(0.1));
    lab.run(120);
    assertThat(Joints.travel(world, slider)).isCloseTo(-30, within(0.1));
  }

  @Test
  void aRodPushesARopeOnlyPullsAndASpringSags() {
    Entity onRod = lab.ball(0, -100, 5);
    Entity onRope = lab.ball(300, -100, 5);
    Entity onSpring = lab.ball(600, 100, 5);
    Joints.rod(world, null, new Position(0, 0), onRod, lab.at(onRod));
    Entity rope = Joints.rope(world, null, new Position(300, 0), onRope, lab.at(onRope));
    Joints.rod(world, null, new Position(600, 0), onSpring, lab.at(onSpring), new Spring(1, 1));
    lab.run(240);
    assertThat(lab.at(onRod).y()).isCloseTo(-100, within(0.1));
    assertThat(lab.at(onRope).y()).isCloseTo(100, within(0.1));
    assertThat(lab.at(onSpring).y() - 100)
        .isCloseTo(Lab.GRAVITY / (Maths.TAU * Maths.TAU), withinPercentage(2));
    world.set(rope, world.get(rope, Joint.class).withLength(60));
    assertThat(lab.run(60).at(onRope).y()).isCloseTo(60, within(0.1));
  }

  @Test
  void aWeldHoldsUntilItsLoadBreaksIt() {
    Entity beam = lab.box(50, 0, 100, 20);
    Entity weld = Joints.weld(world, null, beam, 0, 0, new Breakable(3 * lab.physics.weight(beam)));
    assertThat(lab.run(120).at(beam).y()).isCloseTo(0, within(0.5));
    lab.ball(80, -300, 30);
    List<JointBroke> broken = new ArrayList<>();
    lab.systems.add("listen", w -> broken.addAll(w.events(JointBroke.class)));
    assertThat(lab.run(120).at(beam).y()).isGreaterThan(300);
    assertThat(broken).extracting(JointBroke::entity).containsExactly(weld);
    assertThat(world.isAlive(weld)).isFalse();
  }

  @Test
  void aDragBringsABodyToTheHandButNotThroughAWall() {
    lab.solid(300, 0, 4, 5000);
    Entity box = lab.box(0, 0, 30, 30);
    Entity hand = Joints.drag(world, box, 0, 0);
    Joints.dragTo(world, hand, 200, -100);
    assertThat(lab.run(60).at(box).x()).isCloseTo(200, within(1.0));
    Joints.dragTo(world, hand, 2000, -100);
    assertThat(lab.run(60).at(box).x()).isCloseTo(283, within(2.0));
  }

  @Test
  void joinedBodiesPassEachOtherUntilTheJointGoes() {
    lab.physics.setGravity(0, 0);
    Entity a = lab.box(0, 0, 20, 20);
    Entity b = lab.box(10, 0, 20, 20);
    Entity hinge = Joints.hinge(world, a, b, 5, 0);
    assertThat(lab.run(60).at(b).x()).isEqualTo(10);
    world.despawn(hinge);
    lab.run(120);
    assertThat(lab.at(b).x() - lab.at(a).x()).isGreaterThan(19.5);
  }

  @Test
  void aRopeBridgeBearsACartThatDrivesOverIt() {
    Entity last = lab.solid(-300, 50, 600, 100);
    Entity farBank = lab.solid(5400, 50, 10_000, 100);
    List<Entity> pins = new ArrayList<>();
    for (int i = 0; i < 16; i++) {
      Entity plank = lab.body(25 * i + 12.5, 3, new ShapeCollider(Shape.capsule(28, 6)));
      pins.add(Joints.hinge(world, last, plank, 25 * i, 3));
      last = plank;
    }
    pins.add(Joints.hinge(world, farBank, last, 400, 3));
    Entity cart = lab.box(-150, -40, 100, 16, new RigidBody().withDensity(2));
    Entity load = lab.box(-150, -58, 20, 20);
    for (int side = -1; side <= 1; side += 2) {
      Joints.wheel(world, cart, lab.ball(-150 + 38 * side, -16, 16), new Motor(10, 2e7));
    }
    double widest = 0;
    for (int tick = 0; tick < 360; tick++) {
      lab.run(1);
      widest = Math.max(widest, pins.stream().mapToDouble(lab::gap).max().orElseThrow());
    }
    // It is strung taut, which multiplies the load. This is a twelfth of a plank.
    assertThat(widest).isLessThan(2);
    assertThat(lab.at(cart).x()).isGreaterThan(600);
    assertThat(lab.at(load).y()).isLessThan(-45);
  }

  @Test
  void aJointFollowsASolidThatMoves() {
    Entity crane = lab.solid(0, 0, 10, 10);
    Entity load = lab.ball(0, 50, 8, new RigidBody().withDamping(3, 0));
    Joints.rope(world, crane, lab.at(crane), load, lab.at(load));
    lab.run(90);
    world.add(crane, new Velocity(0, -1));
    assertThat(lab.run(600).at(load).y()).isCloseTo(40, within(0.2));
  }
}
