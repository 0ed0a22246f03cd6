package dev.pekoe.platformer;

import dev.pekoe.collision.Slide;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Velocity;

/**
 * What a body is doing, so that you can choose its animation. It is updated at the end of each
 * tick.
 *
 * @param pose what the body is doing
 * @param facing -1 for left and 1 for right. A dash with no direction goes this way
 */
public record Stance(Pose pose, int facing) implements Component {
  /** What a body can be doing. */
  public enum Pose {
    /** Still, on the ground. */
    STANDING,
    /** Going along the ground. */
    RUNNING,
    /** Going up. */
    RISING,
    /** Going down. */
    FALLING,
    /** Going down a wall that it presses on. */
    WALL_SLIDING,
    /** In a dash. */
    DASHING
  }

  /** Standing, and facing right. */
  public Stance() {
    this(Pose.STANDING, 1);
  }

  static void note(World world) {
    world
        .query(Stance.class, Slide.class, Presses.class)
        .forEach(
            (body, stance, sides, presses) -> {
              double way = WallJump.steering(world, body);
              int facing = way == 0 ? stance.facing : way < 0 ? -1 : 1;
              world.set(body, new Stance(poseOf(world, body, sides), facing));
              boolean wasInAir = presses.sinceGround() > 0 && stance.pose != Pose.STANDING;
              if (sides.blockedDown() && wasInAir) {
                world.emit(new Moved(body, Moved.Kind.LAND));
              }
            });
  }

  private static Pose poseOf(World world, Entity body, Slide sides) {
    Velocity velocity = world.get(body, Velocity.class);
    if (Dash.isUnderWay(world, body)) {
      return Pose.DASHING;
    } else if (sides.blockedDown()) {
      return velocity.dx() == 0 ? Pose.STANDING : Pose.RUNNING;
    } else if (WallSlide.isUnderWay(world, body)) {
      return Pose.WALL_SLIDING;
    }
    return velocity.dy() < 0 ? Pose.RISING : Pose.FALLING;
  }
}
