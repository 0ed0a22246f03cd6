package dev.pekoe.graphics.internal;

import static dev.pekoe.graphics.internal.Projection.snap;

/** An affine transform, named as a canvas names it: x' = ax + cy + e, and y' = bx + dy + f. */
public record Matrix(double a, double b, double c, double d, double e, double f) {
  private static final double SLACK = 1e-9;

  /** The linear transform (a, b, c, d), with a point that stays where it is. */
  static Matrix about(double x, double y, double a, double b, double c, double d) {
    return new Matrix(a, b, c, d, x - a * x - c * y, y - b * x - d * y);
  }

  public double toX(double x, double y) {
    return a * x + c * y + e;
  }

  public double toY(double x, double y) {
    return b * x + d * y + f;
  }

  /** How far the image of a box reaches from left to right. */
  public double across(double width, double height) {
    return Math.abs(a * width) + Math.abs(c * height);
  }

  public double down(double width, double height) {
    return Math.abs(b * width) + Math.abs(d * height);
  }

  /** What it multiplies areas by. It is negative for a mirror image. */
  public double determinant() {
    return a * d - b * c;
  }

  /** The transform that does {@code first}, and then this. */
  public Matrix after(Matrix first) {
    return new Matrix(
        a * first.a + c * first.b,
        b * first.a + d * first.b,
        a * first.c + c * first.d,
        b * first.c + d * first.d,
        toX(first.e, first.f),
        toY(first.e, first.f));
  }

  /** It must have a {@link #determinant} other than 0. */
  public Matrix inverse() {
    double k = 1 / determinant();
    return new Matrix(k * d, -k * b, -k * c, k * a, k * (c * f - d * e), k * (b * e - a * f));
  }

  /** Whether it only flips and turns by quarters, so that pixels can stay pixels. */
  public boolean keepsGrid() {
    double straight =
        Math.abs(Math.abs(a) - 1) + Math.abs(Math.abs(d) - 1) + Math.abs(b) + Math.abs(c);
    double turned =
        Math.abs(Math.abs(b) - 1) + Math.abs(Math.abs(c) - 1) + Math.abs(a) + Math.abs(d);
    return Math.min(straight, turned) < SLACK;
  }

  /** What a canvas is given: this, on whole pixels if it {@link #keepsGrid}. */
  public Matrix snapped() {
    return keepsGrid() ? new Matrix(snap(a), snap(b), snap(c), snap(d), snap(e), snap(f)) : this;
  }
}
