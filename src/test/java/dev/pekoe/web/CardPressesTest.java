package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.testing.Recordings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Real clicks, taps and keys on cards. The guard follows the page's clock, so tests hold that. */
class CardPressesTest extends BrowserTest {
  private static final String TWO_SHIPS = "game=shardstorm&players=2&wave=15&won=1&paused";

  @BeforeEach
  void holdTheClock() {
    server.inject("spy.now = 0; performance.now = () => spy.now;");
  }

  @AfterEach
  void endTouch() {
    page.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
  }

  private static void pass(int ms) {
    page.eval("(spy.now += " + ms + ", spy.frames(1))");
  }

  private static String title() {
    step(1);
    return (String) page.eval("document.querySelector('.card h1')?.textContent ?? ''");
  }

  private static Map<String, Object> finger(int id, String selector) {
    page.eval("document.getAnimations().forEach(animation => animation.finish())");
    String box = "document.querySelector('" + selector + "').getBoundingClientRect()";
    return Map.of(
        "id", id,
        "x", page.number(box + ".left + " + box + ".width / 2"),
        "y", page.number(box + ".top + " + box + ".height / 2"));
  }

  private static void touch(String type, List<Map<String, Object>> fingers) {
    page.devTools("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    page.awaitFrames(2);
  }

  private static void tap(Map<String, Object> finger) {
    touch("touchStart", List.of(finger));
    touch("touchEnd", List.of());
  }

  private static void click() {
    new Actions(page.driver()).click(page.find(".choices button:nth-child(2)")).perform();
  }

  @Test
  void aDoubleClickOrADoubleEnterAnswersOneCard() {
    open(TWO_SHIPS);
    page.press(Keys.ENTER);
    assertThat(title()).startsWith("Ship 1");
    pass(150);
    page.press(Keys.ENTER);
    assertThat(title()).startsWith("Ship 1");
    click();
    assertThat(title()).startsWith("Ship 2");
    pass(150);
    click();
    assertThat(title()).startsWith("Ship 2");
    pass(500);
    click();
    assertThat(title()).isEmpty();
  }

  @Test
  void withMouseAimFiringAnswersNothingAndOneClickAfterItDoes() {
    server.inject(
        "localStorage['pekoe/arcade/shardstorm/layout'] = '1;2';"
            + " navigator.clipboard.writeText = async (text) => { window.copied = text; };");
    open("game=shardstorm&seed=1&paused");
    for (int shot = 0; shot < 3; shot++) {
      page.clickCanvas(0.5, 0.3);
      step(40);
      pass(200);
    }
    step(100_000);
    page.clickButton("Copy link");
    pass(200);
    assertThat(page.eval("[window.copied ?? '', !!document.querySelector('.waiting')]"))
        .isEqualTo(List.of("", true));
    pass(500);
    assertThat(page.eval("!!document.querySelector('.waiting')")).isEqualTo(false);
    page.clickButton("Copy link");
    assertThat((String) page.eval("window.copied")).contains("#pekoe-replay=");
  }

  @Test
  void aThumbThatIsTappingChoosesNothingAndOneTapDoesEvenBesideAnotherFinger() {
    page.emulatePhone(667, 375);
    open("game=shardstorm&paused&seed=1");
    Map<String, Object> stick = finger(0, ".stick.left");
    for (int i = 0; i < 2; i++) {
      tap(stick);
      pass(200);
    }
    step(100_000);
    // The card's buttons stay clear of the stick, so one is moved under the thumb.
    page.eval(
        "document.querySelector('.first').style.cssText = 'position: fixed; translate: -50%% -50%%; left: %spx; top: %spx'"
            .formatted(stick.get("x"), stick.get("y")));
    page.eval("document.getAnimations().forEach(animation => animation.finish())");
    for (int i = 0; i < 4; i++) {
      tap(stick);
      pass(300);
    }
    assertThat(page.eval("pekoe.phase")).isEqualTo("over");
    pass(400);
    tap(stick);
    page.await("pekoe.phase === 'paused'");

    open(TWO_SHIPS);
    Map<String, Object> resting = finger(0, ".screen h1");
    Map<String, Object> choosing = finger(1, ".choices button");
    touch("touchStart", List.of(resting));
    touch("touchStart", List.of(resting, choosing));
    touch("touchEnd", List.of(choosing));
    touch("touchEnd", List.of());
    assertThat(title()).startsWith("Ship 1");
  }

  @Test
  void theInspectorWorksBesideADialogAndSaysWhatAStepCosts() {
    open(TWO_SHIPS);
    page.press("`");
    assertThat(page.text("#timeline p")).contains("ends this run's saving");
    page.clickButton("Step");
    page.clickButton("Step");
    page.clickButton("‹ Back");
    page.clickButton("World");
    assertThat(page.number("pekoe.tick")).isEqualTo(1);
    assertThat(page.text("#timeline p")).contains("no longer saved");
    page.screenshot("inspector-beside-a-dialog");
    page.clickButton("Fly on");
    assertThat(title()).startsWith("Ship 1");
  }

  @Test
  void backClosesAReplayThatCameByLinkAndACutLinkSaysSo() {
    String link = "#pekoe-replay=" + Recordings.ofBot(new PongGame(), 3000);
    page.open(server.url("") + link);
    page.await("pekoe.game === 'pong'");
    page.driver().navigate().refresh();
    page.await("window.pekoe?.game === 'pong'");
    page.eval("history.back()");
    page.await("pekoe.phase === 'menu' && location.hash === ''");
    page.eval("location.hash = '#pekoe-repl'");
    page.await("document.querySelector('#notices').textContent.includes('cut short')");
  }
}
