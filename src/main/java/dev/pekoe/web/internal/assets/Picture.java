package dev.pekoe.web.internal.assets;

import dev.pekoe.web.internal.dom.Dom;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** An image, and the point of it that is put at a sprite's position, as shares of its size. */
public final class Picture {
  public final CanvasImageSource image;
  public final double pivotX;
  public final double pivotY;
  private final int halfWidth;
  private final int halfHeight;
  private @Nullable Picture half;

  Picture(CanvasImageSource image, int width, int height, double pivotX, double pivotY) {
    this.image = image;
    this.pivotX = pivotX;
    this.pivotY = pivotY;
    halfWidth = width / 2;
    halfHeight = height / 2;
  }

  /**
   * The image, halved for as long as it still has this many pixels each way. Shrinking by more than
   * half skips pixels, and a canvas's own cure for that doubles the cost of each draw.
   */
  public CanvasImageSource reducedFor(double width, double height) {
    boolean halfIsEnough =
        halfWidth >= Math.max(1, Math.abs(width)) && halfHeight >= Math.max(1, Math.abs(height));
    if (!halfIsEnough) {
      return image;
    }
    if (half == null) {
      HTMLCanvasElement canvas = Bitmaps.scratch(halfWidth, halfHeight);
      Dom.context(canvas).drawImage(image, 0, 0, halfWidth, halfHeight);
      half = new Picture(Bitmaps.finish(canvas), halfWidth, halfHeight, pivotX, pivotY);
    }
    return half.reducedFor(width, height);
  }
}
