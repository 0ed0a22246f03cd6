package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Picture;
import dev.pekoe.math.Maths;

/** The paintings behind a track, which slide by more slowly than it does. */
final class Backdrop {
  private static final double WIDTH = 1600;
  private static final double FAR_HEIGHT = 780;
  private static final double NEAR_HEIGHT = 520;
  private static final double NEAR_TOP = 120;

  /** Neighbouring copies overlap by this much, so that no seam shows. */
  private static final double OVERLAP = 4;

  private static final int PETALS = 9;

  private Backdrop() {}

  static void draw(Shot shot) {
    Graphics graphics = shot.graphics();
    Scenery scenery = shot.scenery();
    graphics.onScreen();
    if (graphics.display().highContrast()) {
      graphics.fill(0xf2ecdc);
    } else {
      boolean still = graphics.display().reducedMotion();
      double along = still ? 0 : shot.camera().x();
      // However high the track climbs, the paintings stay on the screen.
      double above = shot.ground().heightAt(shot.ground().startX()) - 120 - shot.camera().y();
      double climb = still ? 0 : above / (Math.abs(above) + 500);
      double pace = scenery.isIndoors() ? 0.5 : 0.07;
      strip(shot, scenery.far, pace * along, 26 * climb - 30, FAR_HEIGHT);
      if (!scenery.isIndoors()) {
        double top = NEAR_TOP + 90 * climb;
        double scale = shot.height() / Screen.HEIGHT;
        strip(shot, scenery.near, 0.3 * along, top, NEAR_HEIGHT);
        double below = scale * (top + NEAR_HEIGHT - 8);
        graphics.box(
            shot.width() / 2, below + 120 * scale, shot.width(), 240 * scale, scenery.foreground);
      }
    }
    graphics.inWorld();
  }

  /** A picture has the screen's own pixels, and so is copied without being scaled. */
  private static void strip(Shot shot, String key, double along, double top, double tall) {
    double scale = shot.height() / Screen.HEIGHT;
    double width = scale * WIDTH;
    double height = scale * tall;
    Picture picture =
        new Picture(
            key,
            width + OVERLAP,
            height,
            pen -> {
              pen.image(key, width / 2, height / 2, width, height, 0);
              pen.image(key, 1.5 * width, height / 2, width, height, 0);
            });
    for (double left = -scale * Maths.wrap(along, 0, WIDTH); left < shot.width(); left += width) {
      picture.draw(shot.graphics(), left + (width + OVERLAP) / 2, scale * top + height / 2);
    }
  }

  /** Blossom drifts across the front, out of doors. */
  static void petals(Shot shot) {
    if (!shot.isLively() || shot.scenery().isIndoors()) {
      return;
    }
    Graphics graphics = shot.graphics();
    graphics.onScreen();
    double time = shot.seconds();
    for (int i = 0; i < PETALS * graphics.display().detail(); i++) {
      double drift = shot.width() * Curves.scatter(i, 1) - 30 * time - 0.9 * shot.camera().x();
      double fall = shot.height() * Curves.scatter(i, 2) + (30 + 3 * i) * time;
      double x = Maths.wrap(drift + 24 * Maths.sin(1.4 * time + i), -60, shot.width() + 60);
      double y = Maths.wrap(fall, -20, shot.height() + 20);
      Sheet.THINGS.draw(graphics, "leaf", x, y, 0.55, i + Maths.sin(2 * time + i));
    }
    graphics.inWorld();
  }
}
