package dev.pekoe.testing;

import dev.pekoe.graphics.internal.Brush;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.ImagePart;
import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.graphics.internal.Matrix;
import dev.pekoe.graphics.internal.PathData;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A surface that notes the images and circles drawn on it, and keeps the last pixels. */
public final class RecordingSurface implements Surface {
  public record Image(String key, double x, double y, double width, double angle, double alpha) {}

  public record Drawn(
      ImageRegion region,
      int flips,
      double left,
      double top,
      double width,
      int tint,
      double opacity) {
    Drawn moved(double x, double y) {
      return new Drawn(region, flips, left + x, top + y, width, tint, opacity);
    }
  }

  /** A path, with the transform from its units to the canvas. A thickness of 0 is a fill. */
  public record Painted(
      PathData path, double thickness, Brush brush, Matrix units, String blend, double alpha) {}

  /** How an image was coloured, and its pivot's share of its width. */
  public record Look(int tint, double flash, double pivotX) {}

  public record Part(ImagePart part, double left, double top, double width, double height) {}

  /** One for each of the {@link #images}, but for backdrops. */
  public final List<Look> looks = new ArrayList<>();

  public final List<Part> parts = new ArrayList<>();

  /** Replace it to lose the context. */
  public Object generation = new Object();

  /** A light map, and the transform that it was drawn under, if any. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record Blocks(
      int[] pixels, int width, double left, double top, double side, Matrix matrix) {
    /** The colour, 0xRRGGBB, that it puts on a pixel of the canvas. */
    public int colorAt(double x, double y) {
      Matrix back = matrix == null ? new Matrix(1, 0, 0, 1, 0, 0) : matrix.inverse();
      int column = Maths.floor((back.toX(x, y) - left) / side);
      int row = Maths.floor((back.toY(x, y) - top) / side);
      return Integer.reverseBytes(pixels[row * width + Objects.checkIndex(column, width)]) >>> 8;
    }
  }

  public final List<Blocks> blocks = new ArrayList<>();
  public final List<Painted> paths = new ArrayList<>();
  public final List<Image> images = new ArrayList<>();
  public final List<String> texts = new ArrayList<>();

  /** Where each region ends up on the screen, whether it is drawn there or by way of a target. */
  public List<Drawn> regions = new ArrayList<>();

  /** The clip of each region as it was drawn. */
  public final List<DrawState.Clip> clips = new ArrayList<>();

  public int regionCalls;
  public int targets;
  public int circles;
  public int rectangles;
  public int[] pixels = {};
  private DrawState state = new DrawState();

  @Override
  public void use(DrawState state) {
    this.state = state;
  }

  @Override
  public void rectangle(double left, double top, double width, double height, int color) {
    rectangles++;
  }

  @Override
  public void arc(
      double x, double y, double radius, double thickness, double from, double to, int color) {
    circles += to - from == Maths.TAU ? 1 : 0;
  }

  @Override
  public void line(
      double fromX, double fromY, double toX, double toY, double thickness, int color) {}

  @Override
  public void path(PathData path, double thickness, Brush brush) {
    paths.add(
        new Painted(path, thickness, brush, state.transform.toMatrix(), state.blend, state.alpha));
  }

  @Override
  public void text(String text, double x, double y, double size, double share, int color) {
    texts.add(text);
  }

  @Override
  public double textWidth(String text, double size) {
    return text.length() * size / 2;
  }

  @Override
  public boolean image(String key, double x, double y, double width, double height, double angle) {
    looks.add(new Look(state.tint, state.flash, state.pivotX));
    return images.add(new Image(key, x, y, width, angle, state.alpha));
  }

  @Override
  public boolean part(ImagePart part, double left, double top, double width, double height) {
    return parts.add(new Part(part, left, top, width, height));
  }

  @Override
  public void enableTints() {}

  @Override
  public void textOutline(
      String text, double x, double y, double size, double share, double thickness, int color) {}

  @Override
  public void pixels(int[] pixels, int width, int height, boolean opaque) {
    this.pixels = Arrays.copyOf(pixels, width * height);
  }

  @Override
  public void blocks(int[] pixels, int width, int height, double left, double top, double side) {
    blocks.add(
        new Blocks(
            Arrays.copyOf(pixels, width * height), width, left, top, side, state.transform.matrix));
  }

  @Override
  public boolean region(
      ImageRegion region, double x, double y, double width, double height, double angle) {
    regionCalls++;
    clips.add(state.clip);
    return regions.add(
        new Drawn(
            region, state.flips, x - width / 2, y - height / 2, width, state.tint, state.alpha));
  }

  @Override
  public RenderTarget render(int width, int height, Runnable drawing) {
    List<Drawn> screen = regions;
    List<Drawn> held = new ArrayList<>();
    regions = held;
    drawing.run();
    regions = screen;
    held.removeIf(
        one -> one.left() >= width || one.top() >= height || one.left() + one.width() <= 0);
    targets++;
    return new RenderTarget() {
      @Override
      public void draw(double left, double top) {
        regionCalls++;
        held.forEach(one -> regions.add(one.moved(left, top)));
      }

      @Override
      public void draw(double left, double top, double across, double down) {
        draw(left, top);
      }

      @Override
      public void image(double x, double y, double across, double down, double angle) {
        RecordingSurface.this.image(width + "x" + height, x, y, across, down, angle);
      }

      @Override
      public void dispose() {
        targets--;
      }
    };
  }

  @Override
  public Object generation() {
    return generation;
  }

  @Override
  public boolean backdrop(String key) {
    return images.add(new Image(key, 0, 0, 0, 0, state.alpha));
  }

  @Override
  public int[] backdropPixels(String key, int width, int height) {
    return null;
  }
}
