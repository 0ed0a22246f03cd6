package dev.pekoe.ecs.internal.schema;

import dev.pekoe.ecs.internal.state.ColumnArrays;

/**
 * One table's values of one component, as an array for each field. The compiler writes a subclass
 * for each record. The arrays are replaced as the table grows, so take them anew in each system.
 *
 * @param <T> the record
 */
public abstract class Columns<T> {
  /** For generated subclasses. */
  protected Columns() {}

  /** The record in a row. */
  public abstract T get(int row);

  /** Overwrites a row. */
  public abstract void set(int row, T value);

  /** Copies a row to other columns of the same record. */
  public abstract void copyRow(int row, Columns<?> target, int targetRow);

  /** Replaces the arrays with empty ones of the given length. */
  public abstract void allocate(int capacity);

  /** The arrays, in field order. */
  public abstract Object[] arrays();

  @SuppressWarnings("unchecked") // Callers find these columns by the value's own schema.
  public final void setAny(int row, Object value) {
    set(row, (T) value);
  }

  /** Copies the first rows of other arrays to a row onwards. */
  public final void copyFrom(Object[] sources, int rows, int toRow) {
    Object[] targets = arrays();
    for (int i = 0; i < targets.length; i++) {
      ColumnArrays.copy(sources[i], 0, targets[i], toRow, rows);
    }
  }

  /** Gives a range of rows, which is not empty, one value. */
  public final void fill(int from, int to, Object value) {
    setAny(from, value);
    for (Object array : arrays()) {
      // Copying is a bulk operation in a browser, and filling is not.
      for (int done = 1; done < to - from; done *= 2) {
        ColumnArrays.copy(array, from, array, from + done, Math.min(done, to - from - done));
      }
    }
  }
}
