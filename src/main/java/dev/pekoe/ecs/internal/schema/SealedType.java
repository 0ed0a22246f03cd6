package dev.pekoe.ecs.internal.schema;

import dev.pekoe.ecs.internal.state.MemoryTally;
import dev.pekoe.ecs.internal.state.StateVisitor;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A field whose type is a sealed interface. Its <i>variants</i> are the records that the interface
 * permits. A value has one part, which is itself as one of those.
 */
final class SealedType extends CompositeType {
  private final Class<?>[] classes;
  private final List<Field> variants;

  /** A variant may have a field of this very type, and until all are known it may hold a list. */
  private boolean holdsLists = true;

  SealedType(Function<CompositeType, Field[]> describe, Class<?>[] classes) {
    this.classes = classes;
    variants = List.of(describe.apply(this));
    holdsLists = anyHoldsLists(variants);
  }

  @Override
  public List<Field> fields() {
    return variants;
  }

  @Override
  public @Nullable Object[] partsOf(Object value) {
    return new Object[] {value};
  }

  @Override
  public Object create(@Nullable Object[] parts) {
    return Objects.requireNonNull(parts[0]);
  }

  @Override
  Field variantOf(Object value) {
    return variants.get(placeOf(value));
  }

  @Override
  boolean holdsLists() {
    return holdsLists;
  }

  @Override
  Object freeze(Object value, String path) {
    return variantOf(value).inside().freeze(value, path);
  }

  /** The hash has the variant's place, as it has an enum constant's, and so no name. */
  @Override
  public void show(String name, @Nullable Object value, StateVisitor visitor) {
    visitor.field(name + ".variant", value == null ? 0 : placeOf(value) + 1);
    if (value != null) {
      Field variant = variantOf(value);
      visitor.within(() -> variant.inside().show(name + "." + variant.name(), value, visitor));
    }
  }

  @Override
  void weigh(Object value, MemoryTally tally) {
    variantOf(value).inside().weigh(value, tally);
  }

  private int placeOf(Object value) {
    int place = 0;
    while (classes[place] != value.getClass()) {
      place++;
    }
    return place;
  }
}
