package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;

/**
 * Flips a {@link Sprite} about its position, before it is turned.
 *
 * @param across whether left and right are swapped, as for a hero who faces the other way
 * @param down whether top and bottom are swapped
 */
public record Mirror(boolean across, boolean down) implements Component {}
