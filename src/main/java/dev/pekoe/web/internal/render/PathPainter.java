package dev.pekoe.web.internal.render;

import dev.pekoe.graphics.internal.Brush;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.PathData;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.assets.Texture;
import dev.pekoe.web.internal.dom.Browser;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Fills and outlines paths. A gradient or a pattern is made for each draw, and none is kept. */
final class PathPainter {
  private PathPainter() {}

  /** Outlines the path, or fills it if {@code thickness} is 0. */
  static void draw(
      CanvasContext target,
      DrawState state,
      PathData path,
      double thickness,
      Brush brush,
      AssetCache library) {
    CanvasRenderingContext2D context = target.in(state);
    CanvasPath.trace(context, path, state.transform.toMatrix());
    JSObject style = styleOf(brush, context, state, library);
    if (thickness == 0) {
      fill(context, style, path.evenOdd);
    } else {
      stroke(context, style, thickness, path.sharp, path.dash, path.gap, path.dashOffset);
    }
    target.forgetColors();
    target.restoreTransform();
  }

  private static JSObject styleOf(
      Brush brush, CanvasRenderingContext2D context, DrawState state, AssetCache library) {
    if (brush instanceof Brush.Gradient line) {
      JSObject gradient =
          gradient(context, line.fromX(), line.fromY(), line.toX(), line.toY(), line.radius());
      for (Brush.Stop stop : line.stops()) {
        addStop(gradient, stop.at(), stop.color(), stop.alpha());
      }
      return gradient;
    }
    if (brush instanceof Brush.Pattern cell) {
      Texture texture = library.picture(cell.key());
      if (texture == null) {
        return Browser.css(DrawState.PLACEHOLDER);
      }
      double scale = state.transform.scale;
      Texture source =
          state.transform.viewport.pixelArt()
              ? texture
              : texture.reducedFor(scale * cell.width(), scale * cell.height());
      return pattern(context, source.image, cell.left(), cell.top(), cell.width(), cell.height());
    }
    return Browser.css(((Brush.Solid) brush).color());
  }

  @JSBody(
      params = {"context", "x0", "y0", "x1", "y1", "radius"},
      script =
          "return radius > 0 ? context.createRadialGradient(x0, y0, 0, x1, y1, radius) :"
              + " context.createLinearGradient(x0, y0, x1, y1);")
  private static native JSObject gradient(
      CanvasRenderingContext2D context, double x0, double y0, double x1, double y1, double radius);

  @JSBody(
      params = {"gradient", "at", "color", "alpha"},
      script =
          "gradient.addColorStop(at, 'rgba(' + [color >> 16 & 255, color >> 8 & 255, color & 255,"
              + " alpha.toFixed(4)] + ')');")
  private static native void addStop(JSObject gradient, double at, int color, double alpha);

  @JSBody(
      params = {"context", "image", "x", "y", "width", "height"},
      script =
          "var pattern = context.createPattern(image, 'repeat'); pattern.setTransform({a: width /"
              + " image.width, d: height / image.height, e: x, f: y}); return pattern;")
  private static native JSObject pattern(
      CanvasRenderingContext2D context,
      CanvasImageSource image,
      double x,
      double y,
      double width,
      double height);

  @JSBody(
      params = {"context", "style", "evenOdd"},
      script = "context.fillStyle = style; context.fill(evenOdd ? 'evenodd' : 'nonzero');")
  private static native void fill(
      CanvasRenderingContext2D context, JSObject style, boolean evenOdd);

  @JSBody(
      params = {"context", "style", "thickness", "sharp", "dash", "gap", "offset"},
      script =
          "context.save(); Object.assign(context, {strokeStyle: style, lineWidth: thickness,"
              + " lineCap: sharp ? 'butt' : 'round', lineJoin: sharp ? 'miter' : 'round',"
              + " lineDashOffset: -offset}); if (gap) context.setLineDash([dash, gap]);"
              + " context.stroke(); context.restore();")
  private static native void stroke(
      CanvasRenderingContext2D context,
      JSObject style,
      double thickness,
      boolean sharp,
      double dash,
      double gap,
      double offset);
}
