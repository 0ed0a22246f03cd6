package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.SlideColumns;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;

/**
 * Finds the sides on which several faces together stop a slider, though none does alone: a notch
 * between steep faces, or a slope that runs up to a ceiling.
 */
final class Wedge {
  private boolean touched;
  private double normalX;
  private double normalY;

  /** Whether any face is slanted, and whether any two differ. */
  private boolean slanted;

  private boolean bent;

  /** Whether a wall or a ceiling is moving away, as a pushed crate does. A walker may follow it. */
  private boolean recedes;

  void clear() {
    touched = false;
    slanted = false;
    bent = false;
    recedes = false;
  }

  /** Adds a solid that the body touches. */
  void add(PlacedShape solid, Manifold contact) {
    slanted |= contact.normalX != 0 && contact.normalY != 0;
    bent |= touched && (contact.normalX != normalX || contact.normalY != normalY);
    recedes |=
        !Walking.isFloor(contact.normalY)
            && solid.shiftX * contact.normalX + solid.shiftY * contact.normalY < -Tolerance.TOUCH;
    touched = true;
    normalX = contact.normalX;
    normalY = contact.normalY;
  }

  /** Marks the sides that are held, and takes from a walker the speed that it has towards them. */
  void report(Body body, SweptMover mover, SlideColumns slide, int row) {
    if (!slanted || !bent) {
      return;
    }
    boolean left = mover.isHeld(body, -1, 0);
    boolean right = mover.isHeld(body, 1, 0);
    boolean up = mover.isHeld(body, 0, -1);
    boolean down = mover.isHeld(body, 0, 1);
    if (body.walks) {
      if (!recedes && (body.dx < 0 ? left : body.dx > 0 && right)) {
        body.dx = 0;
      }
      if (body.dy < 0 ? up : body.dy > 0 && down) {
        body.dy = 0;
      }
    }
    slide.blockedLeft[row] |= left;
    slide.blockedRight[row] |= right;
    slide.blockedUp[row] |= up;
    slide.blockedDown[row] |= down && !(body.walks && body.dy < 0);
  }
}
