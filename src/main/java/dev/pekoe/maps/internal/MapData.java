package dev.pekoe.maps.internal;

import dev.pekoe.collision.Bounds;
import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;

/**
 * The values that maps are made of. The build's readers make them, they are packed field by field,
 * and a map in play holds them as they are.
 */
public final class MapData {
  private static final Position ZERO = new Position(0, 0);

  private MapData() {}

  /** What a map is besides its layers. The background is 0xAARRGGBB. */
  public record Header(
      String name, Position place, Bounds bounds, int background, boolean backgroundIsEndless) {
    public Header placedAt(Position other) {
      return new Header(name, other, bounds, background, backgroundIsEndless);
    }
  }

  /** Where the tiles lie in one image. {@code first} is tile 0, and a collection has none. */
  public record Sheet(ImageRegion first, int spacing, int columns, int count) {
    public static final Sheet NONE = new Sheet(new ImageRegion("", 0, 0, 0, 0), 0, 1, 0);

    public ImageRegion regionOf(int id) {
      return new ImageRegion(
          first.image(),
          first.left() + Maths.remainder(id, columns) * (first.width() + spacing),
          first.top() + Maths.divide(id, columns) * (first.height() + spacing),
          first.width(),
          first.height());
    }
  }

  /** How a tile lies in a cell: moved by an offset, and maybe scaled to the cell's size. */
  public record Fit(int offsetX, int offsetY, boolean toCell, boolean keepsProportions) {
    public static final Fit PLAIN = new Fit(0, 0, false, false);
  }

  /** One step of a tile's animation. */
  public record Frame(int id, int milliseconds) {}

  /** The size of a layer's cells, and which cells there are. */
  public record Grid(
      int cellWidth, int cellHeight, int firstColumn, int firstRow, int columns, int rows) {
    public static final Grid NONE = new Grid(1, 1, 0, 0, 0, 0);

    public Grid withNoCells() {
      return new Grid(cellWidth, cellHeight, 0, 0, 0, 0);
    }
  }

  /**
   * What LDtk can do to a tile: move it off the grid and fade it. Tiles are drawn in order of
   * {@code pass}, which keeps the editor's order where they overlap.
   */
  public record Nudge(int x, int y, double opacity, int pass) {
    public static final Nudge NONE = new Nudge(0, 0, 1, 0);
  }

  /** Where an object lies. Only polygons and polylines have vertices. */
  public record Outline(
      Position middle,
      double width,
      double height,
      double angle,
      Position pivot,
      List<Position> vertices) {}

  /**
   * How a layer is drawn, with what its groups pass down. Rules never see it.
   *
   * @param opacity 0 for a hidden layer
   * @param parallax on each axis, 1 to move with the world and 0 to stay on the screen
   * @param origin where the middle of the view is when parallax shifts nothing
   * @param scale below 1 for a layer that LDtk shrinks with distance
   * @param mask the far corner of the level that LDtk cuts a layer's tiles off at, or (0, 0)
   * @param leftwards whether a row's tiles are drawn from the right
   * @param upwards whether rows are drawn from the bottom
   */
  public record Look(
      double opacity,
      int tint,
      Position parallax,
      Position origin,
      double scale,
      Position mask,
      boolean leftwards,
      boolean upwards,
      boolean repeatsAcross,
      boolean repeatsDown) {
    public static final Look PLAIN =
        new Look(1, 0xffffff, new Position(1, 1), ZERO, 1, ZERO, false, false, false, false);
  }

  /**
   * A picture that lies off the grid: that of an image layer or of an object.
   *
   * @param <C> its cell, which names a tile by number in a file and holds it in play
   * @param object the object's place in its layer, or -1
   * @param spriteKey the same picture as an asset, for an entity that takes the object's place
   */
  public record Decal<C>(
      int object,
      C cell,
      Position middle,
      double width,
      double height,
      double angle,
      double opacity,
      String spriteKey) {}
}
