package dev.pekoe.platformer;

import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/**
 * Nudges a body around a corner that it only just clips. It moves sideways while jumping or dashing
 * down, and up or down during a horizontal dash. The shortest nudge is used, and never one against
 * the body's motion.
 *
 * @param reach the furthest that the body can be nudged
 */
public record CornerCorrection(double reach) implements Component {
  /** How many shifts are tried each way. */
  private static final int TRIES = 8;

  /** Uses the default reach of 8. */
  public CornerCorrection() {
    this(8);
  }

  static void apply(World world) {
    world
        .query(CornerCorrection.class, Velocity.class, Slide.class)
        .forEach(
            (body, corner, velocity, sides) -> {
              boolean dashes = Dash.isUnderWay(world, body);
              boolean dives = dashes && velocity.dx() == 0 && !sides.blockedDown();
              boolean stopped = velocity.dx() < 0 ? sides.blockedLeft() : sides.blockedRight();
              if (velocity.dy() < 0 || dives) {
                corner.shift(world, body, 0, velocity.dy() * world.dt(), velocity.dx());
              } else if (dashes && velocity.dy() == 0 && stopped) {
                corner.shift(world, body, velocity.dx() * world.dt(), 0, 0);
              }
            });
  }

  /** Shifts it across a step that is blocked. Left comes before right, and down before up. */
  private void shift(World world, Entity body, double stepX, double stepY, double drift) {
    Space space = Space.of(world);
    Position at = world.get(body, Position.class);
    // What it is inside is no corner, but a crusher, or a lift that a tween has already moved.
    if (space.fits(body, at.x() + stepX, at.y() + stepY) || !space.fits(body, at.x(), at.y())) {
      return;
    }
    for (int tried = 1; tried <= TRIES; tried++) {
      for (int way = -1; way <= 1; way += 2) {
        double by = way * reach * tried / TRIES;
        double x = stepX == 0 ? at.x() + by : at.x();
        double y = stepX == 0 ? at.y() : at.y() - by;
        if (way * drift >= 0 && space.fits(body, x, y) && space.fits(body, x + stepX, y + stepY)) {
          world.set(body, new Position(x, y));
          return;
        }
      }
    }
  }
}
