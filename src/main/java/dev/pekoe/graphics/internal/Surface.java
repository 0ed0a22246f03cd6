package dev.pekoe.graphics.internal;

import org.jspecify.annotations.Nullable;

/** What {@code Graphics} draws on: a canvas, or a record of calls in a test. Units are pixels. */
public interface Surface {
  /** The most that {@link #pixels} is given. A larger surface gets this many, stretched. */
  int MOST_PIXELS = 1920 * 1080;

  /** Which part of a line of text is at its {@code x}. */
  enum Anchor {
    LEFT,
    CENTER,
    RIGHT
  }

  /** Sets the opacity of what follows. */
  void alpha(double alpha);

  /** Fills a rectangle, given by its top left corner. */
  void rectangle(double left, double top, double width, double height, int color);

  /** Fills a circle, or outlines it if {@code thickness} is above 0. */
  void circle(double x, double y, double radius, double thickness, int color);

  /** Outlines part of a circle, clockwise between two angles. */
  void arc(double x, double y, double radius, double thickness, double from, double to, int color);

  /**
   * Sets whether the images that follow are one of a crowd, and so may snap to whole pixels and to
   * the nearest 128th of a turn.
   */
  void crowd(boolean on);

  /** Sets whether what follows adds its light to what is under it. */
  void glow(boolean on);

  /** Sets whether the images that follow are flipped about their pivots, before they are turned. */
  void mirror(boolean across, boolean down);

  /** What maps are drawn with, or null. It is another whenever what it kept is out of date. */
  @Nullable Easel easel();

  /** Sets the font of what follows, by its key. The system's own stands in for a missing one. */
  void font(String key);

  /** Covers the surface with an image, and returns false if there is no such image. */
  boolean backdrop(String key);

  /** The pixels of an image stretched to a size, in the form of {@link #pixels}, or null. */
  int @Nullable [] backdropPixels(String key, int width, int height);

  /** Draws a line with round ends. */
  void line(double fromX, double fromY, double toX, double toY, double thickness, int color);

  /** Draws one line of text, with its middle at {@code y}. */
  void text(String text, double x, double y, double size, Anchor anchor, int color);

  /** How wide {@link #text} would draw a line. */
  double textWidth(String text, double size);

  /** Draws an image about its pivot, on whole pixels if it is upright. False if there is none. */
  boolean image(String key, double x, double y, double width, double height, double angle);

  /**
   * Stretches pixels over the whole surface. Each int is alpha, blue, green and red, from its high
   * byte down, and is not premultiplied.
   */
  void pixels(int[] pixels, int width, int height, boolean opaque);
}
