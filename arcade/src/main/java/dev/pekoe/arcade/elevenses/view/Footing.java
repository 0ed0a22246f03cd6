package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.math.Maths;
import java.util.List;

/** Finds what a servant can stand on. They have no body, so the physics cannot say. */
final class Footing {
  private static final double NOTHING = 1e6;

  private Footing() {}

  /** The y of the first floor below a place, or a huge one if there is none. */
  static double under(Ground ground, List<Prop> props, double x, double y) {
    double floor = ground.surfaceAt(x) == Surface.GAP ? NOTHING : ground.heightAt(x);
    for (Prop prop : props) {
      Pose pose = prop.pose();
      if (bears(pose.look()) && Math.abs(x - pose.x()) < pose.width() / 2 + 4) {
        double cos = Maths.cos(pose.angle());
        if (cos > 0.5) {
          double top =
              pose.y() + ((x - pose.x()) * Maths.sin(pose.angle()) - pose.height() / 2) / cos;
          floor = top > y ? Math.min(floor, top) : floor;
        }
      }
    }
    return floor;
  }

  private static boolean bears(Look look) {
    return switch (look) {
      case PLANK, SEESAW, STEP, LIFT, BELT, SHELF, RAFT -> true;
      default -> false;
    };
  }
}
