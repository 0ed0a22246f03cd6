package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.elevenses.ElevensesGame;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Elevenses and its menus, with a gamepad and with two thumbs. */
class ElevensesPlayTest extends BrowserTest {
  private static final int A = 0;
  private static final int B = 1;
  private static final int Y = 3;
  private static final int RIGHT_BUMPER = 5;
  private static final int RIGHT_TRIGGER = 7;
  private static final int SELECT = 8;
  private static final int START = 9;
  private static final int DOWN = 13;
  private static final int LEFT = 14;
  private static final int RIGHT = 15;
  private static final String STAGE = "pekoe.states().Stage";
  private static final String TROLLEY = "spy.having('Trolley')[0]";

  @AfterEach
  void endEmulation() {
    page.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
    page.devTools("Emulation.setEmulatedMedia", Map.of("features", List.of()));
  }

  private void begin(String query) {
    open("paused&" + query);
    page.await("document.querySelector('#loading').hidden");
    step(1);
  }

  private static void hold(int button, boolean on) {
    page.eval(
        "spy.pads[0].buttons[%d] = {pressed: %b, value: %d}".formatted(button, on, on ? 1 : 0));
    page.awaitFrames(2);
  }

  private static void press(int button) {
    hold(button, true);
    step(2);
    hold(button, false);
  }

  /** Moves the focus with the cross, and expects it on a button. */
  private static void moveTo(String label, int way) {
    page.eval("spy.tap(" + way + ")");
    assertFocusIsOn(label);
  }

  @Test
  void aGamepadDrivesSkipsAndChoosesATrack() {
    begin("game=elevenses");
    page.eval("spy.plug(0)");
    hold(RIGHT_TRIGGER, true);
    step(150);
    double far = page.number(TROLLEY + ".Position.x");
    hold(RIGHT_TRIGGER, false);
    hold(B, true);
    step(30);
    hold(B, false);
    assertThat(page.number(TROLLEY + ".Position.x")).isBetween(0.0, far - 300);
    press(RIGHT_BUMPER);
    assertThat(page.eval(STAGE + ".phase")).isEqualTo("READY");
    page.screenshot("elevenses-pad-start");

    press(SELECT);
    page.screenshot("elevenses-pad-break");
    moveTo("Try again", RIGHT);
    press(SELECT);
    page.eval("spy.tap(" + START + ")");
    moveTo("Skip this track", DOWN);
    page.screenshot("elevenses-pad-pause");
    press(A);
    assertThat(page.eval(STAGE + ".number + ' ' + " + STAGE + ".phase")).isEqualTo("2 READY");

    page.eval("spy.tap(" + START + ")");
    moveTo("Skip this track", DOWN);
    moveTo("All tracks", RIGHT);
    press(A);
    page.await("document.activeElement.textContent.startsWith('2. ')");
    page.screenshot("elevenses-pad-tracks");
    // A drives, so a card of the game's own is answered with Y.
    moveTo("1. ", LEFT);
    press(Y);
    assertThat(page.eval(STAGE + ".number + ' ' + " + STAGE + ".phase")).isEqualTo("1 READY");
    assertThat(page.console()).isEmpty();
  }

  @Test
  void aGamepadFinishesAMadeTrackAndRacesItsLink() {
    server.inject("navigator.clipboard.writeText = async (text) => { window.copied = text; };");
    begin("game=elevenses-editor");
    page.press("t");
    step(1);
    page.await("!document.querySelector('.editor-back').hidden");
    page.eval("spy.plug(0)");
    hold(RIGHT_TRIGGER, true);
    page.eval(
        "Array.from({length: 20}).some(() => (pekoe.step(60), document.querySelector('.share')))");
    hold(RIGHT_TRIGGER, false);
    page.screenshot("elevenses-pad-made");
    page.eval("document.querySelector('.share button').click()");
    page.await("window.copied");
    String link = (String) page.eval("window.copied");

    page.visit("about:blank");
    page.open(link);
    page.await("document.querySelector('[data-verified=true]')");
    page.eval("spy.plug(0)");
    page.awaitFrames(2);
    page.screenshot("elevenses-pad-link");
    page.eval("spy.tap(" + A + ")");
    page.await("!document.querySelector('#viewer:not([hidden]) .verdict')");
    hold(RIGHT_TRIGGER, true);
    page.await(STAGE + ".phase === 'DRIVING'");
    assertThat(page.console()).isEmpty();
  }

