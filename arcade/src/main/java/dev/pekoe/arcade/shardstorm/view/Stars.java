package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.tricks.Trick;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.math.Easing;
import dev.pekoe.motion.Velocity;

/** Draws the stars of a table. One that is not earned is only an outline. */
final class Stars {
  private Stars() {}

  /** A row of three about its middle. A fraction of a star is one that is still growing. */
  static void draw(Graphics graphics, double x, double y, double radius, double earned) {
    for (int i = 0; i < Trick.MOST_STARS; i++) {
      double middle = x + 2.3 * radius * (i - 1);
      graphics.stroke(star(middle, y, radius), radius / 9, 0x7f89b0);
      if (earned > i) {
        graphics.fill(
            star(middle, y, 1.12 * radius * Easing.OUT_BACK.at(Math.min(1, earned - i))),
            Palette.GOLD);
      }
    }
  }

  private static Path2D star(double x, double y, double radius) {
    double[] corners = new double[20];
    for (int i = 0; i < 10; i++) {
      Velocity out =
          Velocity.towards(Math.PI * (i / 5.0 - 0.5), i % 2 == 0 ? radius : 0.45 * radius);
      corners[2 * i] = x + out.dx();
      corners[2 * i + 1] = y + out.dy();
    }
    return new Path2D().polygon(corners);
  }
}
