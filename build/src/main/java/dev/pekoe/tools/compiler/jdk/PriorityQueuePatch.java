package dev.pekoe.tools.compiler.jdk;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Predicate;

/**
 * Has {@code PriorityQueue} keep each element in the slot where the JVM keeps it, since that
 * decides which of two equals comes out first. Both are binary heaps, and add alike. They differ in
 * removing, and in making a heap of many elements at once.
 */
final class PriorityQueuePatch {
  Object[] data;
  int size;
  int version;
  Comparator<Object> comparator;

  private PriorityQueuePatch() {}

  void fillFromCollection(Collection<?> elements) {
    for (Object element : elements) {
      data[size++] = Objects.requireNonNull(element);
    }
    restoreHeap();
  }

  void removeAt(int slot) {
    fillWithLast(slot);
  }

  public boolean removeAll(Collection<?> elements) {
    return removeIf(elements::contains);
  }

  public boolean retainAll(Collection<?> elements) {
    return removeIf(element -> !elements.contains(element));
  }

  public boolean removeIf(Predicate<Object> unwanted) {
    Object[] kept = new Object[data.length];
    int count = 0;
    for (int slot = 0; slot < size; slot++) {
      if (!unwanted.test(data[slot])) {
        kept[count++] = data[slot];
      }
    }
    if (count == size) {
      return false;
    }
    data = kept;
    size = count;
    version++;
    restoreHeap();
    return true;
  }

  public Iterator<Object> iterator() {
    return new Walk();
  }

  void restoreHeap() {
    for (int slot = size / 2 - 1; slot >= 0; slot--) {
      sink(slot);
    }
  }

  /** Returns where the last element comes to rest. */
  int fillWithLast(int slot) {
    version++;
    data[slot] = data[--size];
    data[size] = null;
    int rest = sink(slot);
    return rest == slot && slot < size ? rise(slot) : rest;
  }

  /** Of two equal children, the left goes up. */
  int sink(int slot) {
    for (int child = 2 * slot + 1; child < size; child = 2 * slot + 1) {
      if (child + 1 < size && comparator.compare(data[child], data[child + 1]) > 0) {
        child++;
      }
      if (comparator.compare(data[slot], data[child]) <= 0) {
        break;
      }
      slot = swap(slot, child);
    }
    return slot;
  }

  int rise(int slot) {
    while (slot > 0 && comparator.compare(data[slot], data[(slot - 1) / 2]) < 0) {
      slot = swap(slot, (slot - 1) / 2);
    }
    return slot;
  }

  int swap(int from, int to) {
    Object moved = data[from];
    data[from] = data[to];
    data[to] = moved;
    return to;
  }

  /**
   * Goes slot by slot, and then to the elements that a removal lifted into slots already passed.
   */
  final class Walk implements Iterator<Object> {
    private final Queue<Object> lifted = new ArrayDeque<>();
    private int knownVersion = version;
    private int next;
    private Object current;
    private boolean pastTheSlots;

    @Override
    public boolean hasNext() {
      return next < size || !lifted.isEmpty();
    }

    @Override
    public Object next() {
      if (version != knownVersion) {
        throw new ConcurrentModificationException();
      }
      pastTheSlots = next >= size;
      current = pastTheSlots ? lifted.remove() : data[next++];
      return current;
    }

    @Override
    public void remove() {
      if (current == null) {
        throw new IllegalStateException();
      } else if (pastTheSlots) {
        fillWithLast(slotOfCurrent());
      } else {
        int rest = fillWithLast(next - 1);
        if (rest < next - 1) {
          lifted.add(data[rest]);
        } else {
          next--;
        }
      }
      current = null;
      knownVersion = version;
    }

    private int slotOfCurrent() {
      int slot = 0;
      while (data[slot] != current) {
        slot++;
      }
      return slot;
    }
  }
}
