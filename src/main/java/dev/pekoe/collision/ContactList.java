package dev.pekoe.collision;

/** Pairs of entities in entity order, each marked with whether it is new. */
final class ContactList {
  private static final int STRIDE = 4;

  /** Index, index, generation, generation. The first generation is negated if the pair is new. */
  final IntList store = new IntList();

  /** The sign of the result orders two pairs of indexes. It has no branch to mispredict. */
  static int compare(int a, int b, int otherA, int otherB) {
    return 2 * sign(a - otherA) + sign(b - otherB);
  }

  private static int sign(int value) {
    return (value >> 31) | (-value >>> 31);
  }

  int size() {
    return store.size / STRIDE;
  }

  /** Side 0 is the entity with the lower index, and side 1 the other. */
  int index(int contact, int side) {
    return store.values[STRIDE * contact + side];
  }

  int generation(int contact, int side) {
    return Math.abs(store.values[STRIDE * contact + 2 + side]);
  }

  boolean began(int contact) {
    return store.values[STRIDE * contact + 2] < 0;
  }

  /**
   * Becomes the given sorted pairs, and puts those of {@code earlier} that are gone in {@code
   * ended}.
   */
  void follow(ContactList earlier, IntList pairs, int[] generations, ContactList ended) {
    int[] out = store.scratch(2 * pairs.size);
    int[] found = pairs.values;
    int[] old = earlier.store.values;
    int oldEnd = earlier.store.size;
    int oldAt = 0;
    ended.store.size = 0;
    for (int at = 0, end = pairs.size; at < end; at += 2) {
      int a = found[at];
      int b = found[at + 1];
      int generationA = generations[a];
      int generationB = generations[b];
      boolean stays = false;
      while (oldAt < oldEnd && !stays && compare(old[oldAt], old[oldAt + 1], a, b) <= 0) {
        stays =
            old[oldAt] == a
                && old[oldAt + 1] == b
                && Math.abs(old[oldAt + 2]) == generationA
                && old[oldAt + 3] == generationB;
        if (!stays) {
          ended.append(old, oldAt);
        }
        oldAt += STRIDE;
      }
      out[2 * at] = a;
      out[2 * at + 1] = b;
      out[2 * at + 2] = stays ? generationA : -generationA;
      out[2 * at + 3] = generationB;
    }
    for (; oldAt < oldEnd; oldAt += STRIDE) {
      ended.append(old, oldAt);
    }
    store.size = 2 * pairs.size;
  }

  private void append(int[] source, int at) {
    int[] out = store.reserve(STRIDE);
    for (int i = 0; i < STRIDE; i++) {
      out[store.size++] = source[at + i];
    }
  }
}
