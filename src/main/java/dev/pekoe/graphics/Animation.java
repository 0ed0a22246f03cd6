package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;

/**
 * Starts the animation of a {@link Sprite} whose key names one, such as {@code
 * assets/mine.json#armed}. Without this component, it has been playing since tick 0. It needs no
 * system.
 *
 * @param startTick the tick on which its first frame shows
 */
public record Animation(int startTick) implements Component {}
