package dev.pekoe.ecs;

import dev.pekoe.math.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the engine knows about one component or state record. Browsers have no reflection, so the
 * compiler writes a subclass for each record.
 *
 * @param <T> the record
 */
@Internal("generated code in a game's package extends it")
public abstract class Schema<T> {
  private final Class<T> type;
  private final String qualifiedName;
  private final boolean state;
  private final List<Field> fields;

  /** The place in {@link #all}, given once by the catalog. It only finds things: see FirstUse. */
  int id;

  /** Describes a record; generated code calls this. */
  protected Schema(Class<T> type, String qualifiedName, boolean state, Field... fields) {
    this.type = type;
    this.qualifiedName = qualifiedName;
    this.state = state;
    this.fields = List.of(fields);
  }

  /** The schema of a component or state record. */
  public static <T> Schema<T> of(Class<T> type) {
    return Catalog.find(type);
  }

  /** The schema of the record that {@code value} is an instance of. */
  @SuppressWarnings("unchecked") // Records are final, so the class of a T is T's own.
  public static <T> Schema<T> ofValue(T value) {
    return (Schema<T>) Catalog.find(value.getClass());
  }

  /** Every record in the program, ordered by qualified name. */
  public static List<Schema<?>> all() {
    return Catalog.SCHEMAS;
  }

  /** Empty storage for this record. */
  protected abstract Columns<T> newColumns();

  /** The record's class. */
  public final Class<T> type() {
    return type;
  }

  /** The record's simple name, such as {@code Position}. */
  public final String name() {
    return qualifiedName.substring(qualifiedName.lastIndexOf('.') + 1);
  }

  /** The record's name with its package. */
  public final String qualifiedName() {
    return qualifiedName;
  }

  /** Whether the record is a {@link State} rather than a {@link Component}. */
  public final boolean isState() {
    return state;
  }

  /** The record's fields, in the order declared. */
  public final List<Field> fields() {
    return fields;
  }

  /** The value of each field of a record, boxed. */
  public final @Nullable Object[] valuesOf(T record) {
    Object[] arrays = oneRow(record).arrays();
    @Nullable Object[] values = new Object[arrays.length];
    for (int i = 0; i < arrays.length; i++) {
      values[i] = AnyArray.first(arrays[i]);
    }
    return values;
  }

  /** Builds a record from a boxed value for each field. */
  public final T create(@Nullable Object[] values) {
    Columns<T> columns = newColumns();
    columns.allocate(1);
    Object[] arrays = columns.arrays();
    for (int i = 0; i < arrays.length; i++) {
      AnyArray.setFirst(arrays[i], values[i]);
    }
    return columns.get(0);
  }

  final Columns<T> oneRow(Object record) {
    Columns<T> columns = newColumns();
    columns.allocate(1);
    columns.setAny(0, record);
    return columns;
  }
}
