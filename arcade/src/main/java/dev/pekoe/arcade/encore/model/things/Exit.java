package dev.pekoe.arcade.encore.model.things;

import dev.pekoe.ecs.Component;

/** Ends the room when the player reaches it. An echo cannot. */
public record Exit() implements Component {}
