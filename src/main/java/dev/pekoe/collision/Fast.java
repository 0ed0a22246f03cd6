package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/**
 * Tests a collider along its whole path on each tick, so that it cannot tunnel through anything.
 * The path is the last step of its {@code Velocity}.
 */
public record Fast() implements Component {}
