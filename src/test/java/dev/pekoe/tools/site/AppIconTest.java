package dev.pekoe.tools.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppIconTest {
  private final HashedFiles files = new HashedFiles();

  @ParameterizedTest
  @CsvSource({"16, 16, 512", "24, 12, 528", "300, 300, 600", "700, 700, 700", "2048, 1024, 1024"})
  void aPngBecomesASquareOfASizeThatBrowsersInstall(int width, int height, int size)
      throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(width / 2, height / 2, 0xff0000);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(image, "png", png);

    AppIcon icon = AppIcon.of(files.add("assets/icon.png", png.toByteArray()), files);

    BufferedImage made = ImageIO.read(new ByteArrayInputStream(files.bytes(icon.file())));
    assertThat(icon.sizes())
        .isEqualTo(size + "x" + size)
        .isEqualTo(made.getWidth() + "x" + made.getHeight());
    assertThat(made.getRGB(size / 2, size / 2)).isEqualTo(0xffff0000);
    assertThat(made.getRGB(size / 2 - 1, size / 2)).as("not blurred").isEqualTo(0xff000000);
    assertThat(made.getRGB(0, 0)).isEqualTo(width == height ? 0xff000000 : 0);
  }

  @Test
  void aFileThatIsNoPngIsNamed() {
    assertThatThrownBy(() -> AppIcon.of(files.add("assets/icon.png", "text"), files))
        .hasMessageContainingAll("assets/icon.png", "not a PNG");
  }
}
