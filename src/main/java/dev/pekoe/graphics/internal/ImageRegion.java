package dev.pekoe.graphics.internal;

/** A rectangle of an image, in its pixels. */
public record ImageRegion(String image, int left, int top, int width, int height) {}
