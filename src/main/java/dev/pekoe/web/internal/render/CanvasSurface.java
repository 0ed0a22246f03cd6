package dev.pekoe.web.internal.render;

import dev.pekoe.graphics.internal.Easel;
import dev.pekoe.graphics.internal.PixelBox;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.math.Maths;
import dev.pekoe.web.internal.assets.Bitmaps;
import dev.pekoe.web.internal.assets.Library;
import dev.pekoe.web.internal.assets.Picture;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Draws on a canvas. It sets each piece of context state only when that changes. */
public final class CanvasSurface implements Surface {
  private static final int NO_COLOR = Integer.MIN_VALUE;

  private final HTMLCanvasElement canvas;
  private final CanvasRenderingContext2D context;
  private final Library library;
  private final PixelBridge bridge = new PixelBridge();
  private final PixelBox box = new PixelBox();
  private Backdrop backdrop = new Backdrop(bridge, true);
  private Stamps stamps = new Stamps(true);
  private @Nullable Easel easel;
  private boolean smooth = true;
  private int flips;
  private @Nullable HTMLCanvasElement offscreen;
  private int libraryEdition;
  private int fill = NO_COLOR;
  private int stroke = NO_COLOR;
  private double alpha;
  private boolean glowing;
  private boolean inCrowd;
  private String fontKey = "";
  private int fontSize;

  CanvasSurface(HTMLCanvasElement canvas, Library library) {
    this.canvas = canvas;
    this.library = library;
    context = opaqueContext(canvas);
  }

  /** Resizing a canvas resets its context, and so can a lost GPU, so each frame sets it up. */
  void startFrame(boolean smooth) {
    if (libraryEdition != library.edition() || smooth != this.smooth) {
      this.smooth = smooth;
      libraryEdition = library.edition();
      stamps = new Stamps(smooth);
      backdrop = new Backdrop(bridge, smooth);
      easel = null;
      offscreen = null;
    }
    fill = NO_COLOR;
    stroke = NO_COLOR;
    alpha = Double.NaN;
    glowing = false;
    fontSize = 0;
    configure(Bitmaps.smoothed(context, smooth));
  }

  @Override
  public void alpha(double alpha) {
    if (alpha != this.alpha) {
      this.alpha = alpha;
      context.setGlobalAlpha(alpha);
    }
  }

  @Override
  public void rectangle(double left, double top, double width, double height, int color) {
    fillWith(color);
    context.fillRect(left, top, width, height);
  }

  @Override
  public void circle(double x, double y, double radius, double thickness, int color) {
    context.beginPath();
    context.arc(x, y, radius, 0, Maths.TAU);
    if (thickness > 0) {
      strokeWith(color, thickness);
    } else {
      fillWith(color);
      context.fill();
    }
  }

  @Override
  public void arc(
      double x, double y, double radius, double thickness, double from, double to, int color) {
    context.beginPath();
    context.arc(x, y, radius, from, to);
    strokeWith(color, thickness);
  }

  @Override
  public void crowd(boolean on) {
    inCrowd = on;
    if (on) {
      stamps.suit(canvas.getWidth());
    }
  }

  @Override
  public void glow(boolean on) {
    if (on != glowing) {
      glowing = on;
      context.setGlobalCompositeOperation(on ? "lighter" : "source-over");
    }
  }

  @Override
  public void font(String key) {
    fontSize = key.equals(fontKey) ? fontSize : 0;
    fontKey = key;
  }

  @Override
  public boolean backdrop(String key) {
    CanvasImageSource image = library.image(key);
    if (image != null) {
      context.drawImage(backdrop.canvas(image, canvas.getWidth(), canvas.getHeight()), 0, 0);
    }
    return image != null;
  }

  @Override
  public int @Nullable [] backdropPixels(String key, int width, int height) {
    CanvasImageSource image = library.image(key);
    return image == null ? null : backdrop.pixels(image, width, height);
  }

