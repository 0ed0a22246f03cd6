package dev.pekoe.graphics;

import dev.pekoe.ecs.State;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/**
 * Says which part of the world is on screen. Set one as the world's state, or return one from
 * {@code Game.camera}.
 *
 * @param x the world x at the centre of the screen
 * @param y the world y at the centre of the screen
 * @param zoom the number of screen units for each world unit
 * @param angle the camera's clockwise rotation in radians. The world appears to turn the other way
 */
public record Camera(double x, double y, double zoom, double angle) implements State {
  /** Throws unless all four are finite, and the zoom is above 0. */
  public Camera {
    if (!(Double.isFinite(x + y + zoom) && zoom > 0)) {
      throw new IllegalArgumentException(
          "A camera needs a finite position and a zoom above 0, but has "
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

  /** A camera with no rotation. */
  public Camera(double x, double y, double zoom) {
    this(x, y, zoom, 0);
  }

  /** Returns a copy with another angle. */
  public Camera turned(double angle) {
    return new Camera(x, y, zoom, angle);
  }

  /** Converts an offset from the centre of the screen, in screen units, to a world position. */
  public Position toWorld(double right, double down) {
    double cos = Maths.cos(angle);
    double sin = Maths.sin(angle);
    return new Position(
        x + (right * cos - down * sin) / zoom, y + (right * sin + down * cos) / zoom);
  }

  /** Converts a world position to an offset from the centre of the screen, in screen units. */
  public Position toScreen(Position place) {
    double cos = Maths.cos(angle);
    double sin = Maths.sin(angle);
    double right = (place.x() - x) * zoom;
    double down = (place.y() - y) * zoom;
    return new Position(right * cos + down * sin, down * cos - right * sin);
  }

  /**
   * Returns a camera that is this fraction of the way to another one in position, zoom and angle.
   * It turns the shorter way round.
   */
  public Camera towards(Camera other, double share) {
    return new Camera(
        Maths.lerp(x, other.x, share),
        Maths.lerp(y, other.y, share),
        Maths.lerp(zoom, other.zoom, share),
        angle + Maths.wrapAngle(other.angle - angle) * share);
  }

  /**
   * Returns a camera that is this fraction of the way to a position. To follow something smoothly,
   * give the world a camera in {@code setUp}, and replace it with this result on each tick.
   */
  public Camera towards(Position place, double share) {
    return new Camera(
        Maths.lerp(x, place.x(), share), Maths.lerp(y, place.y(), share), zoom, angle);
  }
}
