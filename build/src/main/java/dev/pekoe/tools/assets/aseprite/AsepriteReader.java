package dev.pekoe.tools.assets.aseprite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pekoe.tools.assets.aseprite.AsepriteFile.Cel;
import dev.pekoe.tools.assets.aseprite.AsepriteFile.Frame;
import dev.pekoe.tools.assets.aseprite.AsepriteFile.Layer;
import dev.pekoe.tools.assets.aseprite.AsepriteFile.Pixels;
import dev.pekoe.tools.assets.aseprite.AsepriteFile.TileFormat;
import dev.pekoe.tools.project.BuildFailure;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the header, the frames and their chunks. Chunks that change no picture are passed over. */
final class AsepriteReader {
  private static final int FRAME_MAGIC = 0xf1fa;
  private static final int HEADER_BYTES = 128;

  private static final int OLD_PALETTE = 0x0004;
  private static final int OLD_SIX_BIT_PALETTE = 0x0011;
  private static final int LAYER = 0x2004;
  private static final int CEL = 0x2005;
  private static final int TAGS = 0x2018;
  private static final int PALETTE = 0x2019;
  private static final int SLICE = 0x2022;
  private static final int TILESET = 0x2023;

  private static final int LARGEST_SIDE = 16_384;
  private static final int MOST_PIXELS_IN_AN_IMAGE = 1 << 26;
  private static final int MOST_LAYERS = 4096;
  private static final int DEEPEST_GROUP = 64;

  private final AsepriteFile file;
  private final ByteBuffer whole;

  /** The children of the group that is open at each depth. */
  private final List<List<Layer>> openGroups = new ArrayList<>();

  private int layers;
  private boolean layersHaveOpacity;
  private boolean hasNewPalette;

  /** The part that is being read. */
  private ByteBuffer in;

  AsepriteReader(String key, byte[] bytes) {
    file = new AsepriteFile(key);
    whole = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    in = whole;
    openGroups.add(file.topLayers);
  }

  AsepriteFile read() {
    if (!AsepriteFile.isOne(whole.array())) {
      throw new BuildFailure(file.key + " " + AsepriteFile.whyNotOne(whole.array()));
    }
    try {
      in = take(whole, HEADER_BYTES);
      skip(6);
      int frames = word();
      int presetMilliseconds = header();
      require(frames > 0, "it has no frames");
      while (file.frames.size() < frames) {
        frame(presetMilliseconds);
      }
    } catch (BufferUnderflowException e) {
      throw file.damaged("it is cut short in frame " + Math.max(1, file.frames.size()));
    }
    file.requireFewTagsAndPivots();
    return file;
  }

  /** Returns the duration of a frame that has none of its own. */
  private int header() {
    file.width = word();
    file.height = word();
    require(file.width > 0 && file.height > 0, "it has no width or no height");
    file.requireAtMost(Math.max(file.width, file.height), LARGEST_SIDE, "pixels along a side");
    file.requireAtMost(
        (long) file.width * file.height, MOST_PIXELS_IN_AN_IMAGE, "pixels in a frame");
    int depth = word();
    require(depth == 8 || depth == 16 || depth == 32, "its colour depth is " + depth);
    file.bytesPerPixel = depth / 8;
    int flags = in.getInt();
    layersHaveOpacity = (flags & 1) != 0;
    file.composesGroups = (flags & 2) != 0;
    int milliseconds = word();
    skip(8);
    file.transparentIndex = oneByte();
    return Math.max(1, milliseconds);
  }

  private void frame(int presetMilliseconds) {
    Frame frame = new Frame(presetMilliseconds, new HashMap<>(), new HashMap<>());
    file.frames.add(frame);
    ByteBuffer chunks = take(whole, whole.getInt() - 4L);
    in = chunks;
    require(word() == FRAME_MAGIC, "frame " + file.frames.size() + " does not start as a frame");
    int oldCount = word();
    int milliseconds = word();
    if (milliseconds > 0) {
      frame = new Frame(milliseconds, frame.celByLayer(), frame.newColors());
      file.frames.set(file.frames.size() - 1, frame);
    }
    skip(2);
    long newCount = dword();
    for (long left = newCount == 0 ? oldCount : newCount; left > 0; left--) {
      in = take(chunks, chunks.getInt() - 4L);
      switch (word()) {
        case OLD_PALETTE -> oldPalette(frame, false);
        case OLD_SIX_BIT_PALETTE -> oldPalette(frame, true);
        case PALETTE -> palette(frame);
        case LAYER -> layer();
        case CEL -> cel(frame);
        case TAGS -> tags();
        case SLICE -> slice();
        case TILESET -> tileset();
        default -> {}
      }
    }
  }

  private void oldPalette(Frame frame, boolean sixBits) {
    int index = 0;
    for (int packets = hasNewPalette ? 0 : word(); packets > 0; packets--) {
      index += oneByte();
      int count = oneByte();
      for (int left = count == 0 ? 256 : count; left > 0; left--) {
        int color = 0xff;
        for (int channel = 0; channel < 3; channel++) {
          int value = oneByte();
          color = color << 8 | ((sixBits ? value << 2 | value >> 4 : value) & 0xff);
        }
        setColor(frame, index++, color);
      }
    }
  }

  private void palette(Frame frame) {
    hasNewPalette = true;
    skip(4);
    long first = dword();
    long last = dword();
    skip(8);
    for (long index = first; index <= last; index++) {
      boolean named = (word() & 1) != 0;
      setColor(frame, index, oneByte() << 16 | oneByte() << 8 | oneByte() | oneByte() << 24);
      if (named) {
        skip(word());
      }
    }
  }

