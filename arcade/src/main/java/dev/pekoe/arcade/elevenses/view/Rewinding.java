package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;

/** How a rewind looks: the scenery fades to an old print, under the sign from a tape player. */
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
      double across =
          Maths.wrap(1700 * Curves.scatter(i, 13) + 34.0 * tick, -200, shot.width() + 220);
      graphics.roundedBox(
          across, shot.height() * (i + 0.5) / STREAKS, 160 + 20 * i, 5, 2, Palette.CREAM);
    }
    graphics.pop();
  }

  static void sign(Shot shot) {
    double size = 0.6 + 1.2 * Math.min(1, shot.height() / Screen.HEIGHT);
    KeyPrompt.backwards(shot.graphics(), 0.62 * shot.width(), 70 + 0.16 * shot.height(), 22 * size);
  }
}
