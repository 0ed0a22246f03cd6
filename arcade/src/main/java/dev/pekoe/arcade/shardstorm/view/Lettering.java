package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;

/** Words that stay readable over whatever is in the arena. */
final class Lettering {
  private Lettering() {}

  /** Centred, with a shadow. */
  static void write(Graphics graphics, String text, double x, double y, double size, int color) {
    double drop = 2 + size / 30;
    graphics.text(text, x + drop, y + drop, size, Align.CENTER, 0);
    graphics.text(text, x, y, size, Align.CENTER, color);
  }

  /** Centred, and edged all round, for small white words that white-rimmed rocks pass under. */
  static void outline(Graphics graphics, String text, double x, double y, double size, int color) {
    graphics.text(text, x - 3, y - 3, size, Align.CENTER, 0);
    graphics.text(text, x + 3, y - 3, size, Align.CENTER, 0);
    graphics.text(text, x - 3, y + 3, size, Align.CENTER, 0);
    write(graphics, text, x, y, size, color);
  }

  /** In the middle of the screen's width. */
  static void line(Graphics graphics, String text, double y, double size, int color) {
    write(graphics, text, Arena.WIDTH / 2, y, size, color);
  }
}
