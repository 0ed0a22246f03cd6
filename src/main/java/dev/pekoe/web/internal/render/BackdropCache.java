package dev.pekoe.web.internal.render;

import dev.pekoe.web.internal.assets.Bitmaps;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * Keeps a backdrop at the size that it is drawn. Without a GPU, stretching it would take half of
 * each frame.
 */
final class BackdropCache {
  private final PixelTransfer transfer;
  private final boolean smooth;
  private @Nullable CanvasImageSource source;
  private @Nullable HTMLCanvasElement stretched;
  private int[] pixels = new int[0];

  BackdropCache(PixelTransfer transfer, boolean smooth) {
    this.smooth = smooth;
    this.transfer = transfer;
  }

  HTMLCanvasElement canvas(CanvasImageSource image, int width, int height) {
    use(image);
    if (stretched == null || stretched.getWidth() != width || stretched.getHeight() != height) {
      stretched = stretch(image, width, height);
    }
    return stretched;
  }

  int[] pixels(CanvasImageSource image, int width, int height) {
    use(image);
    if (pixels.length != width * height) {
      pixels =
          transfer.toArray(
              Dom.context(stretch(image, width, height)).getImageData(0, 0, width, height));
    }
    return pixels;
  }

  private void use(CanvasImageSource image) {
    if (source == null || !Browser.same(image, source)) {
      source = image;
      stretched = null;
      pixels = new int[0];
    }
  }

  private HTMLCanvasElement stretch(CanvasImageSource image, int width, int height) {
    HTMLCanvasElement canvas = Dom.canvas(width, height);
    Bitmaps.smoothed(CanvasSurface.opaqueContext(canvas), smooth)
        .drawImage(image, 0, 0, width, height);
    return canvas;
  }
}
