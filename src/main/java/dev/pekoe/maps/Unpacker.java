package dev.pekoe.maps;

import dev.pekoe.collision.Bounds;
import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.maps.internal.MapData.Decal;
import dev.pekoe.maps.internal.MapData.Fit;
import dev.pekoe.maps.internal.MapData.Frame;
import dev.pekoe.maps.internal.MapData.Grid;
import dev.pekoe.maps.internal.MapData.Header;
import dev.pekoe.maps.internal.MapData.Look;
import dev.pekoe.maps.internal.MapData.Nudge;
import dev.pekoe.maps.internal.MapData.Outline;
import dev.pekoe.maps.internal.MapData.Sheet;
import dev.pekoe.maps.internal.PackedText;
import dev.pekoe.maps.internal.PackedText.Tag;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Makes maps from a packed file. It links the tiles that the file names by number. */
final class Unpacker {
  private final PackedText in;
  private final List<Tileset> tilesets = new ArrayList<>();

  Unpacker(String packed) {
    in = new PackedText(packed);
  }

  List<TileMap> maps() {
    for (int left = in.integer(); left > 0; left--) {
      tileset();
    }
    List<TileMap> maps = new ArrayList<>(in.list(this::map));
    maps.addAll(in.list(() -> TileMap.load(in.text()).placedAt(position())));
    return List.copyOf(maps);
  }

  private void tileset() {
    Tileset tileset =
        new Tileset(
            in.text(),
            tilesets.size(),
            new Sheet(region(), in.integer(), in.integer(), in.integer()),
            new Fit(in.integer(), in.integer(), in.flag(), in.flag()));
    tilesets.add(tileset);
    for (int left = in.integer(); left > 0; left--) {
      tileset.define(
          new Tile(tileset, in.integer(), region(), in.text(), properties(), in.list(this::object)),
          in.list(() -> new Frame(in.integer(), in.integer())));
    }
  }

  private TileMap map() {
    Header header =
        new Header(
            in.text(),
            position(),
            new Bounds(in.number(), in.number(), in.number(), in.number()),
            in.integer(),
            in.flag());
    return new TileMap(header, properties(), properties(), in.list(this::layer));
  }

  private MapLayer layer() {
    String name = in.text();
    Position offset = position();
    MapProperties properties = properties();
    Grid grid =
        new Grid(
            in.integer(), in.integer(), in.integer(), in.integer(), in.integer(), in.integer());
    MapLayer.Content content =
        new MapLayer.Content(
            grid, cells(), properties(), in.list(this::object), in.list(this::decal));
    return new MapLayer(name, offset, properties, content, look());
  }

  private Look look() {
    return new Look(
        in.number(),
        in.integer(),
        position(),
        position(),
        in.number(),
        position(),
        in.flag(),
        in.flag(),
        in.flag(),
        in.flag());
  }

  private Decal<Cell> decal() {
    return new Decal<>(
        in.integer(),
        cell(),
        position(),
        in.number(),
        in.number(),
        in.number(),
        in.number(),
        in.text());
  }

  private CellTree cells() {
    List<Cell> palette = in.list(this::cell);
    CellTree cells = new CellTree();
    for (int blocks = in.integer(); blocks > 0; blocks--) {
      block(in.integer(), in.integer(), in.integer(), palette, cells);
    }
    return cells;
  }

  /** A number below zero starts a run of that length, of the cell that follows. */
  private void block(int left, int top, int columns, List<Cell> palette, CellTree cells) {
    int count = in.integer();
    for (int at = 0; at < count; ) {
      int code = in.integer();
      int end = at + (code < 0 ? -code : 1);
      Cell cell = palette.get(code < 0 ? in.integer() : code);
      for (; at < end && !cell.isEmpty(); at++) {
        cells.set(left + Maths.remainder(at, columns), top + Maths.divide(at, columns), cell);
      }
      at = end;
    }
  }

  private Cell cell() {
    Cell cell = Cell.EMPTY;
    for (int left = in.integer(); left > 0; left--) {
      cell =
          new Cell(
              tilesets.get(in.integer()).tile(in.integer()),
              in.integer(),
              0,
              new Nudge(in.integer(), in.integer(), in.number(), in.integer()),
              cell.isEmpty() ? null : cell);
    }
    return cell.withValue(in.integer());
  }

  private MapObject object() {
    return new MapObject(
        new MapObject.Traits(
            in.text(),
            in.text(),
            in.text(),
            MapObject.Shape.values()[in.integer()],
            cell(),
            properties()),
        new Outline(
            position(),
            in.number(),
            in.number(),
            in.number(),
            position(),
            in.list(this::position)));
  }

  private MapProperties properties() {
    TreeMap<String, Object> values = new TreeMap<>();
    for (int left = in.integer(); left > 0; left--) {
      values.put(in.text(), value());
    }
    return values.isEmpty() ? MapProperties.NONE : new MapProperties(values);
  }

  private Object value() {
    return switch (Tag.values()[in.integer()]) {
      case FLAG -> in.flag();
      case INTEGER -> in.integer();
      case NUMBER -> in.number();
      case TEXT -> in.text();
      case POSITION -> position();
      case LIST -> in.list(this::value);
      case PROPERTIES -> properties();
    };
  }

  private ImageRegion region() {
    return new ImageRegion(in.text(), in.integer(), in.integer(), in.integer(), in.integer());
  }

  private Position position() {
    return new Position(in.number(), in.number());
  }
}
