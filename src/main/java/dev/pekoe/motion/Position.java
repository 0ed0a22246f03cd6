package dev.pekoe.motion;

import dev.pekoe.ecs.Component;

/**
 * The position of an entity's centre.
 *
 * @param x world units from the left
 * @param y world units from the top
 */
public record Position(double x, double y) implements Component {}
