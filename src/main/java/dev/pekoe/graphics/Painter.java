package dev.pekoe.graphics;

import dev.pekoe.assets.AssetManager;
import dev.pekoe.graphics.internal.Arguments;
import dev.pekoe.graphics.internal.Brush;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.math.Maths;
import java.util.List;

/** The part of {@link Graphics} that draws shapes and text, and knows no world and no camera. */
abstract class Painter extends Pen {
  Painter(Surface surface, AssetManager assets) {
    super(surface, assets);
  }

  /** What is drawn on, with the background painted. */
  abstract Surface surface();

  /** The image that a key shows at the moment being drawn. */
  abstract String imageNow(String key);

  /** Fills the whole screen with a colour, at the current opacity. */
  public void fill(int color) {
    state.push();
    view.matrix = null;
    surface().rectangle(0, 0, state.clip.right(), state.clip.bottom(), color);
    state.pop();
  }

  /** Fills a path. */
  public void fill(Path2D path, int color) {
    surface().path(path.data, 0, new Brush.Solid(color));
  }

  /** Fills a path with a gradient or a repeating image. */
  public void fill(Path2D path, Paint paint) {
    surface().path(path.data, 0, paint.brush(this));
  }

  /** Draws a line along a path. */
  public void stroke(Path2D path, double thickness, int color) {
    stroke(path, thickness, new Brush.Solid(color));
  }

  /** Draws a line along a path, in a gradient or a repeating image. */
  public void stroke(Path2D path, double thickness, Paint paint) {
    stroke(path, thickness, paint.brush(this));
  }

  private void stroke(Path2D path, double thickness, Brush brush) {
    Arguments.size("stroke", "thickness", thickness);
    if (thickness > 0) {
      surface().path(path.data, thickness, brush);
    }
  }

  /** Fills a polygon, whose corners are given as x, y, x, y and so on. */
  public void polygon(double[] corners, int color) {
    fill(new Path2D().polygon(corners), color);
  }

  /** Fills a box with round corners. */
  public void roundedBox(
      double x, double y, double width, double height, double radius, int color) {
    fill(new Path2D().roundedBox(x, y, width, height, radius), color);
  }

  /** Fills a box. Its edges go on whole pixels, so they are sharp and neighbours leave no seam. */
  public void box(double x, double y, double width, double height, int color) {
    SnappedRect.of(view, x, y, width, height).fill(surface(), color);
  }

  /** Draws a rectangle's outline, just inside its edges. */
  public void outline(
      double x, double y, double width, double height, double thickness, int color) {
    SnappedRect.of(view, x, y, width, height).outline(surface(), thickness * view.scale, color);
  }

  /** Fills a circle. */
  public void circle(double x, double y, double radius, int color) {
    if (radius > 0) {
      surface().arc(view.toX(x), view.toY(y), radius * view.scale, 0, 0, Maths.TAU, color);
    }
  }

  /** Outlines a circle. */
  public void ring(double x, double y, double radius, double thickness, int color) {
    arc(x, y, radius, thickness, 0, Maths.TAU, color);
  }

  /** Outlines part of a circle, clockwise from one angle to a greater one. */
  public void arc(
      double x, double y, double radius, double thickness, double from, double to, int color) {
    if (radius > 0 && thickness > 0 && to > from) {
      surface()
          .arc(
              view.toX(x),
              view.toY(y),
              radius * view.scale,
              thickness * view.scale,
              from,
              to,
              color);
    }
  }

  /** Draws a line with round ends. */
  public void line(
      double fromX, double fromY, double toX, double toY, double thickness, int color) {
    surface()
        .line(
            view.toX(fromX),
            view.toY(fromY),
            view.toX(toX),
            view.toY(toY),
            thickness * view.scale,
            color);
  }

  /** Draws one line of text, {@code size} high, with its middle at {@code y}. */
  public void text(String text, double x, double y, double size, Align align, int color) {
    surface().text(text, view.toX(x), view.toY(y), size * view.scale, align.share, color);
  }

  /** Draws {@link #text} with a border, {@code thickness} wide, so that it shows on anything. */
  public void outlinedText(
      String text,
      double x,
      double y,
      double size,
      Align align,
      int color,
      double thickness,
      int outlineColor) {
    Arguments.finite("outlinedText", x, y);
    Arguments.size("outlinedText", "size", size);
    Arguments.size("outlinedText", "thickness", thickness);
    if (thickness > 0) {
      // Half of the line lies under the characters.
      double pixels = 2 * thickness * view.scale;
      surface()
          .textOutline(
              text, view.toX(x), view.toY(y), size * view.scale, align.share, pixels, outlineColor);
    }
    text(text, x, y, size, align, color);
  }

  /**
   * How wide a line of text is in the present font. It differs a little between browsers and window
   * sizes, so it is for drawing and never for rules.
   */
  public double textWidth(String text, double size) {
    return surface.textWidth(text, size * view.scale) / view.scale;
  }

  /**
   * Breaks text into lines that fit a width: at each newline, at spaces, and in too long a word.
   */
  public List<String> wrap(String text, double width, double size) {
    return LineBreaks.wrap(text, line -> textWidth(line, size) <= width);
  }

  /** Draws text that wraps at a width, from {@code top} down. Returns how high it is. */
  public double paragraph(
      String text, double x, double top, double width, double size, Align align, int color) {
    List<String> lines = wrap(text, width, size);
    for (int i = 0; i < lines.size(); i++) {
      text(lines.get(i), x, top + (i + 0.5) * size * Graphics.LINE_SPACING, size, align, color);
    }
    return lines.size() * size * Graphics.LINE_SPACING;
  }
}
