package dev.pekoe.motion;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;

/** A place and an angle, changed in place so that a loop over children allocates nothing. */
final class Pose {
  double x;
  double y;
  double angle;

  /** What an entity lacks counts as 0. */
  static Pose of(World world, Entity entity) {
    Position at =
        world.has(entity, Position.class) ? world.get(entity, Position.class) : new Position(0, 0);
    double angle =
        world.has(entity, Rotation.class) ? world.get(entity, Rotation.class).angle() : 0;
    return new Pose().set(at.x(), at.y(), angle);
  }

  Pose set(double x, double y, double angle) {
    this.x = x;
    this.y = y;
    this.angle = angle;
    return this;
  }

  /** Goes from a parent's own axes to the world's. */
  Pose toWorld(Pose parent, boolean upright) {
    turn(upright ? 0 : parent.angle);
    return set(parent.x + x, parent.y + y, angle);
  }

  /** Goes from the world's axes to a parent's own. */
  Pose toLocal(Pose parent, boolean upright) {
    set(x - parent.x, y - parent.y, angle).turn(upright ? 0 : -parent.angle);
    return this;
  }

  private void turn(double by) {
    if (by != 0) {
      double cos = Maths.cos(by);
      double sin = Maths.sin(by);
      set(x * cos - y * sin, x * sin + y * cos, angle + by);
    }
  }
}
