package dev.pekoe.graphics;

import dev.pekoe.graphics.internal.Arguments;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Projection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An offscreen image that you draw with code once, and then reuse. This object holds no pixels, so
 * it can be a constant or be created on every frame. The engine reruns the drawing whenever it has
 * to, for example when the window grows or the GPU is reset.
 */
public final class Picture {
  /** All that tells one picture from another. */
  record Identity(String name, double width, double height, @Nullable Object version) {}

  final Identity identity;
  final Consumer<Graphics> drawing;

  /**
   * A picture that starts clear. In {@code drawing}, (0, 0) is its top left corner and (width,
   * height) its bottom right. Pictures with the same name and size are taken to be the same.
   */
  public Picture(String name, double width, double height, Consumer<Graphics> drawing) {
    this(new Identity(name, width, height, null), drawing);
    if (!(width > 0 && height > 0 && Double.isFinite(width + height))) {
      throw new IllegalArgumentException(
          "The picture "
              + name
              + " needs a finite size above 0, but has "
              + width
              + " by "
              + height);
    }
  }

  private Picture(Identity identity, Consumer<Graphics> drawing) {
    this.identity = identity;
    this.drawing = drawing;
  }

  /**
   * Returns a picture that is drawn again for each distinct value. Pass everything that the drawing
   * reads from the world, as a number, a record or an immutable list, so that the picture also
   * follows a rewind.
   */
  public Picture dependingOn(Object value) {
    Object version = identity.version == null ? value : new Both(identity.version, value);
    return new Picture(
        new Identity(identity.name, identity.width, identity.height, version), drawing);
  }

  private record Both(Object first, Object second) {}

  /** Its width, in the units of its drawing. */
  public double width() {
    return identity.width;
  }

  /** Its height. */
  public double height() {
    return identity.height;
  }

  /** Pictures are the same if their names, their sizes and all that they depend on are. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Picture picture && picture.identity.equals(identity);
  }

  @Override
  public int hashCode() {
    return identity.hashCode();
  }

  /** Draws it at its own size, with its middle at (x, y). */
  public void draw(Graphics graphics, double x, double y) {
    draw(graphics, x, y, identity.width, identity.height, 0);
  }

  /** Draws it as {@link Graphics#image} draws an image, with the present tint, flash and flips. */
  public void draw(
      Graphics graphics, double x, double y, double width, double height, double angle) {
    Arguments.box("A Picture", x, y, width, height);
    Arguments.finite("A Picture", angle);
    double anyAngle = width + height;
    if (width == 0 || height == 0 || !graphics.isVisible(x, y, anyAngle, anyAngle)) {
      return;
    }
    DrawState state = graphics.drawState();
    Projection view = state.transform;
    double density = view.scale * Math.max(width / identity.width, height / identity.height);
    PictureCache.Rendered pixels = graphics.pictures().get(this, density);
    if (pixels != null) {
      boolean upright = Projection.isUpright(angle);
      state.push();
      state.pivotX = 0.5 / pixels.timesWidth();
      state.pivotY = 0.5 / pixels.timesHeight();
      pixels
          .target()
          .image(
              upright ? view.uprightX(x) : view.toX(x),
              upright ? view.uprightY(y) : view.toY(y),
              width * view.scale * pixels.timesWidth(),
              height * view.scale * pixels.timesHeight(),
              angle);
      state.pop();
    }
  }
}
