package dev.pekoe.ecs.internal.schema;

import dev.pekoe.ecs.internal.state.ColumnArrays;
import dev.pekoe.ecs.internal.state.MemoryTally;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the engine knows about one component or state record. Browsers have no reflection, so the
 * compiler writes a subclass for each record.
 *
 * @param <T> the record
 */
public abstract class Schema<T> {
  private final Class<T> type;
  private final String qualifiedName;
  private final boolean state;
  private final List<Field> fields;

  /** The record as a whole, if it has lists or records in it. */
  private @Nullable CompositeType whole;

  /**
   * The place in {@link #all}, given once by the registry. It only finds things: see
   * ComponentOrder.
   */
  public int id;

  public boolean fieldsHashed = true;

  /**
   * Whether it is a state record whose last field, a double, came after its first release. Stored
   * replays and saves have hashes from before then, and must still verify. So while that is 0 it
   * must not even take a place in the hash, since the hash of a moment numbers the services' values
   * on from the fields of the last state.
   */
  public boolean gainedLastField;

  /** Describes a record; generated code calls this. */
  protected Schema(Class<T> type, String qualifiedName, boolean state, Field... fields) {
    this.type = type;
    this.qualifiedName = qualifiedName;
    this.state = state;
    this.fields = List.of(fields);
  }

  /** Describes a record that has lists or records in it; generated code calls this. */
  protected Schema(Class<T> type, String qualifiedName, Field whole, boolean state) {
    this(type, qualifiedName, state, whole.inside().fields().toArray(new Field[0]));
    this.whole = whole.inside();
  }

  /** The schema of a component or state record. */
  public static <T> Schema<T> of(Class<T> type) {
    return SchemaRegistry.find(type);
  }

  /** The schema of the record that {@code value} is an instance of. */
  @SuppressWarnings("unchecked") // Records are final, so the class of a T is T's own.
  public static <T> Schema<T> ofValue(T value) {
    return (Schema<T>) SchemaRegistry.find(value.getClass());
  }

  /** Every record in the program, ordered by qualified name. */
  public static List<Schema<?>> all() {
    return SchemaRegistry.SCHEMAS;
  }

  /** Empty storage for this record. */
  public abstract Columns<T> newColumns();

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

  /** Whether the record is a {@code State} rather than a {@code Component}. */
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
      values[i] = valueIn(arrays[i], fields.get(i).kind());
    }
    return values;
  }

  /** It goes by the kind, so that a released build boxes only the kinds that its records have. */
  private static @Nullable Object valueIn(Object row, Field.Kind kind) {
    return switch (kind) {
      case DOUBLE -> ((double[]) row)[0];
      case INT -> ((int[]) row)[0];
      case BOOLEAN -> ((boolean[]) row)[0];
      case LONG -> ((long[]) row)[0];
      case FLOAT -> ((float[]) row)[0];
      default -> ((Object[]) row)[0];
    };
  }

  /** Builds a record from a boxed value for each field. */
  public final T create(@Nullable Object[] values) {
    Columns<T> columns = newColumns();
    columns.allocate(1);
    Object[] arrays = columns.arrays();
    for (int i = 0; i < arrays.length; i++) {
      ColumnArrays.set(arrays[i], 0, values[i]);
    }
    return columns.get(0);
  }

  /**
   * The record itself if its lists cannot change, and otherwise an equal one whose lists cannot.
   */
  @SuppressWarnings("unchecked") // Freezing keeps the class.
  public final <V> V frozen(V record) {
    if (whole == null) {
      return record;
    }
    try {
      return (V) whole.freeze(record, "");
    } catch (IllegalArgumentException e) {
      // Building the path of each field is slow, so it is done only to fail with a full message.
      return (V) whole.freeze(record, qualifiedName);
    }
  }

  /** For a state record of words for the player: the hash then has only that it is set. */
  public final void leaveFieldsOutOfHash() {
    fieldsHashed = false;
  }

  public final boolean nests() {
    return whole != null;
  }

  /** Adds the memory that the lists and the records in a record take. */
  public final void weigh(Object record, MemoryTally tally) {
    if (whole != null) {
      whole.weigh(record, tally);
    }
  }

  public final Columns<T> oneRow(Object record) {
    Columns<T> columns = newColumns();
    columns.allocate(1);
    columns.setAny(0, record);
    return columns;
  }
}
