package dev.pekoe.app.internal.shell.bindings;

import dev.pekoe.input.Pad;
import dev.pekoe.math.Maths;
import java.util.List;

/** How a gamepad's inputs group. The ways of each group are in the order up, down, left, right. */
public final class Pads {
  public static final List<Pad> CROSS =
      List.of(Pad.DPAD_UP, Pad.DPAD_DOWN, Pad.DPAD_LEFT, Pad.DPAD_RIGHT);
  public static final List<Pad> LEFT_STICK =
      List.of(Pad.STICK_UP, Pad.STICK_DOWN, Pad.STICK_LEFT, Pad.STICK_RIGHT);
  public static final List<Pad> RIGHT_STICK =
      List.of(Pad.AIM_UP, Pad.AIM_DOWN, Pad.AIM_LEFT, Pad.AIM_RIGHT);

  private static final double STICK_DEAD_ZONE = 0.2;

  private Pads() {}

  /**
   * Fills the levels of a stick's four ways. The dead zone is round, and levels rise from its edge.
   */
  static void spread(double x, double y, double[] levels, List<Pad> stick) {
    double length = Maths.length(x, y);
    double scale =
        length > STICK_DEAD_ZONE
            ? Math.min(1, (length - STICK_DEAD_ZONE) / (0.95 - STICK_DEAD_ZONE)) / length
            : 0;
    double[] pushes = {-y, y, -x, x};
    for (int way = 0; way < pushes.length; way++) {
      levels[stick.get(way).ordinal()] = Math.max(0, pushes[way] * scale);
    }
  }

  public static boolean isStick(Pad input) {
    return LEFT_STICK.contains(input) || RIGHT_STICK.contains(input);
  }

  /** Whether an input is a way of the cross or of a stick. */
  public static boolean isWay(Pad input) {
    return CROSS.contains(input) || isStick(input);
  }

  public static Pad named(String name) {
    for (Pad input : Pad.values()) {
      if (input.name().equals(name)) {
        return input;
      }
    }
    throw new IllegalArgumentException("no such gamepad input");
  }
}
