package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.broadphase.SpatialHash;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.lists.DoubleList;
import dev.pekoe.collision.internal.lists.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A spatial hash of one box for each of some entities. The broad phase cannot change during a tick,
 * so response keeps the shapes that are not where the broad phase has them in one of these.
 *
 * <p>Boxes of similar size share a level, which is a grid whose cells are at least that large. A
 * box is stored once, in the cell of its top left corner. One very large box therefore adds a level
 * to each query, and does not widen the search among the others.
 */
final class BoxIndex {
  /** A level takes boxes down to this share of its cells' size. */
  private static final double MIN_FILL = 1.0 / 8;

  /** Cell numbers are clamped to this, which keeps them and their differences within an int. */
  private static final double MAX_CELL = 1e9;

  /** The fields of an entry. Entries are linked by where they end in the list, with 0 for none. */
  private static final int ENTITY = -4;

  private static final int HASH = -3;
  private static final int NEXT_IN_BUCKET = -2;
  private static final int NEXT_IN_LEVEL = -1;
  private static final int REPLACED = -1;

  /** As a box, it is the one around all of its entries. */
  private static final class Level extends Aabb {
    double cellWidth;
    double cellHeight;

    /** The size of its widest box and of its tallest. */
    double maxWidth;

    double maxHeight;
    int count;
    int newest;
  }

  /** How many entities have a box. */
  int size;

  private final List<Level> levels = new ArrayList<>();
  private final IntList entries = new IntList();

  /** The left, top, right and bottom of each entry, at the same places as its fields. */
  private final DoubleList boxes = new DoubleList();

  private int[] buckets = new int[16];
  private int[] entryOf = new int[0];

  void clear() {
    for (int end = 4; end <= entries.size; end += 4) {
      entryOf[Math.max(0, entries.values[end + ENTITY])] = 0;
      buckets[entries.values[end + HASH] & (buckets.length - 1)] = 0;
    }
    levels.clear();
    entries.size = 0;
    boxes.size = 0;
    size = 0;
  }

  /** Grows an entity's box to contain an area, which this may change. */
  void cover(int entity, Aabb area) {
    if (entity >= entryOf.length) {
      entryOf = Arrays.copyOf(entryOf, 2 * entity + 16);
    }
    int end = entryOf[entity];
    if (end == 0) {
      size++;
    } else {
      double[] box = boxes.values;
      if (box[end - 4] <= area.left
          && box[end - 3] <= area.top
          && box[end - 2] >= area.right
          && box[end - 1] >= area.bottom) {
        return;
      }
      area.include(box[end - 4], box[end - 3]);
      area.include(box[end - 2], box[end - 1]);
      entries.values[end + ENTITY] = REPLACED;
    }
    // The margin absorbs rounding, here and in the callers' own tests.
    double margin = NearbySolids.NEAR;
    add(entity, area.setSwept(area.left, area.top, area.right, area.bottom, margin, margin));
  }

  private void add(int entity, Aabb box) {
    int number = levelFor(box.right - box.left, box.bottom - box.top);
    Level level = levels.get(number);
    int hash = hash(number, cell(box.left / level.cellWidth), cell(box.top / level.cellHeight));
    boxes.add(box.left, box.top, box.right, box.bottom);
    int[] fields = entries.reserve(4);
    int end = entries.size += 4;
    fields[end + ENTITY] = entity;
    fields[end + HASH] = hash;
    fields[end + NEXT_IN_LEVEL] = level.newest;
    if (level.count == 0) {
      level.setSwept(box.left, box.top, box.right, box.bottom, 0, 0);
    }
    level.include(box.left, box.top);
    level.include(box.right, box.bottom);
    level.newest = end;
    level.count++;
    entryOf[entity] = end;
    if (end > 2 * buckets.length) {
      buckets = new int[4 * buckets.length];
      for (int earlier = 4; earlier < end; earlier += 4) {
        link(earlier);
      }
    }
    link(end);
  }

  private void link(int end) {
    int bucket = entries.values[end + HASH] & (buckets.length - 1);
    entries.values[end + NEXT_IN_BUCKET] = buckets[bucket];
    buckets[bucket] = end;
  }

  private int levelFor(double width, double height) {
    int number = 0;
    while (number < levels.size()
        && !(suits(levels.get(number).cellWidth, width)
            && suits(levels.get(number).cellHeight, height))) {
      number++;
    }
    if (number == levels.size()) {
      levels.add(new Level());
      levels.get(number).cellWidth = 2 * width;
      levels.get(number).cellHeight = 2 * height;
    }
    Level level = levels.get(number);
    level.maxWidth = width > level.maxWidth ? width : level.maxWidth;
    level.maxHeight = height > level.maxHeight ? height : level.maxHeight;
    return number;
  }

  private static boolean suits(double cell, double size) {
    return size <= cell && size >= cell * MIN_FILL;
  }

  /**
   * Adds the entities whose boxes touch an area, in no fixed order and perhaps more than once.
   * Returns how many boxes it has tested.
   */
  int query(Aabb area, IntList out) {
    int tested = 0;
    for (int number = 0; number < levels.size(); number++) {
      Level level = levels.get(number);
      if (!level.intersects(area)) {
        continue;
      }
      int left = cell((area.left - level.maxWidth) / level.cellWidth);
      int top = cell((area.top - level.maxHeight) / level.cellHeight);
      int right = cell(area.right / level.cellWidth);
      int bottom = cell(area.bottom / level.cellHeight);
      if ((right - left + 1.0) * (bottom - top + 1.0) > level.count) {
        tested += scan(level.newest, NEXT_IN_LEVEL, area, out);
        continue;
      }
      for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
          int first = buckets[hash(number, column, row) & (buckets.length - 1)];
          tested += scan(first, NEXT_IN_BUCKET, area, out);
        }
      }
    }
    return tested;
  }

  private int scan(int first, int link, Aabb area, IntList out) {
    int[] fields = entries.values;
    double[] box = boxes.values;
    int tested = 0;
    for (int end = first; end != 0; end = fields[end + link]) {
      tested++;
      if (box[end - 4] <= area.right
          && box[end - 3] <= area.bottom
          && box[end - 2] >= area.left
          && box[end - 1] >= area.top
          && fields[end + ENTITY] != REPLACED) {
        out.add(fields[end + ENTITY]);
      }
    }
    return tested;
  }

  private static int cell(double place) {
    return SpatialHash.toInt(
        Math.floor(place > -MAX_CELL ? place < MAX_CELL ? place : MAX_CELL : -MAX_CELL));
  }

  /** Cells that are side by side get buckets that are too, which is kind to the cache. */
  private static int hash(int level, int column, int row) {
    int mixed = (row + level * 7919) * 0x9E3779B1;
    return column + (mixed ^ (mixed >>> 15));
  }
}
