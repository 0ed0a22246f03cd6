package dev.pekoe.tools.maps;

import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.maps.MapObject;
import dev.pekoe.maps.internal.MapData;
import dev.pekoe.maps.internal.MapData.Decal;
import dev.pekoe.maps.internal.MapData.Fit;
import dev.pekoe.maps.internal.MapData.Frame;
import dev.pekoe.maps.internal.MapData.Grid;
import dev.pekoe.maps.internal.MapData.Header;
import dev.pekoe.maps.internal.MapData.Look;
import dev.pekoe.maps.internal.MapData.Nudge;
import dev.pekoe.maps.internal.MapData.Outline;
import dev.pekoe.maps.internal.MapData.Sheet;
import dev.pekoe.motion.Position;
import java.util.List;
import java.util.Map;

/**
 * What one file holds, whichever editor saved it: the values of {@link MapData}, with tiles named
 * by number. {@link Packer} writes it field by field, and the {@code Unpacker} of {@code
 * dev.pekoe.maps} links it into maps.
 */
record MapFile(List<Tileset> tilesets, List<Level> levels, List<Member> members) {
  /** A map of a Tiled world, which is a file of its own. */
  record Member(String key, Position place) {}

  /** It lists the tiles that have something of their own, which in a collection is all. */
  record Tileset(String name, Sheet sheet, Fit fit, List<Tile> tiles) {
    boolean has(int id) {
      return (id >= 0 && id < sheet.count()) || tiles.stream().anyMatch(tile -> tile.id() == id);
    }

    Tile tile(int id) {
      return tiles.stream()
          .filter(tile -> tile.id() == id)
          .findFirst()
          .orElseGet(() -> Tile.plain(id, sheet.regionOf(id)));
    }
  }

  record Tile(
      int id,
      ImageRegion region,
      String type,
      Map<String, Object> properties,
      List<Thing> shapes,
      List<Frame> frames) {
    static Tile plain(int id, ImageRegion region) {
      return new Tile(id, region, "", Map.of(), List.of(), List.of());
    }
  }

  record Level(
      Header header,
      Map<String, List<String>> neighbours,
      Map<String, Object> properties,
      List<Layer> layers) {}

  record Layer(
      String name,
      Position offset,
      Map<String, Object> properties,
      Grid grid,
      Cells cells,
      Map<String, Object> valueNames,
      Group group,
      Look look) {}

  record Cells(List<Cell> palette, List<Block> blocks) {
    static final Cells NONE = new Cells(List.of(), List.of());
  }

  /** A rectangle of cells, row by row, each by its place in the palette. */
  record Block(int left, int top, int columns, int[] cells) {}

  /** Its tiles run from back to front. */
  record Cell(List<Piece> tiles, int value) {
    static final Cell EMPTY = new Cell(List.of(), 0);

    static Cell of(int tileset, int id, int flips) {
      return new Cell(List.of(new Piece(tileset, id, flips, Nudge.NONE)), 0);
    }
  }

  record Piece(int tileset, int id, int flips, Nudge nudge) {}

  record Thing(
      String id,
      String name,
      String type,
      MapObject.Shape shape,
      Cell cell,
      Map<String, Object> properties,
      Outline outline) {}

  /** A layer's objects in the order of the file, and their pictures from back to front. */
  record Group(List<Thing> things, List<Decal<Cell>> decals) {}
}
