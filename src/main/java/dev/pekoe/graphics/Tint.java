package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;

/**
 * Multiplies the colours of a {@link Sprite}, so that one pale image serves every team.
 *
 * @param color {@code 0xRRGGBB}: what the image's white becomes. Its black stays black
 */
public record Tint(int color) implements Component {}
