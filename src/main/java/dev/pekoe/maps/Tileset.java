package dev.pekoe.maps;

import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.maps.internal.MapData.Fit;
import dev.pekoe.maps.internal.MapData.Frame;
import dev.pekoe.maps.internal.MapData.Sheet;
import dev.pekoe.math.DeterminismExempt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Tiles by their numbers, which count from 0 along the rows of an image. */
public final class Tileset {
  /** The tile that shows for another, and between which seconds. */
  record Showing(Tile tile, double from, double until) {}

  /** How far any of its tiles can lie outside its cell. */
  int reach;

  /** Its place among its map's tilesets, which stands for it in the hash. */
  final int number;

  final Fit fit;
  private final String name;
  private final Sheet sheet;

  /** Those that have something of their own, and those that were asked for, on any thread. */
  private final Map<Integer, Tile> tiles = new ConcurrentHashMap<>();

  private final Map<Integer, List<Frame>> animations = new HashMap<>();

  @DeterminismExempt("tiles are only looked up by number")
  Tileset(String name, int number, Sheet sheet, Fit fit) {
    this.name = name;
    this.number = number;
    this.sheet = sheet;
    this.fit = fit;
    allowFor(sheet.first());
  }

  /** The tiles of an image that has no margin and no gaps, with so many in each row. */
  public static Tileset of(String imageKey, int tileWidth, int tileHeight, int columns) {
    if (tileWidth < 1 || tileHeight < 1 || columns < 1) {
      throw new IllegalArgumentException("A tileset needs a tile size and columns of 1 or more");
    }
    ImageRegion first = new ImageRegion(imageKey, 0, 0, tileWidth, tileHeight);
    return new Tileset(imageKey, 0, new Sheet(first, 0, columns, Integer.MAX_VALUE), Fit.PLAIN);
  }

  /** Its name in the editor. */
  public String name() {
    return name;
  }

  /** The tile with a number, which is the same object each time. Throws if there is none. */
  public Tile tile(int id) {
    return tiles.computeIfAbsent(
        id, key -> new Tile(this, id, regionOf(id), "", MapProperties.NONE, List.of()));
  }

  /** Whether a tile is the very object that {@link #tile} returns, and not a changed copy. */
  boolean isOwn(Tile tile) {
    return tile.equals(tiles.get(tile.id()));
  }

  void define(Tile tile, List<Frame> frames) {
    tiles.put(tile.id(), tile);
    if (!frames.isEmpty()) {
      animations.put(tile.id(), frames);
    }
    allowFor(tile.region);
  }

  /** All copies of a tile go by the game's clock, and so stay in step. */
  Showing showing(Tile tile, double seconds) {
    List<Frame> frames = animations.isEmpty() ? null : animations.get(tile.id());
    if (frames == null) {
      return new Showing(tile, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }
    double loop = 0;
    for (Frame frame : frames) {
      loop += frame.milliseconds();
    }
    double start = Math.floor(seconds * 1000 / loop) * loop;
    int at = 0;
    while (at < frames.size() - 1 && (start + frames.get(at).milliseconds()) / 1000 <= seconds) {
      start += frames.get(at++).milliseconds();
    }
    Frame frame = frames.get(at);
    return new Showing(tile(frame.id()), start / 1000, (start + frame.milliseconds()) / 1000);
  }

  private void allowFor(ImageRegion region) {
    int offset = Math.max(Math.abs(fit.offsetX()), Math.abs(fit.offsetY()));
    reach = Math.max(reach, Math.max(region.width(), region.height()) + offset);
  }

  private ImageRegion regionOf(int id) {
    if (id < 0 || id >= sheet.count()) {
      throw new IllegalArgumentException("The tileset " + name + " has no tile " + id);
    }
    return sheet.regionOf(id);
  }
}
