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

  public final List<StaticTable> all = new ArrayList<>();

  /** The generations of their entities by index, and 0 for all others, unless it is stale. */
  private int[] generations = new int[0];

  private boolean stale;
  private int syncs;

  /** Drops the tables that have changed too much, and clears all generations but the others'. */
  void beginSync(ShapeStore shapes) {
    syncs++;
    // Arrays that have grown start empty.
    boolean grown = generations.length != shapes.generations.length;
    for (int i = all.size() - 1; i >= 0; i--) {
      if (grown || !all.get(i).compare(shapes)) {
        all.remove(i);
        stale = true;
      }
    }
    if (all.isEmpty()) {
      Arrays.fill(shapes.generations, 0);
      return;
    }
    if (stale) {
      listGenerations();
    }
    System.arraycopy(generations, 0, shapes.generations, 0, generations.length);
  }

  /** Takes a table that has just been read row by row, if enough of its shapes are static. */
  void offer(Table table, ColliderKind collider, int staticCount, ShapeStore shapes) {
    if (syncs % SYNCS_BETWEEN_COPIES == 0
        && table.size() >= StaticTable.MIN_ROWS
        && (table.size() - staticCount) * StaticTable.MIN_ROWS_PER_DIRTY <= table.size()) {
      all.add(new StaticTable(table, collider, shapes));
      if (generations.length != shapes.generations.length) {
        generations = new int[shapes.generations.length];
      }
      stale = true;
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

  private void listGenerations() {
    Arrays.fill(generations, 0);
    for (StaticTable still : all) {
      for (int row = 0; row < still.table.size(); row++) {
        generations[still.table.index(row)] = still.table.generation(row);
      }
    }
    stale = false;
  }
}
