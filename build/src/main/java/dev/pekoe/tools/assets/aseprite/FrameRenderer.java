package dev.pekoe.tools.assets.aseprite;

import dev.pekoe.tools.assets.aseprite.AsepriteFile.Cel;
import dev.pekoe.tools.assets.aseprite.AsepriteFile.Frame;
import dev.pekoe.tools.assets.aseprite.AsepriteFile.Layer;
import dev.pekoe.tools.assets.aseprite.AsepriteFile.Pixels;
import dev.pekoe.tools.assets.aseprite.AsepriteFile.TileFormat;
import dev.pekoe.tools.assets.aseprite.AsepriteFile.Tileset;
import dev.pekoe.tools.project.BuildFailure;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.IntBinaryOperator;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Flattens a sprite's frames in turn, since a frame's palette follows from those before it. */
final class FrameRenderer implements Iterator<BufferedImage> {
  /** A page keeps every frame whole, at four bytes a pixel. */
  private static final long MOST_PIXELS = 1 << 26;

  /** Some seconds of work. */
  private static final long MOST_DRAWN = 1 << 29;

  /** What composing groups and unpacking tilesets hold at once, at four bytes a pixel. */
  private static final long MOST_HELD = 1 << 26;

  /** A layer with its place from back to front, which a cel's z-index moves. */
  private record Step(Layer layer, int order, int zIndex) {}

  private final AsepriteFile file;
  private final long area;
  private final int[] palette = new int[256];
  private final IdentityHashMap<Pixels, byte[]> unpackedTilesets = new IdentityHashMap<>();
  private int drawn;

  FrameRenderer(AsepriteFile file) {
    this.file = file;
    area = (long) file.width * file.height;
    file.requireAtMost(area * file.frames.size(), MOST_PIXELS, "pixels in all its frames");
    file.requireAtMost(
        file.tilesets.values().stream()
            .mapToLong(set -> set.pixels() == null ? 0 : areaOf(set.pixels()))
            .sum(),
        MOST_HELD,
        "pixels in its tilesets");
    long cost = 0;
    for (Frame frame : file.frames) {
      cost += cost(file.topLayers, frame, 0);
      file.requireAtMost(cost, MOST_DRAWN, "or more pixels in its visible layers");
    }
  }

  @Override
  public boolean hasNext() {
    return drawn < file.frames.size();
  }

