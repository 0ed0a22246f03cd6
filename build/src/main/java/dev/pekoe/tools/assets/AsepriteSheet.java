package dev.pekoe.tools.assets;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pekoe.tools.assets.aseprite.AsepriteFile;
import dev.pekoe.tools.project.BuildFailure;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Exports an Aseprite file as a sprite sheet. That goes through the reader of exported sheets, so
 * that tags and pivots mean the same in both.
 */
public record AsepriteSheet(Sheet sheet, AssetFolder.Asset image) {
  private record Exported(ByteBuffer from, AsepriteSheet sheet) {}

  /** The development loop reads the assets on every save, and so does each playtest. */
  private static final Map<String, Exported> LAST_EXPORTED = new ConcurrentHashMap<>();

  private static final List<String> DIRECTIONS =
      List.of("forward", "reverse", "pingpong", "pingpong_reverse");

  /** The key of a sprite's sheet. That of one frame is the whole picture, so maps share it. */
  public static String imageKey(String key) {
    return key + ".sheet.png";
  }

  static AsepriteSheet read(String key, byte[] bytes, Consumer<String> warn) throws IOException {
    Exported last = LAST_EXPORTED.get(key);
    if (last == null || !last.from().equals(ByteBuffer.wrap(bytes))) {
      try {
        last = new Exported(ByteBuffer.wrap(bytes), export(key, bytes, warn));
      } catch (OutOfMemoryError e) {
        throw new BuildFailure(
            key + " is too large for the build's memory. Split it, or move it to assets/source/.");
      }
      LAST_EXPORTED.put(key, last);
    }
    return last.sheet();
  }

  private static AsepriteSheet export(String key, byte[] bytes, Consumer<String> warn)
      throws IOException {
    AsepriteFile sprite = AsepriteFile.read(key, bytes);
    List<Integer> durations = sprite.durations();
    Atlas atlas = new Atlas();
    sprite.images().forEach(frame -> atlas.add(frame, durations.size() > 1));
    BufferedImage image = atlas.pack(key);

    ObjectNode root = JsonNodeFactory.instance.objectNode();
    ArrayNode frames = root.putArray("frames");
    for (Atlas.Placed placed : atlas.frames) {
      ObjectNode frame = frames.addObject().put("duration", durations.get(frames.size() - 1));
      point(frame, "frame", placed.corner().x, placed.corner().y)
          .put("w", placed.kept().width)
          .put("h", placed.kept().height);
      point(frame, "spriteSourceSize", placed.kept().x, placed.kept().y);
      frame.putObject("sourceSize").put("w", sprite.width()).put("h", sprite.height());
    }
    ObjectNode meta = root.putObject("meta");
    meta.put("image", imageKey(key.substring(key.lastIndexOf('/') + 1)));
    addTags(sprite, durations.size() - 1, meta.putArray("frameTags"));
    addPivots(sprite, meta.putArray("slices"));

    JsonPathValue json = new JsonPathValue(key, "", root);
    List<SheetJson.Entry> entries =
        json.at("frames").items().stream().map(frame -> new SheetJson.Entry("", frame)).toList();
    return new AsepriteSheet(
        SheetReader.read(
            new SheetJson(json, entries), new SheetImage(key, Set.of(imageKey(key))), warn),
        new AssetFolder.Asset("image", png(image)));
  }

  /** An image as a PNG file. */
  public static byte[] png(BufferedImage image) throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(image, "png", out);
    }
    return png.toByteArray();
  }

  /** Aseprite can leave a tag past the last frame, when frames are deleted. */
  private static void addTags(AsepriteFile sprite, int last, ArrayNode tags) {
    for (AsepriteFile.Tag tag : sprite.tags()) {
      tags.addObject()
          .put("name", tag.name())
          .put("from", Math.min(tag.from(), last))
          .put("to", Math.min(Math.max(tag.from(), tag.to()), last))
          .put("direction", DIRECTIONS.get(tag.direction()))
          .put("repeat", tag.repeats());
    }
  }

  private static void addPivots(AsepriteFile sprite, ArrayNode slices) {
    for (List<AsepriteFile.Pivot> slice : sprite.pivots()) {
      ArrayNode keys = slices.addObject().putArray("keys");
      for (AsepriteFile.Pivot pivot : slice) {
        ObjectNode key = keys.addObject().put("frame", pivot.frame());
        point(key, "bounds", 0, 0);
        point(key, "pivot", pivot.x(), pivot.y());
      }
    }
  }

  private static ObjectNode point(ObjectNode parent, String name, int x, int y) {
    return parent.putObject(name).put("x", x).put("y", y);
  }
}
