package dev.pekoe.graphics;

import dev.pekoe.graphics.internal.LruCache;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.graphics.internal.Surface.RenderTarget;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pixels of the pictures that were drawn lately, each as sharp as it is shown. */
final class PictureCache {
  /** In pixels: 96 MB, or 6,144 small pictures. */
  private static final int BUDGET = 24 << 20;

  private static final int LEAST_COST = 64 * 64;

  /** Every phone can make a canvas of this size. A larger picture is stretched from it. */
  private static final int LONGEST_SIDE = 4096;

  private static final double MOST_PIXELS = 3840 * 2160;

  /** So that a picture shown a hair larger than a size is not drawn at twice that size. */
  private static final double SLACK = 1.01;

  /**
   * A picture's pixels. They are a whole number each way, so they reach a little past its right and
   * its bottom, and are so many times its size.
   */
  record Rendered(RenderTarget target, double timesWidth, double timesHeight) {}

  private record Key(Picture.Identity picture, double density) {}

  private final Graphics graphics;
  private final LruCache<Key, Rendered> targets =
      new LruCache<>(BUDGET, old -> old.target().dispose());
  private final List<Picture.Identity> unfinished = new ArrayList<>();
  private @Nullable Object generation;
  private int assetsLoaded;

  PictureCache(Graphics graphics) {
    this.graphics = graphics;
  }

  /** For showing it at so many pixels to one of its units. Null if there is no screen. */
  @SuppressWarnings("ReferenceEquality") // Each generation is its own identity.
  @Nullable Rendered get(Picture picture, double shownDensity) {
    Surface surface = graphics.surface();
    if (surface.generation() != generation || graphics.assets.loadedCount() != assetsLoaded) {
      assetsLoaded = graphics.assets.loadedCount();
      generation = surface.generation();
      targets.clear();
    }
    Picture.Identity identity = picture.identity;
    Viewport screen = graphics.drawState().transform.viewport;
    double most =
        Math.min(
            LONGEST_SIDE / Math.max(identity.width(), identity.height()),
            Math.sqrt(MOST_PIXELS / (identity.width() * identity.height())));
    Key key = new Key(identity, Math.min(most, densityFor(screen, shownDensity)));
    Rendered kept = targets.get(key);
    return kept != null ? kept : render(picture, key, screen.pixelArt());
  }

  private @Nullable Rendered render(Picture picture, Key key, boolean pixelArt) {
    double across = key.density() * picture.identity.width();
    double down = key.density() * picture.identity.height();
    int width = wholePixels(across);
    int height = wholePixels(down);
    Viewport own =
        new Viewport(width / key.density(), height / key.density(), width, height, pixelArt);
    if (generation == null) {
      // A test's surface keeps no pixels, but still learns what the drawing uses.
      paint(picture, own);
      return null;
    }
    RenderTarget target = graphics.surface().render(width, height, () -> paint(picture, own));
    Rendered rendered = new Rendered(target, width / across, height / down);
    targets.put(key, rendered, Math.max(LEAST_COST, width * height));
    return rendered;
  }

  private static int wholePixels(double pixels) {
    return Math.max(1, -Maths.floor(1e-6 - pixels));
  }

  /**
   * The screen's own density, doubled or halved until it is just enough, so that a zoom seldom has
   * a picture drawn again. Pixel art is drawn in the art's own pixels.
   */
  private static double densityFor(Viewport screen, double shown) {
    if (screen.pixelArt()) {
      return 1;
    }
    double density = screen.pixelWidth() / screen.width();
    while (density * SLACK < shown && density < LONGEST_SIDE) {
      density *= 2;
    }
    while (density / 2 * SLACK >= shown && density > 1.0 / LONGEST_SIDE) {
      density /= 2;
    }
    return density;
  }

  private void paint(Picture picture, Viewport own) {
    if (unfinished.contains(picture.identity)) {
      throw new IllegalStateException("The picture " + picture.identity.name() + " draws itself");
    }
    unfinished.add(picture.identity);
    try {
      graphics.drawOffScreen(own, picture.drawing);
    } finally {
      unfinished.remove(unfinished.size() - 1);
    }
  }
}
