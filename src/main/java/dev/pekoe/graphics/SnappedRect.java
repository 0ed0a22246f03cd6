package dev.pekoe.graphics;

import static dev.pekoe.graphics.internal.Projection.snap;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Surface;

/** A box on whole pixels, unless the transform has turned it off their grid. */
record SnappedRect(double left, double top, double across, double down, boolean snapped) {
  /** That of a box in the present units, given by its middle. */
  static SnappedRect of(Projection view, double x, double y, double width, double height) {
    if (!view.snaps()) {
      return new SnappedRect(
          view.toX(x - width / 2),
          view.toY(y - height / 2),
          width * view.scale,
          height * view.scale,
          false);
    }
    double left = snap(view.uprightX(x - width / 2));
    double top = snap(view.uprightY(y - height / 2));
    double right = snap(view.uprightX(x + width / 2));
    double bottom = snap(view.uprightY(y + height / 2));
    return new SnappedRect(left, top, right - left, bottom - top, true);
  }

  void fill(Surface surface, int color) {
    surface.rectangle(left, top, Math.max(1, across), Math.max(1, down), color);
  }

  void clip(DrawState state) {
    state.clipTo(left, top, left + across, top + down);
  }

  void outline(Surface surface, double pixels, int color) {
    double edge = Math.max(1, snapped ? snap(pixels) : pixels);
    // Off the grid of pixels, sides that only touched the top and the bottom would leave seams.
    double inset = snapped ? edge : edge - 0.5;
    double between = Math.max(0, down - 2 * inset);
    surface.rectangle(left, top, across, edge, color);
    surface.rectangle(left, top + down - edge, across, edge, color);
    surface.rectangle(left, top + inset, edge, between, color);
    surface.rectangle(left + across - edge, top + inset, edge, between, color);
  }
}
