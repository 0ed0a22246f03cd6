package dev.pekoe.collision;

import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.VelocityColumns;

/**
 * Takes one shape through a tick again, from where it started, and turns it at each solid that it
 * meets. Sliding is bouncing with no restitution, so both use this.
 *
 * <p>Following the path, rather than pushing out of the overlap at its end, is what keeps a shape
 * from passing a thin wall or catching on a join. Paths are tested with the shape shrunk by a hair,
 * so that a surface it rests on, and the next one in line, are not in its way.
 */
final class Traveller {
  private static final double HAIR = 1e-6;
  private static final double TOUCHING = 0.01;
  private static final int MOST_IMPACTS = 8;
  private static final int MOST_ESCAPES = 4;

  double x;
  double y;
  double dx;
  double dy;

  /** The solids that the last trip bounced off. */
  final IntList struck = new IntList();

  private final Bodies bodies;
  private final Shapes shapes;
  private final IntList nearby = new IntList();
  private final Contact contact = new Contact();
  private int self;
  private double time;
  private double stepX;
  private double stepY;
  private double impactShare;

  /** The way that a moving solid has shoved the shape in this tick, or (0, 0). */
  private double shovedX;

  private double shovedY;

  Traveller(Bodies bodies, Shapes shapes) {
    this.bodies = bodies;
    this.shapes = shapes;
  }

  /** Makes the trip that ends at (x, y) with velocity (dx, dy), and updates those four fields. */
  void travel(int index, double tripX, double tripY, double restitution) {
    self = index;
    struck.size = 0;
    if (!findNearby(x - tripX, y - tripY, tripX, tripY)) {
      return;
    }
    double endX = x;
    double endY = y;
    x -= tripX;
    y -= tripY;
    stepX = tripX;
    stepY = tripY;
    time = 0;
    shovedX = 0;
    shovedY = 0;
    boolean disturbed = escape();
    for (int impacts = 0; impacts < MOST_IMPACTS && time < 1; impacts++) {
      double left = 1 - time;
      int solid = firstInTheWay(stepX * left, stepY * left, left);
      x += stepX * left * impactShare;
      y += stepY * left * impactShare;
      time = solid < 0 ? 1 : time + left * impactShare;
      if (solid >= 0) {
        disturbed = true;
        turnAt(solid, restitution);
      }
    }
    if (!disturbed) {
      // Going back and forth again would change the last bit.
      x = endX;
      y = endY;
    }
    time = 1;
    escape();
  }

  void store(PositionColumns position, VelocityColumns velocity, int row) {
    position.x[row] = x;
    position.y[row] = y;
    velocity.dx[row] = dx;
    velocity.dy[row] = dy;
  }

  /** Writes which sides of the shape touch a solid where its trip ended. */
  void noteBlockedSides(SlideColumns slide, int row) {

    time = 1;
    findNearby(x, y, 0, 0);
    for (int i = 0; i < nearby.size; i++) {
      int solid = nearby.values[i];
      measure(solid);
      if (contact.depth > -TOUCHING && !meetsAtCornerOnly(solid, 0, 0, 0)) {
        boolean sideways = Math.abs(contact.normalX) > Math.abs(contact.normalY);
        slide.blockedLeft[row] |= sideways && contact.normalX > 0;
        slide.blockedRight[row] |= sideways && contact.normalX < 0;
        slide.blockedUp[row] |= !sideways && contact.normalY > 0;
        slide.blockedDown[row] |= !sideways && contact.normalY < 0;
      }
    }
  }

  private boolean findNearby(double fromX, double fromY, double moveX, double moveY) {
    double margin = bodies.solidDrift + TOUCHING;
    double reachX = Math.abs(moveX) / 2 + shapes.halfWidth(self) + margin;
    double reachY = Math.abs(moveY) / 2 + shapes.halfHeight(self) + margin;
    double middleX = fromX + moveX / 2;
    double middleY = fromY + moveY / 2;
    nearby.size = 0;
    bodies.broadPhase.probe(
        middleX - reachX,
        middleY - reachY,
        middleX + reachX,
        middleY + reachY,
        bodies.solidLayers,
        nearby);
    int kept = 0;
    for (int i = 0; i < nearby.size; i++) {
      int other = nearby.values[i];
      if (other != self && bodies.is(other, Bodies.SOLID) && shapes.mayMeet(self, other)) {
        nearby.values[kept++] = other;
      }
    }
    nearby.size = kept;
    // Ties go to the first, which must not depend on how the index is laid out.
    nearby.sort(0, null);
    return kept > 0;
  }

