package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;

/**
 * An image centred on the entity's position.
 *
 * @param assetKey the image's path, such as {@code assets/player_ship.png}
 * @param width in world units
 * @param height in world units
 */
public record Sprite(String assetKey, double width, double height) implements Component {}
