package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.OutputType;

/** It compares screenshots, since reading a canvas back can move it off the GPU. */
@Tag("browser")
class ContextLossTest {
  private static final String COUNT_LOSSES =
      """
      window.losses = 0;
      addEventListener("contextrestored", (event) => {
        if (event.target.closest("#stage")) losses++;
        if (window.unreported) event.stopImmediatePropagation();
      }, true);
      """;

  private static Page page;

  @BeforeAll
  static void openBrowser() {
    page = Browsers.chromiumWithGpu();
    page.resize(640, 480, 1);
  }

  @AfterAll
  static void closeBrowser() {
    page.close();
  }

  @Test
  void everyKindOfPictureComesBackAfterEachLossWithoutTheNetwork() throws IOException {
    try (TestServer server = new TestServer(Sites.probe())) {
      server.inject(COUNT_LOSSES);
      page.open(server.url("game=scenery&paused"));
      // A stretched backdrop, then one as pixels, then a dialog with an icon.
      for (int ticks : new int[] {0, 1, 19}) {
        page.eval("pekoe.step(" + ticks + ")");
        String before = steadyScreen();
        server.requests.clear();
        loseContext();
        Page.until("the same picture", () -> screen().equals(before));
        assertThat(server.requests).isEmpty();
        page.screenshot("context-restored-" + ticks);
      }
      assertThat(page.console()).isEmpty();
    }
  }

  @Test
  void aLossThatNoCanvasReportsIsFoundWhenTheTabIsShown() throws IOException {
    try (TestServer server = new TestServer(Sites.arcade())) {
      server.inject(COUNT_LOSSES + "window.unreported = true;");
      page.open(server.url("game=ship&paused&seed=1&backend=js"));
      String before = steadyScreen();
      loseContext();
      assertThat(steadyScreen().equals(before)).as("whether the pictures survived").isFalse();
      page.screenshot("context-lost");
      page.eval("document.dispatchEvent(new Event('visibilitychange'))");
      Page.until("the same picture", () -> screen().equals(before));
      page.screenshot("context-found");
    }
  }

  private static void loseContext() {
    double losses = page.number("losses");
    page.devTools("Browser.crashGpuProcess", Map.of());
    page.await("losses > " + losses);
  }

  private static String steadyScreen() {
    page.awaitFrames(3);
    page.await("document.getAnimations().every(each => each.playState !== 'running')");
    return screen();
  }

  private static String screen() {
    return page.driver().getScreenshotAs(OutputType.BASE64);
  }
}
