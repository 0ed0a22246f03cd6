package dev.pekoe.tools.assets;

import dev.pekoe.tools.project.BuildFailure;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Packs frames into one image, in rows. Each is trimmed, and equal ones are kept once. */
final class Atlas {
  /** The part of a frame that was kept, and its corner in the atlas once that is packed. */
  record Placed(Rectangle kept, Point corner) {}

  /** A buffer is equal to another with the same pixels, as an array is not. */
  private record Picture(int width, int height, IntBuffer pixels) {}

  final List<Placed> frames = new ArrayList<>();
  private final Map<Picture, Point> corners = new LinkedHashMap<>();

  void add(BufferedImage frame, boolean trim) {
    Rectangle kept = trim ? visiblePart(frame) : frame.getRaster().getBounds();
    int[] pixels =
        (int[]) frame.getRaster().getDataElements(kept.x, kept.y, kept.width, kept.height, null);
    Picture picture = new Picture(kept.width, kept.height, IntBuffer.wrap(pixels));
    frames.add(new Placed(kept, corners.computeIfAbsent(picture, key -> new Point())));
  }

  /** The key names the sprite, if its frames do not fit. */
  BufferedImage pack(String key) {
    List<Map.Entry<Picture, Point>> tallestFirst = new ArrayList<>(corners.entrySet());
    tallestFirst.sort(Comparator.comparingInt(entry -> -entry.getKey().height()));
    long area = corners.keySet().stream().mapToLong(each -> each.pixels().limit()).sum();
    int rowWidth = (int) Math.min(Box.LARGEST_SIDE, 1.5 * Math.sqrt((double) area));
    Rectangle used = new Rectangle();
    Point next = new Point();
    for (Map.Entry<Picture, Point> entry : tallestFirst) {
      Picture picture = entry.getKey();
      if (next.x > 0 && next.x + picture.width() > rowWidth) {
        next.setLocation(0, used.height);
      }
      entry.getValue().setLocation(next);
      next.x += picture.width();
      used.add(next.x, next.y + picture.height());
    }
    if (used.height > Box.LARGEST_SIDE) {
      throw new BuildFailure(
          key + " is too large: its frames do not fit in " + Box.LARGEST_SIDE + " pixels each way");
    }
    BufferedImage atlas = new BufferedImage(used.width, used.height, BufferedImage.TYPE_INT_ARGB);
    corners.forEach(
        (picture, at) ->
            atlas
                .getRaster()
                .setDataElements(
                    at.x, at.y, picture.width(), picture.height(), picture.pixels().array()));
    return atlas;
  }

  /** One pixel, if all is transparent. */
  private static Rectangle visiblePart(BufferedImage frame) {
    Rectangle visible = new Rectangle(0, 0, -1, -1);
    int[] row = new int[frame.getWidth()];
    for (int y = 0; y < frame.getHeight(); y++) {
      frame.getRaster().getDataElements(0, y, row.length, 1, row);
      for (int x = 0; x < row.length; x++) {
        if (row[x] >>> 24 != 0) {
          visible.add(x, y);
        }
      }
    }
    visible.setSize(Math.max(0, visible.width) + 1, Math.max(0, visible.height) + 1);
    return visible;
  }
}
