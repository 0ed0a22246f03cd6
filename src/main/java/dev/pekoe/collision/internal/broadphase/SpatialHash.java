package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Maths;

/**
 * Maps places to the buckets of one grid.
 *
 * <p>Cell (column, row) is bucket {@code (column + row * stride) mod buckets}. When the shapes fill
 * their extent, the stride is its width and nothing wraps: a plain grid. Otherwise the count is a
 * prime near twice the number of shapes and the stride its golden section, which scatters lines and
 * far-flung groups evenly. Either way, cells side by side are buckets side by side and the row
 * below is one stride on, so scans run through memory in order, and memory follows the count alone.
 */
public final class SpatialHash {
  /** Places are measured in 512ths of a cell. */
  static final int UNIT_BITS = 9;

  static final int UNITS = 1 << UNIT_BITS;

  /** Each is a little above a power of two. */
  private static final int[] PRIMES = {
    17, 37, 67, 131, 257, 521, 1031, 2053, 4099, 8209, 16411, 32771, 65537, 131101, 262147, 524309,
    1048583, 2097169, 4194319
  };

  /** Past this many units, rounding could part neighbours, so places are clamped to it. */
  private static final double MAX_UNITS = 0x1p49;

  /** Cells are a little larger than the shapes, to leave room for rounding. */
  private static final double CELL_MARGIN = 1.01;

  private static final double MIN_CELL = 1e-9;
  private static final int MAX_CELLS_ACROSS = 1 << 21;

  public double cellWidth;
  public double cellHeight;
  double scaleX;
  double scaleY;
  public double originX;
  public double originY;
  int stride;
  public int buckets;
  boolean wraps;
  private double perBucket;

  void fit(GridExtent extent, int count) {
    cellWidth = cellSize(extent.maxWidth, extent.left, extent.right, count);
    cellHeight = cellSize(extent.maxHeight, extent.top, extent.bottom, count);
    scaleX = UNITS / cellWidth;
    scaleY = UNITS / cellHeight;
    double columns = Math.floor((extent.right - extent.left) / cellWidth) + 2;
    double rows = Math.floor((extent.bottom - extent.top) / cellHeight) + 2;
    wraps = columns * rows > 4.0 * count + 64 || Math.max(columns, rows) > MAX_CELLS_ACROSS;
    if (wraps) {
      int prime = 0;
      while (PRIMES[prime] < 2 * count) {
        prime++;
      }
      buckets = PRIMES[prime];
      stride = Maths.floor(buckets * 0.6180339887498949);
    } else {
      // A spare column keeps rows from touching, and a spare row lies below the last.
      stride = Maths.floor(columns) + 1;
      buckets = stride * (Maths.floor(rows) + 1) + 2;
    }
    originX = wraps ? 0 : extent.left;
    originY = wraps ? 0 : extent.top;
    perBucket = 1.0 / buckets;
  }

  private static double cellSize(double largest, double low, double high, int count) {
    // Points have no size to go by, so they get about a cell each.
    double wanted = largest > 0 ? largest * CELL_MARGIN : (high - low) / Math.sqrt(count);
    // Far from the origin, a unit must stay coarser than the rounding of a shape's corner.
    double finest = Math.max(low, -high) * (2 * UNITS / MAX_UNITS);
    return Math.max(wanted, Math.max(finest, MIN_CELL));
  }

  /** A whole number of units. */
  public double unitsX(double x) {
    return Math.floor(Maths.clamp((x - originX) * scaleX, -MAX_UNITS, MAX_UNITS));
  }

  public double unitsY(double y) {
    return Math.floor(Maths.clamp((y - originY) * scaleY, -MAX_UNITS, MAX_UNITS));
  }

  /** A bare cast, without the range checks that hot loops cannot afford. */
  @DeterminismExempt("callers keep within an int's range")
  public static int toInt(double inRange) {
    return (int) inRange;
  }

  public static double cell(double units) {
    return Math.floor(units * (1.0 / UNITS));
  }

  int bucket(double column, double row) {
    // Doubles hold these products exactly, where ints would overflow.
    double place = wraps ? modulo(column + modulo(row) * stride) : column + row * stride;
    return toInt(place);
  }

  private double modulo(double value) {
    // The half keeps exact multiples from rounding down a whole step.
    return value - Math.floor((value + 0.5) * perBucket) * buckets;
  }
}
