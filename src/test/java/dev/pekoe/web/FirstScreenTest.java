package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Page;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The title and the menu that show from the HTML, while the server holds the code back. */
class FirstScreenTest extends BrowserTest {
  /** All that a player sees of the menu, and where. A logo moves once its game starts to play. */
  private static final String LOOK =
      """
      [...document.querySelectorAll('.menu :is(h1, h2, p, small, button, section, .art > canvas:not(.live *))')]
        .map(part => [part.tagName, part.className, part.ariaLabel, part.textContent, part.matches(':focus'),
          ...Object.values(part.getBoundingClientRect().toJSON()).map(Math.round),
          ...['color', 'backgroundColor', 'font'].map(name => getComputedStyle(part)[name]),
          part.toDataURL?.()].join())
      """
          .strip();

  private static final String SHIP = "spy.having('Player')[0]";

  private void openEarly(String query) {
    page.visit("about:blank");
    server.hold(".wasm");
    page.visit(server.url(query));
    assertThat(page.eval("!!window.pekoe")).isEqualTo(false);
  }

  private void sendTheCode() {
    server.release();
    page.await("window.pekoe && document.querySelector('#loading').hidden");
  }

  private static void awaitPictures() {
    // An empty canvas is 300 by 150.
    page.await(
        "document.fonts.size === 2 && document.fonts.status === 'loaded' &&"
            + " [...document.querySelectorAll('#early canvas')].every(each =>"
            + " each.hasAttribute('width'))");
  }

  private void assertNothingChangesAtTheHandOver() {
    awaitPictures();
    List<?> early = (List<?>) page.eval(LOOK);
    assertThat(early).hasSizeGreaterThan(50);
    sendTheCode();
    assertThat(page.eval("!!document.querySelector('#early')")).isEqualTo(false);
    assertThat(page.eval(LOOK)).isEqualTo(early);
  }

  @Test
  void theMenuShowsUnderTheStrictPolicyAndKeepsItsLookFocusAndScrolling() {
    server.header(
        "Content-Security-Policy",
        "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data:");
    page.resize(390, 600, 1);
    openEarly("");
    awaitPictures();
    page.press(Keys.ARROW_DOWN, "s", Keys.ARROW_DOWN, "s", Keys.ARROW_DOWN, "s", Keys.ARROW_RIGHT);
    assertThat(page.number("document.querySelector('#early').scrollTop")).isPositive();
    page.screenshot("first-screen-menu");
    assertNothingChangesAtTheHandOver();
    assertThat(page.console()).isEmpty();
  }

