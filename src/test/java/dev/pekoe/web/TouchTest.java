package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The touch controls and the picture share a phone's screen. */
class TouchTest extends BrowserTest {
  private record Phone(int width, int height, double density) {
    Phone turned() {
      return new Phone(/* width= */ height, /* height= */ width, density);
    }
  }

  private static final List<Phone> PHONES =
      List.of(
          new Phone(568, 320, 2),
          new Phone(667, 375, 2),
          new Phone(740, 360, 3),
          new Phone(844, 390, 3),
          new Phone(915, 412, 2.625));

  private static final String FAULTS =
      """
      (() => {
        const canvas = document.querySelector('#stage canvas'), picture = canvas.getBoundingClientRect();
        const faults = [], check = (holds, fault) => holds || faults.push(fault);
        const onScreen = (box) => box.left >= 0 && box.top >= 0 && box.right <= innerWidth + 0.1 && box.bottom <= innerHeight + 0.1;
        const whole = (css) => Math.abs(css * devicePixelRatio - Math.round(css * devicePixelRatio)) < 0.1;
        check(document.querySelector('#touch .pause'), 'there are no controls');
        check(onScreen(picture) && picture.width >= (pekoe.game === 'balls' ? 200 : 320), 'the picture is cut off, or only ' + picture.width + ' wide');
        check([picture.left, picture.top, picture.width].every(whole)
          && Math.round(picture.width * devicePixelRatio) === canvas.width, 'the picture is blurred');
        check(pekoe.game !== 'encore' || canvas.width % 320 === 0, 'the pixels are uneven');
        for (const part of document.querySelectorAll('#game button, .stick, .turn')) {
          const box = part.getBoundingClientRect(), name = part.textContent || part.className;
          if (!box.width) continue;
          check(Math.min(box.right, picture.right) - Math.max(box.left, picture.left) < 0.5
            || Math.min(box.bottom, picture.bottom) - Math.max(box.top, picture.top) < 0.5, name + ' covers the picture');
          if (part.matches('#touch :not(.turn)')) {
            check(onScreen(box) && Math.min(box.width, box.height) >= 44, name + ' is cut off or small');
            check(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2) === part, name + ' is covered');
          }
        }
        return faults;
      })()\
      """;

  @AfterEach
  void endTouch() {
    page.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
  }

  private static void hold(Phone phone) {
    page.devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of(
            "width",
            phone.width,
            "height",
            phone.height,
            "deviceScaleFactor",
            phone.density,
            "mobile",
            true));
    page.await("innerWidth === " + phone.width + " && innerHeight === " + phone.height);
    page.awaitFrames(2);
  }

  private static void tap(String selector, double across, double down) {
    String box = "document.querySelector('" + selector + "').getBoundingClientRect()";
    Map<String, Object> finger =
        Map.of(
            "x", page.number(box + ".left + " + box + ".width * " + across),
            "y", page.number(box + ".top + " + box + ".height * " + down));
    page.devTools(
        "Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(finger)));
    page.devTools("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    page.awaitFrames(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"encore&room=3", "shardstorm", "pong&players=2", "balls&n=50"})
  void theControlsLieClearOfASharpPictureOnFivePhonesBothWaysUp(String game) {
    page.emulatePhone(667, 375);
    open("paused&seed=1&game=" + game);
    step(40);
    for (Phone wide : PHONES) {
      for (Phone phone : List.of(wide, wide.turned())) {
        hold(phone);
        if (phone.width == 667 || phone.height == 667) {
          page.screenshot("touch-" + game.split("&", -1)[0] + "-" + phone.width);
        }
        assertThat(page.eval(FAULTS)).as("on %s", phone).isEqualTo(List.of());
      }
    }
  }

  @Test
  void aTabletKeepsItsWholeWidthForAGameWithSmallButtons() {
    page.emulatePhone(1180, 820);
    open("paused&game=encore");
    page.awaitFrames(2);
    assertThat(page.number("document.querySelector('#stage').clientWidth")).isEqualTo(1180);
    assertThat(page.eval(FAULTS)).isEqualTo(List.of());
  }

  @Test
  void aTapLandsOnTheRoomOfTheMapThatIsUnderItEitherWayUp() {
    server.inject("localStorage['pekoe/arcade/encore/progress'] = '1;reached=7,';");
    page.emulatePhone(667, 375);
    open("paused&game=encore");
    step(20);
    Phone phone = PHONES.get(1);
    // The corners of the map, at shut rooms, so that the map stays.
    for (Phone held : List.of(phone, phone.turned())) {
      hold(held);
      for (int[] room : new int[][] {{17, 10, 27}, {24, 310, 27}, {8, 310, 147}}) {
        tap("#stage canvas", room[1] / 320.0, room[2] / 180.0);
        step(1);
        assertThat(page.number("pekoe.states().Stage.number")).isEqualTo(room[0]);
      }
    }
    hold(phone);
    tap("#stage canvas", 27 / 320.0, 133 / 180.0);
    step(1);
    page.screenshot("touch-encore-map");
    stepUntil("pekoe.states().Stage.number === 1 && spy.having('Player').length");
  }
}
