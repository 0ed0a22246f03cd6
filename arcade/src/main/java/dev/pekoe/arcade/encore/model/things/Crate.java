package dev.pekoe.arcade.encore.model.things;

import dev.pekoe.ecs.Component;

/** Is pushed, stood on and carried. It holds a switch down, and blocks a turret's sight. */
public record Crate() implements Component {}
