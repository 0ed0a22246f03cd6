package dev.pekoe.tools.maps;

import dev.pekoe.tools.assets.JsonPathValue;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the gids of a layer or a chunk. A gid is a tile's number in the map, with its flips. */
final class TiledData {
  private TiledData() {}

  static int[] gids(JsonPathValue layer, JsonPathValue data, int count) {
    String encoding = layer.at("encoding").text("csv");
    int[] gids;
    if (data.node().isArray()) {
      gids = IntStream.range(0, data.node().size()).map(i -> gid(data, data.at(i).id())).toArray();
    } else if (encoding.equals("csv")) {
      StringTokenizer numbers = new StringTokenizer(data.text(), ", \t\r\n");
      gids =
          IntStream.range(0, numbers.countTokens())
              .map(i -> gid(data, numbers.nextToken()))
              .toArray();
    } else {
      layer.at("encoding").require(encoding.equals("base64"), "csv or base64");
      gids = inflate(layer.at("compression"), data, count);
    }
    if (gids.length != count) {
      throw data.failure("its data has " + gids.length + " cells, but its size needs " + count);
    }
    return gids;
  }

  static int gid(JsonPathValue where, String digits) {
    try {
      return Integer.parseUnsignedInt(digits);
    } catch (NumberFormatException e) {
      throw where.failure(
          "\""
              + digits.substring(0, Math.min(40, digits.length()))
              + "\" is not the number of a tile");
    }
  }

  private static int[] inflate(JsonPathValue compression, JsonPathValue data, int count) {
    byte[] bytes;
    try (InputStream in =
        open(compression, Base64.getDecoder().decode(data.text().replaceAll("\\s", "")))) {
      bytes = in.readNBytes(4 * count + 1);
    } catch (IOException
        | IllegalArgumentException
        | IllegalStateException
        | MalformedInputException e) {
      throw data.failure(
          "its base64 " + compression.text("") + " data is damaged: " + e.getMessage());
    }
    if (bytes.length > 4 * count) {
      throw data.failure(
          "its data inflates past the limit of "
              + 4 * count
              + " bytes, which is 4 for each of its "
              + count
              + " cells");
    }
    int[] gids = new int[bytes.length / 4];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(gids);
    return gids;
  }

  private static InputStream open(JsonPathValue compression, byte[] bytes) throws IOException {
    InputStream in = new ByteArrayInputStream(bytes);
    compression.require(compression.text("").matches("|zlib|gzip|zstd"), "zlib, gzip or zstd");
    return switch (compression.text("")) {
      case "zlib" -> new InflaterInputStream(in);
      case "gzip" -> new GZIPInputStream(in);
      case "zstd" -> new ZstdInputStream(in);
      default -> in;
    };
  }
}
