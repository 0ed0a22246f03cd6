package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;

/**
 * An image centred on the entity's position.
 *
 * @param assetKey the image's path, such as {@code assets/player_ship.png}
 * @param width in world units
 * @param height in world units
 */
public record Sprite(String assetKey, double width, double height) implements Component {
  /** Pass this as a width or a height to use the image's own. */
  public static final double NATURAL = -1;

  /** A sprite at the image's own size. */
  public Sprite(String assetKey) {
    this(assetKey, NATURAL, NATURAL);
  }
}
