package dev.pekoe.web.internal.render;

import dev.pekoe.graphics.internal.Brush;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.ImagePart;
import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.graphics.internal.PathData;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.assets.Bitmaps;
import dev.pekoe.web.internal.assets.Texture;
import dev.pekoe.web.internal.dom.Dom;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Draws on the page's canvas, or for a while on a render target. */
public final class CanvasSurface implements Surface {
  private final HTMLCanvasElement canvas;
  private final AssetCache library;
  private final PixelTransfer transfer = new PixelTransfer();
  private final ImagePainter images = new ImagePainter();
  private CanvasContext target;
  private DrawState state = new DrawState();
  private BackdropCache backdrop = new BackdropCache(transfer, true);

  /** Made when first needed, so that a game with no maps carries none of its code. */
  private @Nullable RegionCache regions;

  private @Nullable HTMLCanvasElement offscreen;
  private @Nullable HTMLCanvasElement blocks;
  private boolean smooth = true;
  private int libraryEdition;
  private int canvasWidth;
  private int frame;

  CanvasSurface(HTMLCanvasElement canvas, AssetCache library) {
    this.canvas = canvas;
    this.library = library;
    target = new CanvasContext(opaqueContext(canvas));
  }

  void startFrame(boolean smooth) {
    boolean outdated = libraryEdition != library.edition() || smooth != this.smooth;
    if (outdated) {
      this.smooth = smooth;
      libraryEdition = library.edition();
      backdrop = new BackdropCache(transfer, smooth);
      regions = null;
    }
    if (outdated || canvasWidth != canvas.getWidth()) {
      // Sprites' sizes change with the canvas, and the old ones would never be used again.
      canvasWidth = canvas.getWidth();
      offscreen = null;
      blocks = null;
      images.restart(smooth);
    }
    frame++;
    target.setUp(smooth);
  }

  @Override
  public void use(DrawState state) {
    this.state = state;
  }

  @Override
  public void rectangle(double left, double top, double width, double height, int color) {
    target.filling(state, color).fillRect(left, top, width, height);
  }

  @Override
  public void arc(
      double x, double y, double radius, double thickness, double from, double to, int color) {
    CanvasRenderingContext2D context = target.in(state);
    context.beginPath();
    context.arc(x, y, radius, from, to);
    if (thickness > 0) {
      target.stroking(color, thickness).stroke();
    } else {
      target.filling(state, color).fill();
    }
  }

  @Override
  public void line(
      double fromX, double fromY, double toX, double toY, double thickness, int color) {
    CanvasRenderingContext2D context = target.in(state);
    context.beginPath();
    context.moveTo(fromX, fromY);
    context.lineTo(toX, toY);
    target.stroking(color, thickness).stroke();
  }

  @Override
  public void path(PathData path, double thickness, Brush brush) {
    PathPainter.draw(target, state, path, thickness, brush, library);
  }

  @Override
  public void text(String text, double x, double y, double size, double share, int color) {
    target.filling(state, color).setTextAlign(alignOf(share));
    target.inFont(state.font, size).fillText(text, x, y);
  }

  @Override
  public void textOutline(
      String text, double x, double y, double size, double share, double thickness, int color) {
    target.in(state).setTextAlign(alignOf(share));
    target.inFont(state.font, size);
    target.stroking(color, thickness).strokeText(text, x, y);
  }

  private static String alignOf(double share) {
    return share == 0 ? "left" : share < 1 ? "center" : "right";
  }

  @Override
  public double textWidth(String text, double size) {
    return target.inFont(state.font, size).measureText(text).getWidth();
  }

  @Override
  public boolean backdrop(String key) {
    CanvasImageSource image = library.image(key);
    if (image != null) {
      target
          .in(state)
          .drawImage(backdrop.canvas(image, canvas.getWidth(), canvas.getHeight()), 0, 0);
    }
    return image != null;
  }

  @Override
  public int @Nullable [] backdropPixels(String key, int width, int height) {
    CanvasImageSource image = library.image(key);
    return image == null ? null : backdrop.pixels(image, width, height);
  }

