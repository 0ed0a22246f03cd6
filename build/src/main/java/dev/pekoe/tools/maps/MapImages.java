package dev.pekoe.tools.maps;

import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.maps.internal.MapData.Frame;
import dev.pekoe.tools.assets.AsepriteSheet;
import dev.pekoe.tools.assets.AssetFile;
import dev.pekoe.tools.assets.AssetFolder.Asset;
import dev.pekoe.tools.assets.JsonPathValue;
import dev.pekoe.tools.assets.Sheet;
import dev.pekoe.tools.assets.aseprite.AsepriteFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The images that a map uses, and the sprites that its objects become. */
final class MapImages {
  private static final int LARGEST_SIDE = 16_384;

  /** By key. Some lie outside the assets, and some are made here. */
  final Map<String, Asset> files = new TreeMap<>();

  /** By the key of the frame or the animation that each adds. */
  final Map<String, Sheet> sprites = new TreeMap<>();

  private final MapReader reader;

  MapImages(MapReader reader) {
    this.reader = reader;
  }

  /**
   * The whole of an image that a file names. The size that the file gives counts only for a format
   * that Java cannot measure, since an image is often enlarged after its map was saved.
   */
  ImageRegion image(
      ProjectFile from,
      JsonPathValue link,
      JsonPathValue colorToClear,
      JsonPathValue width,
      JsonPathValue height) {
    ProjectFile source = from.follow(link, "the image");
    String kind = AssetFile.kindOf(source.key());
    try {
      byte[] bytes = reader.bytesOf(source);
      if (AssetFile.isAseprite(source.key())) {
        return firstFrame(source.key(), AsepriteFile.read(source.key(), bytes), colorToClear);
      }
      ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext() && source.key().matches("(?is).*\\.(svg|webp)")) {
        if (!colorToClear.isAbsent()) {
          reader.passOver(link, "the transparent colour of " + source.key() + ". Use a PNG.");
        }
        files.put(source.key(), new Asset(kind, bytes));
        return new ImageRegion(
            source.key(), 0, 0, width.integer(1, LARGEST_SIDE), height.integer(1, LARGEST_SIDE));
      } else if (!readers.hasNext()) {
        throw link.failure(
            source.key()
                + " is not an image that a browser can show. Export a PNG, and choose that.");
      }
      ImageReader decoder = readers.next();
      decoder.setInput(in);
      if (Math.max(decoder.getWidth(0), decoder.getHeight(0)) > LARGEST_SIDE) {
        throw link.failure(source.key() + " is over " + LARGEST_SIDE + " pixels wide or high");
      }
      String key = source.key();
      if (!colorToClear.isAbsent() || !kind.equals("image")) {
        int clear = colorToClear.isAbsent() ? 0 : MapReader.color(colorToClear);
        key = clearedKey(key, clear);
        bytes = cleared(decoder.read(0), clear);
      }
      files.put(key, new Asset("image", bytes));
      return new ImageRegion(key, 0, 0, decoder.getWidth(0), decoder.getHeight(0));
    } catch (IOException e) {
      throw link.failure("the image " + source.key() + " cannot be read: " + e.getMessage());
    }
  }

  /** Tiled and LDtk both show an Aseprite file's first frame. */
  private ImageRegion firstFrame(String file, AsepriteFile sprite, JsonPathValue colorToClear)
      throws IOException {
    int clear = colorToClear.isAbsent() ? 0 : MapReader.color(colorToClear);
    boolean isItsSheet = clear == 0 && sprite.durations().size() == 1;
    String key = isItsSheet ? AsepriteSheet.imageKey(file) : clearedKey(file, clear);
    files.put(key, new Asset("image", cleared(sprite.images().iterator().next(), clear)));
    return new ImageRegion(key, 0, 0, sprite.width(), sprite.height());
  }

  private static String clearedKey(String key, int color) {
    return key + String.format(Locale.ROOT, ".%08x.png", color);
  }

  /** The key of a sprite that shows a tile, and plays its animation. */
  String sprite(MapFile.Tileset tileset, MapFile.Tile tile) {
    if (tile.frames().isEmpty()) {
      return sprite(tile.region());
    }
    List<String> frames = new ArrayList<>();
    List<Double> ends = new ArrayList<>();
    double milliseconds = 0;
    for (Frame frame : tile.frames()) {
      frames.add(sprite(tileset.tile(frame.id()).region()));
      milliseconds += frame.milliseconds();
      ends.add(milliseconds / 1000);
    }
    String key = sprite(tile.region()) + "," + tileset.name();
    List<Sheet.Sequence> clip = List.of(new Sheet.Sequence(key, true, frames, ends));
    sprites.put(key, new Sheet(tile.region().image(), 0, 1, List.of(), clip));
    return key;
  }

  String sprite(ImageRegion region) {
    double width = region.width();
    double height = region.height();
    String key =
        region.image()
            + AssetFile.TILE
            + region.left()
            + ","
            + region.top()
            + ","
            + region.width()
            + ","
            + region.height();
    List<Double> numbers =
        List.of(
            (double) region.left(),
            (double) region.top(),
            width,
            height,
            0.0,
            0.0,
            width,
            height,
            0.5,
            0.5);
    sprites.put(
        key,
        new Sheet(region.image(), 0, 1, List.of(new Sheet.Frame(key, false, numbers)), List.of()));
    return key;
  }

  private static byte[] cleared(BufferedImage image, int color) throws IOException {
    BufferedImage copy =
        new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        copy.setRGB(x, y, image.getRGB(x, y) == color ? 0 : image.getRGB(x, y));
      }
    }
    return AsepriteSheet.png(copy);
  }
}
