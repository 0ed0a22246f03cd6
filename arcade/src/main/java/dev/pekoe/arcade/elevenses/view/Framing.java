package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Chassis;
import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.View;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/**
 * The camera. It is a continuous function of the trolley and the track, and has no memory, so a
 * rewind, a rollback and a replay all frame the same moment alike.
 */
final class Framing {
  private static final double CLOSE = 1.5;
  private static final double WIDE = 0.96;
  private static final double WIDEST = 0.55;

  /** In a strip of half the usual height, all is so much smaller. */
  private static final double SPLIT = 0.64;

  /** How far behind the trolley's middle the picture reaches at least, to show the servant. */
  private static final double BEHIND = 262;

  /** The width that a close-up wants. */
  private static final double CLOSE_UP_WIDTH = 830;

  /** From the trolley's middle to the top of a tall load, and to the floor. */
  private static final double HEADROOM = 200;

  private static final double FLOOR = Chassis.TRAY - Chassis.HEIGHT / 2;

  /** The ground is looked at on posts this far apart, up to so far ahead. */
  private static final double POSTS = 50;

  private static final double AHEAD = 1000;

  /** Enough to hide the wall's outline. */
  private static final double WALL_MARGIN = 10;

  private Framing() {}

  /** With reduced motion, the zoom does not change with the speed. */
  static Camera following(Course course, Position at, Velocity pace, View view, boolean steady) {
    double width = view.width();
    double height = view.height();
    double top = at.y() - HEADROOM;
    double bottom = at.y() + FLOOR;
    for (int i = Maths.floor(at.x() / POSTS) - 4; POSTS * i < at.x() + AHEAD; i++) {
      double heed = heed(POSTS * i - at.x());
      double floor = course.ground().heightAt(POSTS * i);
      top = Math.min(top, Maths.lerp(at.y() - HEADROOM, floor - 0.6 * HEADROOM, heed));
      bottom = Math.max(bottom, Maths.lerp(at.y() + FLOOR, floor, heed));
    }
    for (Contraption it : course.track().contraptions()) {
      double tall =
          switch (it.kind()) {
            case LOOP -> 2 * it.value(0);
            case GONG -> it.value(0) + it.value(1);
            default -> 0;
          };
      if (tall > 0) {
        top =
            Math.min(
                top,
                Maths.lerp(at.y() - HEADROOM, it.y() - tall, heed(Math.abs(it.x() - at.x() + 60))));
      }
    }
    double haste = steady ? 1 : Curves.ramp(pace.dx(), -80, 380);
    double scale = Maths.lerp(SPLIT, 1, Curves.ramp(height, Screen.HEIGHT / 2, Screen.HEIGHT));
    double fit = 0.7 * height / (bottom - top);
    double zoom = Math.max(scale * WIDEST, Math.min(scale * Maths.lerp(CLOSE, WIDE, haste), fit));
    // Where not all fits, the trolley comes first.
    double room = 0.42 * height / zoom;
    double y =
        Maths.clamp(
            (top + bottom) / 2 - 0.07 * height / zoom,
            at.y() + FLOOR - room,
            at.y() - HEADROOM + room);
    // A narrow screen gives up what is behind, to keep what is coming.
    double narrowness = Curves.ramp(width, Screen.WIDTH, Screen.LEAST.width());
    double lead =
        Maths.lerp(Maths.lerp(0.15, 0.2, haste), 0.5 - BEHIND * zoom / width, narrowness)
            - 0.2 * Curves.ramp(pace.dx(), -40, -300);
    // It stops short of the wall behind the table.
    double furthest = course.ground().right() - width / 2 / zoom - WALL_MARGIN;
    return new Camera(Math.min(at.x() + lead * width / zoom, furthest), y, zoom);
  }

  /**
   * The replay is a close-up, in the width that the bill leaves at the left. At the table it takes
   * in the duchess.
   */
  static Camera closeUp(Ground ground, Position at, double angle, View view, double room) {
    double arriving = Curves.ramp(at.x() - ground.finishX(), -700, -100);
    double scale = Math.min(1, Math.min(room / CLOSE_UP_WIDTH, view.height() / 620));
    double zoom = scale * (CLOSE - 0.25 * arriving);
    return new Camera(
        at.x() + (view.width() - room) / 2 / zoom - 20 + 140 * arriving,
        at.y() - 80 * Maths.cos(angle) - 70 * Maths.sin(angle),
        zoom);
  }

  /** How much the ground so far ahead counts. */
  private static double heed(double ahead) {
    return Curves.ramp(ahead, -200, -20) * Curves.ramp(ahead, AHEAD, 420);
  }
}
