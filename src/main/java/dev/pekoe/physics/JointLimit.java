package dev.pekoe.physics;

import dev.pekoe.ecs.Component;

/**
 * Limits how far a {@link Joint} can travel from the position in which it was made. That is an
 * angle in radians for a hinge, and a distance for a slider, a wheel or a rod.
 *
 * @param lower the lowest allowed travel
 * @param upper the highest allowed travel
 */
public record JointLimit(double lower, double upper) implements Component {}
