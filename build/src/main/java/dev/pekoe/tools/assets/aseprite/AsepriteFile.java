package dev.pekoe.tools.assets.aseprite;

import dev.pekoe.tools.project.BuildFailure;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One sprite. Its pixels stay compressed until a frame is drawn. */
public final class AsepriteFile {
  /** The direction is 0 for forward, then reverse, ping-pong, and ping-pong in reverse. */
  public record Tag(String name, int from, int to, int direction, int repeats) {}

  /** A slice's pivot in the sprite's pixels, from a frame on. */
  public record Pivot(int frame, int x, int y) {}

  /** The index counts groups too. A layer is hidden if it is only a reference for the artist. */
  record Layer(
      int index,
      boolean visible,
      boolean background,
      BlendMode blend,
      int opacity,
      long tileset,
      @Nullable List<Layer> children) {}

  record Pixels(int width, int height, ByteBuffer data, boolean compressed) {}

  /** How a tilemap's numbers hold each tile's id and flips. */
  record TileFormat(int bytes, int id, int flipX, int flipY, int flipDiagonal) {}

  /** With a tile format, its pixels are tiles. */
  record Cel(int x, int y, int opacity, int zIndex, Pixels pixels, @Nullable TileFormat tiles) {}

  /** Its tiles are one column of pixels, unless they are in another file. */
  record Tileset(int width, int height, int count, boolean zeroIsEmpty, @Nullable Pixels pixels) {}

  /** The changes to the palette are colours by index. */
  record Frame(int milliseconds, Map<Integer, Cel> celByLayer, Map<Integer, Integer> newColors) {}

  private static final int MOST_TAGS = 4096;

  /** Each frame that a tag plays is written out, and each pivot is tried for each frame. */
  private static final int MOST_STEPS = 4_000_000;

  final String key;
  final List<Layer> topLayers = new ArrayList<>();
  final List<Frame> frames = new ArrayList<>();
  final Map<Long, Tileset> tilesets = new HashMap<>();
  final List<Tag> tags = new ArrayList<>();
  final List<List<Pivot>> slices = new ArrayList<>();
  int width;
  int height;
  int bytesPerPixel;
  int transparentIndex;
  boolean composesGroups;

  AsepriteFile(String key) {
    this.key = key;
  }

  /** Whether a file has Aseprite's magic number. Adobe's palettes end in .ase too. */
  public static boolean isOne(byte[] bytes) {
    return bytes.length >= 6 && bytes[4] == (byte) 0xe0 && bytes[5] == (byte) 0xa5;
  }

  /** What to say of any other file, after its name. */
  public static String whyNotOne(byte[] bytes) {
    String start = new String(bytes, 0, Math.min(40, bytes.length), StandardCharsets.ISO_8859_1);
    return start.contains("git-lfs")
        ? "is a Git LFS pointer. Run git lfs pull."
        : "is not an Aseprite file";
  }

  /** Throws a {@link BuildFailure} for a file that is damaged or too large. */
  public static AsepriteFile read(String key, byte[] bytes) {
    return new AsepriteReader(key, bytes).read();
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Each frame's, in milliseconds. */
  public List<Integer> durations() {
    return frames.stream().map(Frame::milliseconds).toList();
  }

  public List<Tag> tags() {
    return tags;
  }

  /** The slices that have a pivot. */
  public List<List<Pivot>> pivots() {
    return slices;
  }

  /** Draws each frame as it is asked for, with all its visible layers. */
  public Iterable<BufferedImage> images() {
    return () -> new FrameRenderer(this);
  }

  BuildFailure damaged(String cause) {
    return new BuildFailure(key + " is damaged: " + cause + ". Save it again from Aseprite.");
  }

  void requireFewTagsAndPivots() {
    requireAtMost(tags.size(), MOST_TAGS, "tags");
    long played = 0;
    for (Tag tag : tags) {
      long length = Math.max(0, Math.min(tag.to(), frames.size() - 1) - tag.from()) + 1L;
      played += length * Math.max(1, tag.repeats());
    }
    requireAtMost(played, MOST_STEPS, "frames in its tags, with their repeats");
    long pivots = slices.stream().mapToLong(List::size).sum();
    requireAtMost(pivots * frames.size(), MOST_STEPS, "pivots times frames");
  }

  void requireAtMost(long count, long limit, String what) {
    if (count > limit) {
      throw new BuildFailure(
          String.format(
              Locale.ROOT,
              "%s is too large: it has %,d %s, and the limit is %,d. If the game does not use it,"
                  + " move it to assets/source/.",
              key,
              count,
              what,
              limit));
    }
  }
}
