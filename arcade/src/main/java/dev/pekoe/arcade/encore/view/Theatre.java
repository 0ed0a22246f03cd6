package dev.pekoe.arcade.encore.view;

import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import java.util.List;

/** Curtains, an audience and what it throws, for the end of a room and the end of the game. */
final class Theatre {
  private static final int CURTAIN_WIDTH = 32;
  private static final int SWAG_WIDTH = 40;
  private static final int SCRAPS = 48;

  /** How far confetti is thrown, on top of its fall. */
  private static final int THROWN = 110;

  private static final List<Integer> CONFETTI =
      List.of(Palette.GOLD, Palette.RED, Palette.GEM, Palette.PAPER, Costume.CLOWN.color);

  private Theatre() {}

  /** Fills the screen with the stage, whose boards are at {@code floor}. */
  static void drawStage(Pen pen, int floor) {
    if (pen.isPlain()) {
      pen.graphics().fill(0x000000);
      pen.box(0, floor, Pen.WIDTH, 2, Palette.GOLD);
    } else {
      pen.picture(Pen.FOLDER + "stage.png", Pen.MIDDLE, Pen.HEIGHT / 2.0);
    }
  }

  /** Draws the curtains, from 0 for out of sight to 1, with the pelmet from {@code top} down. */
  static void drawCurtains(Pen pen, double shown, int top) {
    double hidden = pen.isCalm() ? 0 : 1 - Easing.OUT.at(shown);
    double x = Maths.round(CURTAIN_WIDTH * (0.5 - hidden));
    pen.picture(Pen.SIGNS + "curtain", x, Pen.HEIGHT / 2.0, 1);
    pen.picture(Pen.SIGNS + "curtain", Pen.WIDTH - x, Pen.HEIGHT / 2.0, -1);
    for (int left = 0; left < Pen.WIDTH; left += SWAG_WIDTH) {
      pen.picture(
          Pen.SIGNS + "valance", left + SWAG_WIDTH / 2.0, top + 10 - Maths.round(30 * hidden));
    }
  }

  /** Draws two rows of heads and clapping hands, which end at {@code bottom}. */
  static void drawAudience(Pen pen, int bottom) {
    String key = Pen.SIGNS + (pen.isCalm() ? "audience 0" : "audience");
    pen.picture(key, Pen.WIDTH * 0.25, bottom - 12);
    pen.picture(key, Pen.WIDTH * 0.75, bottom - 12);
  }

  /** Draws the cone of a spotlight on someone's feet. */
  static void drawSpot(Pen pen, double x, double feet) {
    pen.picture(Pen.SIGNS + "spot", x, feet - 38);
  }

  /** Draws confetti that has been falling for so many ticks. */
  static void drawConfetti(Pen pen, int ticks) {
    if (pen.isCalm() || pen.isPlain()) {
      return;
    }
    Rng random = new Rng(2);
    double seconds = ticks / 60.0;
    for (int i = 0; i < SCRAPS * pen.graphics().display().detail(); i++) {
      double x = random.between(0, Pen.WIDTH) + 5 * Maths.sin(3 * seconds + i);
      double fallen = seconds * random.between(30, 60) + Easing.OUT.at(seconds) * THROWN;
      double y = fallen - random.between(0, Pen.HEIGHT);
      boolean edgeOn = (ticks / 8 + i) % 3 == 0;
      if (y > 0) {
        int color = CONFETTI.get(Maths.floorMod(i, CONFETTI.size()));
        pen.box(
            Maths.round(x), Maths.floor(Maths.wrap(y, 0, Pen.HEIGHT)), 2, edgeOn ? 1 : 2, color);
      }
    }
  }
}
