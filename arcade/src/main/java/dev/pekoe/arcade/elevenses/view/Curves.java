package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.math.Maths;

/** Functions that stand in for memory, since the view keeps none. */
final class Curves {
  private Curves() {}

  /** Eases from 0 at one value to 1 at another, which may be the lesser. */
  static double ramp(double value, double from, double to) {
    double share = Maths.clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
  }

  /** From 0 up to 1, and always the same for the same two numbers. */
  static double scatter(int index, int salt) {
    int mixed = (index * 0x2c1b3c6d) ^ (salt * 0x297a2d39 + 0x632be5ab);
    mixed = (mixed ^ (mixed >>> 15)) * 0x2c1b3c6d;
    mixed = (mixed ^ (mixed >>> 12)) * 0x297a2d39;
    return (mixed >>> 16) / 65536.0;
  }
}
