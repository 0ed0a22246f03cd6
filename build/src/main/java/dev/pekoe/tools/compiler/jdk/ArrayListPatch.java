package dev.pekoe.tools.compiler.jdk;

import java.util.function.Predicate;

/** TeaVM's {@code ArrayList.removeIf} closes each gap by itself, which takes quadratic time. */
final class ArrayListPatch {
  Object[] array;
  int size;

  native void removeRange(int from, int to);

  /** As on the JVM, every element is tested before any is removed. */
  public boolean removeIf(Predicate<Object> unwanted) {
    boolean[] removed = new boolean[size];
    for (int i = 0; i < removed.length; i++) {
      removed[i] = unwanted.test(array[i]);
    }
    int kept = 0;
    for (int i = 0; i < removed.length; i++) {
      if (!removed[i]) {
        array[kept++] = array[i];
      }
    }
    if (kept == removed.length) {
      return false;
    }
    removeRange(kept, removed.length);
    return true;
  }
}
