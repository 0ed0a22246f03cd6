package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;

/** A body as it is now, and the way between its own directions and the world's. */
record Body(
    double x, double y, double dx, double dy, double angle, double spin, double cos, double sin) {
  static Body of(World world, Entity entity) {
    Position at = world.get(entity, Position.class);
    Velocity velocity = world.get(entity, Velocity.class);
    double angle = world.get(entity, Rotation.class).angle();
    double spin = world.get(entity, Spin.class).rate();
    return new Body(
        at.x(),
        at.y(),
        velocity.dx(),
        velocity.dy(),
        angle,
        spin,
        Maths.cos(angle),
        Maths.sin(angle));
  }

  double speed() {
    return Maths.length(dx, dy);
  }

  /** The part of a vector that points to its front. */
  double along(double vectorX, double vectorY) {
    return vectorX * cos + vectorY * sin;
  }

  /** The part that points to its underside. */
  double below(double vectorX, double vectorY) {
    return vectorY * cos - vectorX * sin;
  }
}
