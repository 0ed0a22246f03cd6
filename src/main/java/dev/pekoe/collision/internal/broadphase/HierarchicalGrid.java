package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.lists.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Grids that find the pairs among some shapes, at a cost that follows shapes plus contacts whatever
 * the layout.
 *
 * <p>One {@link UniformGrid} is fastest, but its cells fit its largest shape, so small shapes among
 * large ones crowd a cell without touching. Each layer group therefore starts as one grid, and a
 * crowded grid is split by shape size until each part is sparse or holds similar sizes. Pairs come
 * from within each grid, and from querying one grid with the shapes of another, in the cheaper
 * direction.
 */
public final class HierarchicalGrid {
  /** Shapes within this ratio of size mostly do overlap when they share a cell. */
  private static final double MAX_SIZE_RATIO = 4;

  /** Up to this crowding, scanning a cell is cheaper than querying one more grid. */
  private static final double MAX_CROWDING = 8;

  /** How many are in use. Lowering it drops the last ones, whose memory is used again. */
  public int count;

  private final ShapeStore shapes;
  private final LayerGroups groups = new LayerGroups();
  private final IntList scratch = new IntList();
  private final ShapeRanges ranges = new ShapeRanges();
  private final GridPairScan scan = new GridPairScan();
  private final List<UniformGrid> grids = new ArrayList<>();

  /** A stack of the ends of the ranges that have yet to be placed. */
  private final IntList ends = new IntList();

  public HierarchicalGrid(ShapeStore shapes) {
    this.shapes = shapes;
  }

  public UniformGrid get(int number) {
    return grids.get(number);
  }

  /** Adds grids for some shapes. The areas have the form of {@link ShapeStore#areas}. */
  public void add(double[] areas, IntList indexes) {
    add(areas, indexes, null);
  }

  /** The same, for a caller that may already know the ranges of those shapes. */
  void add(double[] areas, IntList indexes, @Nullable ShapeRanges known) {
    int groupCount = groups.sort(shapes, indexes);
    for (int group = 0; group < groupCount; group++) {
      int from = groups.starts[group];
      ends.size = 0;
      ends.add(groups.starts[group + 1]);
      while (ends.size > 0) {
        int to = ends.values[ends.size - 1];
        if (from == to || place(areas, group, from, to, to - from == indexes.size ? known : null)) {
          from = to;
          ends.size--;
        }
      }
    }
  }

  /** Makes one grid of a range of members, or splits the range and returns false. */
  private boolean place(double[] areas, int group, int from, int to, @Nullable ShapeRanges known) {
    if (count == grids.size()) {
      grids.add(new UniformGrid());
    }
    UniformGrid grid = grids.get(count);
    GridExtent extent = grid.extent;
    int[] members = groups.members.values;
    extent.set(known != null ? known : ranges.measure(areas, members, from, to));
    boolean mixedWidths = extent.minWidth * MAX_SIZE_RATIO < extent.maxWidth;
    boolean mixedHeights = extent.minHeight * MAX_SIZE_RATIO < extent.maxHeight;
    boolean mixed = mixedWidths || mixedHeights;
    // If a perfectly even spread would be too crowded, there is no need to count.
    boolean split =
        mixed
            && (to - from) * extent.maxWidth * extent.maxHeight
                > MAX_CROWDING * (extent.right - extent.left) * (extent.bottom - extent.top);
    if (!split) {
      grid.count(areas, members, from, to, scratch);
      split = mixed && grid.crowding > MAX_CROWDING;
    }
    if (split) {
      boolean byWidth = mixedWidths && (!mixedHeights || extent.maxWidth >= extent.maxHeight);
      double limit = (byWidth ? extent.maxWidth : extent.maxHeight) / MAX_SIZE_RATIO;
      ends.add(moveLargeFirst(areas, from, to, byWidth ? 2 : 3, limit / 2));
      return false;
    }
    grid.fill(members, from, scratch);
    grid.layers = groups.layers[group];
    grid.mask = groups.masks[group];
    count++;
    return true;
  }

  private int moveLargeFirst(double[] areas, int from, int to, int field, double halfLimit) {
    int[] members = groups.members.values;
    int[] small = scratch.scratch(to - from);
    int middle = from;
    int smallCount = 0;
    // Both parts keep their order, so later passes still read the shapes front to back.
    for (int i = from; i < to; i++) {
      int index = members[i];
      if (areas[4 * index + field] > halfLimit) {
        members[middle++] = index;
      } else {
        small[smallCount++] = index;
      }
    }
    System.arraycopy(small, 0, members, middle, smallCount);
    return middle;
  }

  /** Offers the pairs within the grids from one onwards, and between them and those before. */
  public void findPairs(double[] areas, int from, PairBuffer out) {
    for (int i = from; i < count; i++) {
      UniformGrid grid = grids.get(i);
      // Shapes with no width, or no height, never overlap each other, however many share a place.
      if (mayMeet(grid, grid) && grid.extent.maxWidth > 0 && grid.extent.maxHeight > 0) {
        scan.findPairs(grid, out);
      }
      for (int j = 0; j < i; j++) {
        UniformGrid other = grids.get(j);
        if (mayMeet(grid, other)) {
          boolean forwards = queryCost(grid, other) <= queryCost(other, grid);
          UniformGrid source = forwards ? grid : other;
          for (int item = 0; item < source.count; item++) {
            findPairsWith(areas, source.index(item), forwards ? other : grid, out);
          }
        }
      }
    }
  }

  private static boolean mayMeet(UniformGrid a, UniformGrid b) {
    return (a.layers & b.mask) != 0 && (b.layers & a.mask) != 0;
  }

  /** The cost of querying a target with each shape of a source, in scans of one shape. */
  private static double queryCost(UniformGrid source, UniformGrid target) {
    return source.count * target.queryCost(source.extent.maxWidth, source.extent.maxHeight);
  }

  private void findPairsWith(double[] areas, int index, UniformGrid target, PairBuffer out) {
    if ((shapes.mask(index) & target.layers) != 0) {
      scratch.size = 0;
      target.query(areas, index, scratch);
      for (int i = 0; i < scratch.size; i++) {
        out.offer(index, scratch.values[i]);
      }
    }
  }
}
