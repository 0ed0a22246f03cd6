package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.math.Rng;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Does at random all that a visitor can. {@code scripts/soak} raises the number of moves. */
class MonkeyTest extends BrowserTest {
  private static final int MOVES = Integer.getInteger("soak.moves", 50);
  private static final List<CharSequence> KEYS =
      List.of(
          Keys.ENTER,
          Keys.ENTER,
          Keys.ESCAPE,
          Keys.SPACE,
          Keys.ARROW_UP,
          Keys.ARROW_DOWN,
          Keys.ARROW_DOWN,
          Keys.ARROW_LEFT,
          Keys.ARROW_RIGHT,
          Keys.DELETE,
          "r",
          "p",
          "m",
          "`",
          "1",
          "w",
          "g",
          "s");

  /** A game runs, or something on screen can be pressed to go on. */
  private static final String HAS_WAY_ON =
      "pekoe.phase === 'playing' || !!document.querySelector('.screen:not([hidden]) button,"
          + " #inspector:not([hidden]) button, #viewer:not([hidden]) button')";

  @ParameterizedTest
  @CsvSource({"1, wasm, ''", "2, js, game=shardstorm"})
  void nothingItDoesCausesAnErrorOrAStuckScreen(int seed, String backend, String query) {
    // Both would take the window out of the test's hands.
    server.inject(
        "Element.prototype.requestFullscreen = async () => {}; addEventListener('click', event =>"
            + " event.target.closest?.('a') && event.preventDefault());");
    // It may agree to play over the internet, so it gets a room server that never answers.
    server.inject("window.WebSocket = class extends EventTarget { send() {} close() {} };");
    // The console has no words for a Java exception, but its trace says where it came from.
    server.inject("addEventListener('error', event => console.log(event.error?.stack));");
    open("seed=" + seed + "&backend=" + backend + "&" + query);
    Rng random = new Rng(seed);
    for (int move = 0; move < MOVES; move++) {
      act(random);
      assertThat(
              page.eval("spy.frames(1).then(() => [pekoe.phase !== 'error', " + HAS_WAY_ON + "])"))
          .as("move %d: %s", move, page.text("#app"))
          .isEqualTo(List.of(true, true));
      assertThat(page.console()).as("move %d: %s", move, page.text("#app")).isEmpty();
    }
  }

  private static void act(Rng random) {
    CharSequence key = KEYS.get(random.nextInt(KEYS.size()));
    switch (random.nextInt(14)) {
      case 0 ->
          page.resize(
              320 + random.nextInt(1200), 300 + random.nextInt(600), 1 + random.nextInt(2) / 2.0);
      case 1 ->
          page.eval(
              "[true, false].forEach(value => { Object.defineProperty(document, 'hidden', {value,"
                  + " configurable: true}); document.dispatchEvent(new Event('visibilitychange'));"
                  + " })");
      case 2 ->
          new Actions(page.driver())
              .moveToLocation(
                  (int) (random.nextDouble() * (page.number("innerWidth") - 1)),
                  (int) (random.nextDouble() * (page.number("innerHeight") - 1)))
              .click()
              .perform();
      case 3, 4 ->
          page.eval(
              "(all => all[Math.floor("
                  + random.nextDouble()
                  + " * all.length)]?.click())([...document.querySelectorAll('button')].filter(b =>"
                  + " b.checkVisibility() && !b.closest('[inert]') && !b.textContent.startsWith('×"
                  + " 10')))");
      case 5 -> page.eval("pekoe.phase === 'playing' && pekoe.step(" + random.nextInt(200) + ")");
      case 6, 7 -> {
        CharSequence held = random.chance(0.5) ? "r" : key;
        page.hold(held);
        page.awaitFrames(random.nextInt(8));
        page.release(held);
      }
      default -> page.press(key);
    }
  }
}
