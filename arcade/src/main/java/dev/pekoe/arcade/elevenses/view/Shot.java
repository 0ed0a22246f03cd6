package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;

/**
 * A course as one camera sees it.
 *
 * @param graphics what to draw with
 * @param course what is seen
 * @param camera from where
 * @param width of the view
 * @param height of the view
 * @param seconds the time that machinery shows, which a rewind takes back
 * @param sinceTick the share of a tick that has passed, from 0 to 1
 */
record Shot(
    Graphics graphics,
    Course course,
    Camera camera,
    double width,
    double height,
    double seconds,
    double sinceTick) {
  /** A shake shows a little more than the camera does. */
  private static final double SLACK = 30;

  /** The share of a tick that has passed on this frame. */
  static double sinceTick(World world, Graphics graphics) {
    return 1 + graphics.seconds() / world.dt() - world.tick();
  }

  /** Whether it is one half of a split screen. */
  boolean isHalf() {
    return height < Screen.height(graphics);
  }

  Ground ground() {
    return course.ground();
  }

  Scenery scenery() {
    return Scenery.of(course.track().place());
  }

  double left() {
    return camera.x() - width / 2 / camera.zoom() - SLACK;
  }

  double right() {
    return camera.x() + width / 2 / camera.zoom() + SLACK;
  }

  double top() {
    return camera.y() - height / 2 / camera.zoom() - SLACK;
  }

  double bottom() {
    return camera.y() + height / 2 / camera.zoom() + SLACK;
  }

  /** Whether anything within a reach of x is between its sides. */
  boolean shows(double x, double reach) {
    return x + reach > left() && x - reach < right();
  }

  /** Whether to draw what is only decoration. From far off it would be specks. */
  boolean isDecorated() {
    return !graphics.display().highContrast() && camera.zoom() > 0.25;
  }

  /** Whether decoration may move by itself. */
  boolean isLively() {
    return isDecorated() && !graphics.display().reducedMotion();
  }
}
