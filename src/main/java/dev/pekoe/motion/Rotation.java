package dev.pekoe.motion;

import dev.pekoe.ecs.Component;

/**
 * How far an entity's sprite is turned. Its collider turns too only in a world with physics.
 *
 * @param angle radians, clockwise
 */
public record Rotation(double angle) implements Component {}
