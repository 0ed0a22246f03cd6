package dev.pekoe.collision;

import dev.pekoe.ecs.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables whose resting rows {@link Gathering} and {@link Solids} pass over. */
final class StillTables {
  /** A table that gains or loses a row on every tick is not worth copying each time. */
  private static final int GATHERINGS_BETWEEN_COPIES = 8;

  final List<StillTable> all = new ArrayList<>();

  /** The generations of their entities by index, and 0 for all others, unless it is stale. */
  private int[] generations = new int[0];

  private boolean stale;
  private int gatherings;

  /** Lets go of the tables that are still no more, and leaves only the others' generations. */
  void startGathering(Shapes shapes) {
    gatherings++;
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

  /** Takes a table that has just been gathered row by row, if enough of its shapes are kept. */
  void offer(Table table, int kept, Shapes shapes) {
    if (gatherings % GATHERINGS_BETWEEN_COPIES == 0
        && table.size() >= StillTable.FEWEST_ROWS
        && (table.size() - kept) * StillTable.ROWS_PER_RESTLESS <= table.size()) {
      all.add(new StillTable(table, shapes));
      if (generations.length != shapes.generations.length) {
        generations = new int[shapes.generations.length];
      }
      stale = true;
    }
  }

  static @Nullable StillTable find(List<StillTable> among, Table table) {
    for (int i = 0; i < among.size(); i++) {
      if (among.get(i).table.equals(table)) {
        return among.get(i);
      }
    }
    return null;
  }

  private void listGenerations() {
    Arrays.fill(generations, 0);
    for (StillTable still : all) {
      for (int row = 0; row < still.table.size(); row++) {
        generations[still.table.index(row)] = still.table.generation(row);
      }
    }
    stale = false;
  }
}
