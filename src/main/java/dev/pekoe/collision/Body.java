package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/**
 * One shape while response works on it: where it set out, where it turned, and where it now ends.
 * Times are shares of the tick, from 0 to 1. {@link Bodies} uses each instance again and again.
 */
final class Body {
  /** Shapes that are no further apart than this are touching. */
  static final double HAIR = 1e-6;

  /** Shapes that overlap by no more than this on an axis can pass each other along the other. */
  static final double SLACK = 2 * HAIR;

  /** A shape is inside another only when it is deeper than this. */
  static final double INSIDE = 10 * HAIR;

  /** A point would fit through the join between two tiles, so no body is smaller than this. */
  static final double SMALLEST_HALF = 2 * INSIDE;

  final Path path = new Path();

  /** The entity's index. It is negative for an edge of the {@link Bounds}. */
  int index;

  /** For a tile: its grid's entity, whose index it has, and which shape of which cell it is. */
  @Nullable Entity grid;

  @Nullable TileShape shape;
  int column;
  int row;
  int piece;

  /** Null for a plain box or circle. */
  @Nullable Form form;

  /** Whether it has {@link Footing}. */
  boolean walks;

  /** The layers of the bodies that it stops, which only {@link OneWay} narrows. */
  int holds = CollisionLayers.ALL;

  double coreX;
  double coreY;
  double radius;

  /** The straight path that the game asked for, and the velocity on it. */
  double startX;

  double startY;
  double stepX;
  double stepY;
  double startDx;
  double startDy;

  /** The part of its step that its ground has added. */
  double carriedX;

  double carriedY;

  /** Where its path among the solids ends. */
  double endX;

  double endY;

  /** The result so far: the path's end, plus what other bodies have pushed it by. */
  double x;

  double y;
  double dx;
  double dy;

  /** As a solid: how far others see it move in the tick, and how fast. */
  double shiftX;

  double shiftY;
  double surfaceDx;
  double surfaceDy;

  double mass;
  double restitution;

  /** Its restitution off solids, which is 0 for one that slides. */
  double wallRestitution;

  /** Its restitution off the edges, or -1 if it is not confined. */
  double edgeRestitution;

  /** The speed that a steady force, such as gravity, adds in each tick. See {@link Pulls}. */
  double pullX;

  double pullY;

  boolean fast;
  boolean travelled;

  /** Whether it is a solid that has {@link Bounce}, and so nothing to drive it. */
  boolean unpowered;

  /** Whether {@link SolidBodies} holds it at its start, and whether it has yet to look at it. */
  boolean waiting;

  boolean due;

  /** Whether it turns at the edges on its way, even in a world without solids. */
  boolean mindsEdges;

  /** The run of a system that last read it from its table. */
  int readBy;

  /** These belong to {@link Neighbours}, {@link FastImpacts} and {@link Piles}, in turn. */
  boolean stray;

  int impacts;
  int pileSlot;

  void takeShape(Shapes shapes, boolean moves) {
    radius = shapes.radius(index);
    double least = moves && radius < SMALLEST_HALF ? SMALLEST_HALF : 0;
    coreX = Math.max(least, shapes.coreX(index));
    coreY = Math.max(least, shapes.coreY(index));
    fast = shapes.isFast(index);
    mindsEdges = fast;
  }

  /** Takes the shape that an entity has now. Returns false if it has none. */
  boolean takeShape(World world, Entity entity) {
    boolean box = world.has(entity, Collider.class);
    boolean round = world.has(entity, CircleCollider.class);
    radius = round ? world.get(entity, CircleCollider.class).radius() : 0;
    double least = radius < SMALLEST_HALF ? SMALLEST_HALF : 0;
    coreX = Math.max(least, box ? world.get(entity, Collider.class).width() / 2 : 0);
    coreY = Math.max(least, box ? world.get(entity, Collider.class).height() / 2 : 0);
    fast = world.has(entity, Fast.class);
    return box || round;
  }

  /** Gives it a straight path that ends at a place. */
  void setOut(double toX, double toY, double velocityX, double velocityY, double dt) {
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
    showShift(stepX, stepY, velocityX, velocityY);
    path.clear();
    carriedX = 0;
    carriedY = 0;
    travelled = false;
    waiting = false;
  }

