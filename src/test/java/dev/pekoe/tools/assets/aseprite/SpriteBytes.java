package dev.pekoe.tools.assets.aseprite;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Deflater;

/** Writes an Aseprite file. Colours are 0xAARRGGBB, grey with its alpha above it, or an index. */
final class SpriteBytes {
  static final int VISIBLE = 1;
  static final int BACKGROUND = 8;
  static final int REFERENCE = 64;

  /** Little-endian numbers of one size at a time. */
  private static final class Out extends ByteArrayOutputStream {
    Out put(int size, int... values) {
      for (int value : values) {
        for (int i = 0; i < size; i++) {
          write(value >> (8 * i));
        }
      }
      return this;
    }

    Out zeros(int count) {
      return all(new byte[count]);
    }

    Out text(String text) {
      byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
      return put(2, bytes.length).all(bytes);
    }

    Out all(byte[] bytes) {
      writeBytes(bytes);
      return this;
    }

    Out zipped(Out raw) {
      Deflater deflater = new Deflater();
      deflater.setInput(raw.toByteArray());
      deflater.finish();
      byte[] packed = new byte[raw.size() + 64];
      all(Arrays.copyOf(packed, deflater.deflate(packed)));
      deflater.end();
      return this;
    }
  }

  private record Frame(int milliseconds, List<Out> chunks) {}

  private final int width;
  private final int height;
  private final int depth;
  private final List<Frame> frames = new ArrayList<>();
  int flags = 1;
  int transparentIndex;

  /** It starts with a frame of 100 ms. */
  SpriteBytes(int width, int height, int depth) {
    this.width = width;
    this.height = height;
    this.depth = depth;
    frame(100);
  }

  SpriteBytes frame(int milliseconds) {
    frames.add(new Frame(milliseconds, new ArrayList<>()));
    return this;
  }

  SpriteBytes layer() {
    return layer(VISIBLE, 0, 0, BlendMode.NORMAL, 255);
  }

  /** Type 0 has images, 1 is a group, and 2 has tiles. */
  SpriteBytes layer(int layerFlags, int type, int level, BlendMode blend, int opacity) {
    chunk(0x2004)
        .put(2, layerFlags, type, level, 0, 0, blend.ordinal())
        .put(4, opacity)
        .text("a")
        .zeros(type == 2 ? 4 : 0);
    return this;
  }

  /** One row of pixels at the top left. */
  SpriteBytes cel(int layer, int zIndex, int... colors) {
    cel(layer, 0, 255, 2, zIndex).put(2, colors.length, 1).zipped(pixels(colors));
    return this;
  }

  SpriteBytes rawCel(int layer, int x, int opacity, int... colors) {
    cel(layer, x, opacity, 0, 0).put(2, colors.length, 1).all(pixels(colors).toByteArray());
    return this;
  }

  SpriteBytes emptyCelOfSize(int side) {
    cel(0, 0, 255, 2, 0).put(2, side, side).zipped(new Out());
    return this;
  }

  SpriteBytes link(int layer, int frame) {
    cel(layer, 0, 255, 1, 0).put(2, frame);
    return this;
  }

  /** One row of tiles, with the flips X, Y and diagonal in the top three bits. */
  SpriteBytes tiles(int layer, int... tiles) {
    cel(layer, 0, 255, 3, 0)
        .put(2, tiles.length, 1, 32)
        .put(4, 0x1fffffff, 1 << 31, 1 << 30, 1 << 29)
        .zeros(10)
        .zipped(new Out().put(4, tiles));
    return this;
  }

  SpriteBytes tileset(int side, int... colors) {
    byte[] packed = new Out().zipped(pixels(colors)).toByteArray();
    chunk(0x2023)
        .put(4, 0, 6, colors.length / side / side)
        .put(2, side, side, 1)
        .zeros(14)
        .text("t")
        .put(4, packed.length)
        .all(packed);
    return this;
  }

  SpriteBytes palette(int first, int... colors) {
    Out out = chunk(0x2019).put(4, 256, first, first + colors.length - 1).zeros(8);
    for (int color : colors) {
      out.put(2, 1).put(1, color >> 16, color >> 8, color, color >> 24).text("named");
    }
    return this;
  }

  SpriteBytes oldPalette(int type, int first, int red, int green, int blue) {
    chunk(type).put(2, 1).put(1, first, 1, red, green, blue);
    return this;
  }

  SpriteBytes tags(AsepriteFile.Tag... tags) {
    Out out = chunk(0x2018).put(2, tags.length).zeros(8);
    for (AsepriteFile.Tag tag : tags) {
      out.put(2, tag.from(), tag.to())
          .put(1, tag.direction())
          .put(2, tag.repeats())
          .zeros(10)
          .text(tag.name());
    }
    return this;
  }

  /** A nine-patch slice at (1, 0), with a pivot in it. */
  SpriteBytes pivot(int fromFrame, int x, int y) {
    chunk(0x2022).put(4, 1, 3, 0).text("s").put(4, fromFrame, 1, 0, 2, 1, 0, 0, 1, 1, x, y);
    return this;
  }

  byte[] bytes() {
    Out body = new Out();
    for (Frame frame : frames) {
      Out chunks = new Out();
      frame.chunks().forEach(chunk -> chunks.put(4, chunk.size() + 4).all(chunk.toByteArray()));
      body.put(4, chunks.size() + 16)
          .put(2, 0xf1fa, frame.chunks().size(), frame.milliseconds())
          .zeros(6)
          .all(chunks.toByteArray());
    }
    return new Out()
        .put(4, body.size() + 128)
        .put(2, 0xa5e0, frames.size(), width, height, depth)
        .put(4, flags)
        .put(2, 70)
        .zeros(8)
        .put(1, transparentIndex)
        .zeros(99)
        .all(body.toByteArray())
        .toByteArray();
  }

  private Out cel(int layer, int x, int opacity, int type, int zIndex) {
    return chunk(0x2005).put(2, layer, x, 0).put(1, opacity).put(2, type, zIndex).zeros(5);
  }

  private Out pixels(int... colors) {
    Out out = new Out();
    for (int color : colors) {
      out.put(depth / 8, depth == 32 ? Integer.reverseBytes(Integer.rotateLeft(color, 8)) : color);
    }
    return out;
  }

  private Out chunk(int type) {
    Out out = new Out().put(2, type);
    frames.get(frames.size() - 1).chunks().add(out);
    return out;
  }
}
