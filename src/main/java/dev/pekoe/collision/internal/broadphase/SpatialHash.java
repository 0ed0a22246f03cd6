package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Maths;

/**
 * Maps places to the buckets of one grid.
 *
 * <p>A column is one cell wide, or a quarter of that in a crowded grid, where it pays to scan less.
 * The place (column, row) is bucket {@code (column + row * stride) mod buckets}. When the shapes
 * fill their extent, the stride is its width and nothing wraps: a plain grid. Otherwise the count
 * is a prime near twice the number of shapes and the stride its golden section, which scatters
 * lines and far-flung groups evenly. Either way, columns side by side are buckets side by side and
 * the row below is one stride on, so scans run through memory in order, and memory follows the
 * count alone.
 */
public final class SpatialHash {
  /** Places are measured in 512ths of a cell. */
  static final int UNIT_BITS = 9;

  static final int UNITS = 1 << UNIT_BITS;

  /**
   * Each is a little above a power of two. They have a class of their own because WebAssembly
   * checks a class's initializer on every call of one of its static methods.
   */
  private static final class Primes {
    static final int[] ALL = {
      17, 37, 67, 131, 257, 521, 1031, 2053, 4099, 8209, 16411, 32771, 65537, 131101, 262147,
      524309, 1048583, 2097169, 4194319
    };
  }

  /** Past this many units, rounding could part neighbours, so places are clamped to it. */
  private static final double MAX_UNITS = 0x1p49;

  /** Cells are a little larger than the shapes, to leave room for rounding. */
  private static final double CELL_MARGIN = 1.01;

  private static final double MIN_CELL = 1e-9;
  private static final int MAX_CELLS_ACROSS = 1 << 21;

  /** A narrow column is a cell's width halved this many times. */
  private static final int NARROW_BITS = 2;

  /** With fewer shapes, a search of narrow columns could wrap onto the same bucket twice. */
  private static final int MIN_SHAPES_FOR_NARROW = 64;

  public double cellWidth;
  public double cellHeight;
  double scaleX;
  double scaleY;
  public double originX;
  public double originY;
  int stride;
  public int buckets;
  boolean wraps;

  /** Whether every shape's distance from the origin, in units, fits in an int. */
  boolean fitsInts;

  /** A column is 2 to this power units wide. */
  int columnBits;

  int columnsPerCell;
  private double perColumn;
  private double perBucket;

  void fit(GridExtent extent, int count, boolean crowded) {
    cellWidth = cellSize(extent.maxWidth, extent.left, extent.right, count);
    cellHeight = cellSize(extent.maxHeight, extent.top, extent.bottom, count);
    scaleX = UNITS / cellWidth;
    scaleY = UNITS / cellHeight;
    double columns = Math.floor((extent.right - extent.left) / cellWidth) + 2;
    double rows = Math.floor((extent.bottom - extent.top) / cellHeight) + 2;
    fitsInts = Math.max(columns, rows) <= MAX_CELLS_ACROSS;
    wraps = columns * rows > 4.0 * count + 64 || !fitsInts;
    boolean narrow = crowded && count >= MIN_SHAPES_FOR_NARROW && (wraps || columns * rows < count);
    columnBits = narrow ? UNIT_BITS - NARROW_BITS : UNIT_BITS;
    columnsPerCell = UNITS >> columnBits;
    perColumn = 1.0 / (1 << columnBits);
    if (wraps) {
      int prime = 0;
      while (Primes.ALL[prime] < 2 * count) {
        prime++;
      }
      buckets = Primes.ALL[prime];
      stride = Maths.floor(buckets * 0.6180339887498949);
    } else {
      // A spare cell keeps rows from touching, and a spare row lies below the last.
      stride = (Maths.floor(columns) + 1) * columnsPerCell;
      buckets = stride * (Maths.floor(rows) + 1) + 2;
    }
    originX = fitsInts ? extent.left : 0;
    originY = fitsInts ? extent.top : 0;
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

  double column(double units) {
    return Math.floor(units * perColumn);
  }

  /** The bucket of a place in units, where {@link #fitsInts} holds. */
  int bucketAt(int x, int y) {
    return wraps
        ? toInt(modulo((x >> columnBits) + (double) (y >> UNIT_BITS) * stride))
        : (x >> columnBits) + (y >> UNIT_BITS) * stride;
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
