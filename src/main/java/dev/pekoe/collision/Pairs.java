package dev.pekoe.collision;

/**
 * The pairs that truly collide in this tick. They are sorted by entity, so that no game can tell
 * how they were found.
 */
final class Pairs extends Candidates {
  private final Shapes shapes;
  private final PairSorter sorter = new PairSorter();

  /** Pairs that are known to collide and are in order, so need only be merged with the rest. */
  final IntList ordered = new IntList();

  Pairs(Shapes shapes) {
    this.shapes = shapes;
  }

  @Override
  void clear() {
    super.clear();
    ordered.size = 0;
  }

  /** Takes a pair that is known to collide, lower index first. */
  void accept(int a, int b) {
    found.add(a);
    found.add(b);
  }

  void acceptAll(IntList known) {
    System.arraycopy(known.values, 0, found.reserve(known.size), found.size, known.size);
    found.size += known.size;
  }

  /** Copies the pairs that collide, of all that have been offered so far. */
  void copyTo(IntList out) {
    makeRoom(0);
    out.setTo(found.toArray());
  }

  @Override
  void test(int[] pairs, int end) {
    shapes.prefetch(pairs, end);
    NarrowPhase.keepColliding(shapes, pairs, end, found);
    if (ordered.size + found.size > 2 * Collisions.MAX_CONTACTS) {
      throw new IllegalStateException(
          "More than "
              + Collisions.MAX_CONTACTS
              + " pairs overlap in one tick. Give shapes that should ignore each other"
              + " CollisionLayers.");
    }
  }

  /** Two indexes a pair, ordered by the first and then the second. */
  IntList sorted(int indexLimit) {
    makeRoom(0);
    sorter.sort(found, indexLimit, 0);
    if (ordered.size == 0) {
      return found;
    }
    PairSorter.merge(found, ordered);
    return ordered;
  }
}
