package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the nearest free place for a body that starts a tick inside solids, as if those that abut
 * were one. It tries each of the four directions from the start, and from each side of a solid that
 * it is in.
 *
 * <p>The body keeps to its own side: its centre never goes from the open into a solid. Nor does it
 * leave a solid through another that is a wall in its own right, such as the floor under a door.
 */
final class Depenetration {
  private static final int DIRECTIONS = 4;
  private static final int[] DIRECTION_X = {0, 1, 0, -1};
  private static final int[] DIRECTION_Y = {-1, 0, 1, 0};
  private static final int MAX_SOLIDS_PASSED = 4096;

  /** What the centre passes on its way out. */
  private enum Passage {
    /** No solid but those that the body is in. */
    OWN,
    /** Also solids that abut those. */
    JOINED,
    /** A solid that it reaches through the open. */
    BARRED
  }

  /** The place found. */
  double x;

  double y;

  private final NearbySolids nearby;
  private final List<PlacedShape> inside = new ArrayList<>();
  private final Manifold contact = new Manifold();
  private final Shape centre = new Shape();
  private final boolean[] walled = new boolean[DIRECTIONS];
  private Shape body = centre;
  private double fromX;
  private double fromY;
  private double best;
  private boolean found;

  /** Where {@link #march} came out. */
  private double outX;

  private double outY;

  Depenetration(NearbySolids nearby) {
    this.nearby = nearby;
    centre.coreX = Tolerance.SLOP;
    centre.coreY = Tolerance.SLOP;
  }

  boolean find(Shape next, double startX, double startY) {
    body = next;
    fromX = startX;
    fromY = startY;
    found = false;
    // One whose centre is in the open has only grown, and is not sent down a whole corridor.
    best = 2 * Maths.length(body.halfWidth(), body.halfHeight());
    inside.clear();
    for (PlacedShape solid : nearby.along(fromX, fromY, 0, 0)) {
      if (nearby.depthIn(solid, fromX, fromY, 0) > Tolerance.SLOP) {
        inside.add(solid);
        best = entry(solid, fromX, fromY, 0, 0) == 0 ? Double.POSITIVE_INFINITY : best;
      }
    }
    findWalls();
    tryEachDirection(fromX, fromY);
    for (PlacedShape solid : inside) {
      solid.separate(body, fromX - solid.xAt(0), fromY - solid.yAt(0), contact);
      tryEachDirection(
          fromX + contact.normalX * contact.depth, fromY + contact.normalY * contact.depth);
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        outX = fromX;
        outY = fromY;
        leave(solid, direction);
        tryEachDirection(outX, outY);
      }
    }
    return found;
  }

  /**
   * A direction is walled if it is still barred to a body that has stepped aside, into the open.
   */
  private void findWalls() {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      walled[direction] = false;
      if (march(fromX, fromY, direction) && passage(outX, outY) == Passage.JOINED) {
        double moveX = outX - fromX;
        double moveY = outY - fromY;
        for (int aside = (direction + 1) & 1; aside < DIRECTIONS; aside += 2) {
          walled[direction] |=
              march(fromX, fromY, aside)
                  && passage(outX, outY) == Passage.OWN
                  && isBarred(outX, outY, moveX, moveY);
        }
      }
    }
  }

  private boolean isBarred(double atX, double atY, double moveX, double moveY) {
    for (PlacedShape solid : nearby.along(atX, atY, moveX, moveY)) {
      double offsetX = atX - solid.xAt(0);
      if (solid.sweep(body, offsetX, atY - solid.yAt(0), moveX, moveY, Tolerance.INSIDE) <= 1) {
        return true;
      }
    }
    return false;
  }

  private void tryEachDirection(double atX, double atY) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      if (march(atX, atY, direction) && mayGoTo(outX, outY)) {
        found = true;
        best = distanceOut() - Tolerance.TOUCH;
        x = outX;
        y = outY;
      }
    }
  }

  private boolean mayGoTo(double toX, double toY) {
    Passage passage = passage(toX, toY);
    for (int direction = 0; direction < DIRECTIONS && passage == Passage.JOINED; direction++) {
      if (walled[direction]
          && (toX - fromX) * DIRECTION_X[direction] + (toY - fromY) * DIRECTION_Y[direction] > 0) {
        return false;
      }
    }
    return passage != Passage.BARRED;
  }

  /**
   * Goes in one direction until the body is free. Returns false if that is no nearer than the best
   * yet.
   */
  private boolean march(double atX, double atY, int direction) {
    outX = atX;
    outY = atY;
    for (int passed = 0; passed < MAX_SOLIDS_PASSED && distanceOut() < best; passed++) {
      PlacedShape solid = nearby.firstContaining(outX, outY, 0, Tolerance.SLOP);
      if (solid == null) {
        return true;
      } else if (solid.isEdge()) {
        return false;
      }
      leave(solid, direction);
    }
    return false;
  }

  private void leave(PlacedShape solid, int direction) {
    double insideX = outX;
    double insideY = outY;
    leaveBox(solid, direction);
    if (solid.isPolygon()) {
      double backX = insideX - outX;
      double backY = insideY - outY;
      double share = solid.sweep(body, outX - solid.endX, outY - solid.endY, backX, backY, 0);
      outX += share < 1 ? backX * share : 0;
      outY += share < 1 ? backY * share : 0;
    }
  }

  private void leaveBox(PlacedShape solid, int direction) {
    double coreX = solid.coreX + body.coreX;
    double coreY = solid.coreY + body.coreY;
    double radius = solid.radius + body.radius;
    if (DIRECTION_X[direction] != 0) {
      double aside = Math.abs(outY - solid.yAt(0)) - coreY;
      outX = solid.xAt(0) + DIRECTION_X[direction] * (coreX + chord(radius, aside));
    } else {
      double aside = Math.abs(outX - solid.xAt(0)) - coreX;
      outY = solid.yAt(0) + DIRECTION_Y[direction] * (coreY + chord(radius, aside));
    }
  }

  private static double chord(double radius, double aside) {
    return aside > 0 ? Math.sqrt(Math.max(0, radius * radius - aside * aside)) : radius;
  }

  private double distanceOut() {
    return Maths.length(outX - fromX, outY - fromY);
  }

  private Passage passage(double toX, double toY) {
    double moveX = toX - fromX;
    double moveY = toY - fromY;
    List<PlacedShape> solids = nearby.along(fromX, fromY, moveX, moveY);
    Passage passage = Passage.OWN;
    double reached = 0;
    boolean further = true;
    boolean more = false;
    while (further) {
      further = false;
      more = false;
      for (PlacedShape solid : solids) {
        double enters = entry(solid, fromX, fromY, moveX, moveY);
        double leaves = 1 - entry(solid, toX, toY, -moveX, -moveY);
        if (enters <= 1 && leaves > reached) {
          passage = inside.contains(solid) ? passage : Passage.JOINED;
          more |= enters > reached;
          further |= enters <= reached;
          reached = enters <= reached ? leaves : reached;
        }
      }
    }
    return more ? Passage.BARRED : passage;
  }

  private double entry(PlacedShape solid, double atX, double atY, double moveX, double moveY) {
    return solid.sweep(centre, atX - solid.xAt(0), atY - solid.yAt(0), moveX, moveY, 0);
  }
}
