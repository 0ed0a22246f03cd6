package dev.pekoe.arcade.encore.model.things;

import dev.pekoe.ecs.Component;

/**
 * Throws a performer up, and gives its dash back.
 *
 * @param sprungOn the world's tick on which it last did
 */
public record Spring(int sprungOn) implements Component {}
