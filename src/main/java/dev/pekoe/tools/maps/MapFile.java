package dev.pekoe.tools.maps;

import dev.pekoe.collision.Bounds;
import dev.pekoe.graphics.internal.Patch;
import dev.pekoe.maps.MapObject;
import dev.pekoe.motion.Position;
import java.util.List;
import java.util.Map;

/**
 * What one file holds, whichever editor saved it. {@link Packer} writes these records field by
 * field, and the {@code Unpacker} of {@code dev.pekoe.maps} reads them in that order. The fields
 * are explained there, on the classes that they become.
 */
record MapFile(List<Tileset> tilesets, List<Level> levels, List<Member> members) {
  /** A map of a Tiled world, which is a file of its own. */
  record Member(String key, Position place) {}

  /** A collection of images has a count of 0, and lists every tile. */
  record Tileset(
      String name, Patch first, int spacing, int columns, int count, Fit fit, List<Tile> tiles) {
    Patch patchOf(int id) {
      return new Patch(
          first.image(),
          first.left() + id % columns * (first.width() + spacing),
          first.top() + id / columns * (first.height() + spacing),
          first.width(),
          first.height());
    }

    boolean has(int id) {
      return (id >= 0 && id < count) || tiles.stream().anyMatch(tile -> tile.id() == id);
    }

    Tile tile(int id) {
      return tiles.stream()
          .filter(tile -> tile.id() == id)
          .findFirst()
          .orElseGet(() -> Tile.plain(id, patchOf(id)));
    }
  }

  record Fit(int offsetX, int offsetY, boolean toCell, boolean keepsProportions) {
    static final Fit PLAIN = new Fit(0, 0, false, false);
  }

  record Tile(
      int id,
      Patch patch,
      String type,
      Map<String, Object> properties,
      List<Thing> shapes,
      List<Frame> frames) {
    static Tile plain(int id, Patch patch) {
      return new Tile(id, patch, "", Map.of(), List.of(), List.of());
    }
  }

  record Frame(int id, int milliseconds) {}

  record Level(
      String name,
      Position place,
      Bounds bounds,
      int background,
      boolean backgroundIsEndless,
      Map<String, Object> neighbours,
      Map<String, Object> properties,
      List<Layer> layers) {}

  record Layer(
      String name,
      Position offset,
      Map<String, Object> properties,
      Grid grid,
      Cells cells,
      Map<String, Object> valueNames,
      List<Thing> objects,
      Shade shade,
      Order order,
      List<Decal> decals) {}

  record Grid(int cellWidth, int cellHeight, int firstColumn, int firstRow, int columns, int rows) {
    Grid withNoCells() {
      return new Grid(cellWidth, cellHeight, 0, 0, 0, 0);
    }
  }

  record Cells(List<Cell> palette, List<Block> blocks) {
    static final Cells NONE = new Cells(List.of(), List.of());
  }

  /** A rectangle of cells, row by row, each by its place in the palette. */
  record Block(int left, int top, int columns, int[] cells) {}

  /** Its tiles run from back to front. */
  record Cell(List<Piece> tiles, int value) {
    static final Cell EMPTY = new Cell(List.of(), 0);

    static Cell of(int tileset, int id, int flips) {
      return new Cell(List.of(new Piece(tileset, id, flips, 0, 0, 1, 0)), 0);
    }
  }

  record Piece(int tileset, int id, int flips, int x, int y, double opacity, int pass) {}

  record Thing(
      String id,
      String name,
      String type,
      MapObject.Shape shape,
      Cell cell,
      Map<String, Object> properties,
      Spot spot) {}

  record Spot(
      Position middle,
      double width,
      double height,
      double angle,
      Position pivot,
      List<Position> vertices) {}

  record Shade(
      double opacity, int tint, Position parallax, Position origin, double scale, Position mask) {
    static final Shade PLAIN =
        new Shade(1, 0xffffff, new Position(1, 1), new Position(0, 0), 1, new Position(0, 0));
  }

  record Order(boolean leftwards, boolean upwards, boolean repeatsAcross, boolean repeatsDown) {
    static final Order PLAIN = new Order(false, false, false, false);
  }

  /** A layer's objects in the order of the file, and their pictures from back to front. */
  record Group(List<Thing> things, List<Decal> decals) {}

  record Decal(
      int object,
      Cell cell,
      Position middle,
      double width,
      double height,
      double angle,
      double opacity,
      String spriteKey) {}
}
