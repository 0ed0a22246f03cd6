package dev.pekoe.collision;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import org.jspecify.annotations.Nullable;

/** Keeps entities within {@link Bounds}. */
final class Confinement {
  private Confinement() {}

  static void run(World world) {
    Bounds bounds = world.state(Bounds.class);
    if (!(bounds.left() <= bounds.right() && bounds.top() <= bounds.bottom())) {
      throw new IllegalArgumentException("Bounds needs left <= right and top <= bottom");
    }
    // This system also serves a bare world, in which nothing remembers a pull.
    Pulls pulls = world.hasService(Responder.class) ? world.service(Responder.class).pulls : null;
    if (pulls != null) {
      pulls.measure(world);
    }
    for (Table table : world.query(Position.class, Confined.class).tables()) {
      if (table.size() > 0) {
        confine(table, bounds, pulls, world.dt());
      }
    }
    if (pulls != null) {
      pulls.noteVelocities(world);
    }
  }

  static double restitution(Table table, int row) {
    double restitution = ConfinedColumns.of(table).restitution[row];
    Limits.Range.SHARE.require(restitution, "Confined.restitution", table, row);
    return restitution;
  }

  private static void confine(Table table, Bounds bounds, @Nullable Pulls pulls, double dt) {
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
        meetEdge(table, row, true, left + halfX, right - halfX, pulls, dt);
      }
      if (ys[row] <= top + halfY || ys[row] >= bottom - halfY) {
        meetEdge(table, row, false, top + halfY, bottom - halfY, pulls, dt);
      }
    }
  }

  private static void meetEdge(
      Table table,
      int row,
      boolean alongX,
      double least,
      double most,
      @Nullable Pulls pulls,
      double dt) {
    double[] places = alongX ? PositionColumns.of(table).x : PositionColumns.of(table).y;
    boolean atLeast = places[row] <= least;
    double inwards = atLeast ? 1 : -1;
    double edge = atLeast ? least : most;
    double restitution = restitution(table, row);
    double rebound = 0;
    if (table.has(Velocity.class)) {
      double[] speeds = alongX ? VelocityColumns.of(table).dx : VelocityColumns.of(table).dy;
      double speed = -inwards * speeds[row];
      if (speed > 0) {
        int index = table.index(row);
        double pull = pulls == null ? 0 : Math.max(0, -inwards * pulls.along(alongX, index));
        double kept = Rebound.rests(speed, pull) ? 0 : restitution;
        // What is left of its step turns back with it. One that was put far outside has no more.
        double beyond = Math.min(inwards * (edge - places[row]), speed * dt);
        rebound = beyond * kept;
        speeds[row] = 0 + inwards * Rebound.offWall(speed, kept, pull, 1 - beyond / (speed * dt));
        if (pulls != null) {
          pulls.watch(index, table.generation(row));
        }
      }
    }
    // Infinity stays, for the collision system to name. What cannot fit sits in the middle.
    if (Double.isFinite(places[row]) && Double.isFinite(edge)) {
      places[row] =
          least > most ? (least + most) / 2 : edge + inwards * Math.min(rebound, most - least);
    }
    if (table.has(Slide.class)) {
      SlideColumns slide = SlideColumns.of(table);
      boolean[] lowSide = alongX ? slide.blockedLeft : slide.blockedUp;
      boolean[] highSide = alongX ? slide.blockedRight : slide.blockedDown;
      (atLeast ? lowSide : highSide)[row] = true;
    }
  }
}
