package dev.pekoe.web.internal.assets;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.ImageQuad;
import dev.pekoe.web.internal.dom.Dom;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** An image, and the point of it that is put at a sprite's position, as shares of its size. */
public final class Texture {
  public final CanvasImageSource image;
  public final int width;
  public final int height;
  public final double pivotX;
  public final double pivotY;
  private final int halfWidth;
  private final int halfHeight;
  private @Nullable Texture half;

  public Texture(CanvasImageSource image, int width, int height, double pivotX, double pivotY) {
    this.image = image;
    this.width = width;
    this.height = height;
    this.pivotX = pivotX;
    this.pivotY = pivotY;
    halfWidth = width / 2;
    halfHeight = height / 2;
  }

  /** Fills a box, with the flips of {@link DrawState}. True if it changed the transform. */
  public boolean draw(CanvasRenderingContext2D context, ImageQuad box, int flips, boolean smooth) {
    boolean swapped = (flips & DrawState.FLIP_DIAGONAL) != 0;
    double across = swapped ? box.height : box.width;
    double down = swapped ? box.width : box.height;
    CanvasImageSource source = smooth ? reducedFor(across, down).image : image;
    if (flips == 0 && box.upright && box.cos == 1) {
      context.drawImage(source, box.x - across / 2, box.y - down / 2, across, down);
      return false;
    }
    double x = (flips & DrawState.FLIP_ACROSS) == 0 ? 1 : -1;
    double y = (flips & DrawState.FLIP_DOWN) == 0 ? 1 : -1;
    if (swapped) {
      context.transform(-y * box.sin, y * box.cos, x * box.cos, x * box.sin, box.x, box.y);
    } else {
      context.transform(x * box.cos, x * box.sin, -y * box.sin, y * box.cos, box.x, box.y);
    }
    context.drawImage(source, -across / 2, -down / 2, across, down);
    return true;
  }

  /** Gives its memory back. It must not be drawn again. */
  public void dispose() {
    Bitmaps.close(image);
    if (half != null) {
      half.dispose();
    }
  }

  /**
   * The image, halved for as long as it still has this many pixels each way. Shrinking by more than
   * half skips pixels, and a canvas's own cure for that doubles the cost of each draw.
   */
  public Texture reducedFor(double width, double height) {
    boolean halfIsEnough =
        halfWidth >= Math.max(1, Math.abs(width)) && halfHeight >= Math.max(1, Math.abs(height));
    if (!halfIsEnough) {
      return this;
    }
    if (half == null) {
      HTMLCanvasElement canvas = Bitmaps.scratch(halfWidth, halfHeight);
      Dom.context(canvas).drawImage(image, 0, 0, halfWidth, halfHeight);
      half = new Texture(Bitmaps.finish(canvas), halfWidth, halfHeight, pivotX, pivotY);
    }
    return half.reducedFor(width, height);
  }
}
