package dev.pekoe.graphics.internal;

import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/**
 * Turns the units of a drawing into the pixels of a canvas.
 *
 * <p>Whatever is upright has each edge put on a whole pixel, so that two things which share an edge
 * leave no seam. The edge and the view's offset are rounded apart, so a still thing keeps its size
 * as the camera moves.
 *
 * <p>The caller applies the scale and the offset. What those cannot express, such as a turn, is
 * left in a {@link #matrix}, which the surface applies to every draw.
 */
public final class Projection {
  /** Far above rounding error, so that two ways to work out one edge fall on the same side. */
  private static final double SLACK = 1e-6;

  public Viewport viewport = new Viewport(1, 1, 1, 1);

  /** Pixels to a unit. */
  public double scale;

  /** The point at the middle of the view. */
  public double middleX;

  public double middleY;

  /** The pixel that (0, 0) falls on. */
  public double offsetX;

  public double offsetY;

  /** What pixel art has rounded off the offset. */
  public double roundedX;

  public double roundedY;

  /** From the pixels that a surface is given to those of its canvas. Null if they are the same. */
  public @Nullable Matrix matrix;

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
    look(x, y, zoom, viewport.pixelWidth() / 2.0, viewport.pixelHeight() / 2.0);
  }

  /** The same, with the middle of a view in place of the canvas's. */
  public void look(double x, double y, double zoom, double pixelX, double pixelY) {
    matrix = null;
    middleX = x;
    middleY = y;
    scale = viewport.pixelWidth() / viewport.width() * zoom;
    offsetX = offset(pixelX, x * scale);
    offsetY = offset(pixelY, y * scale);
    roundedX = pixelX - x * scale - offsetX;
    roundedY = pixelY - y * scale - offsetY;
  }

  /** Moves the origin, by a distance in the present units. */
  public void translate(double x, double y) {
    offsetX = toX(x);
    offsetY = toY(y);
  }

  /** Turns what follows clockwise about a pixel. */
  public void rotateAbout(double x, double y, double angle) {
    if (angle != 0) {
      double cos = Maths.cos(angle);
      double sin = Maths.sin(angle);
      prepend(Matrix.about(x, y, cos, sin, -sin, cos));
    }
  }

  /** Stretches what follows about the origin. The scale takes all of it that it can. */
  public void stretch(double across, double down) {
    double even = across == 0 || down == 0 ? 1 : Math.max(Math.abs(across), Math.abs(down));
    scale *= even;
    if (across != even || down != even) {
      prepend(Matrix.about(offsetX, offsetY, across / even, 0, 0, down / even));
    }
  }

  /** Whether a whole pixel of a surface is one of its canvas, so that snapping is worth while. */
  public boolean snaps() {
    return matrix == null || matrix.keepsGrid();
  }

  /** All of it, from units to the canvas. */
  public Matrix toMatrix() {
    Matrix plain = new Matrix(scale, 0, 0, scale, offsetX, offsetY);
    return matrix == null ? plain : matrix.snapped().after(plain);
  }

  public double toX(double x) {
    return x * scale + offsetX;
  }

  public double toY(double y) {
    return y * scale + offsetY;
  }

  /** The same as {@link #toX}, for something whose edges will be snapped. */
  public double uprightX(double x) {
    return x * scale + (snaps() ? snap(offsetX) : offsetX);
  }

  public double uprightY(double y) {
    return y * scale + (snaps() ? snap(offsetY) : offsetY);
  }

  void copy(Projection from) {
    viewport = from.viewport;
    scale = from.scale;
    middleX = from.middleX;
    middleY = from.middleY;
    offsetX = from.offsetX;
    offsetY = from.offsetY;
    roundedX = from.roundedX;
    roundedY = from.roundedY;
    matrix = from.matrix;
  }

  private void prepend(Matrix first) {
    matrix = matrix == null ? first : matrix.after(first);
  }

  private double offset(double half, double point) {
    return viewport.pixelArt() ? snap(half) - snap(point) : half - point;
  }
}
