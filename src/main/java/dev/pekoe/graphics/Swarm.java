package dev.pekoe.graphics;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Matrix;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/**
 * Many circles, drawn together. A canvas takes microseconds for each circle, so large numbers of
 * them are stamped into a pixel buffer and handed over as one image.
 */
public final class Swarm {
  /** Up to this many on screen, separate circles cost less than passing a whole buffer. */
  private static final int FEW = 600;

  private final DotRasterizer buffer = new DotRasterizer();
  private final double[] first = new double[3 * FEW];
  private final int[] firstColors = new int[FEW];
  private Viewport viewport = new Viewport(1, 1, 1, 1);
  private DrawState.Clip clip = new DrawState.Clip(0, 0, 1, 1, false);
  private double scale;
  private double offsetX;
  private double offsetY;

  /** Applied here, since a buffer of pixels cannot be turned. Dots stay round. */
  private @Nullable Matrix matrix;

  private double radiusScale;

  private int count;
  Display display = Display.FULL;

  Swarm() {}

  /** Adds an opaque circle, over those before it. */
  public void dot(double x, double y, double radius, int color) {
    add(x, y, radius, 0xff000000 | color);
  }

  /** Adds a circle with an opacity from 0 to 1. */
  public void dot(double x, double y, double radius, int color, double alpha) {
    add(x, y, radius, Maths.round(Maths.clamp(alpha, 0, 1) * 255) << 24 | (color & 0xffffff));
  }

  private void add(double worldX, double worldY, double worldRadius, int argb) {
    double x = worldX * scale + offsetX;
    double y = worldY * scale + offsetY;
    double radius = worldRadius * radiusScale;
    if (matrix != null) {
      double before = x;
      x = matrix.toX(before, y);
      y = matrix.toY(before, y);
    }
    if (!(radius > 0
        && x + radius > clip.left()
        && y + radius > clip.top()
        && x - radius < clip.right()
        && y - radius < clip.bottom())) {
      return;
    }
    if (count < FEW) {
      first[3 * count] = x;
      first[3 * count + 1] = y;
      first[3 * count + 2] = radius;
      firstColors[count] = argb;
    } else {
      if (count == FEW) {
        changeOver();
      }
      buffer.add(x - clip.left(), y - clip.top(), radius, argb);
    }
    count++;
  }

  private void changeOver() {
    buffer.start(
        Math.max(1, Maths.round(clip.right() - clip.left())),
        Math.max(1, Maths.round(clip.bottom() - clip.top())));
    for (int i = 0; i < FEW; i++) {
      buffer.add(
          first[3 * i] - clip.left(),
          first[3 * i + 1] - clip.top(),
          first[3 * i + 2],
          firstColors[i]);
    }
  }

  void start(DrawState state) {
    Projection view = state.transform;
    clip = state.clip;
    viewport = view.viewport;
    scale = view.scale;
    offsetX = view.offsetX;
    offsetY = view.offsetY;
    matrix = view.matrix;
    radiusScale = matrix == null ? scale : scale * Math.sqrt(Math.abs(matrix.determinant()));
    count = 0;
  }

  boolean isFew() {
    return count <= FEW;
  }

  void drawOneByOne(Surface surface, DrawState state) {
    double alpha = state.alpha;
    for (int i = 0; i < count; i++) {
      state.alpha = alpha * (firstColors[i] >>> 24) / 255;
      int color = firstColors[i] & 0xffffff;
      if (viewport.pixelArt()) {
        drawSquare(surface, first[3 * i], first[3 * i + 1], first[3 * i + 2], color);
      } else {
        surface.arc(first[3 * i], first[3 * i + 1], first[3 * i + 2], 0, 0, Maths.TAU, color);
      }
    }
    state.alpha = alpha;
  }

  /** A circle's soft edge would be out of place, so a dot is a whole number of the art's pixels. */
  private void drawSquare(Surface surface, double x, double y, double radius, int color) {
    double unit = Math.max(1, viewport.pixelWidth() / viewport.width());
    double side = unit * Math.max(1, Projection.snap(2 * radius / unit));
    surface.rectangle(
        Projection.snap(x - side / 2), Projection.snap(y - side / 2), side, side, color);
  }

  /** The background is ARGB: opaque if the swarm is to paint it too, and otherwise 0. */
  void drawAsPixels(Surface surface, int background, @Nullable String backdrop) {
    buffer.drawOn(surface, background, backdrop);
  }
}
