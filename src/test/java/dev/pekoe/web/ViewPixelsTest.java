package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ViewPixelsTest extends BrowserTest {
  private static final int LIT = 0xff8040;
  private static final int DARK = 0x000040;

  /** The x and y on the screen of LanternsGame, and the colour there. */
  private static final int[][] EXPECTED = {
    {30, 100, LIT},
    {100, 30, LIT},
    {180, 100, DARK},
    {198, 100, DARK},
    {370, 100, LIT},
    {300, 170, LIT},
    {300, 20, DARK},
    {300, 300, 0x00ff00},
    {270, 300, 0},
    {202, 202, 0},
    {360, 250, 0xff0000}
  };

  private static final String POINT =
      """
      (canvas => {
        const box = canvas.getBoundingClientRect();
        canvas.dispatchEvent(new PointerEvent('pointermove', {bubbles: true, pointerType: 'mouse', isPrimary: true,
          clientX: box.left + box.width * 360 / 400, clientY: box.top + box.height * 250 / 400}));
      })(document.querySelector('#stage canvas'))\
      """;

  /** The least channel anywhere in the third view, which a seam between tiles would darken. */
  private static final String DARKEST =
      """
      (canvas => {
        const half = canvas.width >> 1;
        const pixels = canvas.getContext('2d').getImageData(0, half + 1, half - 1, half - 1).data;
        return pixels.reduce((least, value) => Math.min(least, value));
      })(document.querySelector('#stage canvas'))\
      """;

  /** SameEverywhereTest calls this too, in each browser that it has open. */
  static void assertDrawsRight(Page page, TestServer probe, String backend) {
    page.open(probe.url("game=lanterns&paused&backend=" + backend));
    page.eval("pekoe.step(1)");
    page.eval(POINT);
    page.eval("pekoe.step(1)");
    List<DrawingPixelsTest.Check> checks = new ArrayList<>();
    for (int[] one : EXPECTED) {
      checks.add(
          new DrawingPixelsTest.Check(
              one[0] + ", " + one[1], one[0] / 400.0, one[1] / 400.0, one[2]));
    }
    page.screenshot("views-in-" + page.browserName().split(" ", -1)[0]);
    DrawingPixelsTest.assertColors(page, checks, backend);
    assertThat(((Number) page.eval(DARKEST)).intValue())
        .as("seams in %s", page.browserName())
        .isGreaterThan(250);
  }

  @Test
  void viewsAndLightsAreRightAtAnUnevenScale() throws IOException {
    serve(Sites.probe());
    page.resize(390, 700, 2.625);
    assertDrawsRight(page, server, "wasm");
    assertThat(page.console()).allMatch(line -> line.contains("willReadFrequently"));
  }
}
