package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/**
 * Chooses which colliders meet, using sets of bits. Two colliders only collide if each one's mask
 * includes one of the other's layers. Without this component, a collider is on {@link #DEFAULT} and
 * collides with everything.
 *
 * @param layers the layers that this collider is on
 * @param mask the layers that it collides with
 */
public record CollisionLayers(int layers, int mask) implements Component {
  /** The layer of colliders that name none. */
  public static final int DEFAULT = 1;

  /** The mask of every layer. */
  public static final int ALL = -1;
}
