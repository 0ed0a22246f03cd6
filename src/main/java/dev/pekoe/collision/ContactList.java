package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;

/** Pairs of entities in entity order, each marked with whether it is new. */
final class ContactList {
  private static final int STRIDE = 4;

  /** Index, index, generation, generation. The first generation is negated if the pair is new. */
  final IntList store = new IntList();

  int size() {
    return store.size / STRIDE;
  }

  /** Side 0 is the entity with the lower index, and side 1 the other. */
  int index(int contact, int side) {
    return store.values[STRIDE * contact + side];
  }

  int generation(int contact, int side) {
    return withoutMark(store.values[STRIDE * contact + 2 + side]);
  }

  CollisionEvent event(int contact) {
    int[] values = store.values;
    int at = STRIDE * contact;
    return new CollisionEvent(
        new Entity(values[at], withoutMark(values[at + 2])),
        new Entity(values[at + 1], values[at + 3]));
  }

  /** Math.abs would branch, on a sign that cannot be foreseen. */
  private static int withoutMark(int generation) {
    return (generation ^ (generation >> 31)) - (generation >> 31);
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
      while (oldAt < oldEnd && PairSorter.isAfter(a, b, old[oldAt], old[oldAt + 1])) {
        ended.append(old, oldAt);
        oldAt += STRIDE;
      }
      boolean stays = false;
      if (oldAt < oldEnd && ((old[oldAt] ^ a) | (old[oldAt + 1] ^ b)) == 0) {
        stays = withoutMark(old[oldAt + 2]) == generationA && old[oldAt + 3] == generationB;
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
    int size = store.size;
    out[size] = source[at];
    out[size + 1] = source[at + 1];
    out[size + 2] = source[at + 2];
    out[size + 3] = source[at + 3];
    store.size = size + STRIDE;
  }
}
