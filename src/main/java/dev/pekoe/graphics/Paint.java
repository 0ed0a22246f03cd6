package dev.pekoe.graphics;

import dev.pekoe.assets.AssetManager;
import dev.pekoe.graphics.internal.Arguments;
import dev.pekoe.graphics.internal.Brush;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;

/**
 * A gradient or a repeating image, for filling or stroking a {@link Path2D}. Its coordinates are in
 * the same space as the path's, so it moves and rotates with the path. It is immutable, so it can
 * be a constant.
 */
public final class Paint {
  private final Brush brush;

  private Paint(Brush brush) {
    this.brush = brush;
  }

  /** A gradient along a line. Give it its colours with {@link #stop}. */
  public static Paint linear(double fromX, double fromY, double toX, double toY) {
    Arguments.finite("Paint.linear", fromX, fromY);
    Arguments.finite("Paint.linear", toX, toY);
    return new Paint(new Brush.Gradient(fromX, fromY, toX, toY, 0, List.of()));
  }

  /** A gradient from the middle of a circle to its edge. Give it its colours with {@link #stop}. */
  public static Paint radial(double x, double y, double radius) {
    Arguments.finite("Paint.radial", x, y);
    Arguments.size("Paint.radial", "radius", radius);
    return new Paint(new Brush.Gradient(x, y, x, y, radius, List.of()));
  }

  /** An image or an animation that repeats at its own size, with a corner at (0, 0). */
  public static Paint repeating(String key) {
    return new Paint(new Brush.Pattern(key, 0, 0, Sprite.NATURAL, Sprite.NATURAL));
  }

  /** A repeating image, with one copy filling the box whose top left corner is (left, top). */
  public static Paint repeating(String key, double left, double top, double width, double height) {
    Arguments.box("Paint.repeating", left, top, width, height);
    return new Paint(new Brush.Pattern(key, left, top, width, height));
  }

  /** Returns this gradient with one more colour, where {@code at} runs from 0 to 1 along it. */
  public Paint stop(double at, int color) {
    return stop(at, color, 1);
  }

  /** Returns this gradient with one more colour, which has an opacity from 0 to 1. */
  public Paint stop(double at, int color, double alpha) {
    if (!(brush instanceof Brush.Gradient old)) {
      throw new IllegalStateException("stop is for gradients, and this paint repeats an image");
    }
    if (!(at >= 0 && at <= 1)) {
      throw new IllegalArgumentException("stop needs a position from 0 to 1, but was given " + at);
    }
    Arguments.finite("stop", alpha);
    List<Brush.Stop> stops = new ArrayList<>(old.stops());
    stops.add(new Brush.Stop(at, color, Maths.clamp(alpha, 0, 1)));
    return new Paint(
        new Brush.Gradient(old.fromX(), old.fromY(), old.toX(), old.toY(), old.radius(), stops));
  }

  /** What it is at the moment being drawn. */
  Brush brush(Painter graphics) {
    if (brush instanceof Brush.Pattern image) {
      String frame = graphics.imageNow(image.key());
      AssetManager.Size size =
          image.width() == Sprite.NATURAL
              ? graphics.assets.size(frame)
              : new AssetManager.Size(image.width(), image.height());
      return new Brush.Pattern(frame, image.left(), image.top(), size.width(), size.height());
    }
    if (brush instanceof Brush.Gradient gradient && gradient.stops().isEmpty()) {
      throw new IllegalArgumentException(
          "The gradient has no colours: add some with stop(at, color)");
    }
    return brush;
  }
}
