package dev.pekoe.graphics.internal;

import static dev.pekoe.graphics.internal.Projection.snap;

import dev.pekoe.math.Maths;

/** Where an image goes on a canvas. An upright one has its edges moved to whole pixels. */
public final class ImageQuad {
  /** Its middle. */
  public double x;

  public double y;

  /** Its size before it is turned. */
  public double width;

  public double height;
  public double cos;
  public double sin;
  public boolean upright;
  private boolean snaps;

  /** Sets the angle, which comes first, and whether the transform {@link Projection#snaps}. */
  public ImageQuad turn(double angle, boolean snaps) {
    this.snaps = snaps;
    upright = angle == 0 || Projection.isUpright(angle);
    cos = angle == 0 ? 1 : upright ? snap(Maths.cos(angle)) : Maths.cos(angle);
    sin = angle == 0 ? 0 : upright ? snap(Maths.sin(angle)) : Maths.sin(angle);
    return this;
  }

  /** Sets the middle and the size. What is thinner than a pixel is left as it is, to stay faint. */
  public ImageQuad place(double x, double y, double width, double height) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    if (snaps && upright && width >= 1 && height >= 1) {
      double halfAcross = (cos == 0 ? height : width) / 2;
      double halfDown = (cos == 0 ? width : height) / 2;
      double across = snap(x + halfAcross) - snap(x - halfAcross);
      double down = snap(y + halfDown) - snap(y - halfDown);
      this.x = snap(x - halfAcross) + across / 2;
      this.y = snap(y - halfDown) + down / 2;
      this.width = cos == 0 ? down : across;
      this.height = cos == 0 ? across : down;
    }
    return this;
  }
}
