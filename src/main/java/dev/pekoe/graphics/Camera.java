package dev.pekoe.graphics;

import dev.pekoe.ecs.State;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/**
 * What part of the world is on screen. Set one as the world's state, or return one from {@code
 * Game.camera}.
 *
 * @param x the world's x at the middle of the screen
 * @param y the world's y there
 * @param zoom screen units to a world unit
 */
public record Camera(double x, double y, double zoom) implements State {
  /** Throws unless all three are finite, and the zoom is above 0. */
  public Camera {
    if (!(Double.isFinite(x + y + zoom) && zoom > 0)) {
      throw new IllegalArgumentException(
          "A camera needs a finite place and a zoom above 0, but has "
              + x
              + ", "
              + y
              + " and "
              + zoom);
    }
  }

  /**
   * This camera moved a share of the way to a place. Give the world a camera in set-up, then
   * replace it with this on each tick, and the view follows smoothly.
   */
  public Camera towards(Position place, double share) {
    return new Camera(Maths.lerp(x, place.x(), share), Maths.lerp(y, place.y(), share), zoom);
  }
}
