package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/**
 * Makes a {@link Solid} stop only what comes down on its top. Bodies pass it from below and from
 * the sides, it crushes nothing, and {@link Response#dropThrough} lets one fall through it.
 */
public record OneWay() implements Component {}
