package dev.pekoe.collision;

import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the nearest free place for a body that starts a tick inside solids, as if those that abut
 * were one. It tries each straight way, and each way on from a side of a solid that it is in.
 *
 * <p>The body keeps to its own side: its centre never goes from the open into a solid. Nor does it
 * leave a solid through another that is a wall in its own right, such as the floor under a door.
 */
final class Escape {
  private static final int WAYS = 4;
  private static final int[] WAY_X = {0, 1, 0, -1};
  private static final int[] WAY_Y = {-1, 0, 1, 0};
  private static final int MOST_SOLIDS_PASSED = 4096;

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

  private final Surroundings around;
  private final List<Body> inside = new ArrayList<>();
  private final Contact contact = new Contact();
  private final Body centre = new Body();
  private final boolean[] walled = new boolean[WAYS];
  private Body body = centre;
  private double fromX;
  private double fromY;
  private double best;
  private boolean found;

  /** Where {@link #march} came out. */
  private double outX;

  private double outY;

  Escape(Surroundings around) {
    this.around = around;
    centre.coreX = Body.SLACK;
    centre.coreY = Body.SLACK;
  }

  boolean find(Body next, double startX, double startY) {
    body = next;
    fromX = startX;
    fromY = startY;
    found = false;
    // One whose centre is in the open has only grown, and is not sent down a whole corridor.
    best = 2 * Maths.length(body.halfWidth(), body.halfHeight());
    inside.clear();
    for (Body solid : around.along(fromX, fromY, 0, 0)) {
      if (around.depthIn(solid, fromX, fromY, 0) > Body.SLACK) {
        inside.add(solid);
        best = entry(solid, fromX, fromY, 0, 0) == 0 ? Double.POSITIVE_INFINITY : best;
      }
    }
    findWalls();
    tryEachWay(fromX, fromY);
    for (Body solid : inside) {
      solid.separate(body, fromX - solid.solidX(0), fromY - solid.solidY(0), contact);
      tryEachWay(fromX + contact.normalX * contact.depth, fromY + contact.normalY * contact.depth);
      for (int way = 0; way < WAYS; way++) {
        outX = fromX;
        outY = fromY;
        leave(solid, way);
        tryEachWay(outX, outY);
      }
    }
    return found;
  }

  /** A way is walled if it is still barred to a body that has stepped aside, into the open. */
  private void findWalls() {
    for (int way = 0; way < WAYS; way++) {
      walled[way] = false;
      if (march(fromX, fromY, way) && passage(outX, outY) == Passage.JOINED) {
        double moveX = outX - fromX;
        double moveY = outY - fromY;
        for (int aside = (way + 1) & 1; aside < WAYS; aside += 2) {
          walled[way] |=
              march(fromX, fromY, aside)
                  && passage(outX, outY) == Passage.OWN
                  && isBarred(outX, outY, moveX, moveY);
        }
      }
    }
  }

  private boolean isBarred(double atX, double atY, double moveX, double moveY) {
    for (Body solid : around.along(atX, atY, moveX, moveY)) {
      double offsetX = atX - solid.solidX(0);
      if (solid.sweep(body, offsetX, atY - solid.solidY(0), moveX, moveY, Body.INSIDE) <= 1) {
        return true;
      }
    }
    return false;
  }

  private void tryEachWay(double atX, double atY) {
    for (int way = 0; way < WAYS; way++) {
      if (march(atX, atY, way) && mayGoTo(outX, outY)) {
        found = true;
        best = distanceOut() - Body.HAIR;
        x = outX;
        y = outY;
      }
    }
  }

  private boolean mayGoTo(double toX, double toY) {
    Passage passage = passage(toX, toY);
    for (int way = 0; way < WAYS && passage == Passage.JOINED; way++) {
      if (walled[way] && (toX - fromX) * WAY_X[way] + (toY - fromY) * WAY_Y[way] > 0) {
        return false;
      }
    }
    return passage != Passage.BARRED;
  }

  /** Goes one way until the body is free. Returns false if that is no nearer than the best yet. */
  private boolean march(double atX, double atY, int way) {
    outX = atX;
    outY = atY;
    for (int passed = 0; passed < MOST_SOLIDS_PASSED && distanceOut() < best; passed++) {
      Body solid = around.around(outX, outY, 0, Body.SLACK);
      if (solid == null) {
        return true;
      } else if (solid.isEdge()) {
        return false;
      }
      leave(solid, way);
    }
    return false;
  }

  private void leave(Body solid, int way) {
    double insideX = outX;
    double insideY = outY;
    leaveBox(solid, way);
    if (solid.isPolygon()) {
      double backX = insideX - outX;
      double backY = insideY - outY;
      double share = solid.sweep(body, outX - solid.endX, outY - solid.endY, backX, backY, 0);
      outX += share < 1 ? backX * share : 0;
      outY += share < 1 ? backY * share : 0;
    }
  }

  private void leaveBox(Body solid, int way) {
    double coreX = solid.coreX + body.coreX;
    double coreY = solid.coreY + body.coreY;
    double radius = solid.radius + body.radius;
    if (WAY_X[way] != 0) {
      double aside = Math.abs(outY - solid.solidY(0)) - coreY;
      outX = solid.solidX(0) + WAY_X[way] * (coreX + chord(radius, aside));
    } else {
      double aside = Math.abs(outX - solid.solidX(0)) - coreX;
      outY = solid.solidY(0) + WAY_Y[way] * (coreY + chord(radius, aside));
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
    List<Body> solids = around.along(fromX, fromY, moveX, moveY);
    Passage passage = Passage.OWN;
    double reached = 0;
    boolean further = true;
    boolean more = false;
    while (further) {
      further = false;
      more = false;
      for (Body solid : solids) {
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

  private double entry(Body solid, double atX, double atY, double moveX, double moveY) {
    return solid.sweep(centre, atX - solid.solidX(0), atY - solid.solidY(0), moveX, moveY, 0);
  }
}
