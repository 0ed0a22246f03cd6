package dev.pekoe.maps;

import dev.pekoe.graphics.internal.ImageRegion;
import java.util.ArrayList;
import java.util.List;

/** One picture of a {@link Tileset}, and what the editor says of it. It never changes. */
public final class Tile {
  final ImageRegion region;
  final int digest;
  private final Tileset tileset;
  private final int id;
  private final String type;
  private final MapProperties properties;
  private final List<MapObject> shapes;

  Tile(
      Tileset tileset,
      int id,
      ImageRegion region,
      String type,
      MapProperties properties,
      List<MapObject> shapes) {
    this.tileset = tileset;
    this.id = id;
    this.region = region;
    this.type = type;
    this.properties = properties;
    this.shapes = List.copyOf(shapes);
    digest = Digest.of(List.of(tileset.number, id, type, properties, shapes));
  }

  /** A copy with another type. */
  public Tile ofType(String type) {
    return new Tile(tileset, id, region, type, properties, shapes);
  }

  /** A copy with one more property. */
  public Tile with(String property, Object value) {
    return new Tile(tileset, id, region, type, properties.with(property, value), shapes);
  }

  /** A copy with one more collision shape, measured from the tile's top left corner. */
  public Tile withShape(MapObject shape) {
    List<MapObject> more = new ArrayList<>(shapes);
    more.add(shape);
    return new Tile(tileset, id, region, type, properties, more);
  }

  /** The tileset that it is from. */
  public Tileset tileset() {
    return tileset;
  }

  /** Its number in its tileset, as the editor shows it. */
  public int id() {
    return id;
  }

  /** Its class in Tiled, which may be empty. */
  public String type() {
    return type;
  }

  /** Its properties. In LDtk each of its enum tags is a flag, and its custom data is "data". */
  public MapProperties properties() {
    return properties;
  }

  /**
   * Its collision shapes as they were drawn in the editor. {@link MapLayer#shapesOf} returns them
   * flipped and positioned for a cell.
   */
  public List<MapObject> shapes() {
    return shapes;
  }

  @Override
  public String toString() {
    return "tile " + id + " of " + tileset.name();
  }
}
