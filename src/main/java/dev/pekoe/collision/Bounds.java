package dev.pekoe.collision;

import dev.pekoe.ecs.State;

/**
 * The rectangle that {@link Confined} entities stay inside.
 *
 * @param left the x of the left edge
 * @param top the y of the top edge
 * @param right the x of the right edge
 * @param bottom the y of the bottom edge
 */
public record Bounds(double left, double top, double right, double bottom) implements State {}
