package dev.pekoe.web.internal.render;

import dev.pekoe.graphics.internal.ImageQuad;
import dev.pekoe.math.Maths;
import dev.pekoe.web.internal.assets.Bitmaps;
import dev.pekoe.web.internal.assets.Texture;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * Small images, scaled and turned ahead of time. Copying one onto whole pixels takes a half to a
 * fifth of the time of drawing it through a transform.
 */
final class RotatedSpriteCache {
  private static final int ANGLES = 128;
  private static final int LARGEST_PIXELS = 64;

  /**
   * Past this many images and sizes, as when sprites grow smoothly, the rest are drawn in the usual
   * way.
   */
  private static final int MOST_SETS = 48;

  /** A set that has gone unused for this many frames, as an old tint's has, may be replaced. */
  private static final int IDLE_FRAMES = 120;

  private record Stamp(CanvasImageSource image, int width, int height) {}

  private record StampSet(Texture picture, int width, int height, @Nullable Stamp[] byAngle) {}

  private final List<StampSet> sets = new ArrayList<>();
  private final int[] lastUsed = new int[MOST_SETS];
  private final boolean smooth;

  RotatedSpriteCache(boolean smooth) {
    this.smooth = smooth;
  }

  /** Returns false, and draws nothing, if the image is not one for a stamp. */
  boolean draw(
      CanvasRenderingContext2D context, Texture picture, ImageQuad box, double angle, int frame) {
    double width = box.width;
    double height = box.height;
    StampSet set =
        width >= 1 && height >= 1 && width <= LARGEST_PIXELS && height <= LARGEST_PIXELS
            ? find(picture, Maths.round(width), Maths.round(height), frame)
            : null;
    if (set == null) {
      return false;
    }
    int turn =
        angle == 0
            ? 0
            : Maths.round(Maths.wrap(angle, 0, Maths.TAU) * (ANGLES / Maths.TAU)) % ANGLES;
    Stamp stamp = set.byAngle()[turn];
    if (stamp == null) {
      stamp = make(set, turn * Maths.TAU / ANGLES);
      set.byAngle()[turn] = stamp;
    }
    copy(
        context,
        stamp.image(),
        Maths.round(box.x - stamp.width() / 2.0),
        Maths.round(box.y - stamp.height() / 2.0));
    return true;
  }

  @SuppressWarnings("ReferenceEquality") // The library holds one picture for each key.
  private @Nullable StampSet find(Texture picture, int width, int height, int frame) {
    int free = sets.size();
    for (int i = 0; i < sets.size(); i++) {
      StampSet set = sets.get(i);
      if (set.picture() == picture && set.width() == width && set.height() == height) {
        lastUsed[i] = frame;
        return set;
      }
      free = free == MOST_SETS && frame - lastUsed[i] > IDLE_FRAMES ? i : free;
    }
    if (free == MOST_SETS) {
      return null;
    }
    StampSet set = new StampSet(picture, width, height, new Stamp[ANGLES]);
    if (free == sets.size()) {
      sets.add(set);
    } else {
      dispose(sets.set(free, set));
    }
    lastUsed[free] = frame;
    return set;
  }

  private static void dispose(StampSet set) {
    for (Stamp stamp : set.byAngle()) {
      if (stamp != null) {
        Bitmaps.close(stamp.image());
      }
    }
  }

  private Stamp make(StampSet set, double angle) {
    double cos = Maths.cos(angle);
    double sin = Maths.sin(angle);
    int width = Maths.round(Math.abs(cos) * set.width() + Math.abs(sin) * set.height());
    int height = Maths.round(Math.abs(sin) * set.width() + Math.abs(cos) * set.height());
    HTMLCanvasElement canvas = Bitmaps.scratch(width, height);
    CanvasRenderingContext2D context = Bitmaps.smoothed(Dom.context(canvas), smooth);
    context.setTransform(cos, sin, -sin, cos, width / 2.0, height / 2.0);
    context.drawImage(
        smooth ? set.picture().reducedFor(set.width(), set.height()).image : set.picture().image,
        -set.width() / 2.0,
        -set.height() / 2.0,
        set.width(),
        set.height());
    return new Stamp(Bitmaps.finish(canvas), width, height);
  }

  @JSBody(
      params = {"context", "image", "x", "y"},
      script = "context.drawImage(image, x, y);")
  private static native void copy(
      CanvasRenderingContext2D context, CanvasImageSource image, int x, int y);
}
