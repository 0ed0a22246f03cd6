package dev.pekoe.collision;

import dev.pekoe.ecs.State;

/**
 * The rectangle that {@link Confined} entities stay in.
 *
 * @param left the least x
 * @param top the least y
 * @param right the greatest x
 * @param bottom the greatest y
 */
public record Bounds(double left, double top, double right, double bottom) implements State {}
