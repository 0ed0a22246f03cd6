package dev.pekoe.collision;

import dev.pekoe.ecs.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a body with {@link Footing} differs from a slider. A floor lifts it straight up, never
 * sideways, so it keeps its speed on a slope and does not slip. A steeper face is a wall to it. No
 * solid gives it speed, so it is not thrown when a lift stops.
 *
 * <p>Like {@link Tiles} it is not final, so that a game that never makes one does not carry it.
 */
class Walking {
  /** The y of a floor's normal is below this: 45 degrees, with room for shapes drawn by hand. */
  private static final double FLOOR = -0.69;

  /** What {@link #aim} or {@link #stop} has made of a step or a velocity. */
  double x;

  double y;

  /** How far below the body {@link #groundUnder} found the ground. */
  double drop;

  private final Surroundings around;
  private final Contact contact = new Contact();

  Walking(Surroundings around) {
    this.around = around;
  }

  /** Adds the move of the ground to a body's own. Returns whether it sets out from the ground. */
  boolean carry(Body body) {
    Body ground = groundAtStart(body);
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

  @Nullable Body groundAtStart(Body body) {
    around.begin(body, body.startX, body.startY, 0, 0);
    around.addEdges(body.startX, body.startY, false);
    return body.dy < 0 ? null : groundUnder(body, body.startX, body.startY, 0, Surroundings.NEAR);
  }

  static boolean isFloor(double normalY) {
    return normalY < FLOOR;
  }

  /** Turns a wish into the step that walls and floors leave of it. */
  void aim(Touches touches, double wishX, double wishY) {
    x = wishX;
    y = wishY;
    for (int i = 0; i < touches.size(); i++) {
      Touch wall = touches.get(i);
      if (isWall(wall) && wall.closing(x, y) > 0 && (x - wall.shiftX) * wall.normalX < 0) {
        x = wall.shiftX;
      }
    }
    for (int i = 0; i < touches.size(); i++) {
      Touch floor = touches.get(i);
      if (floor.normalY < FLOOR) {
        y = Math.min(y, floor.shiftY - (x - floor.shiftX) * floor.normalX / floor.normalY);
      }
    }
  }

  /** What is left of a velocity at a face. It may follow one that recedes, such as a crate. */
  void stop(Touch touch, double dx, double dy) {
    x = dx;
    y = dy;
    if (touch.normalY < FLOOR) {
      y = Math.min(0, dy);
      return;
    }
    if (touch.normalY < 0 && dx * touch.normalX < 0) {
      x = 0;
    }
    double into = Math.min(0, touch.surfaceSpeed()) - (x * touch.normalX + y * touch.normalY);
    x += Math.max(0, into) * touch.normalX;
    y += Math.max(0, into) * touch.normalY;
  }

  static boolean isAtFootOfSteepFace(
      Touches touches, double wishX, double wishY, boolean grounded) {
    boolean floor = grounded;
    boolean steep = false;
    for (int i = 0; i < touches.size(); i++) {
      Touch touch = touches.get(i);
      floor |= isFloor(touch.normalY);
      steep |= isWall(touch) && touch.normalY < 0 && touch.closing(wishX, wishY) > 0;
    }
    return floor && steep;
  }

  private static boolean isWall(Touch touch) {
    return touch.normalY <= 0 && touch.normalY >= FLOOR;
  }

  /**
   * The floor that a body would come down on within a reach, or null. Of several, it is one that
   * rises, or else the one most nearly under its middle, or else the slower.
   */
  @Nullable Body groundUnder(Body body, double atX, double atY, double time, double reach) {
    List<Body> solids = around.along(atX, atY, 0, reach);
    Body ground = null;
    double groundDrop = reach;
    drop = reach;
    for (int i = 0; i < solids.size(); i++) {
      Body solid = solids.get(i);
      double offsetX = atX - solid.solidX(time);
      double offsetY = atY - solid.solidY(time);
      // Going a little way in tells a floor from a wall that the body is only beside.
      double share = solid.sweep(body, offsetX, offsetY, 0, reach, Body.SLACK);
      if (share <= 1) {
        solid.separate(body, offsetX, offsetY + reach * share - Body.INSIDE, contact);
        double gap = reach * share - Body.INSIDE + contact.depth / Math.min(contact.normalY, FLOOR);
        drop = Math.min(drop, gap);
        if (contact.normalY < FLOOR
            && (ground == null
                || gap < groundDrop - Body.INSIDE
                || (gap < groundDrop + Body.INSIDE && isFirmer(solid, ground, atX, time)))) {
          ground = solid;
          groundDrop = gap;
        }
      }
    }
    return groundDrop < drop + Surroundings.NEAR ? ground : null;
  }

  private static boolean isFirmer(Body solid, Body other, double atX, double time) {
    if (solid.shiftY != other.shiftY) {
      return solid.shiftY < other.shiftY;
    }
    double overhang = Math.abs(atX - solid.solidX(time)) - solid.halfWidth();
    double otherOverhang = Math.abs(atX - other.solidX(time)) - other.halfWidth();
    if (overhang != otherOverhang) {
      return overhang < otherOverhang;
    }
    // A tie would go by the order of entities, which differs when a level is spawned again.
    double faster = Math.abs(solid.shiftX) - Math.abs(other.shiftX);
    return faster == 0 ? solid.shiftX < other.shiftX : faster < 0;
  }

  /** Writes what a body ends the tick on. Returns whether that is ground. */
  boolean noteGround(Body body, Table table, int row) {
    Body ground = body.dy < 0 ? null : groundUnder(body, body.x, body.y, 1, Surroundings.NEAR);
    FootingColumns footing = FootingColumns.of(table);
    footing.groundDx[row] = ground == null ? 0 : ground.surfaceDx;
    footing.groundDy[row] = ground == null ? 0 : ground.surfaceDy;
    return ground != null;
  }
}
