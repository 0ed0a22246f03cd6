package dev.pekoe.collision.internal.geometry;

import dev.pekoe.ecs.Entity;
import org.jspecify.annotations.Nullable;

/**
 * A shape in the world: an entity's collider, a tile or an edge of the bounds. It says whose it is,
 * where it ends the tick, and the straight move that took it there. Times are shares of the tick.
 */
public class PlacedShape extends Shape {
  /** The entity's index. It is negative for an edge. */
  public int index;

  /** For a tile: its grid's entity, whose index it has, and which shape of which cell it is. */
  public @Nullable Entity grid;

  public int column;
  public int row;
  public int piece;

  /**
   * Whether it is a part of a collider that physics has taken over, and that entity's generation.
   */
  public boolean turned;

  public int generation;

  /** What physics has made of a tile. */
  public @Nullable Object fixture;

  public double endX;
  public double endY;

  /** How far others see it move in the tick, and how fast. */
  public double shiftX;

  public double shiftY;
  public double surfaceDx;
  public double surfaceDy;

  public void setShift(double byX, double byY, double velocityX, double velocityY) {
    shiftX = byX;
    shiftY = byY;
    surfaceDx = velocityX;
    surfaceDy = velocityY;
  }

  public double xAt(double time) {
    return endX - shiftX * (1 - time);
  }

  public double yAt(double time) {
    return endY - shiftY * (1 - time);
  }

  /** Makes a box fit the shape where it ends the tick, and returns it. */
  public Aabb bounds(Aabb out) {
    return out.setSwept(endX, endY, endX, endY, halfWidth(), halfHeight());
  }

  /** Whether the object is this shape's own, and so may be kept for the length of a query. */
  public boolean isKept() {
    return grid != null || turned;
  }

  public boolean isEdge() {
    return index < 0;
  }

  /** One tile may be read into two objects. */
  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof PlacedShape shape
        && index == shape.index
        && column == shape.column
        && row == shape.row
        && piece == shape.piece;
  }

  @Override
  public final int hashCode() {
    return index;
  }
}
