package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.ecs.internal.state.ColumnArrays;
import dev.pekoe.internal.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have exactly one set of components, a row each. Hot loops read and write its
 * columns directly, as in {@code PositionColumns.of(table).x[row]}.
 */
public final class Table {
  final int number;
  final Schema<?>[] schemas;
  final Columns<?>[] columns;

  /** By schema id: the table with that component added, or taken away if this one has it. */
  final @Nullable Table[] neighbours;

  private final @Nullable Columns<?>[] bySchema;
  private final Entities entities;
  private final OccupiedTables occupied;
  int[] indexes = new int[0];
  int size;

  /** How many rows after the last hold entities that the running system has spawned. */
  int staged;

  /** How many of those were spawned before any other kind of change was queued. */
  int leading;

  /** Whether {@link OccupiedTables} has yet to look at this table again. */
  boolean reported;

  int version;

  /** The next of the tables in which its new rows wait. */
  @Nullable Table annex;

  Table(int number, List<Schema<?>> schemas, Entities entities, OccupiedTables occupied) {
    this.number = number;
    this.schemas = schemas.toArray(new Schema<?>[0]);
    this.entities = entities;
    this.occupied = occupied;
    columns = new Columns<?>[schemas.size()];
    bySchema = new Columns<?>[Schema.all().size()];
    neighbours = new Table[bySchema.length];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = this.schemas[i].newColumns();
      bySchema[this.schemas[i].id] = columns[i];
    }
  }

  /** The number of rows. Entities despawned by the running system keep theirs until it ends. */
  public int size() {
    return size;
  }

  /**
   * A number that changes whenever the entity in any row, or a column's array, may have. It is no
   * part of the state.
   *
   * @hidden
   */
  @Internal("collision passes over a table that has not changed")
  public int version() {
    return version;
  }

  /** The entity in a row. */
  public Entity entity(int row) {
    return new Entity(indexes[row], generation(row));
  }

  /** The same handle each time, for a visitor: no compiler can tell that it does not keep it. */
  Entity sharedEntity(int row) {
    return entities.handle(indexes[row], generation(row));
  }

  /** The {@link Entity#index} of a row, for loops that keep their own arrays by entity. */
  public int index(int row) {
    return indexes[row];
  }

  /** The {@link Entity#generation} of a row. */
  public int generation(int row) {
    return Math.abs(entities.generations[indexes[row]]);
  }

  /** Whether the entities here have a component. */
  public boolean has(Class<? extends Component> type) {
    return has(Schema.of(type));
  }

  boolean has(Schema<?> schema) {
    return bySchema[schema.id] != null;
  }

  /**
   * The columns of one component. The generated {@code of(table)} methods call this.
   *
   * @hidden
   */
  @SuppressWarnings("unchecked") // Columns are stored under their own schema.
  @Internal("generated code in a game's package calls it")
  public <T> Columns<T> columns(Schema<T> schema) {
    Columns<?> found = bySchema[schema.id];
    if (found == null) {
      throw new IllegalArgumentException(
          "This table has no " + schema.name() + ". Name it in the query.");
    }
    return (Columns<T>) found;
  }

  int append(int index) {
    noteChange();
    vacateNextRow();
    place(index, size);
    return size++;
  }

  boolean hasSpareRow() {
    return size + staged < indexes.length;
  }

  /** Gives an entity a row that queries do not see until {@link #commit}. */
  int stage(int index) {
    int row = size + staged++;
    place(index, row);
    return row;
  }

  /** Makes the first staged rows part of the table, where they are. */
  void commitLeading() {
    noteChange();
    size += leading;
    staged -= leading;
    leading = 0;
  }

  void commit(int row) {
    noteChange();
    if (row != size) {
      vacateNextRow();
      copyRow(row, size);
      copyRow(size + staged, row);
    }
    size++;
    staged--;
  }

  /** Fills the gap with the last row. */
  void removeRow(int row) {
    int last = --size;
    noteChange();
    if (row != last) {
      copyRow(last, row);
    }
    if (staged > 0) {
      copyRow(last + staged, last);
    }
  }

  private void noteChange() {
    version++;
    entities.changes++;
    if (size == 0) {
      occupied.report(this);
    }
  }

  private void vacateNextRow() {
    if (!hasSpareRow()) {
      grow(Math.max(8, 2 * indexes.length));
    }
    if (staged > 0) {
      copyRow(size, size + staged);
    }
  }

  private void place(int index, int row) {
    indexes[row] = index;
    entities.tables[index] = number;
    entities.rows[index] = row;
  }

  private void copyRow(int from, int to) {
    for (Columns<?> column : columns) {
      column.copyRow(from, column, to);
    }
    indexes[to] = indexes[from];
    entities.rows[indexes[to]] = to;
  }

  /** Moves an entity to another table, with the components that both have. */
  void moveRow(int row, Table target) {
    int targetRow = target.append(indexes[row]);
    for (int i = 0; i < columns.length; i++) {
      Columns<?> shared = target.bySchema[schemas[i].id];
      if (shared != null) {
        columns[i].copyRow(row, shared, targetRow);
      }
    }
    removeRow(row);
  }

  /** Appends all rows of another table, with the components that both have. */
  void takeRowsOf(Table source) {
    int first = size;
    if (staged > 0) {
      for (int row = 0; row < source.size; row++) {
        append(source.indexes[row]);
      }
    } else {
      noteChange();
      reserve(source.size);
      System.arraycopy(source.indexes, 0, indexes, first, source.size);
      size += source.size;
      entities.placeAll(indexes, first, size, number);
    }
    for (int i = 0; i < columns.length; i++) {
      Columns<?> shared = source.bySchema[schemas[i].id];
      if (shared != null) {
        columns[i].copyFrom(shared.arrays(), source.size, first);
      }
    }
  }

  void clear() {
    size = 0;
    noteChange();
  }

  /** Empties an annex, which nothing else need hear of. */
  void vacate() {
    size = 0;
    if (indexes.length > PendingChanges.MOST_KEPT) {
      grow(0);
    }
  }

  /** Makes room for more rows. */
  void reserve(int rows) {
    if (size + rows > indexes.length) {
      grow(Math.max(size + rows, 2 * indexes.length));
    }
  }

  private void grow(int capacity) {
    version++;
    indexes = ColumnArrays.resized(indexes, size + staged, capacity);
    for (Columns<?> column : columns) {
      Object[] old = column.arrays();
      column.allocate(capacity);
      column.copyFrom(old, size + staged, 0);
    }
  }
}
