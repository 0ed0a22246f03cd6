package dev.pekoe.testing;

import dev.pekoe.graphics.internal.Easel;
import dev.pekoe.graphics.internal.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A surface that notes the images and circles drawn on it, and keeps the last pixels. */
public final class RecordingSurface implements Surface {
  public record Image(String key, double x, double y, double width, double angle, double alpha) {}

  public final List<Image> images = new ArrayList<>();
  public final List<String> texts = new ArrayList<>();
  public final RecordingEasel easel = new RecordingEasel();
  public int circles;
  public int rectangles;
  public int[] pixels = {};
  private double alpha;

  @Override
  public void alpha(double alpha) {
    this.alpha = alpha;
  }

  @Override
  public void rectangle(double left, double top, double width, double height, int color) {
    rectangles++;
  }

  @Override
  public void circle(double x, double y, double radius, double thickness, int color) {
    circles++;
  }

  @Override
  public void line(
      double fromX, double fromY, double toX, double toY, double thickness, int color) {}

  @Override
  public void text(String text, double x, double y, double size, Anchor anchor, int color) {
    texts.add(text);
  }

  @Override
  public double textWidth(String text, double size) {
    return text.length() * size / 2;
  }

  @Override
  public boolean image(String key, double x, double y, double width, double height, double angle) {
    return images.add(new Image(key, x, y, width, angle, alpha));
  }

  @Override
  public void pixels(int[] pixels, int width, int height, boolean opaque) {
    this.pixels = Arrays.copyOf(pixels, width * height);
  }

  @Override
  public void arc(
      double x, double y, double radius, double thickness, double from, double to, int color) {}

  @Override
  public void mirror(boolean across, boolean down) {}

  @Override
  public Easel easel() {
    return easel;
  }

  @Override
  public void glow(boolean on) {}

  @Override
  public void font(String key) {}

  @Override
  public boolean backdrop(String key) {
    return images.add(new Image(key, 0, 0, 0, 0, alpha));
  }

  @Override
  public int[] backdropPixels(String key, int width, int height) {
    return null;
  }

  @Override
  public void crowd(boolean on) {}
}
