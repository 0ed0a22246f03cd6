package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.testing.Sites;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

class PlayingTest extends BrowserTest {
  private static final String SHIP = "spy.having('Player')[0]";

  @ParameterizedTest
  @CsvSource({"wasm, http", "js, http", "wasm, file", "js, file"})
  void aPlayerGoesFromTheMenuToFlyingAndFiring(String backend, String scheme) throws IOException {
    String query = "seed=1" + (backend.equals("js") ? "&backend=js" : "");
    if (scheme.equals("file")) {
      page.open(Sites.arcade().resolve("index.html").toUri() + "?" + query);
      page.driver().executeScript(resource("spy.js"));
    } else {
      open(query);
    }
    assertThat(page.eval("[pekoe.backend, pekoe.phase, pekoe.game]"))
        .isEqualTo(Arrays.asList(backend, "menu", null));
    page.screenshot("menu");
    String onShip = "document.activeElement.ariaLabel === 'Ship: Play'";
    for (int i = 0; i < 12 && page.eval(onShip).equals(false); i++) {
      boolean onSmallGame =
          page.eval("!!document.querySelector('.games > section :focus')").equals(true);
      page.press(onSmallGame ? Keys.ARROW_RIGHT : Keys.ARROW_DOWN);
    }
    assertFocusIsOn("Ship: Play");
    page.eval("addEventListener('keydown', () => pekoe.pause(), {once: true})");
    page.press(Keys.ENTER);
    assertThat(page.text("#hints")).contains("Fly", "Fire", "WASD");
    assertThat(page.pixel(0.02, 0.9)).isEqualTo("#333333");
    assertThat(page.pixel(0.5, 0.51)).isNotIn("#333333", "#ff00ff");
    page.eval("pekoe.resume()");
    page.hold(Keys.ARROW_RIGHT);
    page.hold(Keys.SPACE);
    page.await(
        SHIP + ".Position.x > 800 && spy.sounds.length > 1 && spy.contexts[0].state === 'running'");
    assertThat(page.eval("spy.sounds.some(sound => Math.abs(sound.seconds - 0.17) < 0.005)"))
        .isEqualTo(true);
    page.screenshot("ship");
    assertThat(page.console()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void twoPlayersPlayPongToItsReplayAndItsEnd(String backend) {
    open("seed=1&paused&backend=" + backend);
    choose("Pong: Two players");
    page.hold("w");
    page.hold(Keys.ARROW_DOWN);
    step(60);
    assertThat(page.eval("spy.having('Paddle').map(e => e.Position.y)"))
        .isEqualTo(List.of(72L, 648L));
    assertThat(page.pixel(56 / 1280.0, 0.1)).isNotEqualTo(page.pixel(56 / 1280.0, 0.5));
    page.release("w");
    page.release(Keys.ARROW_DOWN);
    page.eval("(() => { while (!pekoe.dump().includes('state Replay')) pekoe.step(20); })()");
    assertThat(page.number("spy.sounds.length")).isGreaterThan(10);
    page.screenshot("pong-replay");
    page.press("x");
    step(1);
    assertThat(page.eval("pekoe.phase")).isEqualTo("over");
    assertThat(page.text(".card")).contains("wins!", "11");
    page.screenshot("pong-over");
    page.press("p", Keys.ENTER);
    assertThat(page.eval("[pekoe.game, pekoe.tick, spy.having('Player').length]"))
        .isEqualTo(List.of("pong", 0L, 2L));
  }

  @Test
  void hidingTheTabPauses() {
    open("game=ship");
    String game = page.driver().getWindowHandle();
    page.driver().switchTo().newWindow(WindowType.TAB).close();
    page.driver().switchTo().window(game);
    page.await("pekoe.phase === 'paused'");
    assertThat(page.text(".card h1")).isEqualTo("Paused");
  }

  @Test
  void keysWorkByPositionAndShowThePlayersOwnLabels() {
    server.inject(
        "navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z'], ['KeyA', 'q']]);");
    open("game=ship&paused");
    page.await("document.querySelector('#hints').textContent.includes('ZQSD')");
    page.eval("spy.key('keydown', {code: 'KeyW', key: 'z'})");
    step(1);
    assertThat(page.number(SHIP + ".Velocity.dy")).isNegative();
  }

  @Test
  void theBrowserKeepsItsOwnKeys() {
    open("game=balls&paused");
    for (String key :
        List.of(
            "code: 'KeyR', key: 'r', ctrlKey: true",
            "code: 'KeyA', key: 'a', metaKey: true",
            "code: 'F5'",
            "code: 'F12'",
            "code: 'Tab'")) {
      assertThat(page.eval("spy.key('keydown', {" + key + "})")).as(key).isEqualTo(false);
    }
    page.find("#widgets input").sendKeys("ap");
    step(1);
    assertThat(page.eval("[pekoe.stats().entities, document.activeElement.value.includes('ap')]"))
        .isEqualTo(List.of(10L, true));
  }

  @Test
  void aRepeatingKeyIsOnePressAndNeverScrolls() {
    open("game=balls&paused");
    for (int i = 0; i < 4; i++) {
      assertThat(
              page.eval(
                  "['KeyA', 'ArrowDown'].map(code => spy.key('keydown', {code, repeat: "
                      + (i > 0)
                      + "}))"))
          .isEqualTo(List.of(true, true));
      step(3);
    }
    assertThat(page.number("pekoe.stats().entities")).isEqualTo(11);
  }

  @ParameterizedTest
  @CsvSource({"1366, 768, 1", "700, 1000, 2", "1001, 533, 1.5"})
  void theCanvasIsSharpAndThePointerTrueAtAnySize(int width, int height, double density) {
    open("game=balls&paused&n=0");
    Object hash = page.eval("pekoe.hash()");
    page.resize(width, height, density);
    page.awaitFrames(3);
    String canvas = "document.querySelector('#stage canvas')";
    double pixels = page.number(canvas + ".width");
    assertThat(page.number(canvas + ".height")).isEqualTo(pixels);
    assertThat(page.number(canvas + ".getBoundingClientRect().width") * density)
        .isCloseTo(pixels, within(0.05));
    assertThat(page.eval(canvas + ".getContext('2d').textBaseline")).isEqualTo("middle");
    assertThat(page.eval("pekoe.hash()")).isEqualTo(hash);
    page.eval("spy.key('keydown', {code: 'Space'})");
    page.clickCanvas(0.25, 0.75);
    step(1);
    assertThat(page.number("pekoe.entities()[0].Position.x")).isCloseTo(150, within(1.5));
    assertThat(page.number("pekoe.entities()[0].Position.y")).isCloseTo(450, within(1.5));
    assertThat(List.of(page.pixel(0.25, 0.75), page.pixel(0.5, 0.5), page.pixel(0, 0.5)))
        .containsExactly("#000000", "#ffffff", "#000000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void ballsAreRedWhereTheyOverlapWhetherDrawnOneByOneOrAsASwarm(String backend) {
    for (int count : new int[] {590, 610}) {
      open("game=balls&seed=1&paused&n=" + count + "&backend=" + backend);
      step(1);
      double side = 40 * Math.sqrt(count);
      for (boolean touching : new boolean[] {true, false}) {
        String at = "pekoe.entities().find(e => e.Touching.any === " + touching + ").Position";
        assertThat(page.pixel(page.number(at + ".x") / side, page.number(at + ".y") / side))
            .isEqualTo(touching ? "#ff0000" : "#000000");
      }
      page.screenshot("balls-" + count);
    }
  }

  @Test
  void thePanelChangesTheBallsAndNamesTheLimit() {
    open("game=balls");
    page.clickButton("× 10");
    page.await("pekoe.stats().entities === 100");
    page.clickButton("Solid");
    page.await(
        "document.querySelector('#widgets [aria-pressed=true]') && /[1-9]\\d*"
            + " fps/.test(document.querySelector('#widgets').textContent)");
    page.find("#widgets input").sendKeys(Keys.chord(Keys.CONTROL, "a"), "200001", Keys.ENTER);
    assertThat(page.text("#widgets .problem")).contains("200,000");
    page.find("#widgets input").sendKeys(Keys.chord(Keys.CONTROL, "a"), "5,000", Keys.ENTER);
    page.await("pekoe.stats().entities === 5000");
    assertThat(page.text("#widgets .problem")).isEmpty();
  }
}
