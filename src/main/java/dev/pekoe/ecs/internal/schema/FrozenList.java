package dev.pekoe.ecs.internal.schema;

import dev.pekoe.ecs.internal.state.MemoryTally;
import dev.pekoe.math.DeterminismExempt;
import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A list that a world holds. Neither it nor anything in it can change, so snapshots share it, and
 * storing it again copies nothing.
 */
final class FrozenList extends AbstractList<Object> implements RandomAccess {
  private final @Nullable Object[] elements;

  /** The memory that it takes, once a snapshot has asked. */
  @Nullable MemoryTally tally;

  @DeterminismExempt("the constructor of AbstractList does nothing")
  FrozenList(@Nullable Object[] elements) {
    this.elements = elements;
  }

  @Override
  public Object get(int index) {
    return Objects.requireNonNull(elements[Objects.checkIndex(index, elements.length)]);
  }

  @Override
  public int size() {
    return elements.length;
  }

  @Override
  public Object set(int index, Object element) {
    throw refusal();
  }

  @Override
  public void add(int index, Object element) {
    throw refusal();
  }

  @Override
  public Object remove(int index) {
    throw refusal();
  }

  private static UnsupportedOperationException refusal() {
    return new UnsupportedOperationException(
        "A list in a component or a state cannot change. Copy it with new ArrayList<>(list), change"
            + " the copy, and store that in a new record.");
  }
}
