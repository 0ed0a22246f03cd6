package dev.pekoe.physics.internal;

import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/**
 * Every pair, in the order of their keys, so that no result depends on when a pair was found. Pairs
 * that are dropped are used again.
 */
final class PairList {
  static final int MAX_PAIRS = 1_000_000;

  final PairArray all = new PairArray();

  /** Those that the step looks at, since one of their bodies is moving. */
  final PairArray awake = new PairArray();

  final PairArray sensors = new PairArray();

  /** Whether those two lists are out of date. */
  boolean stale;

  /** Whether the pairs of bodies that are marked may have other fixtures, and whether any may. */
  boolean unbound;

  boolean allUnbound;

  /** Whether any pair has begun or ceased to touch since the last detection. */
  boolean touchChanged;

  private final PhysicsWorld physics;
  private final PairArray offered = new PairArray();
  private final PairArray spare = new PairArray();
  private final PairArray pool = new PairArray();
  private final Fixture placeholder;
  private int listings;

  PairList(PhysicsWorld physics) {
    this.physics = physics;
    placeholder = new Fixture(physics.ground, 0, new double[2], 0, 0, 0);
  }

  /** How many pairs are waiting to be used again. */
  int unused() {
    return pool.size;
  }

  /** Takes a pair that may be known already. */
  void offer(Fixture one, Fixture other) {
    if (Pair.isWanted(one.body, other.body)) {
      Fixture low = one.isBefore(other) ? one : other;
      Fixture high = one.isBefore(other) ? other : one;
      offer(low.body, low.part, high.body, high.part).bind(low, high);
    }
  }

  Pair offer(Body low, double lowPart, Body high, double highPart) {
    if (all.size + offered.size > MAX_PAIRS) {
      throw new IllegalStateException(
          "More than "
              + MAX_PAIRS
              + " pairs of shapes are near each other, such as those of "
              + low.entity()
              + " and "
              + high.entity()
              + ". Spread the bodies out, slow them, or give them CollisionLayers.");
    }
    Pair pair = pool.size > 0 ? pool.items[--pool.size] : new Pair(placeholder);
    pair.setKey(low, lowPart, high, highPart);
    offered.add(pair);
    return pair;
  }

  void mergeOffered() {
    int count = offered.size;
    if (count == 0) {
      return;
    }
    Pair[] fresh = offered.items;
    sort(fresh, spare.reserve(count), 0, count);
    Pair[] known = all.reserve(all.size + count);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      Pair pair = fresh[i];
      int place = placeOf(pair.key, pair.lowPart, pair.highPart);
      if ((kept > 0 && fresh[kept - 1].compareTo(pair) == 0)
          || (place < all.size && known[place].compareTo(pair) == 0)) {
        pool.add(pair);
      } else {
        pair.place = place;
        fresh[kept++] = pair;
      }
    }
    for (int i = kept - 1, end = all.size; i >= 0; i--) {
      int place = fresh[i].place;
      for (int from = end - 1; from >= place; from--) {
        known[from + i + 1] = known[from];
      }
      known[place + i] = fresh[i];
      end = place;
    }
    all.size += kept;
    offered.size = 0;
    stale |= kept > 0;
  }

  /** The place of the pair with a key, or of where it would be. */
  int placeOf(double key, double lowPart, double highPart) {
    Pair[] known = all.items;
    int low = 0;
    int high = all.size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (known[middle].compareTo(key, lowPart, highPart) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  boolean isTouching(Fixture one, Fixture other) {
    Fixture low = one.isBefore(other) ? one : other;
    Fixture high = one.isBefore(other) ? other : one;
    double key = low.body.index * Pair.INDEXES + high.body.index;
    int place = placeOf(key, low.part, high.part);
    return place < all.size
        && all.items[place].touching
        && all.items[place].compareTo(key, low.part, high.part) == 0;
  }

  /** A merge sort, since the library's allocates. */
  private static void sort(Pair[] pairs, Pair[] buffer, int from, int to) {
    if (to - from < 2) {
      return;
    }
    int middle = (from + to) >>> 1;
    sort(pairs, buffer, from, middle);
    sort(pairs, buffer, middle, to);
    for (int i = from; i < middle; i++) {
      buffer[i] = pairs[i];
    }
    for (int left = from, right = middle, out = from; left < middle; out++) {
      boolean takeRight = right < to && pairs[right].compareTo(buffer[left]) < 0;
      pairs[out] = takeRight ? pairs[right++] : buffer[left++];
    }
  }

  /**
   * Drops the pairs that are no longer needed, and lists the rest. Outside a step, a pair that has
   * state keeps it.
   */
  void relist(boolean inStep) {
    if (!stale) {
      return;
    }
    boolean rebinding = unbound;
    touchChanged |= rebinding;
    stale = !inStep && rebinding;
    unbound = stale;
    awake.size = 0;
    sensors.size = 0;
    // Looking at the fixtures is slow, and a pair that is kept too long does no harm.
    boolean pruning = (++listings & 3) == 0;
    byte[] marks = physics.bodies.marks;
    Pair[] pairs = all.items;
    int kept = 0;
    for (int i = 0, count = all.size; i < count; i++) {
      Pair pair = pairs[i];
      int marked = marks[pair.firstIndex] | marks[pair.secondIndex];
      if (rebinding && (allUnbound || !pair.bound || (marked & Bodies.CHANGED) != 0)) {
        rebind(pair, inStep);
      }
      if (!pair.active
          && (!pair.bound
              || (pruning
                  && pair.apart
                  && physics.proxies.areApart(pair.fixtureA, pair.fixtureB)))) {
        pool.add(pair);
        continue;
      }
      pairs[kept++] = pair;
      if (pair.bound && pair.sensor) {
        sensors.add(pair);
      } else if (pair.bound && !pair.joined && (marked & Bodies.MOVING) != 0) {
        awake.add(pair);
      }
    }
    all.size = kept;
    if (inStep && rebinding) {
      allUnbound = false;
      physics.bodies.clearChanges();
    }
  }

  private void rebind(Pair pair, boolean inStep) {
    if (!pair.bound
        || pair.fixtureA.retired
        || pair.fixtureB.retired
        || pair.fixtureA.tile != null) {
      Fixture low = fixtureOf(pair.low, pair.lowPart);
      Fixture high = fixtureOf(pair.high, pair.highPart);
      pair.bound = low != null && high != null && Pair.isWanted(pair.low, pair.high);
      if (low != null && high != null && pair.bound) {
        pair.bind(low, high);
      }
    }
    pair.joined = pair.low.isJoinedTo(pair.high);
    if (inStep
        && pair.active
        && (pair.low.redefined || pair.high.redefined || !pair.bound || pair.joined)) {
      pair.recyclable = false;
      if (!pair.bound || pair.sensor || pair.joined || pair.low.replaced || pair.high.replaced) {
        release(pair);
      }
    }
  }

  private @Nullable Fixture fixtureOf(Body body, double part) {
    return part < body.fixtures.length
        ? body.fixtures[Maths.floor(part)]
        : physics.tiles.at(body, part);
  }

  void activate(Pair pair) {
    pair.active = true;
    physics.islands.stale = true;
  }

  /** Ends a contact, and wakes what it held. */
  void release(Pair pair) {
    if (pair.active) {
      touchChanged |= pair.touching;
      physics.islands.stale = true;
      physics.sleep.wake(pair.low);
      physics.sleep.wake(pair.high);
      pair.clear();
    }
  }
}
