package dev.pekoe.physics;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Spawns joints between entities as they now lie. Places are in the world. The first entity may be
 * null, which fixes the joint to the world. Further components go on the joint's own entity:
 *
 * <pre>{@code
 * Entity axle = Joints.wheel(world, cart, wheel, new Spring(3, 0.7));
 * world.add(axle, new Motor(12));
 * }</pre>
 *
 * Two that are joined do not collide with each other, unless it is by a rod or a rope.
 */
public final class Joints {
  private Joints() {}

  /**
   * Spawns a hinge, which lets two bodies rotate about a point in the world. Pass null as {@code a}
   * to attach {@code b} to the world.
   */
  public static Entity hinge(
      World world, @Nullable Entity a, Entity b, double x, double y, Component... more) {
    return spawn(world, Joint.Kind.HINGE, a, x, y, b, x, y, 0, more);
  }

  /** Spawns a weld, which fixes two bodies to each other at a point in the world. */
  public static Entity weld(
      World world, @Nullable Entity a, Entity b, double x, double y, Component... more) {
    return spawn(world, Joint.Kind.WELD, a, x, y, b, x, y, 0, more);
  }

  /**
   * Spawns a slider, which lets the second body move only along one direction. The direction is an
   * angle in radians, clockwise from the right.
   */
  public static Entity slider(
      World world, @Nullable Entity a, Entity b, double direction, Component... more) {
    Position at = placeOf(world, b, "b");
    return spawn(world, Joint.Kind.SLIDER, a, at.x(), at.y(), b, at.x(), at.y(), direction, more);
  }

  /**
   * Attaches a wheel to a body by the wheel's centre, on a suspension that travels down the body.
   * Unless you pass a {@link Spring}, the suspension has a frequency of 4 and a damping of 0.7.
   */
  public static Entity wheel(World world, Entity body, Entity wheel, Component... more) {
    Position at = placeOf(world, wheel, "b");
    double down = angleOf(world, body) + Math.PI / 2;
    return spawn(world, Joint.Kind.WHEEL, body, at.x(), at.y(), wheel, at.x(), at.y(), down, more);
  }

  /**
   * Spawns a rod, which keeps a point on each body at their current distance. Both points are world
   * positions. Add a {@link Spring} to make it stretch.
   */
  public static Entity rod(
      World world, @Nullable Entity a, Position onA, Entity b, Position onB, Component... more) {
    return spawn(world, Joint.Kind.ROD, a, onA.x(), onA.y(), b, onB.x(), onB.y(), 0, more);
  }

  /**
   * Spawns a rope, which stops a point on each body from moving further apart than they are now.
   * Both points are world positions.
   */
  public static Entity rope(
      World world, @Nullable Entity a, Position onA, Entity b, Position onB, Component... more) {
    return spawn(world, Joint.Kind.ROPE, a, onA.x(), onA.y(), b, onB.x(), onB.y(), 0, more);
  }

  /**
   * Grabs a body at a world position, like a mouse joint. Move the target with {@link #dragTo}, and
   * despawn the joint to let go.
   */
  public static Entity drag(World world, Entity body, double x, double y, Component... more) {
    return spawn(world, Joint.Kind.DRAG, null, x, y, body, x, y, 0, more);
  }

  /**
   * Moves the target of a drag joint, or the anchor of any other joint that is attached to the
   * world.
   */
  public static void dragTo(World world, Entity joint, double x, double y) {
    Joint was = world.get(joint, Joint.class);
    Position to = toLocal(world, was.a(), x, y);
    world.set(
        joint,
        new Joint(
            was.kind(),
            was.a(),
            was.b(),
            to.x(),
            to.y(),
            was.anchorBx(),
            was.anchorBy(),
            was.angle(),
            was.axis(),
            was.length()));
  }

  /** Returns the current world position of the joint's anchor on its first entity. */
  public static Position anchorA(World world, Entity joint) {
    Joint parts = world.get(joint, Joint.class);
    return toWorld(world, parts.a(), parts.anchorAx(), parts.anchorAy());
  }

