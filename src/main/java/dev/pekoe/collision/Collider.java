package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/**
 * An upright box centred on the entity's position. It needs no sprite, so it also makes invisible
 * walls and trigger zones.
 *
 * @param width the full width
 * @param height the full height
 */
public record Collider(double width, double height) implements Component {}
