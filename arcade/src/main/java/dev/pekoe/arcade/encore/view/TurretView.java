package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.things.Turret;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** Draws turrets. A line of sight fills in, and brackets close on the target, until the shot. */
final class TurretView {
  private static final int SHOT_TICKS = 7;

  /** The share of the charge from which the warning is at its strongest. */
  private static final double HOT = 0.65;

  private TurretView() {}

  static void draw(Pen pen) {
    pen.world()
        .query(Turret.class, Position.class)
        .forEach((entity, turret, at) -> draw(pen, turret, at));
  }

  private static void draw(Pen pen, Turret turret, Position eye) {
    Position aim = turret.aim();
    double charge = (double) turret.charge() / Turret.CHARGE;
    int sinceShot = pen.world().tick() - turret.firedOn();
    boolean awake = turret.target() != null;
    if (sinceShot < SHOT_TICKS) {
      pen.dots(eye, aim, 2, 0, sinceShot < SHOT_TICKS / 2 ? 4 : 2, Palette.RED);
      pen.dots(eye, aim, 2, 0, 2, Palette.PAPER);
    } else if (awake) {
      int color = charge < HOT ? Palette.GOLD : Palette.RED;
      pen.dots(eye, aim, charge < HOT ? 6 : 2, turret.charge() / 2, 1, color);
      drawBrackets(pen, aim, Maths.round(Maths.lerp(15, 6, charge)), color);
    }
    String look = !awake ? "turret asleep" : charge < HOT ? "turret" : "turret hot";
    pen.picture(Pen.THINGS + look, eye.x(), eye.y());
    if (awake) {
      Velocity gaze = Velocity.towards(Maths.atan2(aim.y() - eye.y(), aim.x() - eye.x()), 2);
      double x = eye.x() + Maths.round(gaze.dx());
      double y = eye.y() + Maths.round(gaze.dy());
      pen.panel(x - 2, y - 2, 4, 4, Palette.INK, Palette.INK);
    }
  }

  private static void drawBrackets(Pen pen, Position at, int reach, int color) {
    for (int corner = 0; corner < 4; corner++) {
      boolean left = corner % 2 == 0;
      boolean top = corner < 2;
      int x = Maths.round(at.x()) + (left ? -reach - 1 : reach);
      int y = Maths.round(at.y()) + (top ? -reach - 1 : reach);
      pen.box(left ? x : x - 2, y, 3, 1, color);
      pen.box(x, top ? y : y - 2, 1, 3, color);
    }
  }
}
