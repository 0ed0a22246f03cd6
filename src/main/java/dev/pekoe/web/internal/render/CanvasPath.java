package dev.pekoe.web.internal.render;

import dev.pekoe.graphics.internal.Matrix;
import dev.pekoe.graphics.internal.PathData;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Traces a path on a canvas. */
final class CanvasPath implements PathData.Sink {
  private final CanvasRenderingContext2D context;

  private CanvasPath(CanvasRenderingContext2D context) {
    this.context = context;
  }

  /** Makes a path the context's own, and leaves the context in the path's units. */
  static void trace(CanvasRenderingContext2D context, PathData path, Matrix units) {
    context.setTransform(units.a(), units.b(), units.c(), units.d(), units.e(), units.f());
    context.beginPath();
    path.trace(new CanvasPath(context));
  }

  @Override
  public void moveTo(double x, double y) {
    context.moveTo(x, y);
  }

  @Override
  public void lineTo(double x, double y) {
    context.lineTo(x, y);
  }

  @Override
  public void curveTo(double x1, double y1, double x2, double y2, double x, double y) {
    context.bezierCurveTo(x1, y1, x2, y2, x, y);
  }

  @Override
  public void arc(double x, double y, double radiusX, double radiusY, double from, double to) {
    ellipse(context, x, y, radiusX, radiusY, from, to);
  }

  @Override
  public void close() {
    context.closePath();
  }

  @JSBody(
      params = {"context", "x", "y", "radiusX", "radiusY", "from", "to"},
      script = "context.ellipse(x, y, radiusX, radiusY, 0, from, to, to < from);")
  private static native void ellipse(
      CanvasRenderingContext2D context,
      double x,
      double y,
      double radiusX,
      double radiusY,
      double from,
      double to);
}
