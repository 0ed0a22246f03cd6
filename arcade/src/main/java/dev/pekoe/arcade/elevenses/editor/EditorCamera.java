package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.editor.Workbench;
import dev.pekoe.graphics.Camera;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** Which part of the track is on the screen. */
final class EditorCamera {
  private static final double LEAST_ZOOM = 0.12;
  private static final double MOST_ZOOM = 2;

  /** How far down the screen the ground is put, which leaves the foot to the options. */
  private static final double GROUND_LINE = 0.56;

  private static final double CLEARANCE = 36;

  private final Workbench workbench;
  private double x;
  private double y;
  private double zoom = 0.4;

  EditorCamera(Workbench workbench) {
    this.workbench = workbench;
  }

  Camera camera() {
    return new Camera(x, y, zoom);
  }

  double zoom() {
    return zoom;
  }

  double width() {
    return workbench.width();
  }

  double height() {
    return workbench.height();
  }

  Position toWorld(Position at) {
    return camera().toWorld(at.x() - width() / 2, at.y() - height() / 2);
  }

  Position toScreen(double worldX, double worldY) {
    return new Position((worldX - x) * zoom + width() / 2, (worldY - y) * zoom + height() / 2);
  }

  /** Shows the start, and as much more as leaves it large enough to work on. */
  void showStart(Course course) {
    zoom = Maths.clamp(width() / 3500, 0.26, 0.6);
    showGroundAt(course, course.ground().startX() - 260 + width() / zoom / 2);
  }

  void showGroundAt(Course course, double worldX) {
    x = worldX;
    y = course.ground().heightAt(worldX) - (GROUND_LINE - 0.5) * height() / zoom;
  }

  /** Moves only if a place is near an edge of the screen, or off it. */
  void reveal(double worldX, double worldY) {
    Position at = toScreen(worldX, worldY);
    if (Math.abs(at.x() / width() - 0.5) > 0.42 || Math.abs(at.y() / height() - 0.45) > 0.3) {
      x = worldX;
      y = worldY;
    }
  }

  double covered() {
    return workbench.coveredHeight();
  }

  /** Moves up if the options lie over a place. */
  void uncover(Position place) {
    double under = toScreen(place.x(), place.y()).y() + CLEARANCE - (height() - covered());
    pan(0, -Math.max(0, under));
  }

  /** Drags the picture by so many units of the screen. */
  void pan(double right, double down) {
    x -= right / zoom;
    y -= down / zoom;
  }

  void zoomAbout(Position at, double times) {
    Position fixed = toWorld(at);
    zoom = Maths.clamp(zoom * times, LEAST_ZOOM, MOST_ZOOM);
    Position moved = toScreen(fixed.x(), fixed.y());
    pan(at.x() - moved.x(), at.y() - moved.y());
  }

  /** Stops the track from being lost off the screen. */
  void keepNear(Course course) {
    Extent box = Extent.of(course);
    double reach = height() / zoom / 2 + 600;
    double across = width() / zoom;
    x = Math.max(course.ground().left() + across / 2, Math.min(x, box.right() + across / 3));
    y = Maths.clamp(y, box.top() - reach, box.bottom() + reach);
  }
}
