package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;

/**
 * How a {@link Sprite} is drawn. Without this it is at scale 1, opaque, on layer 0.
 *
 * @param scale multiplies its size
 * @param alpha from 0, invisible, to 1
 * @param layer higher layers are drawn over lower ones
 */
public record Appearance(double scale, double alpha, int layer) implements Component {}
