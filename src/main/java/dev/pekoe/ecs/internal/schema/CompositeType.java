package dev.pekoe.ecs.internal.schema;

import dev.pekoe.ecs.internal.state.MemoryTally;
import dev.pekoe.ecs.internal.state.SavedArray;
import dev.pekoe.ecs.internal.state.StateVisitor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is inside a field that holds a list, a record or a sealed interface. Only generated code
 * makes one, so a game carries only the subclasses that it has fields for.
 */
public abstract sealed class CompositeType implements SavedArray.Weigher
    permits ListType, RecordType, SealedType {
  CompositeType() {}

  /**
   * A record's fields. For a list, the one that describes every element, and for a sealed
   * interface, one for each of its records.
   */
  public abstract List<Field> fields();

  /** The elements of a list, or the values of a record's fields, boxed, in a new array. */
  public abstract @Nullable Object[] partsOf(Object value);

  /** The list or the record that has these parts. It may keep the array. */
  public abstract Object create(@Nullable Object[] parts);

  /** Which of a sealed interface's records a value is. */
  Field variantOf(Object value) {
    throw new IllegalStateException();
  }

  abstract boolean holdsLists();

  /**
   * Returns the value itself if it is immutable, and otherwise an equal one that is.
   *
   * @param path names the value in errors. If it is empty, the fields' names are not added to it
   */
  abstract Object freeze(Object value, String path);

  public abstract void show(String name, @Nullable Object value, StateVisitor visitor);

  abstract void weigh(Object value, MemoryTally tally);

  @Override
  public void weighAll(@Nullable Object[] values, MemoryTally tally) {
    for (Object value : values) {
      if (value != null) {
        weigh(value, tally);
      }
    }
  }

  static boolean anyHoldsLists(List<Field> fields) {
    boolean any = false;
    for (Field field : fields) {
      any |= field.composite() != null && field.inside().holdsLists();
    }
    return any;
  }

  static void showPart(Field field, String name, @Nullable Object value, StateVisitor visitor) {
    CompositeType composite = field.composite();
    if (composite != null) {
      composite.show(name, value, visitor);
    } else if (value instanceof Integer number) {
      visitor.field(name, number.intValue());
    } else if (value instanceof Long number) {
      visitor.longField(name, number);
    } else if (value instanceof Number number) {
      visitor.field(name, number.doubleValue());
    } else if (value instanceof Boolean flag) {
      visitor.field(name, flag.booleanValue());
    } else if (value instanceof Handle entity) {
      visitor.handle(name, entity.index(), entity.generation());
    } else if (field.kind() == Field.Kind.ENUM) {
      visitor.field(name, (Enum<?>) value);
    } else {
      visitor.field(name, (String) value);
    }
  }
}
