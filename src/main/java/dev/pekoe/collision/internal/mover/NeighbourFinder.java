package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.lists.IntList;

/**
 * Finds the shapes near a body's path, though response has moved some since they were indexed. Most
 * have not gone far, and a margin covers them. The few that have are kept in a {@link BoxIndex}.
 */
public final class NeighbourFinder {
  private final BodyPool bodies;
  private final ShapeStore shapes;
  private BoxIndex displaced = new BoxIndex();
  private IntList found = new IntList();
  private final Aabb trail = new Aabb();
  private final Aabb other = new Aabb();
  private double margin;

  NeighbourFinder(BodyPool bodies) {
    this.bodies = bodies;
    shapes = bodies.shapes;
  }

  void clear() {
    displaced.clear();
    margin = 0;
  }

  void releaseMemory() {
    displaced = new BoxIndex();
    found = new IntList();
  }

  /** Notes that a body's path has changed. */
  public void moved(Body body) {
    double[] areas = shapes.areas;
    int at = 4 * body.index;
    body.sweptBounds(0, trail);
    double beyond =
        Math.max(
            Math.max(areas[at] - trail.left, trail.right - areas[at]) - areas[at + 2],
            Math.max(areas[at + 1] - trail.top, trail.bottom - areas[at + 1]) - areas[at + 3]);
    if (beyond <= 4 * body.size()) {
      margin = Math.max(margin, beyond);
    } else {
      body.displaced = true;
    }
    pushed(body);
  }

  /** Notes a small push, which the margin need not cover. */
  public void pushed(Body body) {
    if (body.displaced) {
      displaced.cover(body.index, body.sweptBounds(0, other));
    }
  }

  /**
   * The indexes of the shapes that a body may meet and whose paths come within reach of its own, in
   * entity order. With {@code pushableOnly}, just those that it can push.
   */
  public IntList of(Body body, double reach, boolean pushableOnly) {
    body.sweptBounds(reach, trail);
    found.size = 0;
    bodies.visits += displaced.query(trail, found);
    int near = 0;
    for (int i = 0; i < found.size; i++) {
      if (bodies.known(found.values[i]).sweptBounds(0, other).intersects(trail)) {
        found.values[near++] = found.values[i];
      }
    }
    found.size = near;
    bodies.broadPhase.query(
        trail.left - margin,
        trail.top - margin,
        trail.right + margin,
        trail.bottom + margin,
        shapes.mask(body.index),
        found);
    bodies.visits += found.size;
    found.sort(0, null);
    int kept = 0;
    for (int i = 0, last = -1; i < found.size; i++) {
      int index = found.values[i];
      if (index != last
          && index != body.index
          && (!pushableOnly || bodies.isPushable(index))
          && bodies.mayCollide(body.index, index)
          && comesNear(index)) {
        found.values[kept++] = index;
      }
      last = index;
    }
    found.size = kept;
    return found;
  }

  /**
   * Whether one that {@link #of} has just listed really does come near. Most are listed only
   * because of the margin, and this is quicker than following two paths.
   */
  public boolean isClose(Body listed) {
    return listed.sweptBounds(NearbySolids.NEAR, other).intersects(trail);
  }

  /** The index may give more than was asked for, and no result may depend on how much more. */
  private boolean comesNear(int index) {
    double[] areas = shapes.areas;
    double x = areas[4 * index];
    double y = areas[4 * index + 1];
    other.setSwept(x, y, x, y, areas[4 * index + 2] + margin, areas[4 * index + 3] + margin);
    return other.intersects(trail) || (displaced.size > 0 && bodies.at(index).displaced);
  }
}
