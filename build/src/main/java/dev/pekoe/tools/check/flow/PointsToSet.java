package dev.pekoe.tools.check.flow;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;

/** The objects that a variable or a field may hold. It only grows, and tells its listeners. */
public final class PointsToSet extends Node {
  private final Queue<Runnable> work;
  private final Set<HeapObject> objects = new LinkedHashSet<>(2);
  private final List<Consumer<HeapObject>> listeners = new ArrayList<>(0);

  PointsToSet(Queue<Runnable> work) {
    this.work = work;
  }

  public Set<HeapObject> objects() {
    return objects;
  }

  void add(HeapObject object) {
    if (objects.add(object)) {
      listeners.forEach(listener -> work.add(() -> listener.accept(object)));
    }
  }

  /** Calls a listener once for each object, now or to come. */
  void each(Consumer<HeapObject> listener) {
    listeners.add(listener);
    objects.forEach(object -> work.add(() -> listener.accept(object)));
  }

  void flowTo(PointsToSet other) {
    each(other::add);
  }
}
