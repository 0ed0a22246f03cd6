package dev.pekoe.maps;

import java.util.ArrayList;
import java.util.List;

/** Layers, from back to front. It never changes, so one can serve any number of worlds. */
public final class TileMap {
  final int digest;
  private final List<MapLayer> layers;
  private final MapProperties properties;
  private double left;
  private double top;
  private double right;
  private double bottom;

  TileMap(List<MapLayer> layers, MapProperties properties) {
    this.layers = List.copyOf(layers);
    this.properties = properties;
    int sum = Digest.of(properties);
    for (MapLayer layer : layers) {
      sum = Digest.mix(sum, Digest.of(List.of(layer.offset(), layer.properties())));
      sum = Digest.mix(sum, Digest.of(layer.objects()));
      sum = Digest.mix(Digest.mix(sum, layer.cellWidth()), layer.cellHeight());
      sum = Digest.mix(Digest.mix(sum, layer.columns()), layer.rows());
      left = Math.min(left, layer.firstColumn() * layer.cellWidth());
      top = Math.min(top, layer.firstRow() * layer.cellHeight());
      right = Math.max(right, (layer.firstColumn() + layer.columns()) * layer.cellWidth());
      bottom = Math.max(bottom, (layer.firstRow() + layer.rows()) * layer.cellHeight());
    }
    digest = sum;
  }

  /** A map made in code, from its layers, back to front. */
  public static TileMap of(MapLayer... layers) {
    return new TileMap(List.of(layers), MapProperties.NONE);
  }

  /** Its properties, or in LDtk the level's fields. */
  public MapProperties properties() {
    return properties;
  }

  /** Its left edge, which is 0 unless the map is infinite. */
  public double left() {
    return left;
  }

  /** Its top edge, which is 0 unless the map is infinite. */
  public double top() {
    return top;
  }

  /** Its width in world units. */
  public double width() {
    return right - left;
  }

  /** Its height in world units. */
  public double height() {
    return bottom - top;
  }

  /** Its layers, from back to front. */
  public List<MapLayer> layers() {
    return layers;
  }

  /** The first layer with a name. Throws if there is none. */
  public MapLayer layer(String name) {
    for (int i = 0; i < layers.size(); i++) {
      if (layers.get(i).name().equals(name)) {
        return layers.get(i);
      }
    }
    throw new IllegalArgumentException("The map has no layer " + name + ". It has " + layers);
  }

  /** The objects of every layer, from back to front. */
  public List<MapObject> objects() {
    List<MapObject> all = new ArrayList<>();
    layers.forEach(layer -> all.addAll(layer.objects()));
    return all;
  }

  /** The objects of one type. */
  public List<MapObject> objects(String type) {
    List<MapObject> found = objects();
    found.removeIf(object -> !object.type().equals(type));
    return found;
  }

  /** The first object with an id, or else a name, or else a type. Throws if there is none. */
  public MapObject object(String idNameOrType) {
    List<MapObject> found = objects();
    found.removeIf(object -> !object.id().equals(idNameOrType));
    if (found.isEmpty()) {
      found = objects();
      found.removeIf(object -> !object.name().equals(idNameOrType));
      found.addAll(objects(idNameOrType));
    }
    if (found.isEmpty()) {
      throw new IllegalArgumentException("The map has no object " + idNameOrType);
    }
    return found.get(0);
  }
}
