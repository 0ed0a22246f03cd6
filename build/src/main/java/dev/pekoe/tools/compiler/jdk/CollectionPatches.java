package dev.pekoe.tools.compiler.jdk;

import java.util.Collection;
import java.util.function.Predicate;

/** Small patches for collections, and for the order of enums. */
final class CollectionPatches {
  private CollectionPatches() {}

  static int positive(int hash) {
    return hash & Integer.MAX_VALUE;
  }

  /** Behind {@code removeIf}, {@code removeAll} and {@code retainAll} too. */
  static final class DequeIterator {
    int index;
    int lastIndex;

    native void originalRemove();

    /** When later elements close the gap, TeaVM steps on, where it should step back. */
    public void remove() {
      int gap = lastIndex;
      int next = index;
      originalRemove();
      if (index != next) {
        index = gap;
      }
    }
  }

  static final class AnySet {
    native int size();

    native boolean removeIf(Predicate<Object> unwanted);

    native boolean originalRemoveAll(Collection<?> elements);

    /** The larger side says what is equal. At equal sizes the JVM asks the argument. */
    public boolean removeAll(Collection<?> elements) {
      return size() == elements.size() ? removeIf(elements::contains) : originalRemoveAll(elements);
    }
  }

  static final class AnyEnum implements Comparable<AnyEnum> {
    native int ordinal();

    /** TeaVM gives only the sign. */
    @Override
    public int compareTo(AnyEnum other) {
      return ordinal() - other.ordinal();
    }
  }

  static final class FixedMap {
    native int size();

    native Object originalGet(Object key);

    /** TeaVM divides by the size. */
    public Object get(Object key) {
      return size() == 0 ? null : originalGet(key);
    }
  }
}