  /** Puts a finger on each of the buttons with these labels, or with none lifts them all. */
  private static void touch(String... labels) {
    List<Object> fingers =
        Arrays.stream(labels)
            .map(
                label ->
                    page.eval(
                        """
                        (box => ({x: box.left + box.width / 2, y: box.top + box.height / 2, id: Math.round(box.left)}))(
                          [...document.querySelectorAll('#touch button')].find(it => it.textContent.endsWith('%s')).getBoundingClientRect())\
                        """
                            .formatted(label)))
            .toList();
    page.devTools(
        "Input.dispatchTouchEvent",
        Map.of("type", fingers.isEmpty() ? "touchEnd" : "touchStart", "touchPoints", fingers));
    page.awaitFrames(2);
  }

  @Test
  void twoThumbsPlayOnAPictureThatFillsThePhone() {
    page.emulatePhone(667, 375);
    begin("game=elevenses");
    assertThat(page.number("document.querySelector('#stage canvas').clientWidth"))
        .isGreaterThan(660);
    touch("Drive", "Lean back");
    step(5);
    assertThat(page.number(TROLLEY + ".Trolley.buttons")).isEqualTo(0b101);
    touch();
    touch("Drive");
    step(1500);
    touch();
    assertThat(page.eval(STAGE + ".phase")).isEqualTo("RESULT");
    page.screenshot("elevenses-touch-result");
    touch("Carry on");
    step(2);
    touch();
    assertThat(page.number(STAGE + ".number")).isEqualTo(2);
  }

  @Test
  void twoPlayersShareAPhone() {
    page.emulatePhone(667, 375);
    begin("game=elevenses&players=2&track=1");
    step(160);
    String buttons =
        "spy.having('Trolley').sort((a, b) => a.Part.seat - b.Part.seat)"
            + ".map(it => it.Trolley.buttons).join()";
    touch("P1 Brake", "P2 Drive");
    step(5);
    assertThat(page.eval(buttons)).isEqualTo("2,1");
    touch();
    touch("P1 Drive");
    step(5);
    assertThat(page.eval(buttons)).isEqualTo("1,0");
    touch();
    touch("Lean forward", "P2 Drive");
    step(5);
    assertThat(page.eval(buttons)).isEqualTo("8,1");
    touch();
  }

  @Test
  void thePictureFillsAnUprightPhoneAndTheRulesDoNotNotice() {
    page.emulatePhone(390, 750);
    begin("game=elevenses&track=1&seed=1&autoplay");
    step(299);
    assertThat(page.number("document.querySelector('#stage canvas').clientWidth")).isEqualTo(390);
    assertThat(page.number("document.querySelector('#stage canvas').clientHeight"))
        .isGreaterThan(420);
    page.screenshot("elevenses-upright");
    Session session = new Session(new ElevensesGame(), 1, Map.of("track", 1)).autoplay();
    session.step(300);
    assertThat(page.eval("pekoe.hash()")).isEqualTo(session.world().hash());
  }

  @Test
  void highContrastFollowsTheSystemUntilThePlayerChooses() {
    open("");
    String on = "document.body.classList.contains('contrast')";
    assertThat(page.eval(on)).isEqualTo(false);
    page.devTools(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-contrast", "value", "more"))));
    page.await(on);
    page.clickButton("Settings");
    page.clickButton("High contrast");
    assertThat(page.eval(on)).isEqualTo(false);
  }
}
