package dev.pekoe.collision.internal.bounce;

import dev.pekoe.collision.internal.mover.Body;
import java.util.ArrayList;
import java.util.List;

/**
 * A binary heap of impacts, earliest first. Those at one time come in the order that they were
 * added.
 */
final class ImpactQueue {
  /** What a body would hit next. It holds only while neither has had another impact. */
  record Impact(double time, int order, Body body, int impacts, Body other, int otherImpacts) {
    boolean isBefore(Impact rival) {
      return time == rival.time ? order < rival.order : time < rival.time;
    }
  }

  private final List<Impact> heap = new ArrayList<>();
  private int added;

  boolean isEmpty() {
    return heap.isEmpty();
  }

  void add(double time, Body body, Body other) {
    added = heap.isEmpty() ? 0 : added + 1;
    Impact impact = new Impact(time, added, body, body.impacts, other, other.impacts);
    int place = heap.size();
    heap.add(impact);
    for (; place > 0 && impact.isBefore(heap.get((place - 1) >> 1)); place = (place - 1) >> 1) {
      heap.set(place, heap.get((place - 1) >> 1));
    }
    heap.set(place, impact);
  }

  Impact removeFirst() {
    Impact first = heap.get(0);
    Impact last = heap.get(heap.size() - 1);
    int size = heap.size() - 1;
    int place = 0;
    for (int child = 1; child < size; child = 2 * place + 1) {
      child += child + 1 < size && heap.get(child + 1).isBefore(heap.get(child)) ? 1 : 0;
      if (last.isBefore(heap.get(child))) {
        break;
      }
      heap.set(place, heap.get(child));
      place = child;
    }
    heap.set(place, last);
    heap.remove(size);
    return first;
  }
}