  @Override
  public BufferedImage next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    Frame frame = file.frames.get(drawn++);
    frame.newColors().forEach((index, color) -> palette[index] = color);
    BufferedImage image = new BufferedImage(file.width, file.height, BufferedImage.TYPE_INT_ARGB);
    int[] canvas = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    // On a background, the transparent index is a colour like any other.
    if (file.bytesPerPixel == 1
        && file.topLayers.stream().anyMatch(layer -> layer.background() && layer.visible())) {
      Arrays.fill(canvas, palette[file.transparentIndex]);
    }
    draw(file.topLayers, frame, canvas);
    return image;
  }

  /** The pixels to unpack and to draw. A layer counts a little even where it is empty. */
  private long cost(List<Layer> layers, Frame frame, int depth) {
    long cost = 16L * layers.size();
    for (Layer layer : layers) {
      Cel cel = frame.celByLayer().get(layer.index());
      if (layer.visible() && layer.children() != null) {
        long own = file.composesGroups ? area : 0;
        file.requireAtMost(own * (depth + 1), MOST_HELD, "pixels in groups inside each other");
        cost += own + cost(layer.children(), frame, depth + 1);
      } else if (layer.visible() && cel != null) {
        cost += areaOf(cel.pixels()) + (cel.tiles() == null ? 0 : area);
      }
    }
    return cost;
  }

  private void draw(List<Layer> layers, Frame frame, int[] canvas) {
    List<Step> steps = new ArrayList<>();
    plan(layers, frame, steps);
    steps.sort(
        Comparator.comparing((Step step) -> !step.layer().background())
            .thenComparingInt(step -> step.order() + step.zIndex())
            .thenComparingInt(Step::zIndex));
    for (Step step : steps) {
      Layer layer = step.layer();
      Cel cel = frame.celByLayer().get(layer.index());
      if (layer.children() != null) {
        int[] group = new int[canvas.length];
        draw(layer.children(), frame, group);
        BlendMode mode = modeOf(layer);
        Arrays.setAll(canvas, at -> mode.composite(canvas[at], group[at], layer.opacity()));
      } else if (cel != null && cel.tiles() != null) {
        paintTiles(canvas, layer, cel, cel.tiles());
      } else if (cel != null) {
        int width = cel.pixels().width();
        byte[] bytes = unpack(cel.pixels(), file.bytesPerPixel);
        paint(
            canvas,
            layer,
            cel,
            width,
            cel.pixels().height(),
            (x, y) -> color(bytes, y * width + x));
      }
    }
  }

  /** A group that is composed by itself keeps its layers' z-indexes inside it. */
  private void plan(List<Layer> layers, Frame frame, List<Step> steps) {
    for (int place = 0; place < layers.size(); place++) {
      Layer layer = layers.get(place);
      Cel cel = frame.celByLayer().get(layer.index());
      if (layer.visible() && layer.children() != null && !file.composesGroups) {
        plan(layer.children(), frame, steps);
      } else if (layer.visible()) {
        int order = file.composesGroups ? place : layer.index();
        steps.add(new Step(layer, order, cel == null ? 0 : cel.zIndex()));
      }
    }
  }

  private void paintTiles(int[] canvas, Layer layer, Cel cel, TileFormat format) {
    Tileset set = file.tilesets.get(layer.tileset());
    if (set == null) {
      throw file.damaged("a tilemap layer has no tileset");
    } else if (set.pixels() == null) {
      throw new BuildFailure(file.key + " keeps a tileset in another file. Embed it in this one.");
    }
    byte[] art =
        unpackedTilesets.computeIfAbsent(set.pixels(), all -> unpack(all, file.bytesPerPixel));
    byte[] map = unpack(cel.pixels(), format.bytes());
    int columns = cel.pixels().width();
    int width = set.width();
    int height = set.height();
    paint(
        canvas,
        layer,
        cel,
        (long) columns * width,
        (long) cel.pixels().height() * height,
        (x, y) -> {
          int tile = littleEndian(map, y / height * columns + x / width, format.bytes());
          int id = tile & format.id();
          int across = (tile & format.flipX()) != 0 ? width - 1 - x % width : x % width;
          int down = (tile & format.flipY()) != 0 ? height - 1 - y % height : y % height;
          boolean swapped = (tile & format.flipDiagonal()) != 0;
          int column = swapped ? down : across;
          int row = swapped ? across : down;
          boolean empty = id < (set.zeroIsEmpty() ? 1 : 0) || id >= set.count();
          return empty || column >= width || row >= height
              ? 0
              : color(art, (id * height + row) * width + column);
        });
  }

  private void paint(
      int[] canvas, Layer layer, Cel cel, long width, long height, IntBinaryOperator colorAt) {
    BlendMode mode = modeOf(layer);
    int opacity = BlendMode.times(cel.opacity(), layer.opacity());
    int right = (int) Math.min(file.width, cel.x() + width);
    int bottom = (int) Math.min(file.height, cel.y() + height);
    for (int y = Math.max(0, cel.y()); y < bottom; y++) {
      for (int x = Math.max(0, cel.x()); x < right; x++) {
        int at = y * file.width + x;
        canvas[at] =
            mode.composite(canvas[at], colorAt.applyAsInt(x - cel.x(), y - cel.y()), opacity);
      }
    }
  }

  private BlendMode modeOf(Layer layer) {
    boolean grey = file.bytesPerPixel == 2;
    return grey && layer.blend().isNonSeparable() ? BlendMode.NORMAL : layer.blend();
  }

  private int color(byte[] bytes, int pixel) {
    int value = littleEndian(bytes, pixel, file.bytesPerPixel);
    return switch (file.bytesPerPixel) {
      case 1 -> value == file.transparentIndex ? 0 : palette[value];
      case 2 -> (value >> 8) << 24 | (value & 0xff) * 0x010101;
      default -> Integer.rotateRight(Integer.reverseBytes(value), 8);
    };
  }

  private static int littleEndian(byte[] bytes, int index, int size) {
    int value = 0;
    for (int i = 0; i < size; i++) {
      value |= (bytes[index * size + i] & 0xff) << (8 * i);
    }
    return value;
  }

  private static long areaOf(Pixels pixels) {
    return (long) pixels.width() * pixels.height();
  }

  private byte[] unpack(Pixels pixels, int bytesEach) {
    int size = (int) (areaOf(pixels) * bytesEach);
    String cause = "the pixels of frame " + drawn + " cannot be unpacked";
    // Deflate shrinks nothing by more than this, so a false size takes no memory.
    if (size > pixels.data().limit() * (pixels.compressed() ? 1032L : 1)) {
      throw file.damaged(cause);
    }
    byte[] bytes = new byte[size];
    if (!pixels.compressed()) {
      pixels.data().get(0, bytes);
      return bytes;
    }
    Inflater inflater = new Inflater();
    try {
      inflater.setInput(pixels.data().duplicate());
      // The second call reads on to the checksum, and finds any pixels too many.
      if (size > 0 && (inflater.inflate(bytes) < size || inflater.inflate(new byte[1]) > 0)) {
        throw file.damaged(cause);
      }
      return bytes;
    } catch (DataFormatException e) {
      throw file.damaged(cause);
    } finally {
      inflater.end();
    }
  }
}
