package dev.pekoe.collision.internal.query;

import dev.pekoe.collision.internal.geometry.PlacedShape;
import java.util.ArrayList;
import java.util.List;

/**
 * Stops a ray where it would pass between two shapes that abut. Overlap is strict, so the ray
 * itself is in neither. {@link RayCast} therefore also follows a ray just to each side, and a seam
 * is where both of those are inside at once: in tiles of one grid, or in solids of any kind.
 */
final class RaySeams {
  /** The earliest seam so far, with the shape that closes it. */
  final RayHit first = new RayHit();

  /** For each side, the shapes that its ray has entered. The objects are used again. */
  private final List<List<RayHit>> entered = List.of(new ArrayList<>(), new ArrayList<>());

  private final int[] counts = new int[2];
  private double touching;
  private double brief;

  /** Starts a ray. The arguments are the shares of it that count as no length, and as little. */
  void begin(double touchingShare, double briefShare) {
    touching = touchingShare;
    brief = briefShare;
    counts[0] = 0;
    counts[1] = 0;
    first.clear();
  }

  /** Notes that the ray on side 0 or 1 is inside a shape from one time to another. */
  void add(int side, PlacedShape shape, boolean joinsSolids, double from, double to) {
    if (counts[side] == entered.get(side).size()) {
      entered.get(side).add(new RayHit());
    }
    RayHit hit = entered.get(side).get(counts[side]++);
    hit.set(from, shape.index, shape.isKept() ? shape : null);
    hit.exitTime = to;
    hit.joinsSolids = joinsSolids;
    for (int i = 0; i < counts[1 - side]; i++) {
      RayHit other = entered.get(1 - side).get(i);
      if (other.index == hit.index || (other.joinsSolids && joinsSolids)) {
        close(hit, other);
        close(other, hit);
      }
    }
  }

  private void close(RayHit earlier, RayHit later) {
    double end = Math.min(earlier.exitTime, later.exitTime);
    // A ray that starts or ends in an inner corner has both sides inside, but only just.
    boolean inCorner = (later.time == 0) != (end == 1) && end - later.time < brief;
    if (earlier.time <= later.time && later.time <= end + touching && !inCorner) {
      first.offer(later.time, later.index, later.tile);
    }
  }
}
