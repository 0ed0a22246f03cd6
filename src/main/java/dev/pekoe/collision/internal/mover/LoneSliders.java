package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the solid sliders that have nothing near them out of the {@link MoveOrder}. Such a slider
 * goes straight, and nothing can tell when it did so, unless another solid goes or looks further
 * than its {@link SolidNeighbours} allow for. If one does, each is put back as it would be by then.
 */
final class LoneSliders {
  private final SolidFinder solids;
  private final SolidBodies owner;
  private final SolidNeighbours neighbours;
  private final Aabb area = new Aabb();
  private final List<PlacedShape> tiles = new ArrayList<>();

  LoneSliders(BodyPool bodies, SolidFinder solids, SolidBodies owner) {
    this.solids = solids;
    this.owner = owner;
    neighbours = new SolidNeighbours(bodies);
  }

  /** Call it when the order has all of its bodies, and is yet to be sorted. */
  void setAside(@Nullable Bounds bounds) {
    if (solids.useLists(neighbours, this::putBack)) {
      owner.order.setAside(body -> isAlone(body, bounds));
    }
  }

  /** Moves those whose turn has passed, and returns the others to the order. */
  void putBack() {
    owner.order.putBack(
        body -> {
          body.due = false;
          body.hasMoved = true;
          body.release();
          owner.publishMove(body);
        });
  }

  private boolean isAlone(Body body, @Nullable Bounds bounds) {
    if (!neighbours.isAlone(body.index)
        || body.walks
        || body.isOneWay()
        || body.path.size() > 0
        || body.push.pusher != null
        || solids.moving.wouldRaiseDrift(body)) {
      return false;
    }
    double margin = 4 * NearbySolids.NEAR;
    area.setSwept(
        body.startX,
        body.startY,
        body.x,
        body.y,
        body.halfWidth() + margin,
        body.halfHeight() + margin);
    return !solids.mayMeetNonBodies(body.index, area, tiles)
        && (bounds == null
            || body.edgeRestitution < 0
            || (area.left > bounds.left()
                && area.top > bounds.top()
                && area.right < bounds.right()
                && area.bottom < bounds.bottom()));
  }
}