  /** Undoes its trip. */
  void startOver() {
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

  /** Shows it to others as standing at its start, until it makes its trip. */
  void holdAtStart() {
    waiting = true;
    endX = startX;
    endY = startY;
    showShift(0, 0, 0, 0);
  }

  /** Lets it go straight to where it was going. */
  void release() {
    waiting = false;
    endX = x;
    endY = y;
  }

  /** Whether it sets out with its feet no lower than another's top. */
  boolean startsAbove(Body other) {
    return startY + halfHeight() < other.startY - other.halfHeight() + Surroundings.NEAR;
  }

  /** Adds a move that its velocity does not tell of. */
  void glide(double byX, double byY, double dt) {
    startX -= byX;
    startY -= byY;
    stepX += byX;
    stepY += byY;
    showShift(stepX, stepY, stepX / dt, stepY / dt);
  }

  void showShift(double byX, double byY, double velocityX, double velocityY) {
    shiftX = byX;
    shiftY = byY;
    surfaceDx = velocityX;
    surfaceDy = velocityY;
  }

  boolean isEdge() {
    return index < 0;
  }

  boolean isOneWay() {
    return form instanceof Ledge;
  }

  boolean isPolygon() {
    return form instanceof Polygon;
  }

  /** After {@link #face} has found a corner: whether it is so blunt that its normal is a side. */
  boolean isBlunt(Contact corner) {
    return isPolygon() && corner.normalX * corner.x + corner.normalY * corner.y > HAIR;
  }

  /** One tile may be read into two objects. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Body body
        && index == body.index
        && column == body.column
        && row == body.row
        && piece == body.piece;
  }

  @Override
  public int hashCode() {
    return index;
  }

  double halfWidth() {
    return coreX + radius;
  }

  double halfHeight() {
    return coreY + radius;
  }

  /** Half of its smaller side: the measure of what is near, or slow, for it. */
  double size() {
    return Math.min(coreX, coreY) + radius;
  }

  double solidX(double time) {
    return endX - shiftX * (1 - time);
  }

  double solidY(double time) {
    return endY - shiftY * (1 - time);
  }

  /** How much of its pull is against a normal. */
  double pullAgainst(double normalX, double normalY) {
    return Math.max(0, -(pullX * normalX + pullY * normalY));
  }

  double pull() {
    return Maths.length(pullX, pullY);
  }

  /** The exact normal, from this to another at an offset, and the depth. */
  void separate(Body other, double offsetX, double offsetY, Contact out) {
    if (form != null) {
      form.separate(this, other, offsetX, offsetY, out);
      return;
    }
    Geometry.separate(
        offsetX, offsetY, coreX + other.coreX, coreY + other.coreY, radius + other.radius, out);
  }

  /**
   * Like {@link #separate}, but a shape that is level with a face gets that face's normal, so the
   * corner of the next tile does not tip it. Returns false if they are corner to corner.
   */
  boolean face(Body other, double offsetX, double offsetY, Contact out) {
    if (form != null) {
      return form.face(this, other, offsetX, offsetY, out);
    }
    separate(other, offsetX, offsetY, out);
    double apartX = Math.abs(offsetX) - (halfWidth() + other.halfWidth());
    double apartY = Math.abs(offsetY) - (halfHeight() + other.halfHeight());
    if (apartX > -SLACK && apartY > -SLACK) {
      return false;
    }
    boolean alongX = Math.abs(apartX) < SLACK;
    if (alongX || Math.abs(apartY) < SLACK) {
      out.normalX = alongX ? Math.signum(offsetX) : 0;
      out.normalY = alongX ? 0 : Math.signum(offsetY);
    }
    return true;
  }

  /** When another, at an offset that changes by a move, first is {@code depth} inside this one. */
  double sweep(
      Body other, double offsetX, double offsetY, double moveX, double moveY, double depth) {
    if (form != null) {
      return form.sweep(this, other, offsetX, offsetY, moveX, moveY, depth);
    }
    double round = radius + other.radius;
    double offCore = round > depth ? 0 : depth;
    return Geometry.sweep(
        offsetX,
        offsetY,
        moveX,
        moveY,
        coreX + other.coreX - offCore,
        coreY + other.coreY - offCore,
        round > depth ? round - depth : 0);
  }
}
