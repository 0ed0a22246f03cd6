package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.lists.IntList;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the shapes near a body's path, though response has moved some since they were indexed. Most
 * have not gone far, and a margin covers them. The few that have are kept in a list.
 */
public final class NeighbourFinder {
  private final BodyPool bodies;
  private final ShapeStore shapes;
  private final List<Body> displaced = new ArrayList<>();
  private final IntList found = new IntList();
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
    } else if (!body.displaced) {
      body.displaced = true;
      displaced.add(body);
    }
  }

  /**
   * The indexes of the shapes that a body may meet and whose paths come within reach of its own, in
   * entity order. With {@code looseOnly}, just those that it can push.
   */
  public IntList of(Body body, double reach, boolean looseOnly) {
    body.sweptBounds(reach, trail);
    found.size = 0;
    bodies.broadPhase.query(
        trail.left - margin,
        trail.top - margin,
        trail.right + margin,
        trail.bottom + margin,
        shapes.mask(body.index),
        found);
    for (int i = 0; i < displaced.size(); i++) {
      if (displaced.get(i).sweptBounds(0, other).intersects(trail)) {
        found.add(displaced.get(i).index);
      }
    }
    found.sort(0, null);
    int kept = 0;
    for (int i = 0, last = -1; i < found.size; i++) {
      int index = found.values[i];
      if (index != last
          && index != body.index
          && (!looseOnly || bodies.isPushable(index))
          && shapes.mayCollide(body.index, index)
          && comesNear(index)) {
        found.values[kept++] = index;
      }
      last = index;
    }
    found.size = kept;
    return found;
  }

  /** The index may give more than was asked for, and no result may depend on how much more. */
  private boolean comesNear(int index) {
    double[] areas = shapes.areas;
    double x = areas[4 * index];
    double y = areas[4 * index + 1];
    other.setSwept(x, y, x, y, areas[4 * index + 2] + margin, areas[4 * index + 3] + margin);
    return other.intersects(trail) || (!displaced.isEmpty() && bodies.at(index).displaced);
  }
}
