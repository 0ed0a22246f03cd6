package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;

/** What stands beside the track and stops nothing. Where each stands follows from the ground. */
final class Ornaments {
  private static final double SPACING = 380;
  private static final double SPRIG_SPACING = 110;

  /** From the foot of a standard lamp to its light. */
  private static final double LAMP_HEIGHT = 215;

  private Ornaments() {}

  static void draw(Shot shot) {
    if (!shot.isDecorated()) {
      return;
    }
    Scenery scenery = shot.scenery();
    int salt = shot.course().track().title().length();
    for (int i = Maths.floor(shot.left() / SPACING) - 1; SPACING * (i - 1) < shot.right(); i++) {
      double x = SPACING * i + 120 * Curves.scatter(i, salt);
      boolean lamp = scenery.isIndoors() && (i & 1) == 0;
      if (!lamp && shot.shows(x, 120) && isClear(shot, x, 70)) {
        // Steps of 3 visit each in turn, as no sheet's count is a multiple of 3.
        int which = Maths.floorMod(3 * i + salt, scenery.ornaments);
        scenery.sheet.draw(shot.graphics(), String.valueOf(which), x, footAt(shot, x));
      }
    }
    for (int i = Maths.floor(shot.left() / SPRIG_SPACING); SPRIG_SPACING * i < shot.right(); i++) {
      double x = SPRIG_SPACING * (i + 0.7 * Curves.scatter(i, 5));
      if (Curves.scatter(i, 6) < (scenery.isIndoors() ? 0.1 : 0.7) && isLevel(shot, x, 16)) {
        String frame = Curves.scatter(i, 7) < 0.6 ? "tuft" : "sprig";
        scenery.sheet.draw(shot.graphics(), frame, x, shot.ground().heightAt(x));
      }
    }
    for (Pose lamp : lamps(shot, 60)) {
      Machines.lamp(shot.graphics(), lamp);
    }
    double sign = shot.ground().startX() + 250;
    if (shot.shows(sign, 60) && isLevel(shot, sign, 10)) {
      Sheet.THINGS.draw(shot.graphics(), "sign", sign, shot.ground().heightAt(sign));
    }
  }

  /** The lamps that the manor has of itself, within a reach of the view. */
  static List<Pose> lamps(Shot shot, double reach) {
    List<Pose> lamps = new ArrayList<>();
    double step = 2 * SPACING;
    for (int i = Maths.floor((shot.left() - reach) / step); step * i < shot.right() + reach; i++) {
      double x = step * i + 10;
      if (shot.scenery().isIndoors() && shot.ground().surfaceAt(x) != Surface.GAP) {
        lamps.add(Pose.standing(Look.LAMP, x, shot.ground().heightAt(x), 40, LAMP_HEIGHT));
      }
    }
    return lamps;
  }

  private static double footAt(Shot shot, double x) {
    return Math.max(shot.ground().heightAt(x - 20), shot.ground().heightAt(x + 20));
  }

  /** The start, the table and each contraption are kept clear, so that they can be made out. */
  private static boolean isClear(Shot shot, double x, double reach) {
    Ground ground = shot.ground();
    if (Math.abs(x - ground.startX() - 20) < 340 || Math.abs(x - ground.table().x()) < 460) {
      return false;
    }
    for (Contraption it : shot.course().track().contraptions()) {
      if (Math.abs(x - it.x()) < 300) {
        return false;
      }
    }
    return isLevel(shot, x, reach);
  }

  private static boolean isLevel(Shot shot, double x, double reach) {
    Ground ground = shot.ground();
    return x - reach > ground.left()
        && x + reach < ground.right()
        && ground.surfaceAt(x - reach) != Surface.GAP
        && ground.surfaceAt(x) != Surface.GAP
        && ground.surfaceAt(x + reach) != Surface.GAP
        && Math.abs(ground.heightAt(x + reach) - ground.heightAt(x - reach)) < 0.4 * reach;
  }
}
