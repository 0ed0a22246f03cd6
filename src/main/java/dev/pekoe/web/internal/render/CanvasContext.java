package dev.pekoe.web.internal.render;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Matrix;
import dev.pekoe.math.Maths;
import dev.pekoe.web.internal.assets.Bitmaps;
import dev.pekoe.web.internal.dom.Browser;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.core.JSString;

/** A canvas's context, and what it was last told, so that only changes cost a call. */
final class CanvasContext {
  private static final int NO_COLOR = Integer.MIN_VALUE;

  private final CanvasRenderingContext2D context;
  private DrawState.@Nullable Clip clip;
  private @Nullable Matrix matrix;
  private String blend = "";
  private double alpha;
  private int fill;
  private int stroke;
  private int fontSize;
  private String font = "";

  CanvasContext(CanvasRenderingContext2D context) {
    this.context = context;
  }

  /** Resizing a canvas resets its context, and so can a lost GPU, so each frame sets it up. */
  void setUp(boolean smooth) {
    setClip(null);
    forget();
    configure(Bitmaps.smoothed(context, smooth));
    restoreTransform();
  }

  /** The context, ready to draw in a state. */
  @SuppressWarnings("ReferenceEquality") // An equal clip or matrix would only be set again.
  CanvasRenderingContext2D in(DrawState state) {
    if (state.clip != clip) {
      setClip(state.clip);
    }
    if (state.transform.matrix != matrix) {
      matrix = state.transform.matrix;
      restoreTransform();
    }
    if (state.alpha != alpha) {
      alpha = state.alpha;
      context.setGlobalAlpha(alpha);
    }
    if (!blend.equals(state.blend)) {
      blend = state.blend;
      context.setGlobalCompositeOperation(blend);
    }
    return context;
  }

  /** Call it after changing the context's transform. */
  void restoreTransform() {
    if (matrix == null) {
      context.setTransform(1, 0, 0, 1, 0, 0);
    } else {
      Matrix m = matrix.snapped();
      context.setTransform(m.a(), m.b(), m.c(), m.d(), m.e(), m.f());
    }
  }

  /** Call it after changing the context's fill or stroke. */
  void forgetColors() {
    fill = NO_COLOR;
    stroke = NO_COLOR;
  }

  CanvasRenderingContext2D filling(DrawState state, int color) {
    in(state);
    if (color != fill) {
      fill = color;
      setFill(context, Browser.css(color));
    }
    return context;
  }

  CanvasRenderingContext2D stroking(int color, double thickness) {
    if (color != stroke) {
      stroke = color;
      setStroke(context, Browser.css(color));
    }
    context.setLineWidth(thickness);
    return context;
  }

  CanvasRenderingContext2D inFont(String key, double size) {
    // Whole sizes, since each new one has its glyphs rasterised afresh.
    int pixels = Math.max(1, Maths.round(size));
    if (pixels != fontSize || !key.equals(font)) {
      fontSize = pixels;
      font = key;
      setFont(context, pixels, key);
    }
    return context;
  }

  /** A canvas can widen its clip only by going back to a saved state. */
  private void setClip(DrawState.@Nullable Clip next) {
    // Clips are in the canvas's pixels, and the saved state has no transform either.
    if (matrix != null) {
      matrix = null;
      restoreTransform();
    }
    if (clip != null && clip.narrowed()) {
      context.restore();
      forget();
    }
    clip = next;
    if (next != null && next.narrowed()) {
      context.save();
      context.beginPath();
      context.rect(next.left(), next.top(), next.right() - next.left(), next.bottom() - next.top());
      context.clip();
      for (DrawState.Mask mask = next.mask(); mask != null; mask = mask.outer()) {
        CanvasPath.trace(context, mask.path(), mask.units());
        clipToPath(context, mask.path().evenOdd);
        restoreTransform();
      }
    }
  }

  private void forget() {
    alpha = Double.NaN;
    blend = "";
    forgetColors();
    fontSize = 0;
  }

  @JSBody(
      params = "context",
      script =
          "Object.assign(context, {lineCap: 'round', lineJoin: 'round', textBaseline: 'middle'});")
  private static native void configure(CanvasRenderingContext2D context);

  @JSBody(
      params = {"context", "evenOdd"},
      script = "context.clip(evenOdd ? 'evenodd' : 'nonzero');")
  private static native void clipToPath(CanvasRenderingContext2D context, boolean evenOdd);

  @JSBody(
      params = {"context", "color"},
      script = "context.fillStyle = color;")
  static native void setFill(CanvasRenderingContext2D context, JSString color);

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
