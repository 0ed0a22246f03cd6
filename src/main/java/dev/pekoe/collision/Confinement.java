package dev.pekoe.collision;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;

/** Keeps entities within {@link Bounds}. */
final class Confinement {
  private Confinement() {}

  static void run(World world) {
    Bounds bounds = world.state(Bounds.class);
    if (!(bounds.left() <= bounds.right() && bounds.top() <= bounds.bottom())) {
      throw new IllegalArgumentException("Bounds needs left <= right and top <= bottom");
    }
    for (Table table : world.query(Position.class, Confined.class).tables()) {
      if (table.size() > 0) {
        confine(table, bounds);
      }
    }
  }

  private static void confine(Table table, Bounds bounds) {
    double[] xs = PositionColumns.of(table).x;
    double[] ys = PositionColumns.of(table).y;
    // Without a collider any column will do, since it is multiplied by 0.
    double[] widths = ConfinedColumns.of(table).restitution;
    double[] heights = widths;
    double toHalf = 0;
    if (table.has(CircleCollider.class)) {
      widths = CircleColliderColumns.of(table).radius;
      heights = widths;
      toHalf = 1;
    } else if (table.has(Collider.class)) {
      widths = ColliderColumns.of(table).width;
      heights = ColliderColumns.of(table).height;
      toHalf = 0.5;
    }
    double left = bounds.left();
    double top = bounds.top();
    double right = bounds.right();
    double bottom = bounds.bottom();
    for (int row = 0, rows = table.size(); row < rows; row++) {
      double halfX = widths[row] * toHalf;
      double halfY = heights[row] * toHalf;
      if (xs[row] <= left + halfX || xs[row] >= right - halfX) {
        meetEdge(table, row, true, left + halfX, right - halfX);
      }
      if (ys[row] <= top + halfY || ys[row] >= bottom - halfY) {
        meetEdge(table, row, false, top + halfY, bottom - halfY);
      }
    }
  }

  private static void meetEdge(Table table, int row, boolean alongX, double least, double most) {
    double[] places = alongX ? PositionColumns.of(table).x : PositionColumns.of(table).y;
    boolean atLeast = places[row] <= least;
    // Infinity stays, for the collision system to name. What cannot fit sits in the middle.
    if (Double.isFinite(places[row]) && Double.isFinite(atLeast ? least : most)) {
      places[row] = least > most ? (least + most) / 2 : atLeast ? least : most;
    }
    double restitution = ConfinedColumns.of(table).restitution[row];
    Limits.Range.SHARE.require(restitution, "Confined.restitution", table, row);
    if (table.has(Velocity.class)) {
      double[] speeds = alongX ? VelocityColumns.of(table).dx : VelocityColumns.of(table).dy;
      if (atLeast ? speeds[row] < 0 : speeds[row] > 0) {
        speeds[row] = 0 - speeds[row] * restitution;
      }
    }
    if (table.has(Slide.class)) {
      SlideColumns slide = SlideColumns.of(table);
      boolean[] lowSide = alongX ? slide.blockedLeft : slide.blockedUp;
      boolean[] highSide = alongX ? slide.blockedRight : slide.blockedDown;
      (atLeast ? lowSide : highSide)[row] = true;
    }
  }
}