  /** The first solid that a move meets, or -1. Sets {@link #impactShare}, to 1 if there is none. */
  private int firstInTheWay(double moveX, double moveY, double duration) {
    findNearby(x, y, moveX, moveY);
    int first = -1;
    double firstRank = Geometry.MISS;
    impactShare = 1;
    for (int i = 0; i < nearby.size; i++) {
      int solid = nearby.values[i];
      double radius = shapes.radius(self) + shapes.radius(solid);
      double shrink = radius > HAIR ? 0 : HAIR;
      double coreX = shapes.coreX(self) + shapes.coreX(solid) - shrink;
      double coreY = shapes.coreY(self) + shapes.coreY(solid) - shrink;
      radius -= HAIR - shrink;
      double towardsX = moveX - stepOf(solid, Bodies.DX) * duration;
      double towardsY = moveY - stepOf(solid, Bodies.DY) * duration;
      // A solid that it is wedged in has no surface to meet.
      if (!Geometry.overlaps(offsetX(solid), offsetY(solid), coreX, coreY, radius)) {
        double share =
            Geometry.sweep(
                offsetX(solid), offsetY(solid), towardsX, towardsY, coreX, coreY, radius);
        // At a join, a face and the next box's corner are met at once. The face must win.
        double rank =
            share + (meetsAtCornerOnly(solid, towardsX * share, towardsY * share, HAIR) ? 1e-9 : 0);
        if (share <= 1 && rank < firstRank) {
          first = solid;
          firstRank = rank;
          impactShare = share;
        }
      }
    }
    return first;
  }

  private boolean meetsAtCornerOnly(int solid, double moveX, double moveY, double shrink) {
    double slack = shrink + HAIR / 2;
    return shapes.radius(self) + shapes.radius(solid) == 0
        && Math.abs(offsetX(solid) + moveX) + slack
            > shapes.halfWidth(self) + shapes.halfWidth(solid)
        && Math.abs(offsetY(solid) + moveY) + slack
            > shapes.halfHeight(self) + shapes.halfHeight(solid);
  }

  private void turnAt(int solid, double restitution) {
    restOn(solid);
    double normalX = contact.normalX;
    double normalY = contact.normalY;
    double solidSpeed =
        bodies.get(solid, Bodies.DX) * normalX + bodies.get(solid, Bodies.DY) * normalY;
    // Caught between two solids, it stops. Bouncing would gain speed without end.
    boolean pinned = shovedX * normalX + shovedY * normalY < -0.5;
    if (pinned && solidSpeed > 0) {
      time = 1;
      return;
    }
    double rebound = pinned ? 1 : 1 + restitution;
    double closingStep = Math.min(0, stepX * normalX + stepY * normalY - solidSpeed * bodies.dt);
    stepX -= rebound * closingStep * normalX;
    stepY -= rebound * closingStep * normalY;
    double closing = dx * normalX + dy * normalY - solidSpeed;
    if (closing < 0) {
      dx -= rebound * closing * normalX;
      dy -= rebound * closing * normalY;
      if (!pinned && !wasStruck(solid)) {
        struck.add(solid);
      }
    }
    if (solidSpeed > 0) {
      shovedX = normalX;
      shovedY = normalY;
    }
  }

  private boolean wasStruck(int solid) {
    return struck.size > 0 && struck.values[struck.size - 1] == solid;
  }

  /** Backs out of the hair's depth that the shrunk shape went in. */
  private void restOn(int solid) {
    measure(solid);
    if (contact.normalY == 0) {
      x =
          placeOf(solid, Bodies.X, Bodies.DX)
              + contact.normalX * (shapes.halfWidth(self) + shapes.halfWidth(solid));
    } else if (contact.normalX == 0) {
      y =
          placeOf(solid, Bodies.Y, Bodies.DY)
              + contact.normalY * (shapes.halfHeight(self) + shapes.halfHeight(solid));
    } else {
      x += contact.normalX * contact.depth;
      y += contact.normalY * contact.depth;
    }
  }

  /** Leaves the solids that it is inside, deepest first, but never through another. */
  private boolean escape() {
    for (int round = 0; round < MOST_ESCAPES; round++) {
      findNearby(x, y, 0, 0);
      int deepest = -1;
      double depth = HAIR / 2;
      for (int i = 0; i < nearby.size; i++) {
        measure(nearby.values[i]);
        if (contact.depth > depth) {
          deepest = nearby.values[i];
          depth = contact.depth;
        }
      }
      if (deepest < 0) {
        return round > 0;
      }
      measure(deepest);
      double moveX = contact.normalX * depth;
      double moveY = contact.normalY * depth;
      int blocker = firstInTheWay(moveX, moveY, 0);
      x += moveX * impactShare;
      y += moveY * impactShare;
      if (blocker >= 0) {
        restOn(blocker);
        break;
      }
    }
    return true;
  }

  /** Finds the depth, and the normal that points from the solid to the shape. */
  private void measure(int solid) {
    NarrowPhase.separate(shapes, solid, self, offsetX(solid), offsetY(solid), contact);
  }

  private double offsetX(int solid) {
    return x - placeOf(solid, Bodies.X, Bodies.DX);
  }

  private double offsetY(int solid) {
    return y - placeOf(solid, Bodies.Y, Bodies.DY);
  }

  private double placeOf(int solid, int position, int velocity) {
    return bodies.get(solid, position) - stepOf(solid, velocity) * (1 - time);
  }

  private double stepOf(int solid, int velocity) {
    return bodies.get(solid, velocity) * bodies.dt;
  }
}
