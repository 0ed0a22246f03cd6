package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Sites;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaultsTest extends BrowserTest {
  @BeforeEach
  void serveProbe() throws IOException {
    serve(Sites.probe());
  }

  @ParameterizedTest
  @CsvSource({
    "wasm, t, <b>no</b> good",
    "js, t, <b>no</b> good",
    "wasm, n, null",
    "js, n, null",
    "wasm, e, Cannot despawn: the entity is null",
    "js, i, Index 71 out of bounds for length 3"
  })
  void aFailingSystemOpensAPanelThatLeadsToTheTickBefore(String backend, String key, String cause) {
    open("game=faulty&paused&backend=" + backend);
    step(70);
    Object hash = page.eval("pekoe.hash()");
    page.press(key);
    page.eval("pekoe.resume()");
    page.await("pekoe.phase === 'error'");
    assertThat(page.text(".cause")).contains("The system \"misbehave\" failed on tick 71", cause);
    page.screenshot("error");
    page.clickButton("Inspect the tick before");
    assertThat(page.eval("[pekoe.phase, pekoe.tick, pekoe.hash()]"))
        .isEqualTo(List.of("paused", 70L, hash));
    assertThat(page.find("#inspector").isDisplayed()).isTrue();
    page.press("b");
    step(5);
    assertThat(page.number("pekoe.tick")).isEqualTo(75);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void spritesTurnScaleAndFadeAndASwarmErasesNothing(String backend) {
    open("game=faulty&backend=" + backend);
    page.awaitFrames(3);
    assertThat(page.pixel(0.125, 0.125)).isEqualTo("#ff00ff");
    assertThat(page.pixel(0.875, 0.875)).isEqualTo("#00ff00");
    assertThat(page.pixel(0.5, 0.25)).isEqualTo("#0000ff");
    // Half of the paddle's cyan over the blue, where only a turned and doubled one reaches.
    assertThat(page.pixel(0.73, 0.525)).matches("#2[5-8](6f|7[0-2])f[ef]");
    assertThat(page.console()).singleElement().asString().contains("assets/nowhere.png");
  }

  @Test
  void whenEveryTickIsTooSlowTheGameStillDrawsAndTakesInput() {
    open("game=faulty");
    page.hold("s");
    page.press("b");
    page.await("spy.having('Presses')[0].Presses.count === 1");
    String ticksInAFrame =
        "new Promise(done => requestAnimationFrame(() => { const t = pekoe.tick;"
            + " requestAnimationFrame(() => done(pekoe.tick - t)); }))";
    page.awaitFrames(3);
    assertThat(page.number(ticksInAFrame)).isBetween(1.0, 5.0);
  }

  @Test
  void theInspectorListsAGamesOwnEvents() {
    open("game=faulty&paused");
    page.press("`", "b");
    step(1);
    page.clickButton("World");
    assertThat(page.text(".events")).contains("Beeped", "tick=1");
  }
}
