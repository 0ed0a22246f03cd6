package probe;

import static probe.Log.see;

import java.util.Arrays;

/** Stores whose value and place depend on each other, where the order of the two matters. */
final class Stores {
  private int[] array = new int[4];
  private Object[] objects = new Object[4];
  private Stores next = this;
  private int count;

  private final class Growing {
    Growing() {
      grow();
    }
  }

  private Stores() {}

  static void run() {
    Stores stores = new Stores();
    for (int round = 0; round < 8; round++) {
      stores.store(round, round / 2);
      see(Arrays.toString(stores.array), stores.objects[0] == null, stores.next.count);
    }
  }

  /** TeaVM folds variables a second time within a branch. */
  private void store(int round, int kind) {
    if (kind == 0) {
      int value = grow();
      array[round] = value + 1;
    } else if (kind == 1) {
      int value = grow();
      next.count = value + 1;
    } else if (kind == 2) {
      int value = count;
      grown()[0] = value + 1;
    } else {
      Growing value = new Growing();
      objects[0] = value;
    }
  }

  private int[] grown() {
    grow();
    return array;
  }

  /** Replaces all that can be stored in. The loop keeps it from being inlined. */
  private int grow() {
    for (int i = 0; i < 2; i++) {
      array = Arrays.copyOf(array, array.length + 1);
      objects = Arrays.copyOf(objects, objects.length + 1);
      next = new Stores();
    }
    return ++count;
  }
}
