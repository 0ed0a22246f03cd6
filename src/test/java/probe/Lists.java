package probe;

import static probe.Log.see;
import static probe.Samples.item;
import static probe.Samples.items;
import static probe.Samples.lists;
import static probe.Samples.roll;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Stack;
import probe.Samples.Item;

/** Lists, their views, and what {@code Collections} does with them. */
@SuppressWarnings("JdkObsolete") // Games use these classes too.
final class Lists {
  private Lists() {}

  static void run() {
    for (List<Item> list :
        List.<List<Item>>of(new ArrayList<>(), new LinkedList<>(), new Stack<>())) {
      for (int round = 0; round < 150; round++) {
        Contracts.exercise(list, Samples::item);
        change(list);
        read(list);
      }
    }
    for (List<Item> items : lists()) {
      read(new ArrayList<>(items));
      read(new LinkedList<>(items));
      read(List.copyOf(items));
      read(List.of(items.toArray(new Item[0])));
      read(Arrays.asList(items.toArray(new Item[0])));
      read(Collections.unmodifiableList(items));
      read(Collections.nCopies(items.size(), item()));
      read(items.subList(items.size() / 2, items.size()));
      rearrange(items);
    }
    read(Collections.emptyList());
    read(Collections.singletonList(item()));
    see(List.of(), List.of(1), List.of(1, 2), List.of(1, 2, 3), List.of(1, 2, 3, 4));
    see(List.of(1, 2, 3, 4, 5), List.of(1, 2, 3, 4, 5, 6), List.of(1, 2, 3, 4, 5, 6, 7));
    see(List.of(1, 2, 3, 4, 5, 6, 7, 8), List.of(1, 2, 3, 4, 5, 6, 7, 8, 9));
    see(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10), new ArrayList<>(4));
    Stack<Item> stack = new Stack<>();
    see(stack.empty(), stack.push(item()), stack.push(item()), stack.peek(), stack.pop(), stack);
  }

  private static void read(List<Item> list) {
    Contracts.lookUp(list, Samples::item);
    Contracts.walk(list);
    Item item = list.isEmpty() ? item() : list.get(roll(list.size()));
    see(item, list.indexOf(item), list.lastIndexOf(item), list.subList(0, list.size() / 2));
    see(list.equals(new ArrayList<>(list)), list.equals(List.of(item)));
    ListIterator<Item> back = list.listIterator(list.size() / 2);
    see(back.nextIndex(), back.previousIndex(), back.hasPrevious() ? back.previous() : null);
  }

  private static void change(List<Item> list) {
    list.add(roll(list.size() + 1), item());
    int at = roll(list.size());
    switch (roll(8)) {
      case 0 -> see(list.remove(at));
      case 1 -> see(list.set(at, item()));
      case 2 -> see(list.addAll(at, items(roll(3))));
      case 3 -> list.replaceAll(item -> new Item(item.key(), 7 - item.id()));
      case 4 -> list.sort(roll(2) == 0 ? null : Comparator.comparingInt(Item::id));
      case 5 -> list.subList(at / 2, at).clear();
      case 6 -> Contracts.exercise(list.subList(at / 2, at), Samples::item);
      default -> edit(list.listIterator());
    }
  }

  private static void edit(ListIterator<Item> cursor) {
    while (cursor.hasNext()) {
      cursor.next();
      if (roll(4) == 0) {
        see(cursor.previous());
      }
      if (roll(4) == 0) {
        cursor.set(item());
      }
      switch (roll(6)) {
        case 0 -> cursor.add(item());
        case 1 -> cursor.remove();
        default -> see(cursor.nextIndex());
      }
    }
    see(cursor.hasPrevious() ? cursor.previous() : null);
  }

  private static void rearrange(List<Item> list) {
    Comparator<Item> byId = Comparator.comparingInt(Item::id);
    see(Collections.addAll(list, item(), item()), Collections.frequency(list, item()));
    see(Collections.min(list), Collections.max(list), Collections.disjoint(list, items(3)));
    see(Collections.min(list, byId), Collections.max(list, byId));
    Collections.reverse(list);
    Collections.swap(list, 0, list.size() / 2);
    for (int distance : new int[] {0, 1, -3, 100}) {
      Collections.rotate(list, distance);
      see(list);
    }
    Collections.sort(list);
    see(list, Collections.binarySearch(list, item()));
    Collections.sort(list, byId);
    see(list, Collections.binarySearch(list, item(), byId));
    Collections.fill(list, item());
    Contracts.walk(Collections.unmodifiableCollection(list));
  }
}
