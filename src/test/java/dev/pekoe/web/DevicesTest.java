package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.testing.Sites;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DevicesTest extends BrowserTest {
  private static final String SHIP = "spy.having('Player')[0]";
  private static final int A = 0;
  private static final int B = 1;
  private static final int Y = 3;
  private static final int START = 9;
  private static final int UP = 12;
  private static final int DOWN = 13;
  private static final int LEFT = 14;
  private static final int RIGHT = 15;

  @AfterEach
  void endTouch() {
    page.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
  }

  private static void tap(Integer... buttons) {
    page.eval("spy.tap(..." + List.of(buttons) + ")");
  }

  private static void push(int pad, double x, double y) {
    page.eval("(spy.pads[" + pad + "].axes = [" + x + ", " + y + ", 0, 0], spy.frames(2))");
    step(1);
  }

  @Test
  void aGamepadPluggedInLateWorksEveryScreenAndUnpluggingItPauses() {
    open("");
    page.eval("spy.plug(0)");
    tap(RIGHT);
    assertFocusIsOn("Encore: Play");
    tap(LEFT);
    assertFocusIsOn("Shardstorm: Normal");
    tap(A);
    assertThat(page.text("#hints")).contains("Left stick Fly", "LT or B Rewind", "Start Pause");
    page.screenshot("gamepad");
    tap(START, DOWN, RIGHT, A, LEFT, LEFT);
    assertThat(page.text(".settings label")).isEqualTo("Volume80%");
    tap(UP, UP, LEFT);
    assertFocusIsOn("Controls");
    tap(A, DOWN);
    while (!page.eval("document.activeElement.ariaLabel")
        .toString()
        .startsWith("Fire, Other button")) {
      tap(RIGHT);
    }
    tap(A, 5);
    assertFocusIsOn("Fire, Other button: RB");
    tap(B, B, B);
    assertThat(page.eval("pekoe.phase")).isEqualTo("playing");
    page.eval("spy.pads[0] = null");
    page.await("pekoe.phase === 'paused'");
  }

  @Test
  void aStickHasADeadZoneAndIsAnalogue() {
    open("game=ship&paused");
    page.eval("spy.plug(0)");
    push(0, 0.15, -0.1);
    assertThat(page.number(SHIP + ".Velocity.dx")).isZero();
    push(0, 0.575, 0);
    assertThat(page.number(SHIP + ".Velocity.dx")).isCloseTo(210, within(2.0));
    push(0, -1, 0);
    assertThat(page.number(SHIP + ".Velocity.dx")).isEqualTo(-420);
  }

  @Test
  void aGamepadSpellsAName() throws IOException {
    serve(Sites.probe());
    open("game=tally");
    page.eval("spy.plug(0)");
    page.press("s", "e");
    page.await("pekoe.phase === 'over'");
    tap(UP, UP, Y, 2, 2, 2, 2, 2, 2, A, RIGHT, A, LEFT, LEFT);
    assertThat(page.eval("localStorage['pekoe/probe/setting/name']")).isEqualTo("1;B9");
  }

  private static Map<String, Object> finger(int id, String selector, double across) {
    String box = "document.querySelector('" + selector + "').getBoundingClientRect()";
    return Map.of(
        "id",
        id,
        "x",
        page.number(box + ".left + " + box + ".width * " + across),
        "y",
        page.number(box + ".top + " + box + ".height / 2"));
  }

  private static void touch(String type, List<Map<String, Object>> fingers) {
    page.devTools("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    page.awaitFrames(2);
  }

  @ParameterizedTest
  @CsvSource({"844, 390, landscape", "390, 844, portrait"})
  void aPhoneIsPlayedWithSeveralFingersClearOfItsNotch(int width, int height, String name) {
    open("game=ship");
    assertThat(page.find("#touch").isDisplayed()).isFalse();
    page.emulatePhone(width, height);
    page.devTools(
        "Emulation.setSafeAreaInsetsOverride",
        Map.of("insets", Map.of("left", 44, "right", 44, "top", 30, "bottom", 30)));
    try {
      open("paused&seed=2");
      page.screenshot("phone-menu-" + name);
      touch("touchStart", List.of(finger(0, ".first", 0.5)));
      touch("touchEnd", List.of());
      page.await("pekoe.game === 'shardstorm'");
      assertThat(
              page.eval(
                  "[...document.querySelectorAll('#touch button, .stick')].map(e =>"
                      + " e.getBoundingClientRect()).every(box => box.left >= 44 && box.right <="
                      + " innerWidth - 44 && box.top >= 30 && box.bottom <= innerHeight - 30)"))
          .isEqualTo(true);
      step(150);
      touch("touchStart", List.of(finger(0, ".stick.left", 0.5), finger(1, ".stick.right", 0.5)));
      touch("touchMove", List.of(finger(0, ".stick.left", 1.3), finger(1, ".stick.right", 0)));
      step(4);
      assertThat(
              page.eval(
                  "["
                      + SHIP
                      + ".Velocity.dx > 0, spy.having('Shot')[0].Velocity.dx < 0,"
                      + " visualViewport.scale, scrollX, scrollY]"))
          .isEqualTo(List.of(true, true, 1L, 0L, 0L));
      page.screenshot("phone-" + name);
      assertThat(page.find(".turn").isDisplayed()).isEqualTo(height > width);
      touch("touchEnd", List.of());
      step(1);
      assertThat(page.number(SHIP + ".Helm.thrust")).isZero();
      // Pause works while another finger is down.
      touch("touchStart", List.of(finger(0, ".stick.left", 0.5), finger(1, ".pause", 0.5)));
      touch("touchEnd", List.of(finger(1, ".pause", 0.5)));
      touch("touchEnd", List.of());
      page.await("document.querySelector('.card')");
      page.screenshot("phone-pause-" + name);
    } finally {
      page.devTools("Emulation.setSafeAreaInsetsOverride", Map.of("insets", Map.of()));
    }
  }
}
