package probe;

import static probe.Log.attempt;
import static probe.Log.see;
import static probe.Samples.item;
import static probe.Samples.items;
import static probe.Samples.lists;
import static probe.Samples.roll;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeSet;
import probe.Samples.Item;

/** Deques, and priority queues in which most keys are tied. */
@SuppressWarnings("JdkObsolete") // Games use LinkedList too.
final class Queues {
  private Queues() {}

  static void run() {
    for (Deque<Item> deque :
        List.<Deque<Item>>of(
            new ArrayDeque<>(),
            new ArrayDeque<>(0),
            new ArrayDeque<>(items(5)),
            new LinkedList<>())) {
      for (int round = 0; round < 200; round++) {
        asQueue(deque);
        asDeque(deque);
      }
    }
    Comparator<Item> byId = Comparator.comparingInt(Item::id);
    for (List<Item> items : lists()) {
      PriorityQueue<Item> ordered = new PriorityQueue<>(byId);
      ordered.addAll(items);
      TreeSet<Item> sorted = new TreeSet<>(byId);
      sorted.addAll(items);
      drain(new PriorityQueue<>(items));
      drain(new PriorityQueue<>(ordered));
      drain(new PriorityQueue<>(sorted));
      drain(new PriorityQueue<>((Collection<Item>) ordered));
      drain(new PriorityQueue<>((Collection<Item>) sorted));
    }
    drain(new PriorityQueue<>());
    drain(new PriorityQueue<>(3));
    drain(new PriorityQueue<>(3, byId));
  }

  private static void drain(PriorityQueue<Item> queue) {
    see(queue, queue.comparator() == null);
    for (int round = 0; round < 25; round++) {
      asQueue(queue);
    }
    while (!queue.isEmpty()) {
      see(queue.poll());
    }
    see(queue.poll(), queue.peek(), attempt(() -> queue.remove()), attempt(() -> queue.add(null)));
  }

  private static void asQueue(Queue<Item> queue) {
    Contracts.exercise(queue, Samples::item);
    see(queue.peek(), queue.poll(), queue.offer(item()), queue.offer(item()));
    see(queue.element(), queue.remove());
  }

  private static void asDeque(Deque<Item> deque) {
    see(deque.peekFirst(), deque.peekLast(), deque.offerFirst(item()), deque.offerLast(item()));
    switch (roll(8)) {
      case 0 -> deque.addFirst(item());
      case 1 -> deque.addLast(item());
      case 2 -> deque.push(item());
      case 3 -> see(deque.removeFirstOccurrence(item()), deque.removeLastOccurrence(item()));
      case 4 -> see(deque.pollFirst(), deque.pollLast(), deque.pollLast());
      case 5 -> see(deque.removeFirst(), deque.removeLast());
      case 6 -> see(deque.getFirst(), deque.getLast(), deque.pop());
      default -> Contracts.thin(deque.descendingIterator());
    }
  }
}
