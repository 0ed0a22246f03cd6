package dev.pekoe.graphics.internal;

/** A rectangle of an image, in its pixels. */
public record Patch(String image, int left, int top, int width, int height) {}