  @Test
  void aReturningPlayerSeesContinueAndTheirContrastAndCanContinueAtOnce() throws IOException {
    open("game=pong&paused");
    for (String line : resource("saved-format-1.tsv").lines().toList()) {
      page.driver().executeScript("localStorage.setItem(...arguments[0].split('\\t'))", line);
    }
    // An earlier version has saved the run, and so has left no description of it.
    page.eval("Storage.prototype.setItem = () => {}");
    openEarly("");
    assertThat(page.text("#early .note")).isEqualTo("Saved: an unfinished run.");
    sendTheCode();

    openEarly("");
    assertFocusIsOn("Shardstorm: Continue");
    assertThat(page.text("#early .note")).contains("Score 81,250");
    assertThat(page.eval("document.body.className")).isEqualTo("contrast");
    page.screenshot("first-screen-returning");
    assertNothingChangesAtTheHandOver();

    openEarly("");
    page.press(Keys.ENTER);
    sendTheCode();
    page.await("JSON.stringify(pekoe.states()).includes('81250')");
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void aChoiceStartsItsGameAndOnlyTheKeysStillHeldAreDownInIt(String backend) {
    if (backend.equals("js")) {
      server.corrupt(".wasm");
    }
    openEarly("paused");
    page.eval("document.querySelector('#early [data-game=ship] .first').focus()");
    page.press(Keys.SPACE, Keys.SPACE, Keys.ARROW_LEFT, Keys.ENTER);
    page.hold(Keys.ARROW_UP);
    assertThat(page.text("#status")).isEqualTo("Starting Ship…");
    assertThat(page.number("document.querySelector('#progress').position")).isBetween(0.0, 0.5);
    page.screenshot("first-screen-chosen");
    sendTheCode();
    assertThat(page.eval("[pekoe.game, pekoe.backend]")).isEqualTo(List.of("ship", backend));
    step(2);
    assertThat(page.number(SHIP + ".Velocity.dy")).isNegative();
    assertThat(page.number(SHIP + ".Velocity.dx")).isZero();
    assertThat(page.number("spy.having('Laser').length")).isZero();
    assertThat(page.number("spy.contexts.length")).as("audio contexts").isOne();
    page.release(Keys.ARROW_UP);
    double y = page.number(SHIP + ".Velocity.dy");
    step(30);
    assertThat(page.number(SHIP + ".Velocity.dy")).isGreaterThan(y);
  }

  @Test
  void theLastChoiceCountsAndItsFilesComeBesideTheCode() {
    openEarly("");
    page.press("3", Keys.ESCAPE);
    assertThat(page.text("#status")).isEqualTo("Loading…");
    page.find("#early [data-game=pong] .first").click();
    page.find("#early [data-game=encore] .art").click();
    Page.until("its pictures", () -> server.requests.toString().contains("/backstage."));
    sendTheCode();
    assertThat(page.eval("pekoe.game")).isEqualTo("encore");
  }

  @Test
  void aGamepadMovesChoosesAndTakesAChoiceBack() {
    openEarly("paused");
    page.eval("spy.plug(0)");
    page.eval("spy.tap(0)");
    assertThat(page.text("#status")).isEqualTo("Starting Shardstorm…");
    page.eval("spy.tap(1)");
    assertThat(page.text("#status")).isEqualTo("Loading…");
    page.eval("spy.tap(15)");
    page.eval("spy.pads[0].axes[0] = 1");
    page.awaitFrames(2);
    page.eval("spy.pads[0].axes[0] = 0");
    page.eval("spy.tap(0)");
    sendTheCode();
    assertThat(page.eval("pekoe.game")).isEqualTo("elevenses");
  }

  @Test
  void aCardThatWasChosenOpensAndNoLaterPressAnswersIt() {
    openEarly("");
    page.press("m");
    page.find("#early [aria-label=Settings]").click();
    page.press(Keys.ENTER, Keys.SPACE);
    page.hold(Keys.ENTER);
    sendTheCode();
    assertThat(page.text(".card h1")).isEqualTo("Settings");
    assertThat(page.eval("Object.entries(localStorage).join()"))
        .isEqualTo("pekoe/arcade/setting/muted,1;1");
  }

  @Test
  void aClickThatTheCodeArrivesInTheMiddleOfCounts() {
    openEarly("");
    awaitPictures();
    new Actions(page.driver()).clickAndHold(page.find("#early [data-game=pong] .first")).perform();
    server.release();
    page.await("document.querySelector('#loading').hidden");
    new Actions(page.driver()).release().perform();
    page.await("window.pekoe?.game === 'pong'");
  }

  @Test
  void anAddressThatNamesAGameShowsItsTitleAndAKeyPressedThenCounts() {
    openEarly("game=ship&paused");
    assertThat(page.find("body").getText()).contains("Ship", "Fly, shoot").doesNotContain("Pong");
    page.screenshot("first-screen-title");
    page.press(Keys.SPACE);
    sendTheCode();
    step(15);
    assertThat(page.number("spy.having('Laser').length")).isOne();
  }

  @Test
  void aReplayLinkShowsNoMenuAndItsViewerGetsNoEarlyKeys() {
    open("game=pong&paused&autoplay");
    step(3000);
    Object replay = page.eval("pekoe.replay()");
    openEarly("#pekoe-replay=" + replay);
    assertThat(page.find("body").getText()).contains("Pekoe").doesNotContain("Pong");
    page.press(Keys.SPACE, Keys.ESCAPE);
    sendTheCode();
    page.await("pekoe.game === 'pong' && pekoe.tick > 5");
    assertThat(page.eval("pekoe.phase")).isEqualTo("playing");
  }
}
