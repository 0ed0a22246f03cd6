package dev.pekoe.web;

import static dev.pekoe.testing.DrawingGame.COLUMNS;
import static dev.pekoe.testing.DrawingGame.ROWS;
import static dev.pekoe.testing.DrawingGame.SIDE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.DrawingGame;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawingPixelsTest extends BrowserTest {
  /** Of 255. Browsers round differently, and a gradient changes within a pixel. */
  private static final int TOLERANCE = 6;

  private static final String READ =
      """
      (canvas => {
        const all = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
        return %s.map(([across, down]) => {
          const at = 4 * (Math.floor(down * canvas.height) * canvas.width + Math.floor(across * canvas.width));
          return all[at] << 16 | all[at + 1] << 8 | all[at + 2];
        });
      })(document.querySelector('#stage canvas'))\
      """;

  private static final String COUNT_BITMAPS =
      """
      window.bitmaps = [];
      const transfer = OffscreenCanvas.prototype.transferToImageBitmap;
      OffscreenCanvas.prototype.transferToImageBitmap = function () {
        bitmaps.push(transfer.call(this));
        return bitmaps.at(-1);
      };
      """;

  record Check(String name, double across, double down, int color) {}

  /** SameEverywhereTest calls this too, in each browser that it has open. */
  static void assertDrawsRight(Page page, TestServer probe, String backend) {
    List<Check> checks = new ArrayList<>();
    List<DrawingGame.Sample> samples = new DrawingGame().samples();
    for (int cell = 0; cell < samples.size(); cell++) {
      int row = cell / COLUMNS;
      List<Integer> numbers = samples.get(cell).expected();
      for (int i = 0; i < numbers.size(); i += 3) {
        checks.add(
            new Check(
                samples.get(cell).name() + " at " + numbers.subList(i, i + 2),
                (cell % COLUMNS + (double) numbers.get(i) / SIDE) / COLUMNS,
                (row + (double) numbers.get(i + 1) / SIDE) / ROWS,
                numbers.get(i + 2)));
      }
    }
    page.open(probe.url("game=drawing&paused&backend=" + backend));
    page.eval("pekoe.step(1)");
    page.screenshot("drawing-in-" + page.browserName().split(" ", -1)[0]);
    assertColors(page, checks, backend);
  }

  static void assertColors(Page page, List<Check> checks, String backend) {
    List<?> seen =
        (List<?>)
            page.eval(
                READ.formatted(checks.stream().map(c -> List.of(c.across(), c.down())).toList()));
    List<String> wrong = new ArrayList<>();
    for (int i = 0; i < checks.size(); i++) {
      int color = ((Number) seen.get(i)).intValue();
      if (!isNear(color, checks.get(i).color())) {
        wrong.add(
            "%s is %06x, not %06x".formatted(checks.get(i).name(), color, checks.get(i).color()));
      }
    }
    assertThat(wrong).as("in %s, on %s", page.browserName(), backend).isEmpty();
  }

  private static boolean isNear(int one, int other) {
    return IntStream.of(0, 8, 16)
        .allMatch(
            shift -> Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)) <= TOLERANCE);
  }

  @Test
  void everyDrawingIsRightAtAnUnevenScale() throws IOException {
    serve(Sites.probe());
    page.resize(390, 700, 2.625);
    assertDrawsRight(page, server, "wasm");
    assertThat(page.console()).isEmpty();
  }

  @Test
  void animatedTintsAndPicturesGiveTheirMemoryBack() throws IOException {
    serve(Sites.probe());
    server.inject(COUNT_BITMAPS);
    page.resize(700, 460, 1);
    open("game=drawing&paused&animate=1");
    // A bitmap that has been closed has no size.
    String megabytes =
        "(Array.from({length: 25}, () => pekoe.step(1)), bitmaps.reduce((sum, b) => sum + 4 *"
            + " b.width * b.height, 0) / 2 ** 20)";
    double full = page.number(megabytes);
    double made = page.number("bitmaps.length");
    assertThat(full).isBetween(100.0, 32 + 96 + 1.0);
    assertThat(page.number(megabytes)).isEqualTo(full);
    assertThat(page.number("bitmaps.length")).isEqualTo(made + 3 * 25);
  }
}
