package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.FootingColumns;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.ecs.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a body with {@code Footing} differs from a slider. A floor lifts it straight up, never
 * sideways, so it keeps its speed on a slope and does not slip. A steeper face is a wall to it. No
 * solid gives it speed, so it is not thrown when a lift stops.
 */
final class Walking {
  /** The y of a floor's normal is below this: 45 degrees, with room for shapes drawn by hand. */
  private static final double FLOOR = -0.69;

  /** What {@link #clipStep} or {@link #clipVelocity} has made of a step or a velocity. */
  double x;

  double y;

  /** How far below the body {@link #groundUnder} found the ground. */
  double drop;

  private final NearbySolids nearby;
  private final Manifold contact = new Manifold();

  Walking(NearbySolids nearby) {
    this.nearby = nearby;
  }

  /** Adds the move of the ground to a body's own. Returns whether it sets out from the ground. */
  boolean carry(Body body) {
    PlacedShape ground = groundAtStart(body);
    if (ground != null) {
      body.carriedX = ground.shiftX;
      body.carriedY = ground.shiftY;
      body.x += ground.shiftX;
      body.y += ground.shiftY;
      body.stepX += ground.shiftX;
      body.stepY += ground.shiftY;
    }
    return ground != null;
  }

  @Nullable PlacedShape groundAtStart(Body body) {
    nearby.begin(body, body.startX, body.startY, 0, 0);
    nearby.addEdges(body.startX, body.startY, false);
    return body.dy < 0 ? null : groundUnder(body, body.startX, body.startY, 0, NearbySolids.NEAR);
  }

  static boolean isFloor(double normalY) {
    return normalY < FLOOR;
  }

  /** Turns a desired step into what walls and floors leave of it. */
  void clipStep(PlaneSolver planes, double desiredX, double desiredY) {
    x = desiredX;
    y = desiredY;
    for (int i = 0; i < planes.size(); i++) {
      CollisionPlane wall = planes.get(i);
      if (isWall(wall) && wall.closing(x, y) > 0 && (x - wall.shiftX) * wall.normalX < 0) {
        x = wall.shiftX;
      }
    }
    for (int i = 0; i < planes.size(); i++) {
      CollisionPlane floor = planes.get(i);
      if (floor.normalY < FLOOR) {
        y = Math.min(y, floor.shiftY - (x - floor.shiftX) * floor.normalX / floor.normalY);
      }
    }
  }

  /** What is left of a velocity at a face. It may follow one that recedes, such as a crate. */
  void clipVelocity(CollisionPlane plane, double dx, double dy) {
    x = dx;
    y = dy;
    if (plane.normalY < FLOOR) {
      y = Math.min(0, dy);
      return;
    }
    if (plane.normalY < 0 && dx * plane.normalX < 0) {
      x = 0;
    }
    double into = Math.min(0, plane.surfaceSpeed()) - (x * plane.normalX + y * plane.normalY);
    x += Math.max(0, into) * plane.normalX;
    y += Math.max(0, into) * plane.normalY;
  }

  static boolean isAtFootOfSteepFace(
      PlaneSolver planes, double desiredX, double desiredY, boolean grounded) {
    boolean floor = grounded;
    boolean steep = false;
    for (int i = 0; i < planes.size(); i++) {
      CollisionPlane plane = planes.get(i);
      floor |= isFloor(plane.normalY);
      steep |= isWall(plane) && plane.normalY < 0 && plane.closing(desiredX, desiredY) > 0;
    }
    return floor && steep;
  }

  private static boolean isWall(CollisionPlane plane) {
    return plane.normalY <= 0 && plane.normalY >= FLOOR;
  }

  /**
   * The floor that a body would come down on within a reach, or null. Of several, it is one that
   * rises, or else the one most nearly under its middle, or else the slower.
   */
  @Nullable PlacedShape groundUnder(Body body, double atX, double atY, double time, double reach) {
    List<PlacedShape> solids = nearby.along(atX, atY, 0, reach);
    PlacedShape ground = null;
    double groundDrop = reach;
    drop = reach;
    for (int i = 0; i < solids.size(); i++) {
      PlacedShape solid = solids.get(i);
      double offsetX = atX - solid.xAt(time);
      double offsetY = atY - solid.yAt(time);
      // Going a little way in tells a floor from a wall that the body is only beside.
      double share = solid.sweep(body, offsetX, offsetY, 0, reach, Tolerance.SLOP);
      if (share <= 1) {
        solid.separate(body, offsetX, offsetY + reach * share - Tolerance.INSIDE, contact);
        double gap =
            reach * share - Tolerance.INSIDE + contact.depth / Math.min(contact.normalY, FLOOR);
        drop = Math.min(drop, gap);
        if (contact.normalY < FLOOR
            && (ground == null
                || gap < groundDrop - Tolerance.INSIDE
                || (gap < groundDrop + Tolerance.INSIDE
                    && isBetterGround(solid, ground, atX, time)))) {
          ground = solid;
          groundDrop = gap;
        }
      }
    }
    return groundDrop < drop + NearbySolids.NEAR ? ground : null;
  }

  private static boolean isBetterGround(
      PlacedShape solid, PlacedShape other, double atX, double time) {
    if (solid.shiftY != other.shiftY) {
      return solid.shiftY < other.shiftY;
    }
    double overhang = Math.abs(atX - solid.xAt(time)) - solid.halfWidth();
    double otherOverhang = Math.abs(atX - other.xAt(time)) - other.halfWidth();
    if (overhang != otherOverhang) {
      return overhang < otherOverhang;
    }
    // A tie would go by the order of entities, which differs when a level is spawned again.
    double faster = Math.abs(solid.shiftX) - Math.abs(other.shiftX);
    return faster == 0 ? solid.shiftX < other.shiftX : faster < 0;
  }

  /** Writes what a body ends the tick on. Returns whether that is ground. */
  boolean noteGround(Body body, Table table, int row) {
    PlacedShape ground =
        body.dy < 0 ? null : groundUnder(body, body.x, body.y, 1, NearbySolids.NEAR);
    FootingColumns footing = FootingColumns.of(table);
    footing.groundDx[row] = ground == null ? 0 : ground.surfaceDx;
    footing.groundDy[row] = ground == null ? 0 : ground.surfaceDy;
    return ground != null;
  }
}
