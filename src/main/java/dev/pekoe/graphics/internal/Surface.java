package dev.pekoe.graphics.internal;

import org.jspecify.annotations.Nullable;

/**
 * What everything is drawn on: a canvas, or a record of calls in a test. Units are pixels, and each
 * draw follows the {@link DrawState} as it is then.
 */
public interface Surface {
  /** The most that {@link #pixels} is given. A larger surface gets this many, stretched. */
  int MOST_PIXELS = 1920 * 1080;

  /** Pixels that were drawn once, off the screen. */
  interface RenderTarget {
    /** Copies it to whole pixels of the surface. */
    void draw(double left, double top);

    /** Stretches it over a rectangle of the surface. */
    void draw(double left, double top, double width, double height);

    /** Draws it as {@link Surface#image} draws an image. */
    void image(double x, double y, double width, double height, double angle);

    /** Gives its memory back. */
    void dispose();
  }

  /** Sets the state that the draws of a frame follow. */
  void use(DrawState state);

  /** Fills a rectangle, given by its top left corner. */
  void rectangle(double left, double top, double width, double height, int color);

  /** Outlines a circle clockwise between two angles, or fills it if {@code thickness} is 0. */
  void arc(double x, double y, double radius, double thickness, double from, double to, int color);

  /**
   * Outlines a path, or fills it if {@code thickness} is 0. Unlike all else here, the path, the
   * thickness and the brush are in the units of the state's transform.
   */
  void path(PathData path, double thickness, Brush brush);

  /** Covers the surface with an image, and returns false if there is no such image. */
  boolean backdrop(String key);

  /** The pixels of an image stretched to a size, in the form of {@link #pixels}, or null. */
  int @Nullable [] backdropPixels(String key, int width, int height);

  /** Draws a line with round ends. */
  void line(double fromX, double fromY, double toX, double toY, double thickness, int color);

  /** Draws one line of text, with its middle at {@code y}, and a share of it left of {@code x}. */
  void text(String text, double x, double y, double size, double share, int color);

  /** Draws a line along the edges of the characters that {@link #text} would draw. */
  void textOutline(
      String text, double x, double y, double size, double share, double thickness, int color);

  /** How wide {@link #text} would draw a line. */
  double textWidth(String text, double size);

  /** Draws an image about its pivot, on whole pixels if it is upright. False if there is none. */
  boolean image(String key, double x, double y, double width, double height, double angle);

  /** The same for a part of an image, about its middle. No pixel from beside it shows. */
  boolean region(ImageRegion region, double x, double y, double width, double height, double angle);

  /** Stretches part of an image over a rectangle, with no flips. Pixels beside it may blend in. */
  boolean part(ImagePart part, double left, double top, double width, double height);

  /** Call it before an image is drawn with a tint or a flash. Only then is their code carried. */
  void enableTints();

  /** Has what {@code drawing} draws go to a new, clear target. */
  RenderTarget render(int width, int height, Runnable drawing);

  /** Another object whenever the render targets are out of date, and null if there is no screen. */
  @Nullable Object generation();

  /**
   * Stretches pixels over the box of the clip. Each int is alpha, blue, green and red, from its
   * high byte down, and is not premultiplied.
   */
  void pixels(int[] pixels, int width, int height, boolean opaque);

  /** Draws each of some pixels, in the same form, as a square with sharp edges. */
  void blocks(int[] pixels, int width, int height, double left, double top, double side);
}
