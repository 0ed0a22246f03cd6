package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Lift;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.JointLimit;
import dev.pekoe.physics.Joints;
import dev.pekoe.physics.Material;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import java.util.ArrayList;
import java.util.List;

/** Spawns a contraption: what stands still once, and what moves for each seat. */
final class ContraptionBuilder {
  private static final Material WOOD = new Material(1, 0);
  private static final Material IVORY = new Material(0.05, 0);
  private static final Material BALL = new Material(0.01, 0.6);
  private static final Material BRASS = new Material(0.1, 0.3);

  private ContraptionBuilder() {}

  static void build(World world, Contraption it, int index) {
    List<Pose> poses = it.parts();
    for (int number = 0; number < poses.size(); number++) {
      Pose pose = poses.get(number);
      if (!pose.look().moves()) {
        fix(world, Builder.spawn(world, pose, Part.SHARED, index, number), pose, it);
      }
    }
    for (int seat = 0; seat < InputState.seats(world); seat++) {
      List<Entity> moving = new ArrayList<>();
      for (int number = 0; number < poses.size(); number++) {
        Pose pose = poses.get(number);
        if (pose.look().moves()) {
          moving.add(Builder.spawn(world, pose, seat, index, number));
          rig(world, moving.get(moving.size() - 1), pose, it, seat);
        }
      }
      if (it.kind() == ContraptionKind.BRIDGE) {
        hang(world, moving, poses);
      } else if (it.kind() == ContraptionKind.LOOP) {
        Loops.build(world, poses.get(0), seat);
      }
    }
  }

  private static void fix(World world, Entity part, Pose pose, Contraption it) {
    switch (pose.look()) {
      case STEP, SHELF -> Builder.makeSolid(world, part, boxOf(pose), Layers.GROUND, WOOD);
      case BELT ->
          Builder.makeSolid(
              world, part, boxOf(pose), Layers.GROUND, Material.conveyor(it.value(1)));
      default -> {}
    }
  }

  private static void rig(World world, Entity part, Pose pose, Contraption it, int seat) {
    ShapeCollider box =
        new ShapeCollider(Shape.box(pose.width() - 8, pose.height() - 8).withRadius(4));
    Shape disc = Shape.circle(pose.width() / 2);
    CollisionLayers rigging = Layers.RIGGING.of(seat);
    Velocity still = new Velocity(0, 0);
    switch (pose.look()) {
      case PLANK -> {
        // Round ends that overlap leave no crack at the hinges.
        ShapeCollider plank =
            new ShapeCollider(Shape.capsule(pose.width() + pose.height(), pose.height()));
        Builder.makeBody(world, part, body(7).withDamping(1.5, 3), plank, rigging, WOOD);
      }
      case SEESAW -> {
        // Weight on the left brings it back for another try.
        ShapeCollider board =
            new ShapeCollider(
                Shape.capsule(pose.width(), pose.height()),
                Shape.circle(5).at(-0.4 * pose.width(), 0).withDensity(4));
        Builder.makeBody(world, part, body(1.5).withDamping(0, 2), board, rigging, WOOD);
        Joints.hinge(world, null, part, pose.x(), pose.y(), new JointLimit(0, -2 * pose.angle()));
      }
      case DOMINO -> {
        // Loose, it would be swept along and jam. Hinged, it also lies across a gap.
        Builder.makeBody(world, part, body(16 / pose.height()), box, Layers.DOMINO.of(seat), IVORY);
        Joints.hinge(world, null, part, pose.x(), it.y(), new JointLimit(0, Math.PI / 2));
      }
      case BALL ->
          Builder.makeBody(
              world,
              part,
              body(0.2).withDamping(0.1, 0.1),
              new ShapeCollider(disc),
              Layers.BALL.of(seat),
              BALL);
      case GONG ->
          Builder.makeSolid(world, part, disc, still, new Spin(0), Layers.GONG.of(seat), BRASS);
      case LIFT -> Builder.makeSolid(world, part, boxOf(pose), still, new Lift(0), rigging, WOOD);
      case RAFT -> {
        ShapeCollider raft = new ShapeCollider(Shape.capsule(pose.width(), pose.height()));
        Builder.makeBody(
            world, part, body(4).withGravityScale(0).withDamping(4, 5), raft, rigging, WOOD);
      }
      default -> throw new IllegalStateException(it.kind() + " has no moving " + pose.look());
    }
  }

  private static void hang(World world, List<Entity> planks, List<Pose> poses) {
    for (int i = 0; i <= planks.size(); i++) {
      boolean last = i == planks.size();
      Pose pose = poses.get(last ? i - 1 : i);
      double reach = (last ? 0.5 : -0.5) * pose.width();
      double x = pose.x() + reach * Maths.cos(pose.angle());
      double y = pose.y() + reach * Maths.sin(pose.angle());
      Joints.hinge(
          world, last || i == 0 ? null : planks.get(i - 1), planks.get(last ? i - 1 : i), x, y);
    }
  }

  private static RigidBody body(double density) {
    return new RigidBody().withDensity(density);
  }

  private static Shape boxOf(Pose pose) {
    return Shape.box(pose.width(), pose.height());
  }
}
