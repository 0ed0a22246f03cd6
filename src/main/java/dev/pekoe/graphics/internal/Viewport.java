package dev.pekoe.graphics.internal;

import dev.pekoe.math.Maths;

/**
 * How a game's screen maps to the pixels of a canvas.
 *
 * @param width the game's width, in screen units
 * @param height the game's height
 * @param pixelWidth the canvas's width, in device pixels
 * @param pixelHeight the canvas's height
 * @param pixelArt whether images are unsmoothed, and the view moves by whole pixels
 */
public record Viewport(
    double width, double height, int pixelWidth, int pixelHeight, boolean pixelArt) {
  /** One that is not for pixel art. */
  public Viewport(double width, double height, int pixelWidth, int pixelHeight) {
    this(width, height, pixelWidth, pixelHeight, false);
  }

  /** The largest canvas of the game's proportions that fits in a room of device pixels. */
  public static Viewport fit(double width, double height, double roomWidth, double roomHeight) {
    return fit(width, height, roomWidth, roomHeight, false);
  }

  /** For pixel art, a unit is a whole number of pixels, unless the room is too small for one. */
  public static Viewport fit(
      double width, double height, double roomWidth, double roomHeight, boolean pixelArt) {
    double most = Math.min(roomWidth / width, roomHeight / height);
    double scale = pixelArt && most >= 1 ? Math.floor(most) : most;
    return new Viewport(
        width,
        height,
        Math.max(1, Maths.round(width * scale)),
        Math.max(1, Maths.round(height * scale)),
        pixelArt);
  }
}
