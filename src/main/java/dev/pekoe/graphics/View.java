package dev.pekoe.graphics;

import dev.pekoe.ecs.World;
import dev.pekoe.input.Pointer;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;

/**
 * A box of the screen with a camera, effects and pointer of its own, such as half of a split screen
 * or a minimap. {@link Graphics#view} draws one. It holds only settings, so it can be a constant.
 */
public final class View {
  private final int id;
  private final double left;
  private final double top;
  private final double width;
  private final double height;
  boolean showsEffects = true;
  boolean takesPointer = true;
  boolean hasBackground = true;

  /**
   * A view by its top left corner and its size, in screen units. The id, from 0 to 63, names its
   * camera and its effects, so a view that moves or grows keeps them.
   */
  public View(int id, double left, double top, double width, double height) {
    if (id < 0 || id > Pointer.LAST_VIEW) {
      throw new IllegalArgumentException(
          "A view needs an id from 0 to " + Pointer.LAST_VIEW + ", but has " + id);
    }
    if (!(Double.isFinite(left + top + width + height) && width > 0 && height > 0)) {
      throw new IllegalArgumentException(
          "A view needs a finite position and a size above 0, but is "
              + (width + " by " + height + " at " + left + ", " + top));
    }
    this.id = id;
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
  }

  /** A screen split into views side by side, with ids from 0. */
  public static List<View> columns(int count, double screenWidth, double screenHeight) {
    return grid(count, 1, screenWidth, screenHeight);
  }

  /** A screen split into views one above another, with ids from 0. */
  public static List<View> rows(int count, double screenWidth, double screenHeight) {
    return grid(1, count, screenWidth, screenHeight);
  }

  /** A screen split both ways, with ids from 0, row by row. */
  public static List<View> grid(int columns, int rows, double screenWidth, double screenHeight) {
    if (columns < 1 || rows < 1 || (double) columns * rows > Pointer.LAST_VIEW + 1) {
      throw new IllegalArgumentException(
          "A screen splits into 1 to 64 views, not " + columns + " by " + rows);
    }
    double width = screenWidth / columns;
    double height = screenHeight / rows;
    List<View> views = new ArrayList<>();
    for (int id = 0; id < columns * rows; id++) {
      double left = Maths.remainder(id, columns) * width;
      views.add(new View(id, left, Maths.divide(id, columns) * height, width, height));
    }
    return List.copyOf(views);
  }

  /**
   * Returns a copy that does not show the world's particles, pop-ups, flashes and shake. It still
   * shows its own.
   */
  public View withoutEffects() {
    View view = copy();
    view.showsEffects = false;
    return view;
  }

  /** Returns a copy that lets the pointer pass through to whatever is under it. */
  public View withoutPointer() {
    View view = copy();
    view.takesPointer = false;
    return view;
  }

  /** Returns a transparent copy, which does not paint the game's background. */
  public View withoutBackground() {
    View view = copy();
    view.hasBackground = false;
    return view;
  }

  /** The number that names it, which {@link Pointer#view} gives while the pointer is in it. */
  public int id() {
    return id;
  }

  /** Its left edge on the screen. */
  public double left() {
    return left;
  }

  /** Its top edge on the screen. */
  public double top() {
    return top;
  }

  /** Its width, in screen units. */
  public double width() {
    return width;
  }

  /** Its height, in screen units. */
  public double height() {
    return height;
  }

  /**
   * Returns a camera that just fits this rectangle of the world into the view, for example for a
   * minimap.
   */
  public Camera fit(double left, double top, double right, double bottom) {
    return new Camera(
        (left + right) / 2,
        (top + bottom) / 2,
        Math.min(width / (right - left), height / (bottom - top)));
  }

  /** Whether it has been given a camera. */
  public boolean hasCamera(World world) {
    return ViewCameras.find(world, id) != null;
  }

  /** Its camera. Until it is given one, the world's (0, 0) is at its top left corner. */
  public Camera camera(World world) {
    ViewCameras.Entry entry = ViewCameras.find(world, id);
    return entry == null ? new Camera(width / 2, height / 2, 1) : entry.camera();
  }

  /**
   * Sets the view's camera, which is part of the world's state. Frames between ticks are
   * interpolated towards it.
   */
  public void setCamera(World world, Camera camera) {
    ViewCameras.set(world, id, camera, false);
  }

  /** Sets the view's camera without interpolating towards it. */
  public void cutTo(World world, Camera camera) {
    ViewCameras.set(world, id, camera, true);
  }

  private View copy() {
    View view = new View(id, left, top, width, height);
    view.showsEffects = showsEffects;
    view.takesPointer = takesPointer;
    view.hasBackground = hasBackground;
    return view;
  }
}
