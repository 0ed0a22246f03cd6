package dev.pekoe.tools.compiler.jdk;

/** Patches for {@code ListIterator}, which in TeaVM loses its place when it changes the list. */
final class ListPatches {
  private ListPatches() {}

  static final class Cursor {
    /** The list's size. */
    int sz;

    native void originalAdd(Object element);

    public void add(Object element) {
      originalAdd(element);
      sz++;
    }
  }

  /** Only here to name the fields of TeaVM's class. */
  static final class Link {
    Link previous;
    Link next;
  }

  static final class LinkedCursor {
    int index;
    Link prevEntry;
    Link currentEntry;
    Link nextEntry;

    native void originalAdd(Object element);

    native void originalSet(Object element);

    native void originalRemove();

    public void add(Object element) {
      originalAdd(element);
      index++;
    }

    public void set(Object element) {
      Link current = currentEntry;
      originalSet(element);
      currentEntry = current;
    }

    public void remove() {
      Link removed = currentEntry;
      originalRemove();
      prevEntry = removed.previous;
      nextEntry = removed.next;
    }
  }
}
