package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Recordings;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A game that stands still is drawn only when something has changed. */
class RedrawTest extends BrowserTest {
  /** Every frame of a game starts by filling its canvas. */
  private static final String COUNT_FILLS =
      """
      window.fills = 0;
      for (const name of ["fillRect", "drawImage", "putImageData"]) {
        const plain = CanvasRenderingContext2D.prototype[name];
        CanvasRenderingContext2D.prototype[name] = function (...args) {
          if (this.canvas.parentNode?.id === "stage") fills++;
          return plain.apply(this, args);
        };
      }
      """;

  private void openCounting(String query) {
    open(query);
    page.eval("(() => {" + COUNT_FILLS + "})()");
  }

  private static void assertStill() {
    Page.until(
        "ten frames that draw nothing",
        () -> {
          double before = page.number("fills");
          page.awaitFrames(10);
          return page.number("fills") == before;
        });
  }

  private static void assertDrawsAndStops(Runnable change) {
    double before = page.number("fills");
    change.run();
    page.await("fills > " + before);
    assertStill();
  }

  @Test
  void aPausedGameIsDrawnAfterEachKindOfChangeAndNotInBetween() {
    openCounting("game=ship&seed=1");
    page.await("fills > 0");
    page.press(Keys.ESCAPE);
    assertStill();
    assertDrawsAndStops(() -> page.resize(700, 500, 1));
    assertDrawsAndStops(() -> page.resize(700, 500, 2));
    assertDrawsAndStops(() -> page.eval("pekoe.step(1)"));
    assertDrawsAndStops(() -> page.eval("pekoe.seek(0)"));
    assertDrawsAndStops(() -> page.eval("pekoe.despawn(pekoe.entities().at(-1).id)"));
    assertDrawsAndStops(() -> page.eval("dispatchEvent(new Event('contextrestored'))"));
    assertDrawsAndStops(
        () ->
            page.eval(
                "(localStorage['pekoe/arcade/setting/high-contrast'] = '1;1',"
                    + " dispatchEvent(new StorageEvent('storage')))"));
    page.resize(1280, 720, 1);
    assertDrawsAndStops(() -> page.press("`"));
    assertDrawsAndStops(() -> page.clickCanvas(0.5, 0.5));
    assertDrawsAndStops(() -> page.find("#inspector footer button").click());
    assertDrawsAndStops(() -> page.press("`"));
    assertThat(page.console()).isEmpty();
  }

  @Test
  void aPausedReplayIsDrawnOnlyWhenItMoves() {
    openCounting("game=ship&paused");
    String replay = Recordings.ofBot(new ShardstormGame(), 300);
    assertDrawsAndStops(
        () -> page.driver().executeScript("return pekoe.watch(arguments[0]);", replay));
    assertDrawsAndStops(() -> page.eval("pekoe.seek(200)"));
    assertDrawsAndStops(() -> page.eval("pekoe.resume()"));
    assertThat(page.number("pekoe.tick")).isEqualTo(300);
  }
}
