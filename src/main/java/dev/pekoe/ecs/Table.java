package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.ShrinkPolicy;
import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.ecs.internal.state.ColumnArrays;
import dev.pekoe.internal.Internal;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have exactly the same set of components, with one row for each entity. A loop
 * over many entities can read and write the columns directly, as in {@code
 * PositionColumns.of(table).x[row]}. The arrays are replaced when the table grows or shrinks, so
 * get them again in each system.
 */
public final class Table {
  /** Its place in {@link Tables}, which changes when empty tables are dropped. */
  int number;

  final Schema<?>[] schemas;
  final Columns<?>[] columns;

  /** By schema id: the table with that component added, or taken away if this one has it. */
  final @Nullable Table[] neighbours;

  private final @Nullable Columns<?>[] bySchema;
  private final Entities entities;
  private final Tables tables;
  int[] indexes = new int[0];
  int size;

  /** The most rows that it has had since it was last trimmed. */
  private int peak;

  private final ShrinkPolicy shrinkPolicy = new ShrinkPolicy();

  /** Whether {@link OccupiedTables} has yet to look at this table again. */
  boolean reported;

  int version;

  /** The table in which its new rows wait for the running system to end. */
  @Nullable Table annex;

  /** For an annex, the table that its rows will join. For any other table, itself. */
  Table home = this;

