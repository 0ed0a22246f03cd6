package dev.pekoe.maps;

/** A rectangle of an image, in its pixels. */
record Patch(String image, int left, int top, int width, int height) {}
