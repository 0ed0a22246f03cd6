package dev.pekoe.web.internal.render;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.LruCache;
import dev.pekoe.math.Maths;
import dev.pekoe.web.internal.assets.Bitmaps;
import dev.pekoe.web.internal.assets.Texture;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * Tinted and whitened copies of images, so that a tinted draw costs what a plain one does.
 *
 * <p>A canvas's own way to multiply lightens the pixels that are partly clear. So an opaque copy is
 * multiplied, and is then cut to the image's alpha. No pixel is read back, which would stall a GPU.
 */
final class TintCache {
  /** In pixels: 32 MB, or 8,192 small images. */
  private static final int BUDGET = 8 << 20;

  private static final int LEAST_COST = 32 * 32;

  /** In place of a look: the image's opaque copy. */
  private static final int OPAQUE = 0xffffff;

  /** Each time that an image is drawn over itself, the share that shows through it is squared. */
  private static final int DOUBLINGS = 8;

  /** One is changed for each look-up, which then allocates nothing. */
  private static final class Key {
    @Nullable Texture image;

    /** The flash, from 0 to 255, over the tint's three bytes. */
    int look;

    Key set(Texture image, int look) {
      this.image = image;
      this.look = look;
      return this;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The library holds one texture for each image.
    public boolean equals(Object other) {
      return other instanceof Key key && key.image == image && key.look == look;
    }

    @Override
    public int hashCode() {
      int mixed = (System.identityHashCode(image) + look) * 0x9e3779b1;
      return mixed ^ (mixed >>> 16);
    }
  }

  private final LruCache<Key, Texture> copies = new LruCache<>(BUDGET, Texture::dispose);
  private final Key sought = new Key();
  private @Nullable HTMLCanvasElement scratch;

  /** The image as a state colours it. It is good until the next call. */
  Texture get(Texture image, DrawState state) {
    int look = (Maths.round(255 * state.flash) << 24) | state.tint;
    if (look == DrawState.NO_TINT) {
      return image;
    }
    Texture copy = copies.get(sought.set(image, look));
    return copy != null ? copy : recolor(image, look);
  }

  void clear() {
    copies.clear();
    scratch = null;
  }

  private Texture recolor(Texture image, int look) {
    Texture opaque = opaque(image);
    HTMLCanvasElement canvas = scratchFor(image);
    CanvasRenderingContext2D context = Dom.context(canvas);
    context.drawImage(opaque.image, 0, 0);
    context.setGlobalCompositeOperation("multiply");
    CanvasContext.setFill(context, Browser.css(look));
    context.fillRect(0, 0, image.width, image.height);
    if (look >>> 24 != 0) {
      context.setGlobalCompositeOperation(DrawState.NORMAL);
      context.setGlobalAlpha((look >>> 24) / 255.0);
      CanvasContext.setFill(context, Browser.css(0xffffff));
      context.fillRect(0, 0, image.width, image.height);
      context.setGlobalAlpha(1);
    }
    context.setGlobalCompositeOperation("destination-in");
    context.drawImage(image.image, 0, 0, image.width, image.height);
    context.setGlobalCompositeOperation(DrawState.NORMAL);
    return keep(image, look, canvas);
  }

  private Texture opaque(Texture image) {
    Texture opaque = copies.get(sought.set(image, OPAQUE));
    if (opaque != null) {
      return opaque;
    }
    HTMLCanvasElement canvas = scratchFor(image);
    Dom.context(canvas).drawImage(image.image, 0, 0, image.width, image.height);
    for (int i = 0; i < DOUBLINGS; i++) {
      Dom.context(canvas).drawImage(canvas, 0, 0);
    }
    return keep(image, OPAQUE, canvas);
  }

  private HTMLCanvasElement scratchFor(Texture image) {
    if (scratch == null) {
      scratch = Bitmaps.scratch(image.width, image.height);
    } else if (scratch.getWidth() != image.width || scratch.getHeight() != image.height) {
      scratch.setWidth(image.width);
      scratch.setHeight(image.height);
    }
    return scratch;
  }

  private Texture keep(Texture image, int look, HTMLCanvasElement canvas) {
    CanvasImageSource pixels = Bitmaps.finish(canvas);
    if (Browser.same(pixels, canvas)) {
      // A browser with no bitmaps has kept the canvas itself.
      scratch = null;
    }
    Texture copy = new Texture(pixels, image.width, image.height, image.pivotX, image.pivotY);
    // Were a large image to cost the whole budget, its two copies would evict each other.
    int cost = Math.min(BUDGET / 4, Math.max(LEAST_COST, image.width * image.height));
    copies.put(new Key().set(image, look), copy, cost);
    return copy;
  }
}
