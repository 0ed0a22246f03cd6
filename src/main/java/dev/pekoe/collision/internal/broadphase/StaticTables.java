package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.ecs.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables whose clean rows {@link ShapeSync} and response skip. */
public final class StaticTables {
  /** A table that gains or loses a row on every tick is not worth copying each time. */
  private static final int SYNCS_BETWEEN_COPIES = 8;

  private static final int[] NONE = {};

  public final List<StaticTable> all = new ArrayList<>();

  /** By index, the generations of their entities and 0 for all others. Empty when out of date. */
  private int[] generations = NONE;

  /** One more than the highest index among their entities. */
  private int indexLimit;

  private int syncs;

  /** Drops the tables that have changed too much, or all of them if the store has been emptied. */
  void beginSync(ShapeStore shapes, boolean emptied) {
    syncs++;
    for (int i = all.size() - 1; i >= 0; i--) {
      if (emptied || !all.get(i).compare(shapes)) {
        all.remove(i);
        generations = NONE;
      }
    }
  }

  void clear() {
    all.clear();
    generations = NONE;
  }

  /**
   * Leaves only these tables' entities in the store's generations, and returns one more than their
   * highest index.
   */
  int resetGenerations(ShapeStore shapes) {
    if (all.isEmpty()) {
      Arrays.fill(shapes.generations, 0);
      return 0;
    }
    if (generations.length == 0) {
      generations = new int[shapes.generations.length];
      indexLimit = 0;
      for (StaticTable still : all) {
        indexLimit = Math.max(indexLimit, ShapeStore.listGenerations(still.table, generations));
      }
    }
    System.arraycopy(generations, 0, shapes.generations, 0, generations.length);
    return indexLimit;
  }

  /** Takes a table that has just been read row by row, if enough of its shapes are static. */
  void offer(Table table, int staticCount, ShapeStore shapes) {
    if (syncs % SYNCS_BETWEEN_COPIES == 0
        && table.size() >= StaticTable.MIN_ROWS
        && (table.size() - staticCount) * StaticTable.MIN_ROWS_PER_DIRTY <= table.size()) {
      all.add(new StaticTable(table, shapes));
      generations = NONE;
    }
  }

  public static @Nullable StaticTable find(List<StaticTable> among, Table table) {
    for (int i = 0; i < among.size(); i++) {
      if (among.get(i).table.equals(table)) {
        return among.get(i);
      }
    }
    return null;
  }
}
