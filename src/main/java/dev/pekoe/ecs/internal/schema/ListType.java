package dev.pekoe.ecs.internal.schema;

import dev.pekoe.ecs.internal.state.MemoryTally;
import dev.pekoe.ecs.internal.state.StateVisitor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field that holds a list. */
final class ListType extends CompositeType {
  /** A shorter list is counted with each copy that holds it, which is less work. */
  private static final int SHORTEST_SHARED = 64;

  /** A reference and a boxed value. */
  private static final int ELEMENT_BYTES = 24;

  private final Field element;

  ListType(Field element) {
    this.element = element;
  }

  @Override
  public List<Field> fields() {
    return List.of(element);
  }

  @Override
  public @Nullable Object[] partsOf(Object value) {
    List<?> list = (List<?>) value;
    return list.toArray(new Object[list.size()]);
  }

  @Override
  public Object create(@Nullable Object[] parts) {
    return freezeParts(parts, "A list");
  }

  @Override
  boolean holdsLists() {
    return true;
  }

  @Override
  Object freeze(Object value, String path) {
    return value instanceof FrozenList ? value : freezeParts(partsOf(value), path);
  }

  private FrozenList freezeParts(@Nullable Object[] parts, String path) {
    CompositeType inner = element.composite();
    for (int i = 0; i < parts.length; i++) {
      Object part = parts[i];
      if (part == null) {
        throw new IllegalArgumentException(
            path + " has null at index " + i + ", and a list in a world may not hold null");
      }
      parts[i] = inner == null ? part : inner.freeze(part, path);
    }
    return new FrozenList(parts);
  }

  @Override
  public void show(String name, @Nullable Object value, StateVisitor visitor) {
    List<?> list = (List<?>) value;
    visitor.field(name + ".size", list == null ? -1 : list.size());
    if (list != null && !list.isEmpty()) {
      visitor.within(
          () -> {
            for (int i = 0; i < list.size(); i++) {
              showPart(element, name + "[" + i + "]", list.get(i), visitor);
            }
          });
    }
  }

  @Override
  void weigh(Object value, MemoryTally tally) {
    if (value instanceof FrozenList list && list.size() >= SHORTEST_SHARED) {
      MemoryTally own = list.tally;
      if (own == null) {
        own = new MemoryTally();
        weighElements(list, own);
        list.tally = own;
      }
      tally.share(own);
    } else {
      weighElements((List<?>) value, tally);
    }
  }

  private void weighElements(List<?> list, MemoryTally tally) {
    tally.add((list.size() + 2.0) * ELEMENT_BYTES);
    CompositeType inner = element.composite();
    if (inner != null) {
      inner.weighAll(partsOf(list), tally);
    }
  }
}
