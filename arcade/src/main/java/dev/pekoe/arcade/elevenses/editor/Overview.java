package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.view.Palette;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** The strip at the top of the picture that shows the whole track, and scrolls along it. */
final class Overview {
  /** A thumb's height. */
  static final double HEIGHT = 44;

  private static final double MARGIN = 8;
  private static final double WIDEST = 560;

  private Overview() {}

  static double width(EditorCamera camera) {
    return Math.min(WIDEST, camera.width() - 2 * MARGIN);
  }

  static boolean holds(EditorCamera camera, Position at) {
    return at.y() < HEIGHT + MARGIN && Math.abs(at.x() - camera.width() / 2) < width(camera) / 2;
  }

  static void scrollTo(EditorCamera camera, Course course, Position at) {
    Extent box = Extent.of(course);
    double share = Maths.clamp((at.x() - camera.width() / 2) / width(camera), -0.5, 0.5);
    camera.showGroundAt(course, box.x() + share * box.width());
    camera.keepNear(course);
  }

  static void draw(Graphics graphics, EditorCamera camera, Course course) {
    double x = camera.width() / 2;
    double y = MARGIN / 2 + HEIGHT / 2;
    double width = width(camera);
    Path2D strip = new Path2D().roundedBox(x, y, width, HEIGHT - MARGIN, 8);
    graphics.push();
    graphics.clip(strip);
    graphics.translate(x, y);
    Pictures.profile(graphics, course, width, HEIGHT - MARGIN);
    Extent box = Extent.of(course);
    double scale = width / box.width();
    double left = (camera.toWorld(new Position(0, 0)).x() - box.x()) * scale;
    double right = left + camera.width() / camera.zoom() * scale;
    graphics.alpha(0.4);
    graphics.box(left - width, 0, 2 * width, HEIGHT, Palette.INK);
    graphics.box(right + width, 0, 2 * width, HEIGHT, Palette.INK);
    graphics.alpha(1);
    graphics.outline((left + right) / 2, 0, right - left, HEIGHT - MARGIN, 3, Palette.GOLD);
    graphics.pop();
    graphics.stroke(strip, 2, Palette.INK);
  }
}
