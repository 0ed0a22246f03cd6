package dev.pekoe.graphics;

import dev.pekoe.assets.AssetManager;
import dev.pekoe.assets.internal.Kinds;
import dev.pekoe.graphics.internal.Arguments;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.math.Maths;

/** The part of {@link Graphics} that says how things are drawn, and draws nothing. */
abstract class Pen {
  final Surface surface;
  final AssetManager assets;
  final DrawState state = new DrawState();
  final Projection view = state.transform;

  Pen(Surface surface, AssetManager assets) {
    this.surface = surface;
    this.assets = assets;
  }

  /**
   * Returns the size of an image or a frame. It is the same as {@link AssetManager#size}, but needs
   * no world.
   */
  public AssetManager.Size sizeOf(String key) {
    return assets.size(key);
  }

  /** Saves the drawing state, which includes the transform, the opacity and the clip. */
  public void push() {
    state.pushForGame();
  }

  /** Goes back to the state that the last {@link #push} saved. Each push needs one. */
  public void pop() {
    state.popForGame();
  }

  /** Moves the origin of what follows to (x, y). */
  public void translate(double x, double y) {
    Arguments.finite("translate", x, y);
    view.translate(x, y);
  }

  /** Turns what follows clockwise about the origin. */
  public void rotate(double angle) {
    Arguments.finite("rotate", angle);
    view.rotateAbout(view.offsetX, view.offsetY, angle);
  }

  /** Scales what follows about the origin. */
  public void scale(double times) {
    scale(times, times);
  }

  /** Stretches what follows about the origin. A negative number flips it. */
  public void scale(double across, double down) {
    Arguments.finite("scale", across, down);
    view.stretch(across, down);
  }

  /** Keeps what follows inside a box, and inside any earlier clip, until a {@link #pop}. */
  public void clip(double x, double y, double width, double height) {
    Arguments.box("clip", x, y, width, height);
    if (view.matrix == null) {
      SnappedRect.of(view, x, y, width, height).clip(state);
    } else {
      clip(new Path2D().box(x, y, width, height));
    }
  }

  /** Clips what follows to the inside of a path, and to any earlier clip, until a {@link #pop}. */
  public void clip(Path2D path) {
    state.clipTo(path.data);
  }

  /** Sets the opacity of what follows, from 0 to 1. */
  public void alpha(double alpha) {
    state.alpha = Maths.clamp(alpha, 0, 1);
  }

  /** Sets how what follows combines with what is under it. */
  public void blend(Blend blend) {
    state.blend = blend.operation;
  }

  /** Turns additive blending on or off for what follows. */
  public void glow(boolean on) {
    state.blend = on ? DrawState.ADD : DrawState.NORMAL;
  }

  /**
   * Multiplies the colours of the images that follow. The default is white, which changes nothing.
   */
  public void tint(int color) {
    surface.enableTints();
    state.tint = color & 0xffffff;
  }

  /**
   * Whitens the images that follow, by an amount from 0 for the default to 1 for a white
   * silhouette.
   */
  public void flash(double amount) {
    Arguments.finite("flash", amount);
    surface.enableTints();
    state.flash = Maths.clamp(amount, 0, 1);
  }

  /** Sets whether the images that follow are flipped, as a {@link Mirror} flips a sprite. */
  public void mirror(boolean across, boolean down) {
    state.flips = (across ? DrawState.FLIP_ACROSS : 0) | (down ? DrawState.FLIP_DOWN : 0);
  }

  /**
   * Sets the font of what follows, by the key of a WOFF2 file. An empty key is the system's font.
   */
  public void font(String key) {
    if (!key.isEmpty() && !key.equals(Graphics.DISPLAY_FONT)) {
      assets.expect(key, Kinds.FONT);
    }
    state.font = key;
  }

  /** Returns the size of one device pixel, in the current units. */
  public double pixel() {
    return 1 / view.scale;
  }

  /** Whether any of the box centred on (x, y) is on screen. */
  public boolean isVisible(double x, double y, double width, double height) {
    return state.shows(view.toX(x), view.toY(y), width * view.scale, height * view.scale);
  }
}
