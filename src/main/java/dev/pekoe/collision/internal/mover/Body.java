package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.math.Maths;

/**
 * One entity while response works on it: where it started, where it turned, and where it now ends.
 * Times are shares of the tick, from 0 to 1. {@link BodyPool} uses each instance again and again.
 */
public final class Body extends PlacedShape {
  public final Path path = new Path();
  final PushState push = new PushState();

  /** Whether it has {@code Footing}. */
  boolean walks;

  /** The layers of the bodies that it stops, which only {@code OneWay} narrows. */
  int holds = CollisionLayers.ALL;

  /** The straight path that the game asked for, and the velocity on it. */
  public double startX;

  public double startY;
  public double stepX;
  public double stepY;
  double startDx;
  double startDy;

  /** The part of its step that its ground has added. */
  double carriedX;

  double carriedY;

  /**
   * The result so far: the end of its path among the solids, plus what other bodies have pushed it
   * by.
   */
  public double x;

  public double y;
  public double dx;
  public double dy;

  public double mass;
  public double restitution;

  /** Its restitution off solids, which is 0 for one that slides. */
  public double wallRestitution;

  /** Its restitution off the edges, or -1 if it is not confined. */
  public double edgeRestitution;

  /**
   * The speed that a steady force, such as gravity, adds in each tick. See {@link
   * GravityEstimator}.
   */
  double gravityX;

  double gravityY;

  public boolean fast;
  public boolean hasMoved;

  /** Whether it is a solid that has {@code Bounce}, and so nothing to drive it. */
  boolean unpowered;

  /** Whether it is held at its start, and whether {@link MoveOrder} has yet to look at it. */
  public boolean waiting;

  boolean due;

  /** Whether {@link SolidBodies} has set its shift aside while a peer moves again. */
  boolean frozen;

  /** Whether it turns at the edges on its way, even in a world without solids. */
  public boolean collidesWithEdges;

  /** The run of a system that last read it from its table. */
  int readInRun;

  /** Working memory of the search for neighbours, of impacts and of islands, in that order. */
  boolean displaced;

  public int impacts;
  public int islandSlot;

  void readShape(ShapeStore shapes, boolean moves) {
    if (moves) {
      setMovingSize(shapes.coreX(index), shapes.coreY(index), shapes.radius(index));
    } else {
      setSize(shapes.coreX(index), shapes.coreY(index), shapes.radius(index));
    }
    fast = shapes.isFast(index);
    collidesWithEdges = fast;
  }

  /** Gives it a straight path that ends at a place. */
  void startPath(double toX, double toY, double velocityX, double velocityY, double dt) {
    x = toX;
    y = toY;
    endX = toX;
    endY = toY;
    dx = velocityX;
    dy = velocityY;
    startDx = velocityX;
    startDy = velocityY;
    stepX = velocityX * dt;
    stepY = velocityY * dt;
    startX = toX - stepX;
    startY = toY - stepY;
    setShift(stepX, stepY, velocityX, velocityY);
    path.clear();
    carriedX = 0;
    carriedY = 0;
    hasMoved = false;
    push.clear();
    waiting = false;
  }

  /** Undoes its move among the solids. */
  void undoMove() {
    stepX -= carriedX;
    stepY -= carriedY;
    carriedX = 0;
    carriedY = 0;
    x = startX + stepX;
    y = startY + stepY;
    dx = startDx;
    dy = startDy;
    path.clear();
  }

  /** Shows it to others as standing at its start, until it moves. */
  void holdAtStart() {
    waiting = true;
    endX = startX;
    endY = startY;
    setShift(0, 0, 0, 0);
  }

  /** Lets it go straight to where it was going. */
  public void release() {
    waiting = false;
    endX = x;
    endY = y;
  }

  /** Whether it starts with its feet no lower than another's top. */
  boolean startsAbove(Body other) {
    return startY + halfHeight() < other.startY - other.halfHeight() + NearbySolids.NEAR;
  }

  /** Adds a move that did not come from its velocity. */
  void glide(double byX, double byY, double dt) {
    startX -= byX;
    startY -= byY;
    stepX += byX;
    stepY += byY;
    setShift(stepX, stepY, stepX / dt, stepY / dt);
  }

  /**
   * Makes a box cover everywhere that the body has been in the tick, with a margin, and returns it.
   */
  Aabb sweptBounds(double margin, Aabb out) {
    out.setSwept(startX, startY, endX, endY, 0, 0).include(x, y);
    for (int turn = 0; turn < path.size(); turn++) {
      out.include(path.x(turn), path.y(turn));
    }
    return out.setSwept(
        out.left, out.top, out.right, out.bottom, halfWidth() + margin, halfHeight() + margin);
  }

  /** Makes a box cover the straight move that other bodies see it make, and returns it. */
  Aabb shiftBounds(Aabb out) {
    return out.setSwept(xAt(0), yAt(0), endX, endY, halfWidth(), halfHeight());
  }

  /** How much of its gravity is against a normal. */
  double gravityInto(double normalX, double normalY) {
    return Math.max(0, -(gravityX * normalX + gravityY * normalY));
  }

  public double gravity() {
    return Maths.length(gravityX, gravityY);
  }
}