  Table(List<Schema<?>> schemas, Entities entities, Tables tables) {
    this.schemas = schemas.toArray(new Schema<?>[0]);
    this.entities = entities;
    this.tables = tables;
    columns = new Columns<?>[schemas.size()];
    bySchema = new Columns<?>[Schema.all().size()];
    neighbours = new Table[bySchema.length];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = this.schemas[i].newColumns();
      columns[i].joinWorld(tables.exposure);
      bySchema[this.schemas[i].id] = columns[i];
    }
  }

  /**
   * The number of rows. An entity that the running system has despawned keeps its row until that
   * system ends.
   */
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
    int index = indexes[row];
    return new Entity(index, Math.abs(entities.generations[index]));
  }

  /**
   * The entity in a row, or null if it has been despawned. It is the same handle each time, because
   * a compiler cannot remove the allocation of one that is passed to a visitor.
   */
  @Nullable Entity livingEntity(int row) {
    int index = indexes[row];
    int generation = entities.generations[index];
    return generation > 0 ? entities.handle(index, generation) : null;
  }

  /** The {@link Entity#index} of the entity in a row, without allocating a handle. */
  public int index(int row) {
    return indexes[row];
  }

  /** The {@link Entity#generation} of the entity in a row. */
  public int generation(int row) {
    return Math.abs(entities.generations[indexes[row]]);
  }

  /** Whether the entities in this table have a component of this type. */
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
  @Internal("generated code in a game's package calls it")
  public <T> Columns<T> columns(Schema<T> schema) {
    return ownColumns(schema);
  }

  /**
   * The row of the entity with an index below {@link World#indexLimit}, or -1 if it has none here.
   *
   * @hidden
   */
  @Internal("collision reads only the rows that have been edited")
  public int rowOf(int index) {
    int row = index < entities.rows.length ? entities.rows[index] : -1;
    return row >= 0 && row < size && indexes[row] == index ? row : -1;
  }

  @SuppressWarnings("unchecked") // Columns are stored under their own schema.
  <T> Columns<T> ownColumns(Schema<T> schema) {
    Columns<?> found = bySchema[schema.id];
    if (found == null) {
      throw new IllegalArgumentException(
          "This table has no "
              + schema.name()
              + ". Add it to the query, or check table.has first.");
    }
    return (Columns<T>) found;
  }

  boolean hasSpareRow() {
    return size < indexes.length;
  }

  /** Makes room for more rows. */
  void reserve(int rows) {
    if (size + rows > indexes.length) {
      resize(Math.max(size + rows, Math.max(8, 2 * indexes.length)));
    }
  }

  /** Gives the next row to an entity. There must be room for it. */
  void append(int index) {
    noteChange();
    int row = size++;
    indexes[row] = index;
    entities.tables[index] = number;
    entities.rows[index] = row;
  }

  /** Call this before adding rows, and after removing them. */
  private void noteChange() {
    version++;
    entities.changes++;
    if (size == 0) {
      tables.occupied.report(this);
    }
  }

  /** Appends consecutive rows of another table, with the components that both have. */
  void takeRows(Table source, int firstRow, int count) {
    reserve(count);
    copyRows(source, firstRow, size, count);
    appendAll(source.indexes, firstRow, firstRow + count);
  }

  /** Moves the entities in a range of {@code moved} to another table, in that order. */
  void moveAll(int[] moved, int from, int to, Table target) {
    target.reserve(to - from);
    int[] rows = entities.rows;
    // A loop over a query changes entities in row order, so neighbours are copied together.
    for (int start = from, end; start < to; start = end) {
      int row = rows[moved[start]];
      end = start + 1;
      while (end < to && rows[moved[end]] == row + end - start) {
        end++;
      }
      target.copyRows(this, row, target.size + start - from, end - start);
    }
    removeAll(moved, from, to);
    target.appendAll(moved, from, to);
  }

  /** Removes the entities in a range of {@code removed}, filling each gap with the last row. */
  void removeAll(int[] removed, int from, int to) {
    notePeak();
    if (to - from == size) {
      size = 0;
    } else {
      for (int i = from; i < to; i++) {
        fillGap(entities.rows[removed[i]]);
      }
    }
    noteChange();
  }

  void clear() {
    removeAll(indexes, 0, size);
  }

  /** Copies the components that both tables have from consecutive rows of another. */
  void copyRows(Table source, int sourceRow, int row, int count) {
    for (int i = 0; i < source.columns.length; i++) {
      Columns<?> shared = bySchema[source.schemas[i].id];
      if (shared != null) {
        source.columns[i].copyRows(sourceRow, shared, row, count);
      }
    }
  }

  /** Empties an annex if the rows that have just left it were its last. */
  void vacateIfEndsAt(int row) {
    if (row == size) {
      notePeak();
      size = 0;
    }
  }

  /** Gives back memory that has gone unused, and returns whether the table had rows meanwhile. */
  boolean trim(int ticks) {
    notePeak();
    int recentPeak = Math.min(peak, indexes.length);
    peak = 0;
    if (shrinkPolicy.shouldShrink(recentPeak, indexes.length, ticks)) {
      resize(2 * recentPeak);
    } else if (recentPeak > size) {
      // Rows that are no longer in use would keep their strings and lists alive.
      for (Columns<?> column : columns) {
        for (Object array : column.arrays()) {
          if (array instanceof Object[] references) {
            Arrays.fill(references, size, recentPeak, null);
          }
        }
      }
    }
    return recentPeak > 0;
  }

  /** Call this before lowering {@link #size}. */
  void notePeak() {
    peak = Math.max(peak, size);
  }

  void resize(int capacity) {
    tables.noteGrowth(capacity - indexes.length);
    version++;
    indexes = ColumnArrays.resized(indexes, size, capacity);
    for (Columns<?> column : columns) {
      Object[] old = column.arrays();
      column.allocate(capacity);
      column.copyFrom(old, 0, 0, size);
    }
  }

  private void appendAll(int[] added, int from, int to) {
    noteChange();
    int[] own = indexes;
    int[] tableNumbers = entities.tables;
    int[] rows = entities.rows;
    int row = size;
    for (int i = from; i < to; i++, row++) {
      int index = added[i];
      own[row] = index;
      tableNumbers[index] = number;
      rows[index] = row;
    }
    size = row;
  }

  private void fillGap(int row) {
    int last = --size;
    if (row != last) {
      for (Columns<?> column : columns) {
        column.copyRow(last, column, row);
      }
      indexes[row] = indexes[last];
      entities.rows[indexes[row]] = row;
    }
  }
}
