package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class AssetsTest extends BrowserTest {
  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void everyFormatAndNameLoadsAndFramesAreCutTrue(String backend) throws IOException {
    serve(Sites.probe());
    open("game=gallery&paused&backend=" + backend);
    assertThat(page.console()).isEmpty();
    // The green frame lies between a red one and a cyan one, and is drawn at x = 5.4, 2.5 times its
    // size.
    assertThat(
            page.eval(
                "(canvas => canvas.getContext('2d').getImageData(0, 0, canvas.width * 0.3,"
                    + " canvas.height * 0.3).data.every((value, i, all) => i % 4 > 0 || (value ==="
                    + " 0 && all[i + 2] <= 128 - all[i + 1] / 2 +"
                    + " 2)))(document.querySelector('#stage canvas'))"))
        .isEqualTo(true);
    assertThat(List.of(page.pixel(0.15, 0.15), page.pixel(0.5, 0.15)))
        .containsExactly("#00ff00", "#ff0000");
    assertThat(page.pixel(0.85, 0.15)).matches("#f[ef](7f|80|81)0[01]");
    // Eight pixels at a scale of a quarter are 32 units, from a pivot at the top left. The left
    // half is trimmed away.
    assertThat(
            List.of(
                page.pixel(0.18, 0.58),
                page.pixel(0.34, 0.58),
                page.pixel(0.34, 0.74),
                page.pixel(0.44, 0.58)))
        .containsExactly("#000080", "#ffff00", "#00ffff", "#000080");
    // One column in four is white. Shrunk to a fifteenth, they must blend and not shimmer.
    assertThat(List.of(page.pixel(0.84, 0.85), page.pixel(0.85, 0.85), page.pixel(0.86, 0.85)))
        .allMatch(color -> color.matches("#(3f|40|41){3}"));
    step(32);
    assertThat(page.pixel(0.5, 0.15)).isEqualTo("#00ff00");
    Page.until(
        "both sounds",
        () -> {
          page.press(Keys.SPACE);
          step(1);
          return page.number("new Set(spy.sounds.map(sound => sound.seconds)).size") == 2;
        });
    assertThat(page.console())
        .singleElement()
        .asString()
        .contains("assets/Laser.wav", "Did you mean assets/laser.wav?");
  }
}