  /** Returns the current world position of the joint's anchor on its second entity. */
  public static Position anchorB(World world, Entity joint) {
    Joint parts = world.get(joint, Joint.class);
    return toWorld(world, parts.b(), parts.anchorBx(), parts.anchorBy());
  }

  /** How far a joint has turned or moved since it was made, as a {@link JointLimit} counts it. */
  public static double travel(World world, Entity joint) {
    Joint parts = world.get(joint, Joint.class);
    Position from = anchorA(world, joint);
    Position to = anchorB(world, joint);
    double x = to.x() - from.x();
    double y = to.y() - from.y();
    double axis = parts.axis() + angleOf(world, parts.a());
    return switch (parts.kind()) {
      case HINGE, WELD -> angleOf(world, parts.b()) - angleOf(world, parts.a()) - parts.angle();
      case SLIDER, WHEEL -> x * Maths.cos(axis) + y * Maths.sin(axis);
      case ROD, ROPE, DRAG -> Maths.length(x, y) - parts.length();
    };
  }

  private static Entity spawn(
      World world,
      Joint.Kind kind,
      @Nullable Entity a,
      double ax,
      double ay,
      Entity b,
      double bx,
      double by,
      double direction,
      Component[] more) {
    placeOf(world, b, "b");
    if (b.equals(a)) {
      throw new IllegalArgumentException("Joint.a and Joint.b are both " + b);
    }
    Position onA = toLocal(world, a, ax, ay);
    Position onB = toLocal(world, b, bx, by);
    if (a != null && !hasCollider(world, a)) {
      // Physics follows only what has a collider.
      world.add(a, new ShapeCollider());
    }
    if (!hasCollider(world, b)) {
      world.add(b, new ShapeCollider());
    }
    Component[] all = Arrays.copyOf(more, more.length + 1);
    all[more.length] =
        new Joint(
            kind,
            a,
            b,
            onA.x(),
            onA.y(),
            onB.x(),
            onB.y(),
            angleOf(world, b) - angleOf(world, a),
            direction - angleOf(world, a),
            Maths.length(bx - ax, by - ay));
    return world.spawn(all);
  }

  private static boolean hasCollider(World world, Entity entity) {
    return world.has(entity, Collider.class)
        || world.has(entity, CircleCollider.class)
        || world.has(entity, ShapeCollider.class);
  }

  private static Position placeOf(World world, @Nullable Entity entity, String field) {
    if (entity == null) {
      throw new IllegalArgumentException(
          "A joint's second entity is null. To attach a body to the world, pass null as the first"
              + " entity.");
    }
    if (!world.has(entity, Position.class)) {
      throw new IllegalArgumentException(
          "Joint."
              + field
              + " is "
              + entity
              + (world.isAlive(entity) ? ", which has no Position" : ", which is not alive"));
    }
    return world.get(entity, Position.class);
  }

  private static double angleOf(World world, @Nullable Entity entity) {
    return entity != null && world.has(entity, Rotation.class)
        ? world.get(entity, Rotation.class).angle()
        : 0;
  }

  private static Position toLocal(World world, @Nullable Entity entity, double x, double y) {
    Position at = entity == null ? new Position(0, 0) : placeOf(world, entity, "a");
    return turned(0, 0, x - at.x(), y - at.y(), -angleOf(world, entity));
  }

  private static Position toWorld(World world, @Nullable Entity entity, double x, double y) {
    Position at = entity == null ? new Position(0, 0) : world.get(entity, Position.class);
    return turned(at.x(), at.y(), x, y, angleOf(world, entity));
  }

  private static Position turned(double originX, double originY, double x, double y, double angle) {
    double cos = Maths.cos(angle);
    double sin = Maths.sin(angle);
    return new Position(originX + cos * x - sin * y, originY + sin * x + cos * y);
  }
}
