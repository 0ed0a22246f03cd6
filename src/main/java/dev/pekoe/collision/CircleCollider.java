package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/**
 * A circle centred on the entity's position. An entity has this or a {@link Collider}, not both.
 *
 * @param radius half the width
 */
public record CircleCollider(double radius) implements Component {}
