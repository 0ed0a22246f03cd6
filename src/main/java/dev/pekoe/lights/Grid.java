package dev.pekoe.lights;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.math.Maths;

/**
 * The square cells that light is worked out in. They cover what a view shows, and are fixed to the
 * world, so that a shadow keeps its shape as the camera moves.
 */
final class Grid {
  /** About how many cells a whole screen has. That is 4 pixels to a side at 1280 × 720. */
  private static final double CELLS = 320 * 180;

  /** Up to this many pixels of art, each is a cell. */
  private static final double MOST_ART_CELLS = 480 * 270;

  /** A slow machine goes down to this share of the cells. */
  private static final double LEAST_DETAIL = 0.4;

  /** A squashed or turned view can span more than a screen, and then gets larger cells. */
  private static final double MOST_SCREENS = 3;

  int columns;
  int rows;

  /** Whether a cell is drawn as four, which blend into its neighbours. Not so in pixel art. */
  boolean smooth;

  /** The side of a cell, in pixels. */
  double side;

  /** The pixel at which the picture of the grid starts. */
  double left;

  double top;

  /** Cells to a world unit. */
  double scale;

  private double offsetX;
  private double offsetY;

  void cover(DrawState state, double detail) {
    Projection view = state.transform;
    Viewport screen = view.viewport;
    DrawState.Clip shown = state.visible();
    double pixels =
        Math.max(
            (double) screen.pixelWidth() * screen.pixelHeight(),
            (shown.right() - shown.left()) * (shown.bottom() - shown.top()) / MOST_SCREENS);
    smooth = !screen.pixelArt();
    side =
        smooth
            ? 2 * Math.ceil(Math.sqrt(pixels / CELLS / Math.max(LEAST_DETAIL, detail)) / 2 - 0.25)
            : view.scale * Math.ceil(Math.sqrt(pixels / MOST_ART_CELLS) / view.scale - 1e-6);
    side = Math.max(side, smooth ? 2 : Math.min(1, view.scale));
    left = start(shown.left(), view.offsetX);
    top = start(shown.top(), view.offsetY);
    columns = Maths.floor((shown.right() - left) / side) + 2;
    rows = Maths.floor((shown.bottom() - top) / side) + 2;
    scale = view.scale / side;
    // The first of a smooth cell's four parts is the one that shows its middle.
    double shift = smooth ? 0.25 : 0;
    offsetX = (view.offsetX - left) / side + shift;
    offsetY = (view.offsetY - top) / side + shift;
  }

  private double start(double edge, double offset) {
    double origin = Projection.snap(offset);
    return origin + Math.floor((edge - origin) / side) * side;
  }

  double column(double x) {
    return x * scale + offsetX;
  }

  double row(double y) {
    return y * scale + offsetY;
  }

  double x(double column) {
    return (column - offsetX) / scale;
  }

  double y(double row) {
    return (row - offsetY) / scale;
  }
}
