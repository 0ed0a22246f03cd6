package dev.pekoe.collision.internal.contact;

import dev.pekoe.collision.CollisionEvent;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.lists.PairSorter;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateVisitor;

/** Pairs of entities in entity order, each marked with whether it is new. */
public final class ContactList {
  private static final int STRIDE = 4;

  /** Index, index, generation, generation. The first generation is negated if the pair is new. */
  final IntList store = new IntList();

  public int size() {
    return store.size / STRIDE;
  }

  /** Side 0 is the entity with the lower index, and side 1 the other. */
  public int index(int contact, int side) {
    return store.values[STRIDE * contact + side];
  }

  public int generation(int contact, int side) {
    return withoutMark(store.values[STRIDE * contact + 2 + side]);
  }

  public CollisionEvent event(int contact) {
    int[] values = store.values;
    int at = STRIDE * contact;
    return new CollisionEvent(
        new Entity(values[at], withoutMark(values[at + 2])),
        new Entity(values[at + 1], values[at + 3]));
  }

  /** Stored hashes fix both layouts: a moment's has the marks of new pairs, and a world's not. */
  static void show(int[] values, int length, StateVisitor visitor, StateBuffer.Scope scope) {
    if (scope == StateBuffer.Scope.MOMENT) {
      for (int at = 0; at < length; at++) {
        visitor.field("contact", values[at]);
      }
      return;
    }
    visitor.subject("contacts");
    visitor.field("count", length / STRIDE);
    for (int at = 0; at < length; at += STRIDE) {
      visitor.entity(values[at], withoutMark(values[at + 2]));
      visitor.field("touches index", values[at + 1]);
      visitor.field("touches generation", values[at + 3]);
    }
  }

  /** Math.abs would branch, on a sign that cannot be foreseen. */
  private static int withoutMark(int generation) {
    return (generation ^ (generation >> 31)) - (generation >> 31);
  }

  public boolean began(int contact) {
    return store.values[STRIDE * contact + 2] < 0;
  }

  /**
   * Becomes the given sorted pairs, and puts those of {@code earlier} that are gone in {@code
   * ended}.
   */
  void update(ContactList earlier, IntList pairs, int[] generations, ContactList ended) {
    int[] out = store.scratch(2 * pairs.size);
    int[] found = pairs.values;
    for (int at = 0, end = pairs.size; at < end; at += 2) {
      int a = found[at];
      int b = found[at + 1];
      out[2 * at] = a;
      out[2 * at + 1] = b;
      out[2 * at + 2] = generations[a];
      out[2 * at + 3] = generations[b];
    }
    store.size = 2 * pairs.size;
    // In a loop of its own, so that no misprediction holds up the scattered reads above.
    markBegun(earlier, ended);
  }

  private void markBegun(ContactList earlier, ContactList ended) {
    int[] now = store.values;
    int[] old = earlier.store.values;
    int oldEnd = earlier.store.size;
    int oldAt = 0;
    ended.store.size = 0;
    for (int at = 0, end = store.size; at < end; ) {
      int a = now[at];
      int b = now[at + 1];
      if (oldAt == oldEnd || PairSorter.isAfter(old[oldAt], old[oldAt + 1], a, b)) {
        now[at + 2] = -now[at + 2];
        at += STRIDE;
        continue;
      }
      int differences =
          (old[oldAt] ^ a)
              | (old[oldAt + 1] ^ b)
              | (withoutMark(old[oldAt + 2]) ^ now[at + 2])
              | (old[oldAt + 3] ^ now[at + 3]);
      if (differences == 0) {
        at += STRIDE;
      } else {
        ended.append(old, oldAt);
      }
      oldAt += STRIDE;
    }
    for (; oldAt < oldEnd; oldAt += STRIDE) {
      ended.append(old, oldAt);
    }
  }

  /** Sets, by index, the flag of each entity that is in a pair. */
  void flagEntities(boolean[] flags) {
    int[] values = store.values;
    for (int at = 0, end = store.size; at < end; at += STRIDE) {
      flags[values[at]] = true;
      flags[values[at + 1]] = true;
    }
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
