package dev.pekoe.bench;

import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.testing.BotRun;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;

/** The waits of a player, in the arcade: Continue, opening a replay, and importing saved data. */
final class PageWaits {
  /** A hundred times this is about as long as a run of Shardstorm can be. */
  private static final int USUAL_TICKS = 360;

  private static final int USUAL_SCORES = 10;
  private static final int SCORES_A_BOARD = 10;

  /** Runs some code, and gives the time until a frame on which a condition holds. */
  private static final String TIME_UNTIL =
      """
      return (async input => {
        const start = performance.now();
        %s;
        do await new Promise(requestAnimationFrame); while (!(%s));
        return performance.now() - start;
      })(arguments[0]);
      """;

  private final Page page;
  private final Map<String, WaitsBench.Wait> waits = new LinkedHashMap<>();

  private PageWaits(Page page) {
    this.page = page;
  }

  static List<WaitsBench.Wait> measure(Page page, List<Integer> scales, int seed)
      throws IOException {
    PageWaits bench = new PageWaits(page);
    RunConfig config = RunConfig.of(new ShardstormGame(), seed, Map.of("difficulty", 1), false);
    String shortReplay = BotRun.of("arcade", config, USUAL_TICKS).replay();
    for (int scale : scales) {
      BotRun run = BotRun.of("arcade", config, scale * USUAL_TICKS);
      System.out.println("The run at " + scale + "× has " + run.tick() + " ticks.");
      // A server on a new port is a new site to the browser, with empty storage.
      try (TestServer server = new TestServer(Sites.arcade())) {
        bench.timeContinue(server, run);
      }
      try (TestServer server = new TestServer(Sites.arcade())) {
        bench.timeReplay(server, run);
        bench.timeImport(server, scale * USUAL_SCORES, shortReplay, new Random(seed));
      }
    }
    return List.copyOf(bench.waits.values());
  }

  /** The first Continue has only the inputs, as after an import, and stores a snapshot. */
  private void timeContinue(TestServer server, BotRun run) {
    page.open(server.url(""));
    run.storeIn(page);
    for (String backend : List.of("", "wasm", "js")) {
      page.open(server.url(backend.isEmpty() ? "" : "backend=" + backend));
      double ms =
          timeUntil(
              "[...document.querySelectorAll('button')].find(b => b.textContent === 'Continue')"
                  + ".click()",
              "pekoe.tick === " + run.tick(),
              "");
      if (!run.hash().equals(page.eval("pekoe.hash()"))) {
        throw new IllegalStateException("Continue has led to another world");
      }
      Page.until("a stored snapshot", () -> page.number(BotRun.SNAPSHOT_BYTES) > 0);
      note(backend.isEmpty() ? "Continue with no snapshot" : "Continue, " + backend, "6 s", ms);
    }
  }

  private void timeReplay(TestServer server, BotRun run) {
    page.open(server.url(""));
    note("Opening a replay", "6 s", timeUntil("await pekoe.watch(input)", "true", run.replay()));
  }

  private void timeImport(TestServer server, int scores, String replay, Random random) {
    Map<String, String> items = new TreeMap<>();
    Map<String, String> replays = new TreeMap<>();
    for (int i = 0; i < scores; i++) {
      String day = LocalDate.of(2027, 1, 1).minusDays(i / SCORES_A_BOARD).toString();
      String name = "shardstorm/score/daily=" + day.replace("-", "") + "/id" + i;
      items.put(name, "1;" + (1 + random.nextInt(100_000)) + ";Player");
      replays.put(name, replay);
    }
    page.open(server.url(""));
    double ms =
        timeUntil(
            """
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([JSON.stringify(input)], "saves.json"));
            dispatchEvent(new DragEvent("drop", {dataTransfer}))\
            """,
            "/[Ii]mported/.test(document.body.textContent)",
            Map.of("pekoeSaves", 2, "site", "arcade", "items", items, "replays", replays));
    String expected = String.format(Locale.ROOT, "%,d replays", scores);
    if (!page.text("body").contains(expected)) {
      throw new IllegalStateException("The import did not bring in " + expected);
    }
    note("Import", USUAL_SCORES + " scores with replays", ms);
  }

  private double timeUntil(String code, String condition, Object input) {
    Object ms = page.driver().executeScript(TIME_UNTIL.formatted(code, condition), input);
    return ((Number) Objects.requireNonNull(ms)).doubleValue();
  }

  private void note(String what, String usualSize, double ms) {
    waits
        .computeIfAbsent(what, first -> new WaitsBench.Wait(what, usualSize, new ArrayList<>()))
        .ms()
        .add(ms);
  }
}
