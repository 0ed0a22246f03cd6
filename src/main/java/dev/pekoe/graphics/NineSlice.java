package dev.pekoe.graphics;

import static dev.pekoe.graphics.internal.Projection.snap;

import dev.pekoe.assets.AssetManager;
import dev.pekoe.graphics.internal.Arguments;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.ImagePart;
import dev.pekoe.graphics.internal.Projection;

/**
 * A panel of any size from one small image. Its corners keep their size, and its edges and middle
 * stretch.
 *
 * @param key an image, a frame of a sheet, or an animation
 * @param left the width of the image's left border, in its pixels
 * @param top the height of its top border
 * @param right the width of its right border
 * @param bottom the height of its bottom border
 * @param scale the units that a pixel of the border takes up
 */
public record NineSlice(
    String key, double left, double top, double right, double bottom, double scale) {
  /** Pieces that are off the grid of pixels overlap by this many, or a seam would show. */
  private static final double OVERLAP = 0.5;

  /** Throws unless the numbers are finite, and 0 or more. */
  public NineSlice {
    for (double border : new double[] {left, top, right, bottom}) {
      Arguments.size("A NineSlice", "border", border);
    }
    Arguments.size("A NineSlice", "scale", scale);
  }

  /** A panel with the same border on every side. */
  public NineSlice(String key, double border) {
    this(key, border, border, border, border, 1);
  }

  /** Returns a copy whose border is drawn this many times as thick. */
  public NineSlice enlarged(double times) {
    return new NineSlice(key, left, top, right, bottom, scale * times);
  }

  /**
   * Draws the panel in a box that is centred on (x, y). If the box is too small for the corners,
   * they shrink.
   */
  public void draw(Graphics graphics, double x, double y, double width, double height) {
    Arguments.box("A NineSlice", x, y, width, height);
    String frame = graphics.imageNow(key);
    AssetManager.Size size = graphics.assets.size(frame);
    if (graphics.assets.isLoaded(frame)) {
      requireRoom(left, right, size.width(), "wide");
      requireRoom(top, bottom, size.height(), "high");
    }
    double[] us = {0, left / size.width(), 1 - right / size.width(), 1};
    double[] vs = {0, top / size.height(), 1 - bottom / size.height(), 1};
    double fit = Math.min(fit(width, left + right), fit(height, top + bottom));
    Projection view = graphics.drawState().transform;
    SnappedRect box = SnappedRect.of(view, x, y, width, height);
    double[] xs = cuts(box.left(), box.across(), left * fit, right * fit, view);
    double[] ys = cuts(box.top(), box.down(), top * fit, bottom * fit, view);
    double overlap = view.snaps() ? 0 : OVERLAP;
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        double across = xs[column + 1] - xs[column];
        double down = ys[row + 1] - ys[row];
        double wider = column == 1 ? overlap : 0;
        double higher = row == 1 ? overlap : 0;
        ImagePart part = new ImagePart(frame, us[column], vs[row], us[column + 1], vs[row + 1]);
        if (across > 0
            && down > 0
            && !graphics
                .surface()
                .part(
                    part,
                    xs[column] - wider,
                    ys[row] - higher,
                    across + 2 * wider,
                    down + 2 * higher)) {
          graphics.box(x, y, width, height, DrawState.PLACEHOLDER);
          return;
        }
      }
    }
  }

  private double fit(double room, double borders) {
    return borders * scale > room ? room / borders : scale;
  }

  /** The four lines that cut one side of the panel, in pixels. */
  private static double[] cuts(
      double start, double length, double first, double last, Projection view) {
    double before = view.snaps() ? snap(first * view.scale) : first * view.scale;
    double after = view.snaps() ? snap(last * view.scale) : last * view.scale;
    double inner = start + Math.min(before, length);
    return new double[] {start, inner, Math.max(inner, start + length - after), start + length};
  }

  private void requireRoom(double first, double last, double length, String direction) {
    if (first + last >= length) {
      throw new IllegalArgumentException(
          "Borders of "
              + first
              + " and "
              + last
              + " leave no middle in "
              + key
              + ", which is "
              + length
              + " "
              + direction);
    }
  }
}
