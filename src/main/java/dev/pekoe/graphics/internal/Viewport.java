package dev.pekoe.graphics.internal;

import dev.pekoe.math.Maths;

/**
 * How a game's screen maps to the pixels of a canvas.
 *
 * @param width the game's width, in screen units
 * @param height the game's height
 * @param pixelWidth the canvas's width, in device pixels
 * @param pixelHeight the canvas's height
 */
public record Viewport(double width, double height, int pixelWidth, int pixelHeight) {
  /** The largest canvas of the game's proportions that fits in a room of device pixels. */
  public static Viewport fit(double width, double height, double roomWidth, double roomHeight) {
    double scale = Math.min(roomWidth / width, roomHeight / height);
    return new Viewport(
        width,
        height,
        Math.max(1, Maths.round(width * scale)),
        Math.max(1, Maths.round(height * scale)));
  }
}
