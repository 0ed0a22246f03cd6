package dev.pekoe.graphics.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

  /** The colour that stands in for a missing image. */
  public static final int PLACEHOLDER = 0xff00ff;

  /** Values of {@link #blend}. */
  public static final String NORMAL = "source-over";

  public static final String ADD = "lighter";

  /** Far more than a drawing needs, so only a loop that never pops gets here. */
  private static final int DEEPEST = 1000;

  /** A path that drawing must stay inside, as well as any outer one. */
  public record Mask(PathData path, Matrix units, @Nullable Mask outer) {}

  /** The pixels that drawing may reach. Unless it is narrowed, that is the whole target. */
  public record Clip(
      double left, double top, double right, double bottom, boolean narrowed, @Nullable Mask mask) {
    public Clip(double left, double top, double right, double bottom, boolean narrowed) {
      this(left, top, right, bottom, narrowed, null);
    }

    public boolean overlaps(Clip other) {
      return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
  }

  /** The caller applies it, since what is upright is snapped to pixels on the way. */
  public final Projection transform = new Projection();

  public Clip clip = new Clip(0, 0, 1, 1, false);
  public double alpha = 1;

  /** How a draw combines with what is under it, as a canvas names it. */
  public String blend = NORMAL;

  /** Multiplies the colours of images and their regions. */
  public int tint = NO_TINT;

  /** How far images, but not regions, are whitened after their tint, from 0 to 1. */
  public double flash;

  /** The point of an image that is put at its place, as shares of its size. NaN is its own. */
  public double pivotX = Double.NaN;

  public double pivotY = Double.NaN;

  /** Images are flipped about their pivots, before they are turned. */
  public int flips;

  /** Whether images may snap to whole pixels and to the nearest 128th of a turn, for speed. */
  public boolean approximate;

  /** A key. The system's own font stands in for a missing one. */
  public String font = "";

  private final List<DrawState> saved = new ArrayList<>();
  private int depth;

  /** In a saved state, whether the game pushed it, and not the engine. */
  private boolean byGame;

  /** Saves the state for the next {@link #pop}. */
  public void push() {
    save(false);
  }

  /** Throws if the game has pushed since, and not popped. */
  public void pop() {
    if (saved.get(depth - 1).byGame) {
      throw new IllegalStateException("A graphics.push() has no pop() to match it");
    }
    copy(saved.get(--depth));
  }

  /** The game's own push. Its pops and the engine's never take each other's states. */
  public void pushForGame() {
    if (depth >= DEEPEST) {
      throw new IllegalStateException(
          "graphics.push() is " + DEEPEST + " deep, so a loop is missing its pop()");
    }
    save(true);
  }

  public void popForGame() {
    if (depth == 0 || !saved.get(depth - 1).byGame) {
      throw new IllegalStateException("A graphics.pop() has no push() to match it");
    }
    copy(saved.get(--depth));
  }

  /** Drops what a frame that failed left on the stack. */
  public void emptyStack() {
    depth = 0;
  }

  /** Goes back to plain drawing on the whole of a target. The scale, offset and font stay. */
  public void reset(int width, int height) {
    clip = new Clip(0, 0, width, height, false);
    alpha = 1;
    transform.matrix = null;
    blend = NORMAL;
    tint = NO_TINT;
    flash = 0;
    flips = 0;
    approximate = false;
  }

  /** Narrows the clip to a rectangle of the canvas's pixels, whatever the transform. */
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
              true,
              clip.mask);
    }
  }

  /** Narrows the clip to a path, in the present units. */
  public void clipTo(PathData path) {
    if (path.isEmpty()) {
      clipTo(0, 0, 0, 0);
      return;
    }
    Matrix units = transform.toMatrix();
    Clip box = around(units, path.left, path.top, path.right, path.bottom);
    clipTo(Math.floor(box.left), Math.floor(box.top), Math.ceil(box.right), Math.ceil(box.bottom));
    Mask mask = new Mask(path.copyOfArea(), units, clip.mask);
    clip = new Clip(clip.left, clip.top, clip.right, clip.bottom, true, mask);
  }

  /** A box that holds the clip, in the pixels that a surface is given. */
  public Clip visible() {
    Matrix matrix = transform.matrix;
    if (matrix == null) {
      return clip;
    }
    return matrix.determinant() == 0
        ? new Clip(0, 0, 0, 0, true)
        : around(matrix.inverse(), clip.left, clip.top, clip.right, clip.bottom);
  }

  /** Whether any of a box may be inside the clip. It is given by its middle, as to a surface. */
  public boolean shows(double x, double y, double width, double height) {
    Matrix m = transform.matrix;
    return m == null
        ? reaches(x, y, width, height)
        : reaches(m.toX(x, y), m.toY(x, y), m.across(width, height), m.down(width, height));
  }

  private boolean reaches(double x, double y, double width, double height) {
    return Math.abs(2 * x - clip.left - clip.right) <= clip.right - clip.left + width
        && Math.abs(2 * y - clip.top - clip.bottom) <= clip.bottom - clip.top + height;
  }

  private static Clip around(Matrix matrix, double left, double top, double right, double bottom) {
    double x = matrix.toX((left + right) / 2, (top + bottom) / 2);
    double y = matrix.toY((left + right) / 2, (top + bottom) / 2);
    double across = matrix.across(right - left, bottom - top) / 2;
    double down = matrix.down(right - left, bottom - top) / 2;
    return new Clip(x - across, y - down, x + across, y + down, true);
  }

  private void save(boolean forGame) {
    if (depth == saved.size()) {
      saved.add(new DrawState());
    }
    saved.get(depth).byGame = forGame;
    saved.get(depth++).copy(this);
  }

  private void copy(DrawState from) {
    transform.copy(from.transform);
    clip = from.clip;
    alpha = from.alpha;
    blend = from.blend;
    tint = from.tint;
    flash = from.flash;
    pivotX = from.pivotX;
    pivotY = from.pivotY;
    flips = from.flips;
    approximate = from.approximate;
    font = from.font;
  }
}
