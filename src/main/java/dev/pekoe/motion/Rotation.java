package dev.pekoe.motion;

import dev.pekoe.ecs.Component;

/**
 * How far an entity's sprite is turned. Colliders do not turn.
 *
 * @param angle radians, clockwise
 */
public record Rotation(double angle) implements Component {}
