package dev.pekoe.arcade.toybox;

import dev.pekoe.math.Maths;

/** The paints of the playroom. */
final class Palette {
  static final int PAPER = 0xfff6e3;
  static final int INK = 0x3d2b3f;
  static final int WOOD = 0xe3b273;
  static final int RED = 0xe8503f;
  static final int YELLOW = 0xffc53d;
  static final int BLUE = 0x3a86d9;

  private static final int[] RAINBOW = {RED, 0xf58a33, YELLOW, 0x4fb562, BLUE, 0x9367cf};

  private Palette() {}

  static int paint(int variety) {
    return RAINBOW[variety % RAINBOW.length];
  }

  static int darker(int color) {
    return mix(color, INK, 0.42);
  }

  static int lighter(int color) {
    return mix(color, 0xffffff, 0.45);
  }

  static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      mixed |= Maths.round(Maths.lerp(from >> shift & 0xff, to >> shift & 0xff, share)) << shift;
    }
    return mixed;
  }
}
