package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.motion.Position;

/** A button that is drawn on the screen, by its middle. */
record Button(double x, double y, double width, double height) {
  /** A finger may miss it by this much. */
  private static final double SLACK = 10;

  boolean contains(Position at) {
    return Math.abs(at.x() - x) < width / 2 + SLACK && Math.abs(at.y() - y) < height / 2 + SLACK;
  }

  /** The key may be nothing. */
  void draw(Graphics graphics, String label, String key, boolean first) {
    Path2D box = new Path2D().roundedBox(x, y, width, height, 14);
    graphics.fill(box, first ? Palette.GOLD : 0x141a33);
    graphics.stroke(box, 3, first ? Palette.GOLD : 0x7f89b0);
    String text = key.isEmpty() ? label : label + "  [" + key + "]";
    double size = 0.5 * height;
    double fitted = size * Math.min(1, (width - 30) / Math.max(1, graphics.textWidth(text, size)));
    graphics.text(text, x, y + 1, fitted, Align.CENTER, first ? 0x141a33 : Palette.WHITE);
  }
}
