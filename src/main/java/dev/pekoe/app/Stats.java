package dev.pekoe.app;

/**
 * How fast a game runs, averaged over the last half second.
 *
 * @param fps frames a second
 * @param tickMs milliseconds that a tick takes
 * @param drawMs milliseconds that describing a frame takes
 */
public record Stats(double fps, double tickMs, double drawMs) {}
