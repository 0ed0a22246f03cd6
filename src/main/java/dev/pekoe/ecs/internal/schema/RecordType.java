package dev.pekoe.ecs.internal.schema;

import dev.pekoe.ecs.internal.state.MemoryTally;
import dev.pekoe.ecs.internal.state.StateVisitor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A field that holds a record, or the whole of a component or a state that holds lists. */
final class RecordType extends CompositeType {
  private static final int FIELD_BYTES = 8;

  private final Function<Object, @Nullable Object[]> split;
  private final Function<@Nullable Object[], Object> join;
  private final List<Field> fields;
  private final boolean holdsLists;

  RecordType(
      Function<Object, @Nullable Object[]> split,
      Function<@Nullable Object[], Object> join,
      List<Field> fields) {
    this.split = split;
    this.join = join;
    this.fields = fields;
    holdsLists = anyHoldsLists(fields);
  }

  @Override
  public List<Field> fields() {
    return fields;
  }

  @Override
  public @Nullable Object[] partsOf(Object value) {
    return split.apply(value);
  }

  @Override
  public Object create(@Nullable Object[] parts) {
    return join.apply(parts);
  }

  @Override
  boolean holdsLists() {
    return holdsLists;
  }

  @Override
  Object freeze(Object value, String path) {
    if (!holdsLists) {
      return value;
    }
    @Nullable Object[] parts = partsOf(value);
    boolean changed = false;
    for (int i = 0; i < parts.length; i++) {
      CompositeType inner = fields.get(i).composite();
      Object part = parts[i];
      if (inner != null && part != null && !(part instanceof FrozenList)) {
        parts[i] = inner.freeze(part, path.isEmpty() ? path : path + "." + fields.get(i).name());
        changed |= parts[i] != part;
      }
    }
    return changed ? requireFrozen(create(parts), path) : value;
  }

  /** The record's own constructor has the last word on which list it holds. */
  private Object requireFrozen(Object record, String path) {
    @Nullable Object[] parts = partsOf(record);
    for (int i = 0; i < parts.length; i++) {
      if (parts[i] instanceof ArrayList) {
        throw new IllegalArgumentException(
            path
                + "."
                + fields.get(i).name()
                + " could change after it is stored, since its record's constructor copies it into"
                + " an ArrayList. Use List.copyOf there, or make no copy, because the world makes"
                + " its own.");
      }
    }
    return record;
  }

  @Override
  public void show(String name, @Nullable Object value, StateVisitor visitor) {
    visitor.field(name + ".present", value != null);
    if (value != null) {
      @Nullable Object[] parts = partsOf(value);
      visitor.within(
          () -> {
            for (int i = 0; i < parts.length; i++) {
              showPart(fields.get(i), name + "." + fields.get(i).name(), parts[i], visitor);
            }
          });
    }
  }

  @Override
  void weigh(Object value, MemoryTally tally) {
    tally.add((fields.size() + 2.0) * FIELD_BYTES);
    @Nullable Object[] parts = partsOf(value);
    for (int i = 0; i < parts.length; i++) {
      CompositeType inner = fields.get(i).composite();
      Object part = parts[i];
      if (inner != null && part != null) {
        inner.weigh(part, tally);
      }
    }
  }
}
