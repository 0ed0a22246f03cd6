package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.SavedSample;
import dev.pekoe.testing.Sites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class MenusTest extends BrowserTest {
  /** Also keeps a picture of the screen. */
  private static void assertAccessible(String screen) throws IOException {
    if (page.eval("!window.axe").equals(true)) {
      page.driver().executeScript(Files.readString(Path.of("node_modules/axe-core/axe.min.js")));
    }
    page.await("document.getAnimations().every(animation => animation.playState !== 'running')");
    assertThat(
            (List<?>)
                page.eval(
                    "axe.run().then(found => found.violations.map(v => v.id + ': ' +"
                        + " v.nodes[0].html.slice(0, 150)))"))
        .as(screen)
        .isEmpty();
    page.screenshot(screen);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void axeFindsNoViolationOnAnyScreen(boolean highContrast) throws IOException {
    String look = highContrast ? "-contrast" : "";
    SavedSample.read()
        .forEach((key, value) -> server.inject("localStorage['" + key + "'] = '" + value + "';"));
    server.inject(
        "localStorage['pekoe/arcade/setting/high-contrast'] = '1;"
            + (highContrast ? 1 : 0)
            + "'; localStorage['pekoe/arcade/setting/music'] = 'x';");
    // The bot behind the menu then stands still, and leaves the processor to axe.
    server.inject("localStorage['pekoe/arcade/setting/reduced-motion'] = '1;1';");
    open("n=x");
    assertAccessible("front" + look);
    choose("Shardstorm: Scores");
    assertAccessible("scores" + look);
    page.press(Keys.ESCAPE);
    choose("Settings");
    assertAccessible("settings" + look);
    page.clickButton("Shardstorm controls");
    choose("Fire, Key");
    assertAccessible("press-a-key" + look);
    page.press("w");
    assertAccessible("controls" + look);
    open("game=shardstorm&autoplay&paused&seed=1");
    step(200);
    assertAccessible("playing" + look);
    page.press("p");
    assertAccessible("pause" + look);
    page.clickButton("Help");
    assertAccessible("help" + look);
    open("game=shardstorm&paused&won=1");
    assertAccessible("upgrades" + look);
    open("game=balls&paused");
    assertAccessible("balls" + look);
    page.press("`");
    assertAccessible("inspector" + look);
  }

  @Test
  void axeFindsNoViolationAtTheEndOrOnAFailure() throws IOException {
    server.lose("game.");
    page.visit(server.url(""));
    page.await("document.querySelector('.failed')");
    assertAccessible("failed");
    serve(Sites.probe());
    open("game=tally");
    page.press("s", "e");
    page.await("pekoe.phase === 'over'");
    assertAccessible("best-ten");
    open("game=faulty");
    page.press("t");
    page.await("pekoe.phase === 'error'");
    assertAccessible("stopped");
  }

  @Test
  void oneKeyStartsShardstormWhileItsBotPlaysOnItsCard() {
    open("");
    page.await("document.querySelector('.preview canvas:not(.unready)')");
    String picture = "document.querySelector('.preview canvas').toDataURL()";
    page.eval("void (window.first = " + picture + ")");
    page.await(picture + " !== first");
    assertThat(page.eval("[pekoe.phase, pekoe.game, pekoe.tick]"))
        .isEqualTo(Arrays.asList("menu", null, 0L));
    page.press(Keys.ENTER);
    assertThat(page.eval("[pekoe.phase, pekoe.game, document.title]"))
        .isEqualTo(List.of("playing", "shardstorm", "Shardstorm · Pekoe"));
  }

  @Test
  void backForwardAndReloadFollowTheAddress() {
    open("");
    choose("Pong: Hard");
    assertThat(page.eval("location.search")).isEqualTo("?game=pong&level=3");
    page.driver().navigate().back();
    page.await("pekoe.phase === 'menu' && document.title === 'Pekoe'");
    page.driver().navigate().forward();
    page.await("pekoe.game === 'pong'");
    page.driver().navigate().refresh();
    page.await("window.pekoe?.game === 'pong'");
  }

  @Test
  void aReboundKeyWorksShowsInPromptsAndLastsUntilReset() {
    open("game=ship&paused");
    page.press("p");
    page.clickButton("Settings");
    page.clickButton("Controls");
    choose("Fire, Other key");
    page.press("d");
    assertThat(page.text(".bindings")).contains("Also Right", "Also Fire");
    assertFocusIsOn("Fire, Other key: D");
    page.press(Keys.ENTER, Keys.DELETE);
    choose("Fire, Key");
    page.press("j", Keys.ENTER, Keys.DELETE);
    assertThat(page.text(".problem")).isEqualTo("Fire must keep one input.");
    open("game=ship&paused");
    assertThat(page.text("#hints")).contains("J Fire");
    page.press(Keys.SPACE);
    step(1);
    assertThat(page.number("spy.having('Laser').length")).isZero();
    page.press("j");
    step(1);
    assertThat(page.number("spy.having('Laser').length")).isEqualTo(1);
    page.press("p");
    page.clickButton("Help");
    page.clickButton("Controls");
    page.clickButton("Reset all");
    assertThat(page.text("#hints")).contains("Space Fire");
  }

  @Test
  void speedAndAutoFireAreSetByKeyboardAndTakeEffect() {
    // Frames of exactly one tick each, so that the speed can be counted rather than timed.
    server.inject(
        "const real = requestAnimationFrame; window.count = 0; window.requestAnimationFrame = run"
            + " => real(() => run(1e7 + ++count * 1000 / 60));");
    open("game=ship");
    page.press(
        "p",
        Keys.ARROW_DOWN,
        Keys.ARROW_RIGHT,
        Keys.ENTER,
        Keys.ARROW_DOWN,
        Keys.ARROW_DOWN,
        Keys.ARROW_DOWN);
    assertFocusIsOn("Game speed");
    page.press(
        Keys.ARROW_LEFT.toString().repeat(7),
        Keys.ARROW_DOWN,
        Keys.ARROW_DOWN,
        Keys.ENTER,
        Keys.ESCAPE,
        Keys.ESCAPE);
    page.eval("void (window.resumedAt = [count, pekoe.tick])");
    page.await("count > resumedAt[0] + 60 && spy.having('Laser').length > 0");
    assertThat(page.number("(count - resumedAt[0]) / 2 - (pekoe.tick - resumedAt[1])"))
        .isBetween(-2.0, 2.0);
  }

  @Test
  void reducedMotionFollowsTheSystem() {
    server.inject(
        "const real = matchMedia; window.matchMedia = query => query.includes('reduced-motion') ?"
            + " {matches: true} : real(query);");
    open("");
    String picture = "document.querySelector('#stage canvas').toDataURL()";
    page.awaitFrames(3);
    Object still = page.eval(picture);
    page.awaitFrames(10);
    assertThat(page.eval(picture).equals(still)).isTrue();
  }

  @Test
  void losingFocusPausesAndScreenReadersHearHowTheGameStands() {
    open("game=shardstorm");
    assertThat(page.text("[role=status]#announcer")).isEqualTo("Wave 1. Shield 3.");
    page.eval("dispatchEvent(new Event('blur'))");
    assertThat(page.eval("pekoe.phase")).isEqualTo("paused");
  }

  @Test
  void backClosesACardAndTheMuteSwitchFollowsItsKey() {
    open("");
    choose("Settings");
    page.press("m");
    assertThat(page.text(".settings button")).isEqualTo("Mute On");
    page.driver().navigate().back();
    page.await("document.querySelector('.menu')");
    assertFocusIsOn("Settings");
  }

  @Test
  void leavingFullscreenPauses() {
    open("game=ship");
    page.eval("document.dispatchEvent(new Event('fullscreenchange'))");
    assertThat(page.eval("pekoe.phase")).isEqualTo("paused");
  }

  @ParameterizedTest
  @CsvSource({"360, 640", "640, 360", "1280, 720", "3840, 2160"})
  void everyScreenOpensAtItsTopWithItsMainButtonInView(int width, int height) {
    Assumptions.assumeTrue(
        width < 3840 || System.getProperty("soak.seeds") != null,
        "Without a GPU, only scripts/soak has the time to draw a screen this large");
    SavedSample.read()
        .forEach((key, value) -> server.inject("localStorage['" + key + "'] = '" + value + "';"));
    server.inject(
        "localStorage['pekoe/arcade/setting/reduced-motion'] = '1;1';"
            + " localStorage['pekoe/arcade/setting/high-contrast'] = '1;0';"
            + " localStorage['pekoe/arcade/shardstorm/score/daily=20261224/a'] = '1;7;' +"
            + " 'W'.repeat(40);");
    page.resize(width, height, 1);
    open("");
    assertFits("front", width);
    assertThat(
            width < 1280
                || page.eval(
                        "(s => s.scrollHeight <= s.clientHeight)(document.querySelector('#app"
                            + " .screen'))")
                    .equals(true))
        .isTrue();
    for (String card : List.of("Shardstorm: Help", "Shardstorm: Scores", "Settings")) {
      choose(card);
      assertFits(card.replaceAll(".* ", ""), width);
      page.press(card.equals("Settings") ? "" : Keys.ESCAPE, "x");
    }
    page.eval("document.querySelector('.card .quiet button').focus()");
    page.press(Keys.ENTER);
    assertFits("Controls", width);
    open("game=shardstorm&paused&won=1&seed=1");
    assertFits("upgrades", width);
    open("game=pong&paused&players=2");
    page.screenshot("fit-pong-" + width);
    assertThat(page.number("document.querySelector('#hints').getBoundingClientRect().height"))
        .isLessThan(height / 10.0);
    page.press("p");
    choose("Players");
    assertFits("Players", width);
    page.press(Keys.ESCAPE, "`");
    page.awaitFrames(2);
    page.screenshot("fit-inspector-" + width);
    assertThat(
            page.eval(
                "['#stage', '#inspector', '#timeline .count'].map(s =>"
                    + " document.querySelector(s).getBoundingClientRect()).every(box => box.width >"
                    + " 50 && box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1)"))
        .isEqualTo(true);
  }

  private static void assertFits(String screen, int width) {
    page.screenshot("fit-" + screen + "-" + width);
    assertThat(
            page.eval(
                "(s => [s.scrollTop, s.scrollWidth <= s.clientWidth,"
                    + " s.querySelector('.first').getBoundingClientRect().bottom <="
                    + " innerHeight])(document.querySelector('#app .screen'))"))
        .as(screen)
        .isEqualTo(List.of(0L, true, true));
  }
}
