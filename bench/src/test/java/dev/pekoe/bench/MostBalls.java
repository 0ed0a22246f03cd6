package dev.pekoe.bench;

import dev.pekoe.testing.Page;
import dev.pekoe.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Finds the most balls that each engine keeps at full speed and 60 frames a second. Each needs the
 * page to itself, so their trials alternate.
 */
final class MostBalls {
  /** Each is within a twentieth of its mark. */
  private static final double FULL_FPS = 57;

  private static final double FULL_TICKS = 95;
  private static final int HALVINGS = 7;

  private final Page page;
  private final String blankPage;
  private final boolean check;

  MostBalls(Page page, String blankPage, boolean check) {
    this.page = page;
    this.blankPage = blankPage;
    this.check = check;
  }

  void run(Report report) throws IOException {
    List<String> names = List.of("Wasm", "JS", "Phaser Arcade");
    double[] passed = {2000, 2000, 50};
    double[] failed = {200_000, 200_000, 10_000};
    try (TestServer arcade = new TestServer(Path.of("target/dist"))) {
      arcade.inject(Files.readString(Path.of("target/bench-js/frames.js")));
      for (int round = 0; round < (check ? 1 : HALVINGS); round++) {
        for (int i = 0; i < names.size(); i++) {
          int count = (int) (check ? passed[i] : Math.sqrt(passed[i] * failed[i]));
          Map<?, ?> seen = play(arcade, names.get(i), count, 1.5);
          (Bench.number(seen, "fps") >= FULL_FPS && Bench.number(seen, "ticks") >= FULL_TICKS
                      ? passed
                      : failed)
                  [i] =
              count;
        }
      }
      Report.head("Balls", "Wasm", "JS", "Phaser Arcade", "Wasm ÷ Phaser", "JS ÷ Phaser");
      Report.row(
          "Most at full speed and 60 fps",
          Report.rounded(passed[0]),
          Report.rounded(passed[1]),
          Report.rounded(passed[2]),
          Report.ratio(passed[0] / passed[2]),
          Report.ratio(passed[1] / passed[2]));
      report.chart("Most balls at 60 fps", names.get(2), passed[0] / passed[2]);
      if (!check) {
        Report.row(
            "50,000: frames, ticks a second",
            describe(play(arcade, "Wasm", 50_000, 5)),
            describe(play(arcade, "JS", 50_000, 5)),
            "",
            "",
            "");
      }
    }
  }

  private Map<?, ?> play(TestServer arcade, String name, int count, double seconds) {
    if (name.startsWith("Phaser")) {
      page.visit(blankPage);
      return (Map<?, ?>)
          page.eval(
              "bench.playPhaserBalls("
                  + count
                  + ").then(ticks => watchFrames(ticks, "
                  + seconds
                  + "))");
    }
    page.open(
        arcade.url("game=balls&seed=1&n=" + count + "&backend=" + name.toLowerCase(Locale.ROOT)));
    return (Map<?, ?>) page.eval("watchFrames(() => pekoe.tick, " + seconds + ")");
  }

  private static String describe(Map<?, ?> seen) {
    return Report.rounded(Bench.number(seen, "fps"))
        + ", "
        + Report.rounded(Bench.number(seen, "ticks"));
  }
}