  @Override
  public void line(
      double fromX, double fromY, double toX, double toY, double thickness, int color) {
    context.beginPath();
    context.moveTo(fromX, fromY);
    context.lineTo(toX, toY);
    strokeWith(color, thickness);
  }

  @Override
  public void text(String text, double x, double y, double size, Anchor anchor, int color) {
    fillWith(color);
    sizeFont(size);
    context.setTextAlign(
        anchor == Anchor.LEFT ? "left" : anchor == Anchor.CENTER ? "center" : "right");
    context.fillText(text, x, y);
  }

  @Override
  public double textWidth(String text, double size) {
    sizeFont(size);
    return context.measureText(text).getWidth();
  }

  private void sizeFont(double size) {
    // Whole sizes, since each new one has its letters rasterised afresh.
    int pixels = Math.max(1, Maths.round(size));
    if (pixels != fontSize) {
      fontSize = pixels;
      setFont(context, pixels, fontKey);
    }
  }

  @Override
  public boolean image(String key, double x, double y, double width, double height, double angle) {
    Picture picture = library.picture(key);
    if (picture == null) {
      return false;
    }
    double across = (0.5 - picture.pivotX) * ((flips & Easel.ACROSS) == 0 ? width : -width);
    double down = (0.5 - picture.pivotY) * ((flips & Easel.DOWN) == 0 ? height : -height);
    box.turn(angle);
    box.place(
        x + across * box.cos - down * box.sin,
        y + across * box.sin + down * box.cos,
        Math.abs(width),
        Math.abs(height));
    if (!(inCrowd && flips == 0 && stamps.draw(context, picture, box, angle))) {
      picture.draw(context, box, flips, smooth);
    }
    return true;
  }

  @Override
  public void mirror(boolean across, boolean down) {
    flips = (across ? Easel.ACROSS : 0) | (down ? Easel.DOWN : 0);
  }

  @Override
  public Easel easel() {
    if (easel == null) {
      easel = new CanvasEasel(context, library, smooth);
    }
    return easel;
  }

  @Override
  public void pixels(int[] pixels, int width, int height, boolean opaque) {
    ImageData data = bridge.toImageData(pixels, width, height);
    if (opaque && width == canvas.getWidth() && height == canvas.getHeight()) {
      context.putImageData(data, 0, 0);
      return;
    }
    // Putting pixels erases what is under them, so these go by way of a second canvas.
    if (offscreen == null || offscreen.getWidth() != width || offscreen.getHeight() != height) {
      offscreen = Dom.canvas(width, height);
    }
    Dom.context(offscreen).putImageData(data, 0, 0);
    context.drawImage(offscreen, 0, 0, canvas.getWidth(), canvas.getHeight());
  }

  private void fillWith(int color) {
    if (color != fill) {
      fill = color;
      setFill(context, Browser.css(color));
    }
  }

  private void strokeWith(int color, double thickness) {
    if (color != stroke) {
      stroke = color;
      setStroke(context, Browser.css(color));
    }
    context.setLineWidth(thickness);
    context.stroke();
  }

  @JSBody(params = "canvas", script = "return canvas.getContext('2d', {alpha: false});")
  static native CanvasRenderingContext2D opaqueContext(HTMLCanvasElement canvas);

  @JSBody(
      params = "context",
      script =
          "Object.assign(context, {lineCap: 'round', textBaseline: 'middle',"
              + " globalCompositeOperation: 'source-over'});")
  private static native void configure(CanvasRenderingContext2D context);

  @JSBody(
      params = {"context", "color"},
      script = "context.fillStyle = color;")
  private static native void setFill(CanvasRenderingContext2D context, JSString color);

  @JSBody(
      params = {"context", "color"},
      script = "context.strokeStyle = color;")
  private static native void setStroke(CanvasRenderingContext2D context, JSString color);

  @JSBody(
      params = {"context", "size", "key"},
      script =
          "context.font = '700 ' + size + 'px ' + 'pekoe-' + key.replace(/\\W/g, '-') + ',"
              + " system-ui, sans-serif';")
  private static native void setFont(CanvasRenderingContext2D context, int size, String key);
}
