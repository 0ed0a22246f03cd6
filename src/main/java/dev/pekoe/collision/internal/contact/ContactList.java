package dev.pekoe.collision.internal.contact;

import dev.pekoe.collision.CollisionEvent;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.lists.PairSorter;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateVisitor;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Pairs of entities in entity order, each marked with whether it is new. */
public final class ContactList {
  /** The version of generations that may differ from all others. */
  static final int UNKNOWN = -1;

  /** Set in the second index of a new pair. */
  private static final int BEGAN = Integer.MIN_VALUE;

  /** A saved pair is index, index, generation, generation, with the third negated if it is new. */
  private static final int SAVED_STRIDE = 4;

  /** Two indexes a pair. */
  private final IntList pairs = new IntList();

  /** By index, the generations of the entities in those pairs. The others mean nothing. */
  private int[] generations = {};

  /** Which version of the generations those are. */
  private int version = UNKNOWN;

  public int size() {
    return pairs.size >> 1;
  }

  /** Side 0 is the entity with the lower index, and side 1 the other. */
  public int index(int contact, int side) {
    return pairs.values[2 * contact + side] & ~BEGAN;
  }

  public int generation(int contact, int side) {
    return generations[index(contact, side)];
  }

  public boolean began(int contact) {
    return pairs.values[2 * contact + 1] < 0;
  }

  public CollisionEvent event(int contact) {
    return new CollisionEvent(
        new Entity(index(contact, 0), generation(contact, 0)),
        new Entity(index(contact, 1), generation(contact, 1)));
  }

  /** Goes through the first pairs. It holds the arrays itself, since it may run for millions. */
  public Iterator<CollisionEvent> iterator(int count) {
    int[] values = pairs.values;
    int[] byIndex = generations;
    int end = 2 * count;
    return new Iterator<>() {
      private int at;

      @Override
      public boolean hasNext() {
        return at < end;
      }

      @Override
      public CollisionEvent next() {
        if (at >= end) {
          throw new NoSuchElementException();
        }
        int a = values[at];
        int b = values[at + 1] & ~BEGAN;
        at += 2;
        int generationA = byIndex[a];
        int generationB = byIndex[b];
        Entity first = new Entity(a, generationA);
        Entity second = new Entity(b, generationB);
        return new CollisionEvent(first, second);
      }
    };
  }

  /**
   * Becomes the given sorted pairs, and puts those of {@code earlier} that are gone in {@code
   * ended}. The generations are by index, and two of one version are equal.
   */
  void update(
      ContactList earlier, IntList found, int[] byIndex, int byIndexVersion, ContactList ended) {
    System.arraycopy(found.values, 0, pairs.resize(found.size), 0, found.size);
    if (found.size > 0 && (version == UNKNOWN || version != byIndexVersion)) {
      version = byIndexVersion;
      if (generations.length != byIndex.length) {
        generations = new int[byIndex.length];
      }
      System.arraycopy(byIndex, 0, generations, 0, byIndex.length);
    }
    ended.generations = earlier.generations;
    ended.pairs.size = 0;
    markBegun(earlier, ended.pairs);
  }

  private void markBegun(ContactList earlier, IntList ended) {
    int[] now = pairs.values;
    int[] old = earlier.pairs.values;
    int end = pairs.size;
    int oldEnd = earlier.pairs.size;
    boolean sameEntities = version != UNKNOWN && version == earlier.version;
    int at = 0;
    int oldAt = 0;
    while (at < end && oldAt < oldEnd) {
      int a = now[at];
      int b = now[at + 1];
      int oldA = old[oldAt];
      int oldB = old[oldAt + 1] & ~BEGAN;
      if (((a ^ oldA) | (b ^ oldB)) == 0
          && (sameEntities
              || (generations[a] == earlier.generations[a]
                  && generations[b] == earlier.generations[b]))) {
        at += 2;
        oldAt += 2;
      } else if (PairSorter.isAfter(oldA, oldB, a, b)) {
        now[at + 1] = b | BEGAN;
        at += 2;
      } else {
        int[] out = ended.reserve(2);
        out[ended.size++] = oldA;
        out[ended.size++] = old[oldAt + 1];
        oldAt += 2;
      }
    }
    for (; at < end; at += 2) {
      now[at + 1] |= BEGAN;
    }
    System.arraycopy(old, oldAt, ended.reserve(oldEnd - oldAt), ended.size, oldEnd - oldAt);
    ended.size += oldEnd - oldAt;
  }

  /** Sets, by index, the flag of each entity that is in a pair. */
  void flagEntities(boolean[] flags) {
    int[] values = pairs.values;
    for (int at = 0, end = pairs.size; at < end; at++) {
      flags[values[at] & ~BEGAN] = true;
    }
  }

  /** Gives back the memory that the present pairs do not need. */
  void trim() {
    pairs.trim();
    if (pairs.size == 0) {
      generations = new int[0];
      version = UNKNOWN;
    }
  }

  void save(StateBuffer out, StateBuffer.@Nullable Layout<int[]> layout, IntList scratch) {
    int[] saved = scratch.resize(SAVED_STRIDE * size());
    for (int contact = 0, count = size(); contact < count; contact++) {
      int at = SAVED_STRIDE * contact;
      saved[at] = index(contact, 0);
      saved[at + 1] = index(contact, 1);
      saved[at + 2] = began(contact) ? -generations[saved[at]] : generations[saved[at]];
      saved[at + 3] = generations[saved[at + 1]];
    }
    scratch.save(out, layout);
    scratch.size = 0;
  }

  void restore(StateReader in, IntList scratch) {
    version = UNKNOWN;
    scratch.restore(in);
    int[] saved = scratch.values;
    int[] out = pairs.resize(scratch.size / 2);
    for (int at = 0; at < scratch.size; at += SAVED_STRIDE) {
      int b = saved[at + 1];
      if (b >= generations.length) {
        generations = Arrays.copyOf(generations, b + b / 2 + 1);
      }
      out[at / 2] = saved[at];
      out[at / 2 + 1] = saved[at + 2] < 0 ? b | BEGAN : b;
      generations[saved[at]] = Math.abs(saved[at + 2]);
      generations[b] = saved[at + 3];
    }
    scratch.size = 0;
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
    visitor.field("count", length / SAVED_STRIDE);
    for (int at = 0; at < length; at += SAVED_STRIDE) {
      visitor.entity(values[at], Math.abs(values[at + 2]));
      visitor.field("touches index", values[at + 1]);
      visitor.field("touches generation", values[at + 3]);
    }
  }
}
