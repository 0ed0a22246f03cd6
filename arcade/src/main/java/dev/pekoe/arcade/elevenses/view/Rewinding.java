package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** How a rewind looks: the scenery fades to an old print, and a watch runs backwards. */
final class Rewinding {
  private static final int STREAKS = 12;

  private Rewinding() {}

  static void wash(Shot shot, int tick) {
    Graphics graphics = shot.graphics();
    if (!shot.isDecorated()) {
      return;
    }
    graphics.push();
    graphics.onScreen();
    // The night is washed less, so that tapping the key does not flash it.
    graphics.alpha(shot.scenery().isIndoors() ? 0.22 : 0.55);
    graphics.fill(0xefd2a0);
    for (int i = 0; i < STREAKS && shot.isLively(); i++) {
      double across = Maths.wrap(1700 * Curves.scatter(i, 13) + 34.0 * tick, -200, 1500);
      graphics.roundedBox(
          across, shot.height() * (i + 0.5) / STREAKS, 160 + 20 * i, 5, 2, Palette.CREAM);
    }
    graphics.pop();
  }

  static void watch(Shot shot, int tick) {
    Graphics graphics = shot.graphics();
    double x = 0.66 * shot.width();
    double y = 70 + 0.16 * shot.height();
    double size = 0.6 + 1.2 * shot.height() / Shot.HEIGHT;
    Sheet.THINGS.draw(graphics, "watch", x, y, size, 0);
    for (int hand = 1; hand <= 2; hand++) {
      double angle = graphics.display().reducedMotion() ? -hand : -0.03 * hand * hand * hand * tick;
      Position tip = Posture.above(new Position(x, y), angle, size * (8 + 7 * hand));
      graphics.stroke(Ink.line(x, y, tip.x(), tip.y()), 2.4 * size, Palette.INK);
    }
    Hints.backwards(graphics, x - 62 * size, y, 15 * size);
  }
}
