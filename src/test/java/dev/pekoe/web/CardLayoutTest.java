package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.arcade.encore.EncoreGame;
import dev.pekoe.testing.Drift;
import dev.pekoe.testing.Recordings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Every button of every card is whole, and takes a tap at its middle. On the cards that interrupt
 * play that needs no scrolling. The property {@code cards.pictures} keeps screenshots of the sizes
 * that it lists, as in {@code 667x375,960x540}.
 */
class CardLayoutTest extends BrowserTest {
  private record Size(int width, int height) {
    @Override
    public String toString() {
      return width + "x" + height;
    }
  }

  enum Device {
    PHONE,
    DESKTOP
  }

  private static final List<Size> PHONES =
      List.of(
          new Size(568, 320),
          new Size(667, 375),
          new Size(740, 360),
          new Size(844, 390),
          new Size(932, 430));

  /** On this day, a ship that only thrusts and fires is soon lost, with the best score. */
  private static final String FULL_BOARDS =
      """
      Date.prototype.toISOString = () => '2027-01-04T12:00:00.000Z';
      navigator.clipboard.writeText = async (text) => { window.copied = text; };
      for (const board of ['daily=20270104', 'daily=20260101', 'difficulty=2~1']) {
        for (let i = 1; i <= 9; i++) localStorage[`pekoe/arcade/shardstorm/score/${board}/id${i}`] = `1;${i}000;Player ${i}`;
      }
      """;

  private final List<String> faults = new ArrayList<>();
  private Device device;

  @AfterEach
  void endTouch() {
    page.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
  }

  @ParameterizedTest
  @EnumSource
  void everyButtonOfEveryCardCanBePressed(Device used) throws IOException {
    device = used;
    server.inject(resource("reach.js"));
    server.inject("{" + FULL_BOARDS + "}");
    resize(sizes().get(0));
    checkTheMenusCards();
    checkARunsCards();
    checkDialogs();
    checkReplays();
    assertThat(faults).isEmpty();
  }

  private void checkTheMenusCards() {
    open("paused");
    check("front", ".screen", false);
    for (String opener :
        List.of("Settings", "Shardstorm: Help", "Shardstorm: Scores", "Replays", "Play online")) {
      press(opener);
      check(opener, ".screen", false);
      press("Back");
    }
  }

  private void checkARunsCards() {
    open("game=shardstorm&daily&paused");
    page.eval("spy.rushUntil(['Space', 'KeyW'], () => pekoe.phase === 'over')");
    useDevice();
    assertThat(page.text(".card")).contains("Player 9");
    check("end", ".screen", true);
    press("Copy result");
    assertThat((String) page.eval("copied")).startsWith("Shardstorm 2027-01-04");
    press("Play again");
    step(1);
    pause();
    check("pause", ".screen", true);
    press("Replay");
    check("share", ".screen", true);
    press("Back", "Settings", "Controls");
    check("controls", ".screen", false);
    press("Fire, Key");
    check("capture", ".screen", true);
    open("game=shardstorm&paused&seed=1");
    page.eval("spy.rushUntil(['Space'], () => pekoe.tick > 620)");
    pause();
    open("game=shardstorm");
    page.await("document.querySelector('.card h1')?.textContent.includes('saved run')");
    check("replace", ".screen", true);
  }

  private void checkDialogs() {
    open("game=shardstorm&players=2&wave=15&won=1&paused&seed=1");
    check("ending", ".screen", true);
    press("Fly on");
    stepUntil("document.querySelector('.card h1')?.textContent.includes('upgrade')");
    check("upgrades", ".screen", true);
    page.eval("spy.key('keydown', {code: 'KeyP', key: 'p'})");
    useDevice();
    press("Players");
    check("players", ".screen", false);
    open("game=encore&room=1&paused");
    step(30);
    page.eval("spy.key('keydown', {code: 'KeyQ'})");
    stepUntil("document.querySelector('.choices')");
    useDevice();
    check("grid", ".screen", true);
  }

  private void checkReplays() {
    page.eval("pekoe.watch('" + Recordings.ofBot(new EncoreGame(), 600) + "')");
    step(200);
    page.await("document.querySelector('#viewer [data-verified=true]')");
    check("viewer", "#viewer", true);
    press("More");
    check("watched", ".screen", true);
    page.eval("pekoe.watch('" + Recordings.ofBot(new Drift(1, 1), 5) + "')");
    check("unplayable", ".screen", true);
  }

  private void pause() {
    useDevice();
    press(device == Device.PHONE ? "Pause" : "Esc");
  }

  /** The keys that set a scene have taken a phone's touch controls away. */
  private void useDevice() {
    if (device == Device.PHONE) {
      page.eval("dispatchEvent(new PointerEvent('pointerdown', {pointerType: 'touch'}))");
    }
  }

  private static void press(String... names) {
    for (String name : names) {
      page.eval("spy.choose('" + name + "')");
    }
  }

  private List<Size> sizes() {
    if (device == Device.DESKTOP) {
      return List.of(new Size(1280, 720), new Size(960, 540));
    }
    List<Size> sizes = new ArrayList<>(PHONES);
    PHONES.forEach(
        size -> sizes.add(new Size(/* width= */ size.height(), /* height= */ size.width())));
    return sizes;
  }

  private void resize(Size size) {
    page.devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of(
            "width",
            size.width(),
            "height",
            size.height(),
            "deviceScaleFactor",
            1,
            "mobile",
            device == Device.PHONE));
    page.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", device == Device.PHONE));
  }

  private void check(String card, String selector, boolean atOnce) {
    for (Size size : sizes()) {
      resize(size);
      List<?> found = (List<?>) page.eval("spy.unreachable('" + selector + "', " + atOnce + ")");
      found.forEach(fault -> faults.add(card + " at " + size + ": " + fault + "\n"));
      if (System.getProperty("cards.pictures", "").contains(size.toString())) {
        page.screenshot("card-" + size + "-" + card.replaceAll("\\W+", "-"));
      }
    }
  }
}
