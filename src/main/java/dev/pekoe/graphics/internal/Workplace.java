package dev.pekoe.graphics.internal;

import org.jspecify.annotations.Nullable;

/** What a map is drawn with, at one point of a frame. Where there is no screen, it has no easel. */
public record Workplace(@Nullable Easel easel, Projection view, double opacity) {}
