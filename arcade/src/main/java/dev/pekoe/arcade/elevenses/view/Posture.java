package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;

/**
 * Where a servant's joints are. It follows from the trolley alone: with a floor in reach they walk
 * or run, and without one they hang on to the handle and stream out behind.
 *
 * @param hip the middle of the figure
 * @param lean how far forward the body tips
 * @param nearFoot its sole
 * @param farFoot the same
 * @param nearHand its middle
 * @param farHand the same
 * @param haste from 0 at rest to 1 at a sprint
 * @param flight from 0 on foot to 1 in the air
 * @param flutter how far the wind lifts the coat-tails, up to about 1
 */
record Posture(
    Position hip,
    double lean,
    Position nearFoot,
    Position farFoot,
    Position nearHand,
    Position farHand,
    double haste,
    double flight,
    double flutter) {
  static final double TORSO = 46;
  static final double LEG = 74;

  /** How far the trolley goes in two paces. */
  static final double STRIDE = 170;

  /** The handle, from the middle of the trolley. */
  private static final double GRIP_X = -94;

  private static final double GRIP_Y = -49;
  private static final double BEHIND = 58;
  private static final int FOOTHOLDS = 7;

  /** Standing by themselves, with both hands so far up. */
  static Posture cheering(double x, double floor, double hop, double hands) {
    double y = floor - LEG - 4 - hop;
    return new Posture(
        new Position(x, y),
        -0.08,
        new Position(x + 10, floor - 0.7 * hop),
        new Position(x - 14, floor - 0.7 * hop),
        new Position(x - 46, y - TORSO - hands),
        new Position(x + 48, y - TORSO - hands),
        0,
        hop / 50,
        hop / 40);
  }

  static Posture behind(Shot shot, Pose trolley, Velocity velocity, int buttons, List<Prop> props) {
    double cos = Maths.cos(trolley.angle());
    double sin = Maths.sin(trolley.angle());
    Position grip =
        new Position(
            trolley.x() + GRIP_X * cos - GRIP_Y * sin, trolley.y() + GRIP_X * sin + GRIP_Y * cos);
    double speed = velocity.dx();
    double haste = Curves.ramp(Math.abs(speed), 40, 520);
    boolean skidding = Button.BRAKE.isIn(buttons) && speed > 60;

    // Several footholds share the say, so that an edge takes the floor away by degrees.
    double footing = 0;
    double floor = 0;
    for (int i = 0; i < FOOTHOLDS; i++) {
      double y = Footing.under(shot.ground(), props, grip.x() - 12 - 14 * i, grip.y());
      double weight = Curves.ramp(y - grip.y(), 165, 125);
      footing += weight;
      floor += weight * (y - grip.y());
    }
    floor = grip.y() + (footing > 0 ? Math.max(40, floor / footing) : 120);
    double flight = 1 - Curves.ramp(footing / FOOTHOLDS, 0, 0.7) * Curves.ramp(cos, 0.3, 0.7);

    double phase = Maths.TAU * trolley.x() / STRIDE;
    double pacing = skidding ? 0 : Curves.ramp(Math.abs(speed), 4, 70);
    double hipX = grip.x() - BEHIND - 22 * haste + (skidding ? 20 * haste : 0);
    double hipY =
        floor - LEG - 4 + 10 * haste + pacing * (2 + 3 * haste) * (1 + Maths.cos(2 * phase));
    double lean = skidding ? -0.45 * haste : 0.62 * haste - 0.04;
    lean += Button.LEAN_BACK.isIn(buttons) ? -0.3 : Button.LEAN_FORWARD.isIn(buttons) ? 0.25 : 0;

    // In the air the body points away from where it is going, and hangs when that is nowhere.
    double trail = Maths.atan2(speed, 130 - 0.5 * velocity.dy());
    // In a loop that would be outside the ring, so there it keeps in line with the trolley.
    double looping =
        Curves.ramp(cos, 0.9, 0.6) * Curves.ramp(Maths.length(speed, velocity.dy()), 150, 350);
    trail += looping * Maths.wrapAngle(trolley.angle() + 2 - trail);
    // Near the ground they are dragged along it.
    if (shot.ground().surfaceAt(grip.x() - BEHIND) != Surface.GAP) {
      double room = shot.ground().heightAt(grip.x() - BEHIND) - grip.y() - 22;
      double least = Math.PI / 2 * Math.sqrt(1 - Maths.clamp(room / (TORSO + 46 + LEG), 0, 1));
      trail = Math.abs(Maths.wrapAngle(trail)) < least ? least : trail;
    }
    double wind = 16 * shot.seconds();
    Position hung = above(grip, trail, -TORSO - 46);
    Position hip = mix(new Position(hipX, hipY), hung, flight);
    Position[] feet = new Position[2];
    for (int i = 0; i < feet.length; i++) {
      double own = phase + Math.PI * i;
      double rest = skidding ? (44 + 12 * i) * haste : 14 * i - 8;
      double x = hipX + Maths.lerp(rest, (32 + 16 * haste) * Maths.cos(own) - 14 * haste, pacing);
      double lift = pacing * (12 + 34 * haste) * Math.max(0, -Maths.sin(own));
      double y = floor + Maths.clamp(sin, -0.5, 0.5) * (x - grip.x() + BEHIND) - lift;
      Position kicking = above(hung, trail + 0.42 * Maths.sin(wind + Math.PI * i), 4 - LEG);
      feet[i] = mix(new Position(x, y), kicking, flight);
    }
    return new Posture(
        hip,
        lean + flight * Maths.wrapAngle(trail - lean),
        feet[0],
        feet[1],
        grip,
        new Position(grip.x() + 5, grip.y() + 4),
        Math.max(haste, flight),
        flight,
        haste * (0.9 + 0.2 * Maths.sin(1.7 * wind)));
  }

  /** The place so far from another, along a line that is turned clockwise from straight up. */
  static Position above(Position from, double angle, double distance) {
    return new Position(
        from.x() + distance * Maths.sin(angle), from.y() - distance * Maths.cos(angle));
  }

  private static Position mix(Position from, Position to, double share) {
    return new Position(Maths.lerp(from.x(), to.x(), share), Maths.lerp(from.y(), to.y(), share));
  }
}
