package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Ripple;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;

/** Draws the walls, which glow, and swing where they were struck. */
final class WallView {

  private static final int RIPPLE = 0xcfe4ff;
  private static final int RIPPLE_PIECES = 8;
  private static final double RIPPLE_HALF_LENGTH = 130;

  private WallView() {}

  static void draw(World world, Graphics graphics, int color) {
    for (int layer = 3; layer >= 0; layer--) {
      double thickness = 3 + 3 * layer * layer;
      double width = Arena.WIDTH + thickness;
      double height = Arena.HEIGHT + thickness;
      graphics.alpha(layer == 0 ? 0.9 : 0.24 - 0.06 * layer);
      graphics.outline(Arena.CENTRE.x(), Arena.CENTRE.y(), width, height, thickness, color);
    }
    world
        .query(Ripple.class, Position.class, Lifetime.class)
        .forEach((entity, ripple, at, life) -> drawRipple(graphics, ripple, at, life.seconds()));
    graphics.alpha(1);
  }

  private static void drawRipple(Graphics graphics, Ripple ripple, Position at, double seconds) {
    double left = seconds / Ripple.SECONDS;
    double outwards = at.x() == 0 || at.y() == 0 ? -1 : 1;
    double swing = outwards * (6 + 22 * ripple.strength()) * left * Maths.sin(1 + 16 * (1 - left));
    Position last = pointOn(ripple, at, swing, -1);
    for (int piece = 1; piece <= RIPPLE_PIECES; piece++) {
      double share = 2.0 * piece / RIPPLE_PIECES - 1;
      Position next = pointOn(ripple, at, swing, share);
      graphics.alpha(left * (1.4 - Math.abs(share)));
      graphics.line(last.x(), last.y(), next.x(), next.y(), 5, RIPPLE);
      last = next;
    }
  }

  /** The share runs from -1 at one end of the ripple to 1 at the other. */
  private static Position pointOn(Ripple ripple, Position middle, double swing, double share) {
    double along = share * RIPPLE_HALF_LENGTH;
    double out = swing * (0.5 + 0.5 * Maths.cos(Math.PI * share));
    return ripple.upright()
        ? new Position(middle.x() + out, Maths.clamp(middle.y() + along, 0, Arena.HEIGHT))
        : new Position(Maths.clamp(middle.x() + along, 0, Arena.WIDTH), middle.y() + out);
  }
}
