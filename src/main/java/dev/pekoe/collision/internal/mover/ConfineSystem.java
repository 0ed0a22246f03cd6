package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.ConfinedColumns;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.SlideColumns;
import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.broadphase.ColliderKind;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import org.jspecify.annotations.Nullable;

/** Keeps entities within {@link Bounds}. */
public final class ConfineSystem {
  private ConfineSystem() {}

  public static void run(World world) {
    Bounds bounds = world.state(Bounds.class);
    if (!(bounds.left() <= bounds.right() && bounds.top() <= bounds.bottom())) {
      throw new IllegalArgumentException("Bounds needs left <= right and top <= bottom");
    }
    // This system also serves a world without collision's services, which has no estimate of
    // gravity.
    GravityEstimator gravity =
        world.hasService(ResponseContext.class)
            ? world.service(ResponseContext.class).gravity
            : null;
    if (gravity != null) {
      gravity.measure(world);
    }
    for (Table table : world.query(Position.class, Confined.class).tables()) {
      if (table.size() > 0) {
        confine(table, bounds, gravity, world.dt());
      }
    }
    if (gravity != null) {
      gravity.noteVelocities(world);
    }
  }

  static double restitution(Table table, int row) {
    double restitution = ConfinedColumns.of(table).restitution[row];
    Limits.Range.SHARE.require(restitution, "Confined.restitution", table, row);
    return restitution;
  }

  private static void confine(
      Table table, Bounds bounds, @Nullable GravityEstimator gravity, double dt) {
    double[] xs = PositionColumns.of(table).x;
    double[] ys = PositionColumns.of(table).y;
    ColliderKind collider = ColliderKind.of(table);
    // Without a collider any column will do, since it is multiplied by 0.
    double[] widths =
        collider == null ? ConfinedColumns.of(table).restitution : collider.widths(table);
    double[] heights = collider == null ? widths : collider.heights(table);
    double toHalf = collider == null ? 0 : collider.toHalf;
    double left = bounds.left();
    double top = bounds.top();
    double right = bounds.right();
    double bottom = bounds.bottom();
    for (int row = 0, rows = table.size(); row < rows; row++) {
      double halfX = widths[row] * toHalf;
      double halfY = heights[row] * toHalf;
      if (xs[row] <= left + halfX || xs[row] >= right - halfX) {
        meetEdge(table, row, true, left + halfX, right - halfX, gravity, dt);
      }
      if (ys[row] <= top + halfY || ys[row] >= bottom - halfY) {
        meetEdge(table, row, false, top + halfY, bottom - halfY, gravity, dt);
      }
    }
  }

  private static void meetEdge(
      Table table,
      int row,
      boolean alongX,
      double least,
      double most,
      @Nullable GravityEstimator gravity,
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
        double gravityIntoEdge =
            gravity == null ? 0 : Math.max(0, -inwards * gravity.along(alongX, index));
        double kept = Restitution.rests(speed, gravityIntoEdge) ? 0 : restitution;
        // What is left of its step turns back with it. One that was put far outside has no more.
        double beyond = Math.min(inwards * (edge - places[row]), speed * dt);
        rebound = beyond * kept;
        speeds[row] =
            0
                + inwards
                    * Restitution.offWall(speed, kept, gravityIntoEdge, 1 - beyond / (speed * dt));
        if (gravity != null) {
          gravity.track(index, table.generation(row));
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
