package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.input.Action;

/** Shapes with an outline, as everything in the pictures has. */
final class Ink {
  static final double LINE = 2.2;

  private Ink() {}

  static void shape(Graphics graphics, Path2D path, int color) {
    graphics.fill(path, color);
    graphics.stroke(path, LINE, Palette.INK);
  }

  static void box(Graphics graphics, double x, double y, double width, double height, int color) {
    double corner = Math.min(4, Math.min(width, height) / 2);
    shape(graphics, new Path2D().roundedBox(x, y, width, height, corner), color);
  }

  static void disc(Graphics graphics, double x, double y, double radius, int color) {
    graphics.circle(x, y, radius + LINE / 2, Palette.INK);
    graphics.circle(x, y, radius - LINE / 2, color);
  }

  static void tube(Graphics graphics, Path2D path, double thickness, int color) {
    graphics.stroke(path, thickness + 2 * LINE - 0.6, Palette.INK);
    graphics.stroke(path, thickness, color);
  }

  static Path2D line(double fromX, double fromY, double toX, double toY) {
    return new Path2D().moveTo(fromX, fromY).lineTo(toX, toY);
  }

  /** A paper label with a blue rule, to write on. */
  static void label(Graphics graphics, double x, double y, double width, double height) {
    graphics.roundedBox(x + 1, y + 2, width + 7, height + 9, 15, Palette.INK);
    graphics.roundedBox(x, y, width, height, 12, Palette.CREAM);
    graphics.stroke(new Path2D().roundedBox(x, y, width - 10, height - 10, 8), 1.5, 0x8fabdc);
  }

  /** Text that is made smaller if it would be wider than its room. */
  static void fitted(
      Graphics graphics, String text, double x, double y, double size, double room, int color) {
    double fit = Math.min(1, room / Math.max(1, graphics.textWidth(text, size)));
    graphics.text(text, x, y, size * fit, Align.CENTER, color);
  }

  /** A picture of the key or button for an action, which ends at x. */
  static void key(Graphics graphics, Action action, double right, double y) {
    key(graphics, graphics.keyName(action), right, y);
  }

  static void key(Graphics graphics, String name, double right, double y) {
    if (!name.isEmpty()) {
      double width = keyWidth(graphics, name);
      box(graphics, right - width / 2, y + 4, width, 38, 0x8fabdc);
      box(graphics, right - width / 2, y - 1, width, 36, Palette.WHITE);
      graphics.text(name, right - width / 2, y, 24, Align.CENTER, Palette.INK);
    }
  }

  static double keyWidth(Graphics graphics, String name) {
    return name.isEmpty() ? 0 : Math.max(40, graphics.textWidth(name, 24) + 20);
  }
}
