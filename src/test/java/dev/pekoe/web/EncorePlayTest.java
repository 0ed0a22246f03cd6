package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EncorePlayTest extends BrowserTest {
  private static final String ON_A_SWITCH =
      "spy.having('Switch').some(one => one.Switch.ticksLeft)";
  private static final String ECHOES = "pekoe.states().Takes.echoes.length";

  @Test
  void realKeysGoFromTheFrontPageToAnEchoThatHoldsTheDoor() {
    page.resize(1280, 720, 1);
    open("");
    page.await("document.querySelectorAll('.preview canvas:not(.unready)').length === 3");
    page.screenshot("front-page");
    assertThat(
            page.eval(
                "[...document.querySelectorAll('.games section')].map(card =>"
                    + " card.getBoundingClientRect()).map(box => box.bottom > innerHeight ? 'cut' :"
                    + " box.width > 350 ? 'large' : 'small')"))
        .isEqualTo(List.of("large", "large", "large", "small", "small", "small", "small"));
    page.press("2");
    page.await("pekoe.game === 'encore' && document.querySelector('#stage canvas').width === 1280");

    open("game=encore&room=3&paused");
    page.hold("d");
    stepUntil(ON_A_SWITCH);
    page.press("c");
    stepUntil("pekoe.states().Result");
    page.screenshot("encore-cleared");
    assertThat(page.number(ECHOES)).isEqualTo(1);
    assertThat(page.number("spy.sounds.length")).isPositive();
    assertThat(page.console()).isEmpty();
  }

  @Test
  void aGamepadAndATouchScreenCallAnEncore() {
    page.emulatePhone(844, 390);
    try {
      open("game=encore&room=3&paused");
      step(20);
      page.screenshot("encore-touch");
      assertThat(page.text("#touch .aside")).isEqualToIgnoringWhitespace("Undo Retry Menu Look");
      String box = "document.querySelectorAll('#touch .buttons button')[2].getBoundingClientRect()";
      Map<String, Object> finger =
          Map.of("x", page.number(box + ".left + 30"), "y", page.number(box + ".top + 30"));
      page.devTools(
          "Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(finger)));
      page.devTools(
          "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
      page.awaitFrames(2);
      stepUntil(ECHOES + " === 1");
    } finally {
      page.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
    }
    step(20);
    page.eval("(spy.plug(0), spy.frames(2).then(() => spy.tap(3)))");
    stepUntil(ECHOES + " === 2");
  }

  @Test
  void aClickEntersARoomWhereTheAssistOutlastsRestartAndAReload() {
    server.inject("localStorage['pekoe/arcade/encore/progress'] ??= '1;reached=7,';");
    open("game=encore");
    page.clickCanvas(103 / 320.0, 133 / 180.0);
    page.await("pekoe.states().Stage.number === 3 && spy.having('Player').length");
    for (String menu : List.of("!!", "!", "!!")) {
      page.press("q");
      page.await(menu + "document.querySelector('.choices')");
    }
    page.screenshot("encore-menu");
    // The click on the map could still be taken for play.
    page.awaitFrames(2);
    page.await("!document.querySelector('.waiting')");
    page.find(".choices button:nth-child(4)").click();
    page.await("pekoe.states().Assist && pekoe.states().Stage.phaseTicks > 10");
    page.press("c");
    page.await(ECHOES + " === 1");
    page.press("p");
    page.clickButton("Restart");
    page.await(ECHOES + " === 0 && pekoe.phase === 'playing'");
    assertThat(page.number("pekoe.states().Stage.number")).isEqualTo(3);
    open("game=encore");
    assertThat(page.eval("'Assist' in pekoe.states()")).isEqualTo(true);
  }

  /** Reduced motion leaves out the dust in the air, which glides. */
  @Test
  void aRoomAtRestIsAllSquaresOnTheDevicesPixelsInAnyWindow() {
    server.inject("localStorage['pekoe/arcade/setting/reduced-motion'] = '1;1';");
    open("game=encore&room=3&paused");
    step(60);
    for (double[] window : new double[][] {{1003, 701, 1}, {777, 555, 1.25}, {531, 403, 2.625}}) {
      page.resize((int) window[0], (int) window[1], window[2]);
      page.awaitFrames(2);
      assertThat(
              page.eval(
                  """
                  (canvas => {
                    const unit = canvas.width / 320, row = canvas.width;
                    const box = canvas.getBoundingClientRect();
                    const whole = (css) => Math.abs(css * devicePixelRatio - Math.round(css * devicePixelRatio)) < 0.05;
                    const all = new Int32Array(canvas.getContext('2d').getImageData(0, 0, row, canvas.height).data.buffer);
                    const corner = (i) => Math.floor(i / row / unit) * unit * row + Math.floor(i % row / unit) * unit;
                    return [
                      Number.isInteger(unit) && Math.round(box.width * devicePixelRatio) === row,
                      [box.left, box.top, box.right, box.bottom].every(whole),
                      all.every((pixel, i) => pixel === all[corner(i)])];
                  })(document.querySelector('#stage canvas'))\
                  """))
          .as("at %s times", window[2])
          .isEqualTo(List.of(true, true, true));
    }
  }
}
