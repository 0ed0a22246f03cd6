package dev.pekoe.ecs.internal.schema;

import dev.pekoe.ecs.internal.state.ColumnArrays;
import org.jspecify.annotations.Nullable;

/**
 * One table's values of one component, as an array for each field. The compiler writes a subclass
 * for each record. The arrays are replaced as the table grows, so take them anew in each system.
 *
 * @param <T> the record
 */
public abstract class Columns<T> {
  /** Fewer rows than this are quicker to copy one by one. */
  private static final int BULK_COPY_ROWS = 32;

  /** Null unless these are the columns of a table. */
  private @Nullable Exposure exposure;

  private int exposedIn;

  /** For generated subclasses. */
  protected Columns() {}

  /** The record in a row. */
  public abstract T get(int row);

  /** Overwrites a row and returns true, or returns false if the value is not a {@code T}. */
  public abstract boolean trySet(int row, Object value);

  /** Copies a row to other columns of the same record. */
  public abstract void copyRow(int row, Columns<?> target, int targetRow);

  /** Replaces the arrays with empty ones of the given length. */
  public abstract void allocate(int capacity);

  /** The arrays, in field order. */
  public abstract Object[] arrays();

  /** Makes these the columns of a table in the world that has this exposure. */
  public final void joinWorld(Exposure ofWorld) {
    exposure = ofWorld;
  }

  /** Notes that these columns are being handed to code that may write to their arrays. */
  public final Columns<T> expose() {
    if (exposure != null && !exposure.suspended) {
      exposedIn = exposure.period;
    }
    return this;
  }

  /** Whether a game may hold these columns, so that their values may change at any time. */
  public final boolean isExposed() {
    return exposure != null && exposedIn == exposure.period;
  }

  /** Overwrites a row with a value that is known to be a {@code T}. */
  public final void setAny(int row, Object value) {
    trySet(row, value);
  }

  /** Copies consecutive rows to other columns of the same record. */
  public final void copyRows(int row, Columns<?> target, int targetRow, int count) {
    if (count < BULK_COPY_ROWS) {
      for (int i = 0; i < count; i++) {
        copyRow(row + i, target, targetRow + i);
      }
    } else {
      target.copyFrom(arrays(), row, targetRow, count);
    }
  }

  /** Copies consecutive rows from another set of this record's arrays. */
  public final void copyFrom(Object[] sources, int sourceRow, int row, int count) {
    Object[] targets = arrays();
    for (int i = 0; i < targets.length; i++) {
      ColumnArrays.copy(sources[i], sourceRow, targets[i], row, count);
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