  /** A palette may be longer, but a pixel is one byte. */
  private static void setColor(Frame frame, long index, int color) {
    if (index < 256) {
      frame.newColors().put((int) index, color);
    }
  }

  private void layer() {
    int flags = word();
    int type = word();
    int depth = word();
    skip(4);
    int blend = word();
    int opacity = oneByte();
    skip(3);
    String name = "the layer \"" + string() + "\"";
    requireKnown(type <= 2, name + " is of type " + type);
    require(depth < openGroups.size(), name + " is in a group that is not there");
    file.requireAtMost(layers + 1L, MOST_LAYERS, "layers or more");
    file.requireAtMost(depth, DEEPEST_GROUP, "groups inside each other");
    boolean background = (flags & 8) != 0;
    boolean blends = type == 1 ? file.composesGroups : !background;
    requireKnown(!blends || blend < BlendMode.values().length, name + " has blend mode " + blend);
    List<Layer> children = type == 1 ? new ArrayList<>() : null;
    openGroups.subList(depth + 1, openGroups.size()).clear();
    openGroups
        .get(depth)
        .add(
            new Layer(
                layers++,
                (flags & 1) != 0 && (flags & 64) == 0,
                background,
                blends ? BlendMode.values()[blend] : BlendMode.NORMAL,
                blends && layersHaveOpacity ? opacity : 255,
                type == 2 ? dword() : -1,
                children));
    if (children != null) {
      openGroups.add(children);
    }
  }

  private void cel(Frame frame) {
    int layer = word();
    int x = in.getShort();
    int y = in.getShort();
    int opacity = oneByte();
    int type = word();
    int zIndex = in.getShort();
    skip(5);
    String name = "a cel of frame " + file.frames.size();
    require(layer < layers, name + " is on a layer that is not there");
    requireKnown(type <= 3, name + " is of type " + type);
    if (type == 1) {
      int from = word();
      Cel linked = from < file.frames.size() ? file.frames.get(from).celByLayer().get(layer) : null;
      // Aseprite shows nothing for a link that leads nowhere.
      if (linked != null) {
        frame
            .celByLayer()
            .put(layer, new Cel(x, y, opacity, zIndex, linked.pixels(), linked.tiles()));
      }
    } else {
      int width = word();
      int height = word();
      TileFormat tiles = type == 3 ? tileFormat(name) : null;
      frame
          .celByLayer()
          .put(layer, new Cel(x, y, opacity, zIndex, pixels(width, height, type != 0), tiles));
    }
  }

  private TileFormat tileFormat(String cel) {
    int bits = word();
    require(bits == 8 || bits == 16 || bits == 32, cel + " has tiles of " + bits + " bits");
    TileFormat format =
        new TileFormat(bits / 8, in.getInt(), in.getInt(), in.getInt(), in.getInt());
    skip(10);
    return format;
  }

  private Pixels pixels(int width, long height, boolean compressed) {
    file.requireAtMost(
        Math.max(1, width) * height, MOST_PIXELS_IN_AN_IMAGE, "pixels in a cel or a tileset");
    return new Pixels(width, (int) height, take(in, in.remaining()), compressed);
  }

  private void tags() {
    int count = word();
    skip(8);
    for (int i = 0; i < count; i++) {
      int from = word();
      int to = word();
      int direction = oneByte();
      int repeats = word();
      skip(10);
      file.tags.add(
          new AsepriteFile.Tag(string(), from, to, direction > 3 ? 0 : direction, repeats));
    }
  }

  private void slice() {
    long keys = dword();
    int flags = in.getInt();
    skip(4);
    skip(word());
    if ((flags & 2) != 0) {
      List<AsepriteFile.Pivot> pivots = new ArrayList<>();
      for (; keys > 0; keys--) {
        int frame = in.getInt();
        int x = in.getInt();
        int y = in.getInt();
        skip((flags & 1) != 0 ? 24 : 8);
        pivots.add(new AsepriteFile.Pivot(frame, x + in.getInt(), y + in.getInt()));
      }
      file.slices.add(pivots);
    }
  }

  private void tileset() {
    long id = dword();
    int flags = in.getInt();
    long count = dword();
    int width = word();
    int height = word();
    skip(16);
    skip(word());
    require(width > 0 && height > 0, "a tileset's tiles have no size");
    skip((flags & 1) != 0 ? 8 : 0);
    @Nullable Pixels pixels = null;
    if ((flags & 2) != 0) {
      skip(4);
      file.requireAtMost(count, MOST_PIXELS_IN_AN_IMAGE, "tiles");
      pixels = pixels(width, height * count, true);
    }
    file.tilesets.put(
        id, new AsepriteFile.Tileset(width, height, (int) count, (flags & 4) != 0, pixels));
  }

  private int oneByte() {
    return in.get() & 0xff;
  }

  private int word() {
    return in.getShort() & 0xffff;
  }

  private long dword() {
    return Integer.toUnsignedLong(in.getInt());
  }

  private String string() {
    return UTF_8.decode(take(in, word())).toString();
  }

  private void skip(int bytes) {
    take(in, bytes);
  }

  private static ByteBuffer take(ByteBuffer from, long bytes) {
    if (bytes < 0 || bytes > from.remaining()) {
      throw new BufferUnderflowException();
    }
    ByteBuffer part = from.slice(from.position(), (int) bytes).order(ByteOrder.LITTLE_ENDIAN);
    from.position(from.position() + (int) bytes);
    return part;
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw file.damaged(otherwise);
    }
  }

  private void requireKnown(boolean holds, String otherwise) {
    if (!holds) {
      throw new BuildFailure(
          file.key
              + " is damaged, or from a newer Aseprite: "
              + otherwise
              + ". Export a sprite sheet, and move this to assets/source/.");
    }
  }
}
