package dev.pekoe.web.internal.assets;

import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Makes images that never change, which browsers draw faster than canvases. */
public final class Bitmaps {
  private Bitmaps() {}

  @JSBody(
      params = {"width", "height"},
      script =
          "return window.OffscreenCanvas ? new OffscreenCanvas(width, height) :"
              + " Object.assign(document.createElement('canvas'), {width: width, height: height});")
  public static native HTMLCanvasElement scratch(int width, int height);

  @JSBody(
      params = {"context", "on"},
      script = "context.imageSmoothingEnabled = on; return context;")
  public static native CanvasRenderingContext2D smoothed(
      CanvasRenderingContext2D context, boolean on);

  @JSBody(
      params = "canvas",
      script = "return canvas.transferToImageBitmap ? canvas.transferToImageBitmap() : canvas;")
  public static native CanvasImageSource finish(HTMLCanvasElement canvas);

  /** Gives a bitmap's memory back at once. */
  @JSBody(params = "image", script = "if (image.close) image.close();")
  public static native void close(CanvasImageSource image);
}
