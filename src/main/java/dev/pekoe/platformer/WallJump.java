package dev.pekoe.platformer;

import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/**
 * Lets a body that can {@link Jump} jump off a wall, as high as from the ground.
 *
 * @param push the speed away from the wall
 * @param reach how far from the wall the body can be
 * @param lockTime how long the body is forced away from the wall. At 0.2 or more, a body with the
 *     default moves cannot climb a single wall
 */
public record WallJump(double push, double reach, double lockTime) implements Component {
  /** Uses the defaults: 260, 6 and 0.16. */
  public WallJump() {
    this(260, 6, 0.16);
  }

  static void apply(World world) {
    world
        .query(WallKick.class)
        .forEach(
            (body, kick) ->
                world.set(body, new WallKick(kick.way(), Math.max(0, kick.ticksLeft() - 1))));
    world
        .query(WallJump.class, Jump.class, Presses.class)
        .with(Intent.class)
        .forEach(
            (body, wall, jump, presses) -> {
              int away = jump.isWanted(world, presses) ? wall.wayFromWall(world, body) : 0;
              if (away != 0) {
                world.add(body, new WallKick(away, Ticks.in(world, wall.lockTime)));
                world.set(body, presses.afterJump());
                world.set(body, new Velocity(away * wall.push, -jump.speed()));
                world.emit(new Moved(body, Moved.Kind.WALL_JUMP));
              }
            });
  }

  /** The x of a body's intent, unless a wall jump has taken over. */
  static double steering(World world, Entity body) {
    WallKick kick = Ticks.stateOf(world, body, WallKick.class, WallKick.NONE);
    return kick.ticksLeft() > 0
        ? kick.way()
        : Maths.clamp(Ticks.stateOf(world, body, Intent.class, new Intent()).x(), -1, 1);
  }

  /** Between two walls, it leaves the one that it faces. */
  private int wayFromWall(World world, Entity body) {
    int facing = Ticks.stateOf(world, body, Stance.class, new Stance()).facing();
    return isWall(world, body, facing) ? -facing : isWall(world, body, -facing) ? facing : 0;
  }

  /** A slope that can be walked up leaves room a little higher, and a wall does not. */
  private boolean isWall(World world, Entity body, int side) {
    Position at = world.get(body, Position.class);
    Space space = Space.of(world);
    double beside = at.x() + side * reach;
    return !space.fits(body, beside, at.y()) && !space.fits(body, beside, at.y() - reach);
  }
}
