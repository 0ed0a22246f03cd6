package dev.pekoe.web;

import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Surface;
import dev.pekoe.math.Maths;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.typedarrays.Int32Array;

/** Draws on a canvas. It sets each piece of context state only when that changes. */
final class CanvasSurface implements Surface {
  private static final int NO_COLOR = Integer.MIN_VALUE;

  private final HTMLCanvasElement canvas;
  private final CanvasRenderingContext2D context;
  private final AssetLoader.Library library;
  private @Nullable IntBuffer transfer;
  private @Nullable HTMLCanvasElement offscreen;
  private int fill = NO_COLOR;
  private int stroke = NO_COLOR;
  private double alpha;

  CanvasSurface(HTMLCanvasElement canvas, AssetLoader.Library library) {
    this.canvas = canvas;
    this.library = library;
    context = opaqueContext(canvas);
  }

  /** Resizing a canvas resets its context, and so can a lost GPU, so each frame sets it up. */
  void startFrame() {
    fill = NO_COLOR;
    stroke = NO_COLOR;
    alpha = Double.NaN;
    configure(context);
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
  public void line(
      double fromX, double fromY, double toX, double toY, double thickness, int color) {
    context.beginPath();
    context.moveTo(fromX, fromY);
    context.lineTo(toX, toY);
    strokeWith(color, thickness);
  }

  @Override
  public void text(String text, double x, double y, double size, Align align, int color) {
    fillWith(color);
    setFont(context, size);
    context.setTextAlign(
        switch (align) {
          case LEFT -> "left";
          case CENTER -> "center";
          case RIGHT -> "right";
        });
    context.fillText(text, x, y);
  }

  @Override
  public boolean image(String key, double x, double y, double width, double height, double angle) {
    CanvasImageSource image = library.images().get(key);
    if (image == null) {
      library.manager().expect(key);
      return false;
    }
    if (angle == 0) {
      context.drawImage(image, x - width / 2, y - height / 2, width, height);
    } else {
      double cos = Maths.cos(angle);
      double sin = Maths.sin(angle);
      context.setTransform(cos, sin, -sin, cos, x, y);
      context.drawImage(image, -width / 2, -height / 2, width, height);
      context.setTransform(1, 0, 0, 1, 0, 0);
    }
    return true;
  }

  @Override
  public void pixels(int[] pixels, int width, int height, boolean opaque) {
    ImageData data = imageData(share(pixels, width * height), width, height);
    if (opaque && width == canvas.getWidth() && height == canvas.getHeight()) {
      context.putImageData(data, 0, 0);
      return;
    }
    // Putting pixels erases what is under them, so these go by way of a second canvas.
    if (offscreen == null || offscreen.getWidth() != width || offscreen.getHeight() != height) {
      offscreen = (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
      offscreen.setWidth(width);
      offscreen.setHeight(height);
    }
    ((CanvasRenderingContext2D) offscreen.getContext("2d")).putImageData(data, 0, 0);
    context.drawImage(offscreen, 0, 0, canvas.getWidth(), canvas.getHeight());
  }

  /** JavaScript sees a Java array as it is. WebAssembly has to copy it to linear memory. */
  private Int32Array share(int[] pixels, int count) {
    if (Browser.backend().equals("js")) {
      return Int32Array.copyFromJavaArray(pixels);
    }
    if (transfer == null) {
      transfer =
          ByteBuffer.allocateDirect(4 * MOST_PIXELS).order(ByteOrder.nativeOrder()).asIntBuffer();
    }
    transfer.clear();
    transfer.put(pixels, 0, count);
    // The view is taken anew, since the memory may have grown.
    return Int32Array.fromJavaBuffer(transfer);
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
  private static native CanvasRenderingContext2D opaqueContext(HTMLCanvasElement canvas);

  @JSBody(
      params = "context",
      script =
          "Object.assign(context, {imageSmoothingQuality: 'medium', lineCap: 'round', textBaseline:"
              + " 'middle'});")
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
      params = {"context", "size"},
      script = "context.font = '700 ' + size + 'px system-ui, sans-serif';")
  private static native void setFont(CanvasRenderingContext2D context, double size);

  @JSBody(
      params = {"ints", "width", "height"},
      script =
          "return new ImageData(new Uint8ClampedArray(ints.buffer, ints.byteOffset, 4 * width *"
              + " height), width);")
  private static native ImageData imageData(Int32Array ints, int width, int height);
}
