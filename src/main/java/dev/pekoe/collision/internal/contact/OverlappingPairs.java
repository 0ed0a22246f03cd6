package dev.pekoe.collision.internal.contact;

import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.broadphase.PairBuffer;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.lists.PairSorter;

/**
 * The pairs that truly collide in this tick. They are sorted by entity, so that no game can tell
 * how they were found.
 */
public final class OverlappingPairs extends PairBuffer {
  private final ShapeStore shapes;
  private PairSorter sorter = new PairSorter();

  public OverlappingPairs(ShapeStore shapes) {
    this.shapes = shapes;
  }

  @Override
  protected void test(int[] pairs, int end) {
    if (shapes.areAllPlain(ShapeStore.BOXES)) {
      PlainOverlaps.keepOverlappingBoxes(shapes.boxes, pairs, end, found);
    } else if (shapes.areAllPlain(ShapeStore.CIRCLES)) {
      PlainOverlaps.keepOverlappingCircles(shapes.boxes, pairs, end, found);
    } else {
      shapes.prefetch(pairs, end);
      NarrowPhase.keepColliding(shapes, pairs, end, found);
    }
    if (found.size > 2 * Limits.MAX_CONTACTS) {
      throw new IllegalStateException(
          "More than "
              + Limits.MAX_CONTACTS
              + " pairs overlap in one tick. Give shapes that should ignore each other"
              + " CollisionLayers.");
    }
  }

  @Override
  public void trim() {
    super.trim();
    sorter = new PairSorter();
  }

  /** Two indexes a pair, ordered by the first and then the second. */
  public IntList sorted(int indexLimit) {
    flush(0);
    sorter.sort(found, indexLimit);
    return found;
  }
}
