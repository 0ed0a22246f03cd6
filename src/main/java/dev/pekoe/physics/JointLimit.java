package dev.pekoe.physics;

import dev.pekoe.ecs.Component;

/**
 * Bounds the travel of a {@link Joint}, from where it was made: the angle of a hinge in radians, or
 * the distance that a slider, a wheel or a rod has moved.
 *
 * @param lower the least travel
 * @param upper the most
 */
public record JointLimit(double lower, double upper) implements Component {}
