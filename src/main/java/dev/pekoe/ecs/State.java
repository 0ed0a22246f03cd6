package dev.pekoe.ecs;

/**
 * Marks a record as game state that a world has one of, such as the score. It may have the same
 * fields as a {@link Component}, and is hashed and restored with the world.
 */
public interface State {}
