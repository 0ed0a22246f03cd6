package dev.pekoe.tools.compiler.jdk;

import java.util.AbstractMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;

/** Patches for {@code TreeMap} and {@code TreeSet}. {@link TreeViewPatch} has their views. */
final class TreePatches {
  private TreePatches() {}

  static final class WholeMap {
    int modCount;

    native int size();

    native Object originalPut(Object key, Object value);

    /** A new value for an old key must not stop a walk that is under way. */
    public Object put(Object key, Object value) {
      int changesAtSize = modCount - size();
      Object old = originalPut(key, value);
      modCount = changesAtSize + size();
      return old;
    }

    /** When TeaVM copies a map, it keeps apart the keys that compare as equal. */
    void fillMap(Map.Entry<?, ?>[] entries) {
      for (Map.Entry<?, ?> entry : entries) {
        put(entry.getKey(), entry.getValue());
      }
    }

    /** TeaVM's copy of an entry refuses a null value. */
    static Map.Entry<?, ?> clone(Map.Entry<?, ?> entry) {
      return entry == null ? null : new AbstractMap.SimpleImmutableEntry<>(entry);
    }
  }

  static final class WholeSet {
    TreeMap<Object, Object> map;

    /** TeaVM ignores which ends are included. */
    public NavigableSet<Object> subSet(Object from, boolean withFrom, Object to, boolean withTo) {
      return map.subMap(from, withFrom, to, withTo).navigableKeySet();
    }
  }

  static final class Walk {
    native void originalRemove();

    private native void checkFinished();

    /** After a removal, TeaVM forgets where a view ends. */
    public void remove() {
      originalRemove();
      checkFinished();
    }
  }
}
