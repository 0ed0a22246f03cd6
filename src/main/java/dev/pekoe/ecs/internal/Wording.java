package dev.pekoe.ecs.internal;

/** A state record of words for the player. The hash has only that it is set, so they can change. */
public interface Wording {}
