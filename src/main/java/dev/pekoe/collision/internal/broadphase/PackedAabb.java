package dev.pekoe.collision.internal.broadphase;

/**
 * A box as two ints, for a rough overlap test without a branch.
 *
 * <p>Each int is a corner in {@link SpatialHash} units: x in bits 0 to 14, y in bits 16 to 30. The
 * values wrap every 64 cells, which only lets a few far-off boxes through to the exact test. One
 * subtraction compares both axes, with a guard bit above each to stop the borrow.
 */
final class PackedAabb {
  /** The signs of the two differences. */
  static final int X_SIGN = 0x4000;

  static final int Y_SIGN = 0x40000000;
  static final int BOTH_SIGNS = X_SIGN | Y_SIGN;

  /** A box this many units across would make a difference wrap into its sign. */
  static final double TOO_LONG = 30.0 * SpatialHash.UNITS;

  private static final int LANE = 0x7fff;
  private static final int GUARDS = 0x80008000;

  private PackedAabb() {}

  static int lane(double units) {
    return SpatialHash.toInt(units - Math.floor(units * (1.0 / (LANE + 1))) * (LANE + 1));
  }

  static int low(int x, int y) {
    return (x & LANE) | ((y & LANE) << 16);
  }

  /** The far corner of a box, rounded outwards. Its size is in units. */
  static int high(int low, double width, double height) {
    return (low + SpatialHash.toInt(Math.floor(height + 2) * 0x10000 + (width + 2))) | GUARDS;
  }

  /** How many columns to the right of its own a box reaches. */
  static int columnsReached(int low, int high, int columnBits) {
    return ((low & ((1 << columnBits) - 1)) + ((high - low) & LANE)) >> columnBits;
  }

  /** -1 if a box that is no higher than a cell reaches the row below its own, and otherwise 0. */
  static int reachesDown(int low, int high) {
    return (low ^ high) << (15 - SpatialHash.UNIT_BITS) >> 31;
  }

  /** 1 if two boxes may overlap on the axes in {@code signs}, and 0 if they cannot. */
  static int mayOverlap(int lowA, int highA, int lowB, int highB, int signs) {
    return ((((highA - lowB) | (highB - lowA)) & signs) - 1) >>> 31;
  }
}
