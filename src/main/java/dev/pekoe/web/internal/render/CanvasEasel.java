package dev.pekoe.web.internal.render;

import dev.pekoe.assets.AssetManager;
import dev.pekoe.graphics.internal.Easel;
import dev.pekoe.graphics.internal.Patch;
import dev.pekoe.graphics.internal.PixelBox;
import dev.pekoe.math.Maths;
import dev.pekoe.web.internal.assets.Bitmaps;
import dev.pekoe.web.internal.assets.Library;
import dev.pekoe.web.internal.assets.Picture;
import dev.pekoe.web.internal.dom.Dom;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Uint8ClampedArray;

/**
 * Draws the tiles of maps. Each is cut out into an image of its own when it is first needed, since
 * a browser that scales part of an image may blend in the pixels beside it.
 */
final class CanvasEasel implements Easel {
  private static final int WHITE = 0xffffff;

  private record Cutting(Patch patch, int tint) {}

  private final CanvasRenderingContext2D screen;
  private final Library library;
  private final boolean smooth;
  private final Map<Cutting, Picture> cuttings = new HashMap<>();
  private final PixelBox box = new PixelBox();
  private CanvasRenderingContext2D context;
  private int tint = WHITE;
  private double opacity = 1;

  CanvasEasel(CanvasRenderingContext2D screen, Library library, boolean smooth) {
    this.screen = screen;
    this.library = library;
    this.smooth = smooth;
    context = screen;
  }

  @Override
  public void shade(int tint, double opacity) {
    this.tint = tint;
    this.opacity = opacity;
  }

  @Override
  public boolean draw(
      Patch patch, int flips, double x, double y, double width, double height, double angle) {
    Picture picture = cutting(new Cutting(patch, tint));
    if (picture == null) {
      return false;
    }
    box.turn(angle).place(x, y, width, height);
    if (opacity == 1) {
      picture.draw(context, box, flips, smooth);
    } else {
      double before = context.getGlobalAlpha();
      context.setGlobalAlpha(before * opacity);
      picture.draw(context, box, flips, smooth);
      context.setGlobalAlpha(before);
    }
    return true;
  }

  @Override
  public Kept keep(int side, Runnable drawing) {
    HTMLCanvasElement canvas = Bitmaps.scratch(side, side);
    context = Bitmaps.smoothed(Dom.context(canvas), smooth);
    drawing.run();
    context = screen;
    CanvasImageSource image = Bitmaps.finish(canvas);
    return new Kept() {
      @Override
      public void show(double left, double top) {
        screen.drawImage(image, left, top);
      }

      @Override
      public void drop() {
        close(image);
      }
    };
  }

  private @Nullable Picture cutting(Cutting wanted) {
    Picture cut = cuttings.get(wanted);
    Picture whole = cut == null ? library.picture(wanted.patch().image()) : null;
    if (whole != null) {
      Patch patch = wanted.patch();
      AssetManager.Size size = library.manager.size(patch.image());
      // A drawing has more than one pixel to a unit.
      double density = whole.width / size.width();
      int width = Maths.round(density * patch.width());
      int height = Maths.round(density * patch.height());
      HTMLCanvasElement canvas = Bitmaps.scratch(width, height);
      Dom.context(canvas).drawImage(whole.image, -density * patch.left(), -density * patch.top());
      if (wanted.tint() != WHITE) {
        multiply(Dom.context(canvas), width, height, wanted.tint());
      }
      cut = new Picture(Bitmaps.finish(canvas), width, height, 0.5, 0.5);
      cuttings.put(wanted, cut);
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

  @JSBody(params = "image", script = "if (image.close) image.close();")
  private static native void close(CanvasImageSource image);
}
