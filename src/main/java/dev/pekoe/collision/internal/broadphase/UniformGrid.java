package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.lists.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Shapes of similar size, sorted by the cell that their top left corner is in.
 *
 * <p>A cell is as large as the largest shape, so each shape is stored once and can only overlap
 * shapes in the cells around its own. An item is four ints: the two corners of a {@link
 * PackedAabb}, the shape's index, and its bucket.
 */
public final class UniformGrid {
  static final int LOW = 0;
  static final int HIGH = 1;
  static final int INDEX = 2;
  static final int BUCKET = 3;

  /** Above this crowding, narrow columns spare more tests than their buckets cost. */
  private static final double NARROW_CROWDING = 3;

  public final GridExtent extent = new GridExtent();
  public final SpatialHash hash = new SpatialHash();
  public int count;

  /** The union of its shapes' layers, and of their masks. */
  public int layers;

  int mask;

  /** How many shapes share a cell with the average shape, itself included. */
  double crowding;

  /** What slow queries have cost since it last changed, in shapes handed to them. */
  public double slowQueryCost;

  @Nullable AabbTree tree;
  boolean treeIsCurrent;

  private final IntList itemStore = new IntList();
  private final IntList startStore = new IntList();
  private final IntList seenStore = new IntList();
  int[] items = itemStore.values;

  /** Where each bucket's items begin, and after them the end. */
  int[] starts = startStore.values;

  private int queryStamp;

  /** Counts the shapes into buckets, which tells the crowding. {@link #fill} completes the grid. */
  void count(double[] areas, int[] members, int from, int to, IntList scratch) {
    count = to - from;
    // The last build of this grid was nearly always of the same crowd, one tick ago.
    hash.fit(extent, count, crowding > NARROW_CROWDING);
    starts = startStore.zeros(hash.buckets + 1);
    int[] keys = scratch.scratch(3 * count);
    if (hash.fitsInts) {
      locate(areas, members, from, keys);
    } else {
      locateFarApart(areas, members, from, keys);
    }
    int[] counts = starts;
    double sharing = 0;
    for (int at = 2, end = 3 * count; at < end; at += 3) {
      sharing += counts[keys[at]]++;
    }
    crowding = 1 + 2 * sharing * hash.columnsPerCell / count;
  }

  /** The usual case, in int arithmetic. */
  private void locate(double[] areas, int[] members, int from, int[] keys) {
    double originX = hash.originX;
    double originY = hash.originY;
    double scaleX = hash.scaleX;
    double scaleY = hash.scaleY;
    SpatialHash cells = hash;
    for (int i = 0, end = count; i < end; i++) {
      int at = 4 * members[from + i];
      double halfX = areas[at + 2];
      double halfY = areas[at + 3];
      int x = SpatialHash.toInt((areas[at] - halfX - originX) * scaleX);
      int y = SpatialHash.toInt((areas[at + 1] - halfY - originY) * scaleY);
      int low = PackedAabb.low(x, y);
      keys[3 * i] = low;
      keys[3 * i + 1] = PackedAabb.high(low, 2 * halfX * scaleX, 2 * halfY * scaleY);
      keys[3 * i + 2] = cells.bucketAt(x, y);
    }
  }

  private void locateFarApart(double[] areas, int[] members, int from, int[] keys) {
    for (int i = 0; i < count; i++) {
      int at = 4 * members[from + i];
      double x = hash.unitsX(areas[at] - areas[at + 2]);
      double y = hash.unitsY(areas[at + 1] - areas[at + 3]);
      int low = PackedAabb.low(PackedAabb.lane(x), PackedAabb.lane(y));
      keys[3 * i] = low;
      keys[3 * i + 1] =
          PackedAabb.high(low, 2 * areas[at + 2] * hash.scaleX, 2 * areas[at + 3] * hash.scaleY);
      keys[3 * i + 2] = hash.bucket(hash.column(x), SpatialHash.cell(y));
    }
  }

  void fill(int[] members, int from, IntList scratch) {
    int[] keys = scratch.values;
    int[] ends = starts;
    int total = 0;
    for (int bucket = 0, last = hash.buckets; bucket <= last; bucket++) {
      total += ends[bucket];
      ends[bucket] = total;
    }
    items = itemStore.scratch(4 * count);
    int[] out = items;
    // Filling each bucket from its end leaves the array holding the starts.
    for (int i = count - 1; i >= 0; i--) {
      int bucket = keys[3 * i + 2];
      int at = 4 * --ends[bucket];
      out[at + LOW] = keys[3 * i];
      out[at + HIGH] = keys[3 * i + 1];
      out[at + INDEX] = members[from + i];
      out[at + BUCKET] = bucket;
    }
    queryStamp = 0;
    outdateTree();
  }

  private void outdateTree() {
    slowQueryCost = 0;
    treeIsCurrent = false;
  }