  @Override
  public boolean image(String key, double x, double y, double width, double height, double angle) {
    Texture texture = library.picture(key);
    return texture != null
        && draw(images.tinted(texture, state, width, height), x, y, width, height, angle);
  }

  @Override
  public boolean part(ImagePart part, double left, double top, double width, double height) {
    Texture whole = library.picture(part.image());
    if (whole != null) {
      images.drawPart(target, state, whole, part, left, top, width, height);
    }
    return whole != null;
  }

  @Override
  public void enableTints() {
    images.enableTints();
  }

  @Override
  public boolean region(
      ImageRegion region, double x, double y, double width, double height, double angle) {
    return draw(regions().get(region, state.tint, frame), x, y, width, height, angle);
  }

  private boolean draw(
      @Nullable Texture texture, double x, double y, double width, double height, double angle) {
    if (texture == null) {
      return false;
    }
    images.draw(target, state, texture, x, y, width, height, angle, frame);
    return true;
  }

  @Override
  public RenderTarget render(int width, int height, Runnable drawing) {
    HTMLCanvasElement scratch = Bitmaps.scratch(width, height);
    drawOn(new CanvasContext(Dom.context(scratch)), drawing);
    CanvasImageSource image = Bitmaps.finish(scratch);
    Texture texture = new Texture(image, width, height, 0.5, 0.5);
    return new RenderTarget() {
      @Override
      public void draw(double left, double top) {
        target.in(state).drawImage(image, left, top);
      }

      @Override
      public void draw(double left, double top, double across, double down) {
        target.in(state).drawImage(image, left, top, across, down);
      }

      @Override
      public void image(double x, double y, double across, double down, double angle) {
        CanvasSurface.this.draw(
            images.tinted(texture, state, across, down), x, y, across, down, angle);
      }

      @Override
      public void dispose() {
        texture.dispose();
      }
    };
  }

  private void drawOn(CanvasContext inner, Runnable drawing) {
    CanvasContext outer = target;
    target = inner;
    target.setUp(smooth);
    try {
      drawing.run();
    } finally {
      target = outer;
    }
  }

  /** Render targets are made of regions, and so go out of date with them. */
  @Override
  public Object generation() {
    return regions();
  }

  private RegionCache regions() {
    if (regions == null) {
      regions = new RegionCache(library);
    }
    return regions;
  }

  @Override
  public void pixels(int[] pixels, int width, int height, boolean opaque) {
    ImageData data = transfer.toImageData(pixels, width, height);
    if (opaque && width == canvas.getWidth() && height == canvas.getHeight()) {
      target.in(state).putImageData(data, 0, 0);
      return;
    }
    DrawState.Clip box = state.clip;
    offscreen = holding(data, offscreen);
    target
        .in(state)
        .drawImage(
            offscreen,
            0,
            0,
            width,
            height,
            box.left(),
            box.top(),
            box.right() - box.left(),
            box.bottom() - box.top());
  }

  @Override
  public void blocks(int[] pixels, int width, int height, double left, double top, double side) {
    blocks = holding(transfer.toImageData(pixels, width, height), blocks);
    Bitmaps.smoothed(target.in(state), false)
        .drawImage(blocks, 0, 0, width, height, left, top, width * side, height * side);
    Bitmaps.smoothed(target.in(state), smooth);
  }

  /**
   * Putting pixels erases what is under them, so they go by way of a second canvas. It only grows,
   * since views of two sizes take turns with it.
   */
  private static HTMLCanvasElement holding(ImageData data, @Nullable HTMLCanvasElement old) {
    HTMLCanvasElement sheet = old == null ? Dom.canvas(1, 1) : old;
    if (sheet.getWidth() < data.getWidth() || sheet.getHeight() < data.getHeight()) {
      sheet.setWidth(Math.max(sheet.getWidth(), data.getWidth()));
      sheet.setHeight(Math.max(sheet.getHeight(), data.getHeight()));
    }
    Dom.context(sheet).putImageData(data, 0, 0);
    return sheet;
  }

  @JSBody(params = "canvas", script = "return canvas.getContext('2d', {alpha: false});")
  static native CanvasRenderingContext2D opaqueContext(HTMLCanvasElement canvas);
}
