package dev.pekoe.tools.site;

import dev.pekoe.tools.project.BuildFailure;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;

/**
 * The icon of an installed site.
 *
 * @param sizes its size, as a web app manifest writes it
 */
record AppIcon(String file, String sizes) {
  /** Browsers install a site only if its PNG is square, and neither tiny nor huge. */
  private static final int SMALLEST = 512;

  private static final int LARGEST = 1024;

  /** An SVG serves as it is. A PNG gets a square copy, which is added to the files. */
  static AppIcon of(String icon, HashedFiles files) throws IOException {
    if (!icon.endsWith(".png")) {
      return new AppIcon(icon, "any");
    }
    BufferedImage square = square(read(files.bytes(icon)));
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(square, "png", png);
    return new AppIcon(
        files.add("app-icon.png", png.toByteArray()), square.getWidth() + "x" + square.getHeight());
  }

  private static BufferedImage read(byte[] bytes) {
    String cause = "it is not a PNG file";
    try {
      BufferedImage image = ImageIO.read(new ByteArrayInputStream(bytes));
      if (image != null) {
        return image;
      }
    } catch (IOException e) {
      cause = String.valueOf(e.getMessage());
    }
    throw new BuildFailure("assets/icon.png cannot be the installed site's icon: " + cause);
  }

  /** A small image grows by a whole factor, so that pixel art stays sharp. */
  private static BufferedImage square(BufferedImage image) {
    int side = Math.max(image.getWidth(), image.getHeight());
    int size = Math.min(LARGEST, side * ((SMALLEST + side - 1) / side));
    int left = (side - image.getWidth()) / 2;
    int top = (side - image.getHeight()) / 2;
    BufferedImage square = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        int fromX = x * side / size - left;
        int fromY = y * side / size - top;
        if (fromX >= 0 && fromX < image.getWidth() && fromY >= 0 && fromY < image.getHeight()) {
          square.setRGB(x, y, image.getRGB(fromX, fromY));
        }
      }
    }
    return square;
  }
}
