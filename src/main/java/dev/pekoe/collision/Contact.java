package dev.pekoe.collision;

import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.internal.Internal;
import org.jspecify.annotations.Nullable;

/** Describes where and how two shapes meet. You can reuse one instance for many queries. */
public final class Contact {
  private double normalX;
  private double normalY;
  private double depth;
  private double x;
  private double y;
  private double time;
  private double impulse;
  private double speed;
  private @Nullable TileContact tile;

  /** An empty contact, to be filled. */
  public Contact() {}

  /**
   * Fills it.
   *
   * @hidden
   */
  @Internal("physics fills it for impacts and casts")
  public Contact set(Manifold from, double at, @Nullable TileContact hitTile) {
    normalX = from.normalX;
    normalY = from.normalY;
    depth = from.depth;
    x = from.x;
    y = from.y;
    impulse = from.impulse;
    speed = from.speed;
    time = at;
    tile = hitTile;
    return this;
  }

  /** The x of the unit vector that points from the first shape to the second. */
  public double normalX() {
    return normalX;
  }

  /** The y of that vector. */
  public double normalY() {
    return normalY;
  }

  /**
   * How far the shapes must move apart along the normal to stop overlapping. It is negative if they
   * are already apart.
   */
  public double depth() {
    return depth;
  }

  /** The x of a point in the middle of the overlap. */
  public double x() {
    return x;
  }

  /** The y of that point. */
  public double y() {
    return y;
  }

  /**
   * For a {@link Fast} entity or a ray, the fraction of the path that it had travelled at the
   * impact, from 0 to 1. Otherwise it is 1.
   */
  public double time() {
    return time;
  }

  /** For rigid bodies, the impulse with which they pushed each other in this tick. Otherwise 0. */
  public double impulse() {
    return impulse;
  }

  /** For rigid bodies, the speed at which they were closing as this tick began. Otherwise 0. */
  public double speed() {
    return speed;
  }

  /** The tile that a ray has hit, or null if it hit an entity's own collider. */
  public @Nullable TileContact tile() {
    return tile;
  }
}
