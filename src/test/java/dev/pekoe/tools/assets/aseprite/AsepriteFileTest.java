package dev.pekoe.tools.assets.aseprite;

import static dev.pekoe.tools.assets.aseprite.BlendMode.NORMAL;
import static dev.pekoe.tools.assets.aseprite.SpriteBytes.BACKGROUND;
import static dev.pekoe.tools.assets.aseprite.SpriteBytes.REFERENCE;
import static dev.pekoe.tools.assets.aseprite.SpriteBytes.VISIBLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.assets.Sheet;
import dev.pekoe.tools.assets.aseprite.AsepriteFile.Tag;
import dev.pekoe.tools.maps.Fixtures;
import dev.pekoe.tools.maps.MapFolder;
import dev.pekoe.tools.project.BuildFailure;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsepriteFileTest {
  private static final int RED = 0xffff0000;
  private static final int GREEN = 0xff00ff00;
  private static final int BLUE = 0xff0000ff;
  private static final int WHITE = 0xffffffff;

  @TempDir Path root;

  @Test
  void everyColourDepthAndPaletteIsRead() {
    assertThat(frames(new SpriteBytes(2, 1, 32).layer().cel(0, 0, 0x80123456, RED)).get(0))
        .containsExactly(0x80123456, RED);
    assertThat(frames(new SpriteBytes(1, 1, 16).layer().cel(0, 0, 0x8040)).get(0))
        .containsExactly(0x80404040);
    SpriteBytes indexed =
        new SpriteBytes(4, 1, 8).oldPalette(0x4, 0, 1, 2, 3).oldPalette(0x11, 1, 63, 0, 32);
    indexed.transparentIndex = 2;
    indexed
        .palette(2, RED, 0x8000ff00)
        .layer()
        .cel(0, 0, 0, 1, 2, 3)
        .frame(1)
        .palette(3, BLUE)
        .link(0, 0);
    assertThat(frames(indexed).get(0)).containsExactly(0xff010203, 0xffff0082, 0, 0x8000ff00);
    assertThat(frames(indexed).get(1)).containsExactly(0xff010203, 0xffff0082, 0, BLUE);
    SpriteBytes backed =
        new SpriteBytes(2, 1, 8).palette(0, RED, BLUE).layer(VISIBLE | BACKGROUND, 0, 0, NORMAL, 0);
    assertThat(frames(backed.cel(0, 0, 0, 1)).get(0)).containsExactly(RED, BLUE);
  }

  @Test
  void hiddenLayersAndReferencesAreLeftOutAndOpacitiesMultiply() {
    SpriteBytes sprite = new SpriteBytes(2, 1, 32).layer(VISIBLE, 0, 0, NORMAL, 128);
    sprite
        .layer(0, 1, 0, NORMAL, 255)
        .layer(VISIBLE, 0, 1, NORMAL, 255)
        .layer(VISIBLE | REFERENCE, 0, 0, NORMAL, 255);
    sprite.rawCel(0, -1, 128, GREEN, RED).cel(2, 0, BLUE, BLUE).cel(3, 0, WHITE, WHITE);
    assertThat(frames(sprite).get(0)).containsExactly(0x40ff0000, 0);
    sprite.flags = 0;
    assertThat(frames(sprite).get(0)).containsExactly(0x80ff0000, 0);
  }

  @Test
  void aGroupIsFlattenedFirstOnlyIfTheFileSaysSo() {
    SpriteBytes sprite = new SpriteBytes(1, 1, 32).layer(VISIBLE, 1, 0, NORMAL, 128);
    sprite
        .layer(VISIBLE, 0, 1, NORMAL, 255)
        .layer(VISIBLE, 0, 1, NORMAL, 255)
        .cel(1, 0, RED)
        .cel(2, 0, BLUE);
    assertThat(frames(sprite).get(0)).containsExactly(BLUE);
    sprite.flags = 3;
    assertThat(frames(sprite).get(0)).containsExactly(0x800000ff);
  }

  @Test
  void aZIndexMovesACelPastThatManyLayersInItsOwnFrame() {
    SpriteBytes sprite = new SpriteBytes(2, 1, 32).layer().layer().layer();
    sprite.cel(0, 1, RED, RED).cel(1, 0, GREEN, GREEN).cel(2, 0, BLUE);
    sprite.frame(1).link(0, 0).link(1, 0).cel(2, -1, BLUE);
    assertThat(frames(sprite).get(0)).containsExactly(BLUE, RED);
    assertThat(frames(sprite).get(1)).containsExactly(GREEN, GREEN);
  }

  @Test
  void tilesAreFlipped() {
    SpriteBytes sprite =
        new SpriteBytes(12, 2, 32).tileset(2, RED, RED, RED, RED, RED, GREEN, BLUE, WHITE);
    sprite
        .layer(VISIBLE, 2, 0, NORMAL, 255)
        .tiles(0, 0, 1, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29, 1 | 5 << 29);
    assertThat(frames(sprite).get(0))
        .startsWith(0, 0, RED, GREEN, GREEN, RED, BLUE, WHITE, RED, BLUE, BLUE, RED);
  }

  /** By the formulas of CSS, for 0xcc6633 under 0x3399cc. Bytes round by one either way. */
  @ParameterizedTest
  @CsvSource({
    "NORMAL,3399cc",
    "MULTIPLY,293d29",
    "SCREEN,d6c2d6",
    "OVERLAY,ad7a52",
    "DARKEN,336633",
    "LIGHTEN,cc99cc",
    "COLOR_DODGE,ffffff",
    "COLOR_BURN,000000",
    "HARD_LIGHT,5285ad",
    "SOFT_LIGHT,b47259",
    "DIFFERENCE,993399",
    "EXCLUSION,ad85ad",
    "HUE,3197ca",
    "SATURATION,cc6633",
    "COLOR,3197ca",
    "LUMINOSITY,ce6835",
    "ADDITION,ffffff",
    "SUBTRACT,990000",
    "DIVIDE,ffaa40"
  })
  void aLayerBlendsWithWhatIsBelowItAndIsPlainOverNothing(BlendMode mode, String color) {
    SpriteBytes sprite = new SpriteBytes(2, 1, 32).layer().layer(VISIBLE, 0, 0, mode, 255);
    int[] pixels = frames(sprite.cel(0, 0, 0xffcc6633).cel(1, 0, 0xff3399cc, 0xff3399cc)).get(0);
    int wanted = Integer.parseUnsignedInt("ff" + color, 16);
    for (int shift = 0; shift < 32; shift += 8) {
      assertThat((pixels[0] >> shift & 0xff) - (wanted >> shift & 0xff)).isBetween(-1, 1);
    }
    assertThat(pixels[1]).isEqualTo(0xff3399cc);
  }

  @Test
  void theBuildMakesASheetWithTagsTimesAndPivots() throws IOException {
    save("Big Hero.ASE", animated().bytes());
    save("swatches.ase", "ASEF....".getBytes(StandardCharsets.US_ASCII));
    AssetFolder assets = AssetFolder.read(root.resolve("assets"));
    assertThat(assets.warnings())
        .containsExactly("assets/swatches.ase: it is left out, since it is not an Aseprite file");
    Sheet sheet = assets.sheets().get(0);
    assertThat(sheet.clips())
        .map(
            clip ->
                (clip.key() + " " + clip.frames() + clip.ends() + clip.loops())
                    .replace("assets/Big Hero.ASE", ""))
        .containsExactly(
            " [#0, #1, #2, #3][0.1, 0.3, 0.37, 0.42]true",
            "#swing [#0, #1, #2, #1][0.1, 0.3, 0.37, 0.57]true",
            "#back [#1, #0, #1, #0][0.2, 0.3, 0.5, 0.6]false",
            "#é [#3, #2, #3][0.05, 0.12, 0.17]false");
    BufferedImage image = image(assets, sheet.image());
    assertThat(image.getWidth() * image.getHeight())
        .as("trimmed, and each kept once")
        .isLessThan(9);
    List<int[]> frames = frames(animated());
    for (int i = 0; i < frames.size(); i++) {
      int[] at = sheet.frames().get(i).numbers().stream().mapToInt(Double::intValue).toArray();
      int[] restored = new int[at[6] * at[7]];
      image.getRGB(at[0], at[1], at[2], at[3], restored, at[5] * at[6] + at[4], at[6]);
      assertThat(restored).isEqualTo(frames.get(i));
    }
    assertThat(sheet.frames().get(0).numbers()).endsWith(0.5, 0.5);
    assertThat(sheet.frames().get(1).numbers()).endsWith(0.75, 1.0);
    save("Big Hero.ASE", animated().frame(1).bytes());
    assertThat(AssetFolder.read(root.resolve("assets")).sheets().get(0).frames()).hasSize(5);
  }

  @Test
  void aTilesetIsTheFirstFrameAndIsSentOnce() throws IOException {
    save("source/many.aseprite", animated().bytes());
    save("one.aseprite", new SpriteBytes(2, 1, 32).layer().cel(0, 0, 0, BLUE).bytes());
    String tileset =
        "<tileset firstgid='%d' name='t' tilewidth='1' tileheight='1'><image"
            + " source='%s'/></tileset>";
    new Fixtures(root)
        .tmx(
            "",
            tileset.formatted(1, "source/many.aseprite")
                + tileset.formatted(5, "one.aseprite")
                + Fixtures.layer("name='a'", "2,6,0,0"));
    AssetFolder assets = MapFolder.read(root, AssetFolder.read(root.resolve("assets"))).assets();
    assertThat(assets.files().keySet().stream().filter(key -> key.contains(".aseprite")))
        .map(key -> pixelsOf(image(assets, key)))
        .containsExactly(new int[] {0, BLUE}, new int[] {0, RED, GREEN, 0});
  }

  @Test
  void hugeFilesAndOtherFilesAreRefusedBeforeAnythingIsUnpacked() {
    assertThatThrownBy(() -> frames(new SpriteBytes(65_535, 1, 32)))
        .hasMessageContaining("65,535 pixels along a side");
    assertThatThrownBy(() -> frames(new SpriteBytes(8192, 8192, 32).frame(1).frame(1)))
        .hasMessageContaining("pixels in all its frames");
    assertThatThrownBy(() -> frames(new SpriteBytes(1, 1, 32).layer().emptyCelOfSize(65_535)))
        .hasMessageContaining("pixels in a cel");
    Tag[] tags = new Tag[100];
    Arrays.fill(tags, new Tag("a", 0, 0, 0, 65_535));
    assertThatThrownBy(() -> frames(new SpriteBytes(1, 1, 32).tags(tags)))
        .hasMessageContaining("frames in its tags");
    SpriteBytes linked = new SpriteBytes(1, 1, 32).layer().emptyCelOfSize(8000);
    assertThatThrownBy(() -> frames(linked)).hasMessageContaining("frame 1 cannot be unpacked");
    for (int i = 0; i < 10; i++) {
      linked.frame(1).link(0, 0);
    }
    assertThatThrownBy(() -> frames(linked)).hasMessageContaining("pixels in its visible layers");
    assertThatThrownBy(() -> frames(new byte[0])).hasMessage("a.ase is not an Aseprite file");
    assertThatThrownBy(() -> frames("version https://git-lfs".getBytes(StandardCharsets.US_ASCII)))
        .hasMessageContaining("git lfs pull");
  }

  @Test
  void damageIsRefusedByTheFilesNameAndNeverCrashes() {
    SpriteBytes sprite =
        animated().palette(0, RED).tileset(1, 0, RED).layer(VISIBLE, 1, 0, NORMAL, 9);
    byte[] whole = sprite.layer(VISIBLE, 2, 1, BlendMode.HUE, 9).tiles(2, 1, 0).bytes();
    for (int length = 0; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> frames(cut)).isInstanceOf(BuildFailure.class);
    }
    Random random = new Random(1);
    for (int i = 0; i < 3000; i++) {
      byte[] changed = whole.clone();
      for (int left = 1 + i % 3; left > 0; left--) {
        changed[12 + random.nextInt(whole.length - 12)] = (byte) random.nextInt();
      }
      try {
        assertThat(frames(changed)).hasSize(4);
      } catch (BuildFailure e) {
        assertThat(e).hasMessageStartingWith("a.ase ");
      }
    }
  }

  private static SpriteBytes animated() {
    return new SpriteBytes(4, 1, 32)
        .layer()
        .tags(new Tag("swing", 0, 2, 2, 0), new Tag("back", 0, 1, 1, 2), new Tag("é", 2, 9, 3, 2))
        .pivot(1, 2, 1)
        .cel(0, 0, 0, RED, GREEN)
        .frame(200)
        .cel(0, 0, 0, 0, 0, BLUE)
        .frame(0)
        .link(0, 0)
        .frame(50);
  }

  private void save(String name, byte[] bytes) throws IOException {
    Files.write(new Fixtures(root).write(name, ""), bytes);
  }

  private static BufferedImage image(AssetFolder assets, String key) {
    try {
      return ImageIO.read(
          new ByteArrayInputStream(Objects.requireNonNull(assets.files().get(key)).bytes()));
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private static List<int[]> frames(SpriteBytes sprite) {
    return frames(sprite.bytes());
  }

  private static List<int[]> frames(byte[] bytes) {
    List<int[]> frames = new ArrayList<>();
    AsepriteFile.read("a.ase", bytes).images().forEach(image -> frames.add(pixelsOf(image)));
    return frames;
  }

  private static int[] pixelsOf(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
