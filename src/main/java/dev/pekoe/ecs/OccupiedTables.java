package dev.pekoe.ecs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The tables that have rows, in the order that queries walk them. Nothing else of a world's tables
 * can be seen, so one that is empty costs no time and leaves no trace.
 *
 * <p>An entity that is built up one component at a time fills and empties a table with each. So a
 * table only reports that it has, and the list catches up when it is next read.
 */
final class OccupiedTables {
  private final Comparator<Table> order;
  private final List<Table> reported = new ArrayList<>();

  /** Replaced and never changed, since a loop may be walking it, and snapshots share it. */
  private List<Table> inOrder = List.of();

  private int version;

  OccupiedTables(ComponentOrder componentOrder) {
    order = componentOrder::compare;
  }

  /** Notes that a table gained its first row or lost its last. */
  void report(Table table) {
    if (!table.reported) {
      table.reported = true;
      reported.add(table);
    }
  }

  List<Table> inOrder() {
    catchUp();
    return inOrder;
  }

  /** A number that changes whenever {@link #inOrder} does. */
  int version() {
    catchUp();
    return version;
  }

  /** Empties every table, and lists those that the caller is about to fill from a snapshot. */
  void restore(List<Table> saved) {
    for (Table table : inOrder()) {
      table.notePeak();
      table.size = 0;
      table.version++;
    }
    replace(saved);
  }

  private void catchUp() {
    if (!reported.isEmpty()) {
      replace(withReported());
    }
  }

  private List<Table> withReported() {
    List<Table> tables = new ArrayList<>(inOrder);
    for (Table table : reported) {
      table.reported = false;
      int place = Collections.binarySearch(tables, table, order);
      if (place < 0 && table.size > 0) {
        tables.add(-place - 1, table);
      } else if (place >= 0 && table.size == 0) {
        tables.remove(place);
      }
    }
    reported.clear();
    return tables;
  }

  private void replace(List<Table> tables) {
    if (!tables.equals(inOrder)) {
      inOrder = tables;
      version++;
    }
  }
}
