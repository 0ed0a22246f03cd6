package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/**
 * Makes a {@link Solid} stop only what comes down on its top. Bodies pass it from below and from
 * the sides, it crushes nothing, and {@link Response#dropThrough} lets one fall through it.
 *
 * @param holds the {@link CollisionLayers layers} of the bodies that it holds up. Unlike a mask,
 *     this lets one walker stand on another that cannot stand on it
 */
public record OneWay(int holds) implements Component {
  /** Holds up every body. */
  public OneWay() {
    this(CollisionLayers.ALL);
  }
}
