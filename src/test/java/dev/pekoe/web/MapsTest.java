package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Session;
import dev.pekoe.maps.TileMap;
import dev.pekoe.testing.CliffsGame;
import dev.pekoe.testing.Sites;
import dev.pekoe.tools.maps.MapFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapsTest extends BrowserTest {
  private static final String CANVAS = "document.querySelector('#stage canvas')";
  private static final String BYTES =
      "(c => c.getContext('2d').getImageData(0, 0, c.width, c.height).data)(" + CANVAS + ")";

  private static String pixelOfCliffs(int x, int y) {
    return page.pixel((x + 0.5) / 320, (y + 0.5) / 176);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void aMapIsTheSameAsOnTheJvmAndItsChangesShowAndRewind(String backend) throws IOException {
    TileMap map =
        TileMap.unpack(MapFolder.pack(Path.of("src/test/resources"), CliffsGame.KEY)).get(0);
    Session session = new Session(new CliffsGame(() -> map), 1);
    serve(Sites.probe());
    open("game=cliffs&paused&seed=1&backend=" + backend);
    step(9);
    page.screenshot("cliffs");
    // A brick, and the tip of the hero's scarf on either side.
    List<String> before =
        List.of(pixelOfCliffs(274, 50), pixelOfCliffs(89, 104), pixelOfCliffs(102, 104));
    assertThat(before.subList(0, 2)).containsExactly("#8088a6", "#ffd23f");
    step(1);
    session.step(10);
    assertThat(page.eval("pekoe.hash()")).isEqualTo(session.world().hash());
    assertThat(pixelOfCliffs(274, 50)).isNotEqualTo(before.get(0));
    assertThat(pixelOfCliffs(102, 104)).isEqualTo("#ffd23f").isNotEqualTo(before.get(2));
    page.eval("pekoe.seek(9)");
    page.awaitFrames(2);
    assertThat(pixelOfCliffs(274, 50)).isEqualTo(before.get(0));
    assertThat(page.console()).isEmpty();
  }

  @Test
  void everyPixelOfPixelArtIsASquareOfOneColour() throws IOException {
    serve(Sites.probe());
    page.resize(1100, 700, 1);
    open("game=cliffs&paused");
    step(1);
    assertThat(page.number(CANVAS + ".width")).isEqualTo(960);
    String corner = "all[Math.floor(i / 2880) * 2880 + Math.floor(i % 960 / 3) * 3]";
    assertThat(
            page.eval(
                "new Int32Array("
                    + BYTES
                    + ".buffer).every((pixel, i, all) => pixel === "
                    + corner
                    + ")"))
        .isEqualTo(true);
  }

  @Test
  void tilesBoxesAndSpritesLeaveNoSeamAtAnyZoomOrPlace() throws IOException {
    serve(Sites.probe());
    page.resize(500, 450, 1);
    open("game=seams&paused&seed=1");
    assertThat(
            page.eval(
                "Array.from({length: 80}, (_, i) => i + 1).filter(() => (pekoe.step(1), "
                    + BYTES
                    + ".some(value => value < 255)))"))
        .as("the ticks on which a pixel is not white")
        .isEqualTo(List.of());
  }

  @Test
  void aClipHoldsOnTheCanvasUntilItIsPopped() throws IOException {
    serve(Sites.probe());
    open("game=seams&paused&flips=2");
    step(1);
    assertThat(IntStream.range(0, 4).mapToObj(quarter -> page.pixel((quarter + 0.5) / 4, 0.5)))
        .containsExactly("#ff0000", "#000000", "#0000ff", "#000000");
  }

  @Test
  void aTileFlipsDiagonallyAndThenAcrossAndDown() throws IOException {
    serve(Sites.probe());
    open("game=seams&paused&flips=1");
    // Unflipped, the top is red and green and the bottom blue and yellow.
    assertThat(
            IntStream.range(0, 16)
                .mapToObj(half -> page.pixel((half + 0.5) / 16, 1 / 32.0))
                .map(
                    color ->
                        "RGBY"
                                .charAt(
                                    List.of("#ff0000", "#00ff00", "#0000ff", "#ffff00")
                                        .indexOf(color))
                            + ""))
        .containsExactly("RGGRBYYBRBBRGYYG".split(""));
  }
}
