package dev.pekoe.tools.assets;

import dev.pekoe.tools.project.XmlFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;

/** The width and height of an image, as its file states them. */
public record ImageSize(double width, double height) {
  private static final int WEBP_HEADER_BYTES = 30;
  private static final int FOURTEEN_BITS = 0x3fff;

  /** Reads SVG, WebP, and all that the JDK does. Any other file, or a broken one, gives nothing. */
  public static Optional<ImageSize> of(AssetFolder.Asset image) {
    byte[] bytes = image.bytes();
    try {
      if (image.kind().equals("drawing")) {
        return Optional.of(ofSvg(XmlFiles.parse(bytes).getDocumentElement()));
      } else if (bytes.length >= WEBP_HEADER_BYTES
          && new String(bytes, 8, 7, StandardCharsets.US_ASCII).equals("WEBPVP8")) {
        return Optional.of(ofWebp(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN)));
      }
      return ofOther(bytes);
    } catch (IOException | SAXException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /** Units are ignored. A drawing that does not state both sides has the shape of its viewBox. */
  private static ImageSize ofSvg(Element root) {
    String width = root.getAttribute("width").replaceAll("[a-z]+\\s*$", "");
    String height = root.getAttribute("height").replaceAll("[a-z]+\\s*$", "");
    String[] box = root.getAttribute("viewBox").strip().split("[\\s,]+", -1);
    boolean stated = !width.matches("|.*%") && !height.matches("|.*%");
    return stated || box.length != 4
        ? new ImageSize(Double.parseDouble(width), Double.parseDouble(height))
        : new ImageSize(Double.parseDouble(box[2]), Double.parseDouble(box[3]));
  }

  /** The first chunk is VP8L if it is lossless, VP8X if it is extended, or else VP8. */
  private static ImageSize ofWebp(ByteBuffer file) {
    return switch (file.get(15)) {
      case 'L' ->
          new ImageSize(
              1 + (file.getInt(21) & FOURTEEN_BITS), 1 + ((file.getInt(21) >> 14) & FOURTEEN_BITS));
      case 'X' -> new ImageSize(1 + (file.getInt(23) >>> 8), 1 + (file.getInt(26) >>> 8));
      default ->
          new ImageSize(file.getShort(26) & FOURTEEN_BITS, file.getShort(28) & FOURTEEN_BITS);
    };
  }

  private static Optional<ImageSize> ofOther(byte[] bytes) throws IOException {
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        return Optional.empty();
      }
      ImageReader reader = readers.next();
      reader.setInput(in);
      return Optional.of(new ImageSize(reader.getWidth(0), reader.getHeight(0)));
    }
  }
}
