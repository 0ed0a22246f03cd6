package dev.pekoe.arcade.elevenses.bot;

import dev.pekoe.arcade.elevenses.model.Chassis;
import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Feel;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.math.Maths;

/** Works out how fast the next open gap must be taken, by following the flight over it. */
final class Jumps {
  private static final double RUN_UP = 900;
  private static final double STRIDE = 20;

  /** The front wheel drops as the back one leaves, so a flight starts flatter than its ramp. */
  private static final double SAG = 0.08;

  private static final double MARGIN = 70;

  private Jumps() {}

  /** The speed that clears the next gap within a run-up, or 0 if there is none. */
  static double speedNeeded(Course course, double x) {
    double speed = 0;
    for (Ground.Stretch gap : course.ground().stretches()) {
      boolean near = gap.first().x() < x + RUN_UP && gap.last().x() > x;
      if (near && gap.surface() == Surface.GAP && !isSpanned(course, gap)) {
        double enough = 300;
        while (enough < Feel.TOP_SPEED && !clears(course, gap, enough)) {
          enough += STRIDE;
        }
        speed = Math.max(speed, enough + MARGIN);
      }
    }
    return speed;
  }

  private static boolean isSpanned(Course course, Ground.Stretch gap) {
    double middle = (gap.first().x() + gap.last().x()) / 2;
    for (Contraption it : course.track().contraptions()) {
      double end =
          switch (it.kind()) {
            case BRIDGE, BELT, RAFT -> it.x() + it.value(0);
            case LIFT -> it.x() + it.value(0) + it.value(2);
            case DOMINOES -> {
              Pose last = it.parts().get(it.value(0) - 1);
              yield last.x() + last.height();
            }
            default -> Double.NEGATIVE_INFINITY;
          };
      if (middle > it.x() - STRIDE && middle < end + STRIDE) {
        return true;
      }
    }
    return false;
  }

  private static boolean clears(Course course, Ground.Stretch gap, double speed) {
    double x = gap.first().x();
    double y = gap.first().y();
    double slope = (y - course.ground().heightAt(x - Chassis.AXLE)) / Chassis.AXLE + SAG;
    double dx = speed / Maths.length(1, slope);
    double dy = dx * slope;
    for (Contraption it : course.track().contraptions()) {
      if (it.kind() == ContraptionKind.SPRINGBOARD && Math.abs(it.x() + it.value(0) - x) < 100) {
        x = it.x() + it.value(0) / 4.0;
        dy = -it.value(1);
      }
    }
    for (; x < gap.last().x() + Chassis.AXLE; x += STRIDE) {
      dy += gravityAt(course, x, y) * STRIDE / dx;
      y += dy * STRIDE / dx;
    }
    return y < gap.last().y();
  }

  private static double gravityAt(Course course, double x, double y) {
    double share = 1;
    for (Contraption it : course.track().contraptions()) {
      if (it.kind() == ContraptionKind.FAN
          && Math.abs(x - it.x()) < it.value(0) / 2.0
          && y < it.y()
          && y > it.y() - it.value(1)) {
        share -= it.value(2) / 100.0;
      }
    }
    return share * Feel.GRAVITY;
  }
}
