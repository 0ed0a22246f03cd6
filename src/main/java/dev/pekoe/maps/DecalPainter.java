package dev.pekoe.maps;

import dev.pekoe.graphics.internal.Easel;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.maps.internal.MapData.Decal;
import dev.pekoe.maps.internal.MapData.Look;
import dev.pekoe.math.Maths;
import java.util.Objects;

/** Draws the pictures of a layer that lie off the grid. The map's (0, 0) is on the pixel (x, y). */
record DecalPainter(Look look, Easel easel, Viewport view, double scale, double x, double y) {
  /** A repeat smaller than this many pixels is left out, as it would take a draw for each. */
  private static final double SMALLEST_REPEAT = 0.5;

  void paint(Decal<Cell> decal, double seconds) {
    double middleX = decal.middle().x() * scale + x;
    double middleY = decal.middle().y() * scale + y;
    double width = decal.width() * scale;
    double height = decal.height() * scale;
    int left = 0;
    int right = 0;
    int top = 0;
    int bottom = 0;
    if (look.repeatsAcross() && width >= SMALLEST_REPEAT) {
      left = Maths.floor(0.5 - middleX / width);
      right = Maths.floor(0.5 + (view.pixelWidth() - middleX) / width);
    }
    if (look.repeatsDown() && height >= SMALLEST_REPEAT) {
      top = Maths.floor(0.5 - middleY / height);
      bottom = Maths.floor(0.5 + (view.pixelHeight() - middleY) / height);
    }
    for (int row = top; row <= bottom; row++) {
      for (int column = left; column <= right; column++) {
        paintAt(middleX + column * width, middleY + row * height, decal, seconds);
      }
    }
  }

  private void paintAt(double middleX, double middleY, Decal<Cell> decal, double seconds) {
    double width = decal.width() * scale;
    double height = decal.height() * scale;
    if (2 * Math.abs(middleX - view.pixelWidth() / 2.0) > view.pixelWidth() + width + height
        || 2 * Math.abs(middleY - view.pixelHeight() / 2.0) > view.pixelHeight() + width + height) {
      return;
    }
    Tile tile = Objects.requireNonNull(decal.cell().tile());
    easel.shade(look.tint(), look.opacity() * decal.opacity());
    easel.draw(
        tile.tileset().showing(tile, seconds).tile().patch,
        decal.cell().flips,
        middleX,
        middleY,
        width,
        height,
        decal.angle());
  }
}
