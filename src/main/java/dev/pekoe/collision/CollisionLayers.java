package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/**
 * What a collider is, and what it meets, as sets of bits. Two collide only if each one's mask has a
 * layer of the other. Without this component a collider is on {@link #DEFAULT} and meets all.
 *
 * @param layers the layers that it is on
 * @param mask the layers that it meets
 */
public record CollisionLayers(int layers, int mask) implements Component {
  /** The layer of colliders that name none. */
  public static final int DEFAULT = 1;

  /** The mask of every layer. */
  public static final int ALL = -1;
}
