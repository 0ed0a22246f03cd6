package dev.pekoe.web.internal.render;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.ImagePart;
import dev.pekoe.graphics.internal.ImageQuad;
import dev.pekoe.web.internal.assets.Texture;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Places and tints images, and keeps the copies that make them quick to draw. */
final class ImagePainter {
  private final ImageQuad quad = new ImageQuad();
  private RotatedSpriteCache rotated = new RotatedSpriteCache(true);

  /** Made when first needed, so that a game with no tints carries none of its code. */
  private @Nullable TintCache tints;

  private boolean smooth = true;

  /** Drops the copies, which were made from other images or for a canvas of another size. */
  void restart(boolean smooth) {
    this.smooth = smooth;
    rotated = new RotatedSpriteCache(smooth);
    if (tints != null) {
      tints.clear();
    }
  }

  void enableTints() {
    if (tints == null) {
      tints = new TintCache();
    }
  }

  /** It is reduced first, since a small copy is cheaper to tint and to keep. */
  Texture tinted(Texture texture, DrawState state, double width, double height) {
    if (tints == null || (state.tint == DrawState.NO_TINT && state.flash == 0)) {
      return texture;
    }
    return tints.get(smooth ? texture.reducedFor(width, height) : texture, state);
  }

  /** Draws an image about its pivot. The frame is a number that counts them. */
  void draw(
      CanvasContext target,
      DrawState state,
      Texture texture,
      double x,
      double y,
      double width,
      double height,
      double angle,
      int frame) {
    int flips = state.flips;
    boolean ownPivot = Double.isNaN(state.pivotX);
    double across =
        (0.5 - (ownPivot ? texture.pivotX : state.pivotX))
            * ((flips & DrawState.FLIP_ACROSS) == 0 ? width : -width);
    double down =
        (0.5 - (ownPivot ? texture.pivotY : state.pivotY))
            * ((flips & DrawState.FLIP_DOWN) == 0 ? height : -height);
    quad.turn(angle, state.transform.snaps());
    quad.place(
        x + across * quad.cos - down * quad.sin,
        y + across * quad.sin + down * quad.cos,
        Math.abs(width),
        Math.abs(height));
    CanvasRenderingContext2D context = target.in(state);
    boolean stampable = state.approximate && flips == 0 && state.transform.matrix == null;
    if (!(stampable && rotated.draw(context, texture, quad, angle, frame))
        && texture.draw(context, quad, flips, smooth)) {
      target.restoreTransform();
    }
  }

  /** Stretches part of an image over a rectangle. */
  void drawPart(
      CanvasContext target,
      DrawState state,
      Texture whole,
      ImagePart part,
      double left,
      double top,
      double width,
      double height) {
    double across = part.right() - part.left();
    double down = part.bottom() - part.top();
    if (across > 0 && down > 0) {
      Texture source = tinted(whole, state, width / across, height / down);
      target
          .in(state)
          .drawImage(
              source.image,
              part.left() * source.width,
              part.top() * source.height,
              across * source.width,
              down * source.height,
              left,
              top,
              width,
              height);
    }
  }
}