  /** Takes out the shapes that are no longer static. The rest stay in their order. */
  void retain(ShapeStore shapes) {
    int[] sorted = items;
    int size = 0;
    int bucket = 0;
    for (int at = 0, end = 4 * count; at < end; at += 4) {
      if (shapes.isStatic(sorted[at + INDEX])) {
        for (; bucket <= sorted[at + BUCKET]; bucket++) {
          starts[bucket] = size;
        }
        for (int i = 0; 4 * size < at && i < 4; i++) {
          sorted[4 * size + i] = sorted[at + i];
        }
        size++;
      } else {
        shapes.release(sorted[at + INDEX]);
      }
    }
    Arrays.fill(starts, bucket, hash.buckets + 1, size);
    if (size < count) {
      outdateTree();
    }
    count = size;
  }

  public int index(int item) {
    return items[4 * item + INDEX];
  }

  /** About how long a query with a box of some size takes, in tests of one shape. */
  public double queryCost(double width, double height) {
    double rows = height / hash.cellHeight + 2;
    double columns = width / hash.cellWidth + 2;
    double perCell = Math.max(crowding - 1, (double) count / hash.buckets);
    return 16 + Math.min(count, rows * (8 + columns * perCell));
  }

  /** Queries with the box around one shape. */
  public void query(double[] areas, int index, IntList out) {
    double x = areas[4 * index];
    double y = areas[4 * index + 1];
    double halfX = areas[4 * index + 2];
    double halfY = areas[4 * index + 3];
    query(x - halfX, y - halfY, x + halfX, y + halfY, out);
  }

  /** Adds, once each, the indexes of the shapes that may overlap or touch a box. */
  public void query(double left, double top, double right, double bottom, IntList out) {
    if (left > extent.right || right < extent.left || top > extent.bottom || bottom < extent.top) {
      return;
    }
    double x = hash.unitsX(left > extent.left ? left : extent.left);
    double y = hash.unitsY(top > extent.top ? top : extent.top);
    double width = hash.unitsX(right < extent.right ? right : extent.right) - x + 1;
    double height = hash.unitsY(bottom < extent.bottom ? bottom : extent.bottom) - y + 1;
    boolean testX = width < PackedAabb.TOO_LONG;
    boolean testY = height < PackedAabb.TOO_LONG;
    int signs = (testX ? PackedAabb.X_SIGN : 0) | (testY ? PackedAabb.Y_SIGN : 0);
    int low = PackedAabb.low(PackedAabb.lane(x), PackedAabb.lane(y));
    int high = PackedAabb.high(low, testX ? width : 0, testY ? height : 0);
    // A shape that starts one cell up or to the left can still reach in.
    double column = hash.column(hash.wraps || x >= SpatialHash.UNITS ? x - SpatialHash.UNITS : 0);
    double row = SpatialHash.cell(y) - (hash.wraps || y >= SpatialHash.UNITS ? 1 : 0);
    double columns = hash.column(x + width) - column + 1;
    double rows = SpatialHash.cell(y + height) - row + 1;
    if (rows >= count || (hash.wraps && rows * columns >= hash.buckets)) {
      scan(0, count, low, high, signs, out);
    } else {
      scanRows(
          hash.bucket(column, row),
          SpatialHash.toInt(columns),
          SpatialHash.toInt(rows),
          low,
          high,
          signs,
          out);
    }
  }

  private void scanRows(
      int first, int columns, int rows, int low, int high, int signs, IntList out) {
    int before = out.size;
    int buckets = hash.buckets;
    int bucket = first;
    for (int row = 0; row < rows; row++) {
      int end = bucket + columns;
      scan(starts[bucket], starts[Math.min(end, buckets)], low, high, signs, out);
      if (end > buckets) {
        scan(0, starts[end - buckets], low, high, signs, out);
      }
      bucket += hash.stride;
      if (bucket >= buckets) {
        bucket -= buckets;
      }
    }
    // Three rows of three cells never share a bucket, even among the fewest buckets.
    if (hash.wraps && (rows > 3 || columns > 3 * hash.columnsPerCell) && out.size > before + 1) {
      dropRepeats(before, out);
    }
  }

  private void scan(int from, int to, int low, int high, int signs, IntList out) {
    int[] found = out.reserve(to - from);
    int[] sorted = items;
    int size = out.size;
    for (int at = 4 * from, end = 4 * to; at < end; at += 4) {
      found[size] = sorted[at + INDEX];
      size += PackedAabb.mayOverlap(low, high, sorted[at + LOW], sorted[at + HIGH], signs);
    }
    out.size = size;
  }

  private void dropRepeats(int from, IntList out) {
    int kept = from;
    // A static grid can live long enough for the stamp to overflow.
    if (queryStamp == 0 || queryStamp == Integer.MAX_VALUE) {
      seenStore.size = 0;
      queryStamp = 0;
    }
    queryStamp++;
    for (int i = from; i < out.size; i++) {
      int index = out.values[i];
      while (seenStore.size <= index) {
        seenStore.add(0);
      }
      if (seenStore.values[index] != queryStamp) {
        seenStore.values[index] = queryStamp;
        out.values[kept++] = index;
      }
    }
    out.size = kept;
  }
}
