package dev.pekoe.graphics;

/**
 * What part of the world is on screen.
 *
 * @param x the world's x at the middle of the screen
 * @param y the world's y there
 * @param zoom screen units to a world unit
 */
public record Camera(double x, double y, double zoom) {}
