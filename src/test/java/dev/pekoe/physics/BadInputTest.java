package dev.pekoe.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Slide;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BadInputTest {
  private static void refuses(String field, Component bad) {
    Lab lab = new Lab();
    Entity body = lab.box(0, 0, 10, 10, bad);
    assertThatThrownBy(() -> lab.run(1)).hasMessageContainingAll(field, body.toString());
  }

  @Test
  void aBadValueNamesTheEntityAndTheField() {
    refuses("Position.y", new Position(0, Double.NaN));
    refuses("Velocity.dx", new Velocity(Double.POSITIVE_INFINITY, 0));
    refuses("Rotation.angle", new Rotation(Double.NaN));
    refuses("Spin.rate", new Spin(Double.NaN));
    refuses("RigidBody.density", new RigidBody().withDensity(0));
    refuses("RigidBody.damping", new RigidBody().withDamping(-1, 0));
    refuses("Material.friction", new Material(Double.NaN, 0));
    refuses("Material.restitution", new Material(0, 1.5));
    refuses("Collider.width", new Collider(-1, 5));
    refuses("has no mass", new Collider(0, 0));
    refuses("Slide", new Slide());
  }

  @Test
  void aBadShapeNamesTheEntityAndTheShape() {
    Shape good = Shape.circle(3);
    refuses("shapes[1].radius", new ShapeCollider(good, Shape.circle(-1)));
    refuses("shapes[0].points", new ShapeCollider(Shape.polygon(0, 0, 5, Double.NaN, 5, 5)));
    refuses("no area", new ShapeCollider(Shape.polygon(0, 0, 5, 5, 9, 9)));
    refuses("crosses itself", new ShapeCollider(Shape.polygon(0, 0, 9, 9, 9, 0, 0, 9)));
    refuses("3 corners", new ShapeCollider(Shape.polygon(0, 0, 9, 9)));
    refuses("CHAIN needs 2", new ShapeCollider(Shape.chain(1, 1)));
  }

  @Test
  void aBadJointNamesTheEntityAndTheField() {
    Lab lab = new Lab();
    Entity body = lab.box(0, 0, 10, 10);
    Entity dead = lab.box(50, 0, 10, 10);
    lab.world.despawn(dead);
    assertThatThrownBy(() -> Joints.hinge(lab.world, dead, body, 0, 0))
        .hasMessageContainingAll("Joint.a", dead.toString(), "not alive");
    assertThatThrownBy(() -> Joints.weld(lab.world, body, dead, 0, 0))
        .hasMessageContainingAll("Joint.b", dead.toString());
    assertThatThrownBy(() -> Joints.weld(lab.world, body, body, 0, 0))
        .hasMessageContaining(body.toString());
    assertThatThrownBy(() -> lab.physics.applyForce(body, Double.NaN, 0))
        .hasMessageContaining(body.toString());
    Entity hinge = Joints.hinge(lab.world, null, body, 0, 0, new Motor(Double.NaN));
    assertThatThrownBy(() -> lab.run(1)).hasMessageContainingAll("Motor.speed", hinge.toString());
  }

  @Test
  void aWorldCanBeRestoredAfterAnError() {
    Lab lab = new Lab();
    lab.ground();
    Entity top = lab.pyramid(3, 20);
    Snapshot good = lab.run(5).world.snapshot();
    String hash = lab.run(20).world.hash();
    for (Component bad : List.of(new Collider(-1, 1), new Collider(0, 0), new Spin(Double.NaN))) {
      lab.world.set(top, bad);
      assertThatThrownBy(() -> lab.run(1)).hasMessageContaining(top.toString());
      lab.world.restore(good);
      assertThat(lab.run(20).world.hash()).isEqualTo(hash);
    }
  }

  @Test
  void anyOutlineIsSplitIntoPartsOfTheSameArea() {
    Rng random = new Rng(1);
    for (int i = 0; i < 200; i++) {
      List<Position> corners = new ArrayList<>();
      int count = 4 + i % 40;
      double area = 0;
      for (int corner = 0; corner < count; corner++) {
        double angle = Maths.TAU * corner / count * (i % 2 * 2 - 1);
        double radius = random.between(300, 900);
        corners.add(
            new Position(
                Math.floor(radius * Maths.cos(angle)), Math.floor(radius * Maths.sin(angle))));
      }
      for (int corner = 0; corner < count; corner++) {
        Position next = corners.get((corner + 1) % count);
        area += (corners.get(corner).x() * next.y() - corners.get(corner).y() * next.x()) / 2;
      }
      corners.add(corners.get(0));
      Lab lab = new Lab();
      Entity body = lab.body(0, 0, new ShapeCollider(Shape.polygon(corners)));
      assertThat(lab.physics.mass(body)).isCloseTo(Math.abs(area), withinPercentage(1e-6));
    }
  }
}
