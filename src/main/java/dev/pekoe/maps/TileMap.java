package dev.pekoe.maps;

import dev.pekoe.collision.Bounds;
import dev.pekoe.internal.Internal;
import dev.pekoe.maps.internal.MapData.Header;
import dev.pekoe.maps.internal.PackedMaps;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A tile map, which is a list of layers from back to front. It is immutable, so any number of
 * worlds can share one.
 */
public final class TileMap {
  private static final Map<String, List<TileMap>> LOADED = forAnyThread();

  final int digest;
  final Header header;
  private final List<MapLayer> layers;
  private final MapProperties properties;
  private final ObjectIndex index;

  /** For each direction, a list of names. */
  private final MapProperties neighbours;

  TileMap(
      Header header, MapProperties neighbours, MapProperties properties, List<MapLayer> layers) {
    this.header = header;
    this.neighbours = neighbours;
    this.layers = layers;
    this.properties = properties;
    int sum = Digest.of(properties);
    for (MapLayer layer : layers) {
      sum = Digest.mix(sum, Digest.of(List.of(layer.offset(), layer.properties())));
      sum = Digest.mix(sum, Digest.of(layer.objects()));
      sum = Digest.mix(Digest.mix(sum, layer.cellWidth()), layer.cellHeight());
      sum = Digest.mix(Digest.mix(sum, layer.columns()), layer.rows());
    }
    digest = sum;
    index = new ObjectIndex(objects());
  }

  /** A map made in code, from its layers, back to front. */
  public static TileMap of(MapLayer... layers) {
    double right = 0;
    double bottom = 0;
    for (MapLayer layer : layers) {
      right = Math.max(right, (layer.firstColumn() + layer.columns()) * (double) layer.cellWidth());
      bottom = Math.max(bottom, (layer.firstRow() + layer.rows()) * (double) layer.cellHeight());
    }
    Bounds bounds = new Bounds(0, 0, right, bottom);
    Header header = new Header("", new Position(0, 0), bounds, 0, false);
    return new TileMap(header, MapProperties.NONE, MapProperties.NONE, List.of(layers));
  }

  /**
   * Loads the map with a key such as {@code assets/cave.tmx}, and caches it. For a file with
   * several maps, name one as in {@code assets/game.ldtk#Level_2}, or you get the first.
   */
  public static TileMap load(String key) {
    int mark = key.indexOf('#', key.indexOf('.'));
    List<String> names = new ArrayList<>();
    for (TileMap map : loadAll(mark < 0 ? key : key.substring(0, mark))) {
      if (mark < 0 || map.name().equals(key.substring(mark + 1))) {
        return map;
      }
      names.add(map.name());
    }
    throw new IllegalArgumentException("There is no map " + key + ". The file has " + names);
  }

  /** The levels of an LDtk project, or the maps of a Tiled world, in the order of the file. */
  public static List<TileMap> loadAll(String key) {
    List<TileMap> maps = LOADED.get(key);
    if (maps == null) {
      maps = unpack(PackedMaps.find(key));
      LOADED.put(key, maps);
    }
    return maps;
  }

  /**
   * The maps of one packed file.
   *
   * @hidden
   */
  @Internal("tests read maps from outside the working folder")
  public static List<TileMap> unpack(String packed) {
    return new Unpacker(packed).maps();
  }

  /** The key of the file that it was loaded from, or null if it was made in code. */
  @DeterminismExempt("only one key can match")
  @Nullable String fileKey() {
    for (Map.Entry<String, List<TileMap>> file : LOADED.entrySet()) {
      if (file.getValue().contains(this)) {
        return file.getKey();
      }
    }
    return null;
  }

  @DeterminismExempt("maps are only looked up by key")
  private static Map<String, List<TileMap>> forAnyThread() {
    return new ConcurrentHashMap<>();
  }

  TileMap placedAt(Position place) {
    return new TileMap(header.placedAt(place), neighbours, properties, layers);
  }

  /** The level's identifier in LDtk, or the file's name without its extension. */
  public String name() {
    return header.name();
  }

  /** Where its (0, 0) lies among the other maps of its project or world. */
  public Position placeInWorld() {
    return header.place();
  }

  /** The names of the levels that LDtk has in a direction, such as "e" or "nw". */
  public List<String> neighbours(String direction) {
    return neighbours.list(direction, String.class);
  }

  /**
   * Its bounds, for a camera or for {@code Confined}. An infinite map's bounds are those of its
   * tiles.
   */
  public Bounds bounds() {
    return header.bounds();
  }

  /** Its properties, or in LDtk the level's fields. */
  public MapProperties properties() {
    return properties;
  }

  /** Its left edge, which is 0 unless the map is infinite. */
  public double left() {
    return bounds().left();
  }

  /** Its top edge, which is 0 unless the map is infinite. */
  public double top() {
    return bounds().top();
  }

  /** Its width in world units. */
  public double width() {
    return bounds().right() - left();
  }

  /** Its height in world units. */
  public double height() {
    return bounds().bottom() - top();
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
    return new ArrayList<>(index.ofType(type));
  }

  /** The first object with an id, or else a name, or else a type. Throws if there is none. */
  public MapObject object(String idNameOrType) {
    MapObject found = index.find(idNameOrType);
    if (found == null) {
      List<String> known = new ArrayList<>();
      for (MapObject object : objects()) {
        for (String word : List.of(object.name(), object.type())) {
          if (!word.isEmpty() && !known.contains(word)) {
            known.add(word);
          }
        }
      }
      throw new IllegalArgumentException(
          "The map has no object " + idNameOrType + ". It has " + known);
    }
    return found;
  }
}
