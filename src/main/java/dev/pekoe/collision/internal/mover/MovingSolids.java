package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.lists.IntList;

/**
 * Keeps track of how far solids are from where the broad phase has them. Most stay near, and a
 * margin covers those. The paths of the others go in a {@link BoxIndex}, so that one fast solid
 * does not widen every search.
 */
final class MovingSolids {
  /** This many never use the margin, since one solid's size says little about the others'. */
  private static final int FEW = 12;

  /** The margin is at most this many half sizes of the smallest solid that moves. */
  private static final double MAX_MARGIN = 4;

  /** The furthest that any solid is, at any time in the tick, from where the broad phase has it. */
  double drift;

  /** The same among those that are not in {@link #paths}, or -1 if every one that moves is. */
  double margin;

  /** The least half size of a solid that moves. */
  double smallest;

  /** Whether any solid moves that the running system does not stop. */
  boolean kinematic;

  BoxIndex paths = new BoxIndex();

  private final BodyPool bodies;
  private final ShapeStore shapes;
  private final Aabb covered = new Aabb();

  MovingSolids(BodyPool bodies) {
    this.bodies = bodies;
    shapes = bodies.shapes;
  }

  void clear() {
    drift = 0;
    margin = -1;
    smallest = Double.POSITIVE_INFINITY;
    kinematic = false;
    paths.clear();
  }

  /** Notes a solid that has come straight to a place with some velocity. */
  void add(int index, double x, double y, double dx, double dy) {
    double far = noteDrift(index, x, y, (Math.abs(dx) + Math.abs(dy)) * bodies.dt);
    if (far > 0 && !coverByMargin(index, far)) {
      covered.setSwept(
          x - dx * bodies.dt,
          y - dy * bodies.dt,
          x,
          y,
          shapes.halfWidth(index),
          shapes.halfHeight(index));
      paths.cover(index, covered);
    }
  }

  void moved(Body solid) {
    double step = Math.abs(solid.shiftX) + Math.abs(solid.shiftY);
    double far = noteDrift(solid.index, solid.endX, solid.endY, step);
    if ((far > 0 || bodies.is(solid.index, BodyPool.DYNAMIC))
        && bodies.is(solid.index, BodyPool.SOLID)
        && !coverByMargin(solid.index, far)) {
      paths.cover(solid.index, solid.shiftBounds(covered));
    }
  }

  /** Whether a waiting solid would add to the {@link #drift} by going straight. */
  boolean wouldRaiseDrift(Body solid) {
    double step = Math.abs(solid.stepX) + Math.abs(solid.stepY);
    return distance(solid.index, solid.x, solid.y, step) > drift;
  }

  /** Adds shapes on some layers, with repeats, among which are all the solids in an area. */
  void query(Aabb area, int solidCount, int layers, IntList out) {
    if (solidCount > paths.size || margin >= 0) {
      double by = margin > 0 ? margin : 0;
      bodies.broadPhase.query(
          area.left - by, area.top - by, area.right + by, area.bottom + by, layers, out);
    }
    bodies.visits += out.size;
    bodies.visits += paths.query(area, out);
  }

  private boolean coverByMargin(int index, double far) {
    double size = Math.min(shapes.halfWidth(index), shapes.halfHeight(index));
    smallest = size < smallest ? size : smallest;
    boolean covers = paths.size >= FEW && far <= MAX_MARGIN * smallest;
    margin = covers && far > margin ? far : margin;
    return covers;
  }

  /** Returns the furthest that the solid is from where the broad phase has it. */
  private double noteDrift(int index, double x, double y, double step) {
    double far = distance(index, x, y, step);
    drift = far > drift ? far : drift;
    kinematic |= step > 0 && !bodies.is(index, BodyPool.DYNAMIC);
    return far;
  }

  private double distance(int index, double x, double y, double step) {
    return Math.abs(x - shapes.x(index)) + Math.abs(y - shapes.y(index)) + step;
  }
}
