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
 * @param angle how far the camera is turned clockwise, in radians. The world seems to turn the
 *     other way
 */
public record Camera(double x, double y, double zoom, double angle) implements State {
  /** Throws unless all four are finite, and the zoom is above 0. */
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
    if (!Double.isFinite(angle)) {
      throw new IllegalArgumentException("A camera cannot turn by " + angle);
    }
  }

  /** An upright camera. */
  public Camera(double x, double y, double zoom) {
    this(x, y, zoom, 0);
  }

  /** This camera at another angle. */
  public Camera turned(double angle) {
    return new Camera(x, y, zoom, angle);
  }

  /** The place in the world that shows so many screen units right of the middle, and below it. */
  public Position toWorld(double right, double down) {
    double cos = Maths.cos(angle);
    double sin = Maths.sin(angle);
    return new Position(
        x + (right * cos - down * sin) / zoom, y + (right * sin + down * cos) / zoom);
  }

  /** How many screen units right of the middle, and below it, a place in the world shows. */
  public Position toScreen(Position place) {
    double cos = Maths.cos(angle);
    double sin = Maths.sin(angle);
    double right = (place.x() - x) * zoom;
    double down = (place.y() - y) * zoom;
    return new Position(right * cos + down * sin, down * cos - right * sin);
  }

  /** This camera a share of the way to another in place, zoom and angle. It turns the short way. */
  public Camera towards(Camera other, double share) {
    return new Camera(
        Maths.lerp(x, other.x, share),
        Maths.lerp(y, other.y, share),
        Maths.lerp(zoom, other.zoom, share),
        angle + Maths.wrapAngle(other.angle - angle) * share);
  }

  /**
   * This camera moved a share of the way to a place. Give the world a camera in set-up, then
   * replace it with this on each tick, and the view follows smoothly.
   */
  public Camera towards(Position place, double share) {
    return new Camera(
        Maths.lerp(x, place.x(), share), Maths.lerp(y, place.y(), share), zoom, angle);
  }
}
