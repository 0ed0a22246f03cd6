package dev.pekoe.collision;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;

/** Keeps entities within {@link Bounds}, one axis of one table at a time. */
final class Confinement {
  private Confinement() {}

  static void run(World world) {
    Bounds bounds = world.state(Bounds.class);
    if (!(bounds.left() <= bounds.right() && bounds.top() <= bounds.bottom())) {
      throw new IllegalArgumentException("Bounds needs left <= right and top <= bottom");
    }
    for (Table table : world.query(Position.class, Confined.class).tables()) {
      if (table.size() > 0) {
        confine(table, true, bounds.left(), bounds.right());
        confine(table, false, bounds.top(), bounds.bottom());
      }
    }
  }

  private static void confine(Table table, boolean alongX, double least, double most) {
    double[] places = alongX ? PositionColumns.of(table).x : PositionColumns.of(table).y;
    double[] sizes = null;
    double toHalf = 1;
    if (table.has(CircleCollider.class)) {
      sizes = CircleColliderColumns.of(table).radius;
    } else if (table.has(Collider.class)) {
      sizes = alongX ? ColliderColumns.of(table).width : ColliderColumns.of(table).height;
      toHalf = 0.5;
    }
    for (int row = 0, rows = table.size(); row < rows; row++) {
      double half = sizes == null ? 0 : sizes[row] * toHalf;
      if (places[row] <= least + half || places[row] >= most - half) {
        boolean atLeast = places[row] <= least + half;
        double edge = atLeast ? least + half : most - half;
        // Infinity stays, for the collision system to name. What cannot fit sits in the middle.
        if (Double.isFinite(places[row]) && Double.isFinite(half)) {
          places[row] = 2 * half > most - least ? (least + most) / 2 : edge;
        }
        meetEdge(table, row, alongX, atLeast);
      }
    }
  }

  private static void meetEdge(Table table, int row, boolean alongX, boolean atLeast) {
    double restitution = ConfinedColumns.of(table).restitution[row];
    Limits.requireShare(restitution, "Confined.restitution", table, row);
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
