package dev.pekoe.graphics.internal;

/**
 * Turns the units of a drawing into the pixels of a canvas.
 *
 * <p>Whatever is upright has each edge put on a whole pixel, so that two things which share an edge
 * leave no seam. The edge and the view's offset are rounded apart, so a still thing keeps its size
 * as the camera moves.
 */
public final class Projection {
  /** Far above rounding error, so that two ways to work out one edge fall on the same side. */
  private static final double SLACK = 1e-6;

  public Viewport viewport = new Viewport(1, 1, 1, 1);

  /** Pixels to a unit. */
  public double scale;

  /** The point at the middle of the canvas. */
  public double middleX;

  public double middleY;

  /** The pixel that (0, 0) falls on. */
  public double offsetX;

  public double offsetY;

  /** The nearest whole pixel. */
  public static double snap(double pixels) {
    return Math.floor(pixels + 0.5 + SLACK);
  }

  /** Whether an angle is a whole number of quarter turns. */
  public static boolean isUpright(double angle) {
    double quarters = angle / (Math.PI / 2);
    return Math.abs(quarters - snap(quarters)) < SLACK;
  }

  /** Puts a point at the middle. In pixel art the view moves by whole pixels, with that point. */
  public void look(double x, double y, double zoom) {
    middleX = x;
    middleY = y;
    scale = viewport.pixelWidth() / viewport.width() * zoom;
    offsetX = offset(viewport.pixelWidth() / 2.0, x * scale);
    offsetY = offset(viewport.pixelHeight() / 2.0, y * scale);
  }

  public double toX(double x) {
    return x * scale + offsetX;
  }

  public double toY(double y) {
    return y * scale + offsetY;
  }

  /** The same as {@link #toX}, for something whose edges will be snapped. */
  public double uprightX(double x) {
    return x * scale + snap(offsetX);
  }

  public double uprightY(double y) {
    return y * scale + snap(offsetY);
  }

  void copy(Projection from) {
    viewport = from.viewport;
    scale = from.scale;
    middleX = from.middleX;
    middleY = from.middleY;
    offsetX = from.offsetX;
    offsetY = from.offsetY;
  }

  private double offset(double half, double point) {
    return viewport.pixelArt() ? snap(half) - snap(point) : half - point;
  }
}
