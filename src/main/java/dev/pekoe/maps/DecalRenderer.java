package dev.pekoe.maps;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.maps.internal.MapData.Decal;
import dev.pekoe.maps.internal.MapData.Look;
import dev.pekoe.math.Maths;
import java.util.Objects;

/** Draws the pictures of a layer that lie off the grid. */
record DecalRenderer(Look look, Surface surface, DrawState state) {
  /** A repeat smaller than this many pixels is left out, as it would take a draw for each. */
  private static final double SMALLEST_REPEAT = 0.5;

  void draw(Decal<Cell> decal, double seconds) {
    Projection view = state.transform;
    double middleX = view.toX(decal.middle().x());
    double middleY = view.toY(decal.middle().y());
    double width = decal.width() * view.scale;
    double height = decal.height() * view.scale;
    DrawState.Clip shown = state.visible();
    int left = 0;
    int right = 0;
    int top = 0;
    int bottom = 0;
    if (look.repeatsAcross() && width >= SMALLEST_REPEAT) {
      left = Maths.floor(0.5 + (shown.left() - middleX) / width);
      right = Maths.floor(0.5 + (shown.right() - middleX) / width);
    }
    if (look.repeatsDown() && height >= SMALLEST_REPEAT) {
      top = Maths.floor(0.5 + (shown.top() - middleY) / height);
      bottom = Maths.floor(0.5 + (shown.bottom() - middleY) / height);
    }
    Tile tile = Objects.requireNonNull(decal.cell().tile());
    state.push();
    state.tint = look.tint();
    state.alpha *= look.opacity() * decal.opacity();
    state.flips = decal.cell().flips;
    for (int row = top; row <= bottom; row++) {
      for (int column = left; column <= right; column++) {
        double x = middleX + column * width;
        double y = middleY + row * height;
        if (state.shows(x, y, width + height, width + height)) {
          ImageRegion region = tile.tileset().showing(tile, seconds).tile().region;
          surface.region(region, x, y, width, height, decal.angle());
        }
      }
    }
    state.pop();
  }
}
