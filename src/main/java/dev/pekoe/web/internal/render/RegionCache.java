package dev.pekoe.web.internal.render;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.FrameCache;
import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.math.Maths;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.assets.Bitmaps;
import dev.pekoe.web.internal.assets.Texture;
import dev.pekoe.web.internal.dom.Dom;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Uint8ClampedArray;

/**
 * Regions of images, each cut out and tinted when it is first needed. A browser that scales part of
 * an image may blend in the pixels beside it.
 */
final class RegionCache {
  /** In pixels: 32 MB, or 2,048 small tiles. */
  private static final int BUDGET = 8 << 20;

  private static final int LEAST_COST = 64 * 64;

  private record Key(ImageRegion region, int tint) {}

  private final AssetCache library;
  private final FrameCache<Key, Texture> textures = new FrameCache<>(BUDGET);

  RegionCache(AssetCache library) {
    this.library = library;
  }

  /** Null if the image has not loaded. */
  @Nullable Texture get(ImageRegion region, int tint, int frame) {
    Key key = new Key(region, tint);
    Texture cut = textures.get(key, frame);
    Texture whole = cut == null ? library.picture(region.image()) : null;
    if (whole != null) {
      // A drawing has more than one pixel to a unit.
      double density = whole.width / library.manager.size(region.image()).width();
      int width = Maths.round(density * region.width());
      int height = Maths.round(density * region.height());
      HTMLCanvasElement canvas = Bitmaps.scratch(width, height);
      Dom.context(canvas).drawImage(whole.image, -density * region.left(), -density * region.top());
      if (tint != DrawState.NO_TINT) {
        multiply(Dom.context(canvas), width, height, tint);
      }
      cut = new Texture(Bitmaps.finish(canvas), width, height, 0.5, 0.5);
      textures.put(key, cut, Math.max(LEAST_COST, width * height));
    }
    return cut;
  }

  /** A canvas's own way to multiply would lighten the pixels that are partly clear. */
  private static void multiply(CanvasRenderingContext2D context, int width, int height, int tint) {
    ImageData pixels = context.getImageData(0, 0, width, height);
    Uint8ClampedArray bytes = pixels.getData();
    for (int at = 0; at < 4 * width * height; at += 4) {
      for (int channel = 0; channel < 3; channel++) {
        int share = (tint >> (16 - 8 * channel)) & 255;
        bytes.set(at + channel, (bytes.get(at + channel) * share + 127) / 255);
      }
    }
    context.putImageData(pixels, 0, 0);
  }
}
