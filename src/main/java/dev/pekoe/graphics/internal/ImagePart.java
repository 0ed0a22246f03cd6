package dev.pekoe.graphics.internal;

/** A rectangle of an image, as shares of its size. */
public record ImagePart(String image, double left, double top, double right, double bottom) {}
