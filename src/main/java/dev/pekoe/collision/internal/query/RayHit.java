package dev.pekoe.collision.internal.query;

import dev.pekoe.collision.internal.geometry.Geometry;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import org.jspecify.annotations.Nullable;

/**
 * A shape, and the share of a ray at which the ray enters it. Ties go by entity and then by cell,
 * so no result depends on the order in which shapes are found.
 */
final class RayHit {
  double time;

  /** The entity's index, or -1 while nothing is hit. */
  int index;

  @Nullable PlacedShape tile;

  /** For {@link RaySeams}: when the ray leaves the shape, and whether that joins other solids. */
  double exitTime;

  boolean joinsSolids;

  void clear() {
    set(Geometry.MISS, -1, null);
  }

  void set(double at, int entity, @Nullable PlacedShape entityTile) {
    time = at;
    index = entity;
    tile = entityTile;
  }

  /** Takes a hit if it comes before the present one. */
  void offer(double at, int entity, @Nullable PlacedShape entityTile) {
    if (at < time || (at == time && comesFirst(entity, entityTile))) {
      set(at, entity, entityTile);
    }
  }

  boolean isOnShapeOf(RayHit other) {
    return index == other.index && (tile == null ? other.tile == null : tile.equals(other.tile));
  }

  private boolean comesFirst(int entity, @Nullable PlacedShape other) {
    if (entity != index || other == null || tile == null) {
      return entity < index;
    }
    return other.row != tile.row ? other.row < tile.row : other.column < tile.column;
  }
}
