package dev.pekoe.graphics.internal;

import java.util.ArrayList;
import java.util.List;

/**
 * How the next thing is drawn, on top of a stack of saved states. A {@link Surface} reads it at
 * each draw, so a change costs nothing until then. Pushing allocates only to reach a new depth.
 */
public final class DrawState {
  /** Bits of {@link #flips}. The diagonal one is applied first. */
  public static final int FLIP_ACROSS = 1;

  public static final int FLIP_DOWN = 2;
  public static final int FLIP_DIAGONAL = 4;
  public static final int NO_TINT = 0xffffff;

  /** How what is drawn combines with what is under it. */
  public enum Blend {
    NORMAL,
    ADD
  }

  /** The pixels that drawing may reach. Unless it is narrowed, that is the whole target. */
  public record Clip(double left, double top, double right, double bottom, boolean narrowed) {}

  /** The caller applies it, since what is upright is snapped to pixels on the way. */
  public final Projection transform = new Projection();

  public Clip clip = new Clip(0, 0, 1, 1, false);
  public double alpha = 1;
  public Blend blend = Blend.NORMAL;

  /** Multiplies the colours of image regions. */
  public int tint = NO_TINT;

  /** Images are flipped about their pivots, before they are turned. */
  public int flips;

  /** Whether images may snap to whole pixels and to the nearest 128th of a turn, for speed. */
  public boolean approximate;

  /** A key. The system's own font stands in for a missing one. */
  public String font = "";

  private final List<DrawState> saved = new ArrayList<>();
  private int depth;

  /** Saves the state for the next {@link #pop}. */
  public void push() {
    if (depth == saved.size()) {
      saved.add(new DrawState());
    }
    saved.get(depth++).copy(this);
  }

  public void pop() {
    copy(saved.get(--depth));
  }

  /** Goes back to plain drawing on the whole of a target. The transform and the font stay. */
  public void reset(int width, int height) {
    clip = new Clip(0, 0, width, height, false);
    alpha = 1;
    blend = Blend.NORMAL;
    tint = NO_TINT;
    flips = 0;
    approximate = false;
  }

  /** Narrows the clip to a rectangle of pixels. */
  public void clipTo(double left, double top, double right, double bottom) {
    if (left > clip.left || top > clip.top || right < clip.right || bottom < clip.bottom) {
      double x = Math.max(left, clip.left);
      double y = Math.max(top, clip.top);
      clip =
          new Clip(
              x,
              y,
              Math.max(x, Math.min(right, clip.right)),
              Math.max(y, Math.min(bottom, clip.bottom)),
              true);
    }
  }

  /** Whether any of a box of pixels, given by its middle, is inside the clip. */
  public boolean shows(double x, double y, double width, double height) {
    return Math.abs(2 * x - clip.left - clip.right) <= clip.right - clip.left + width
        && Math.abs(2 * y - clip.top - clip.bottom) <= clip.bottom - clip.top + height;
  }

  private void copy(DrawState from) {
    transform.copy(from.transform);
    clip = from.clip;
    alpha = from.alpha;
    blend = from.blend;
    tint = from.tint;
    flips = from.flips;
    approximate = from.approximate;
    font = from.font;
  }
}
