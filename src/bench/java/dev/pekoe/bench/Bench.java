package dev.pekoe.bench;

import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import dev.pekoe.tools.SiteBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Runs the benchmarks in Chromium and prints their tables. */
public final class Bench {
  private static final List<String> PEERS =
      List.of("flatbush", "box-intersect", "Phaser Arcade", "Rapier");
  private static final Path SITE = Path.of("target/bench");

  private final Page page;
  private final int turns;
  private final List<Integer> counts;

  private Bench(Page page, boolean check) {
    this.page = page;
    turns = check ? 1 : 10;
    counts = check ? List.of(1000) : List.of(1000, 10_000, 100_000);
  }

  /** With {@code --check}, runs each benchmark once on a small scene, to see that all agree. */
  public static void main(String[] args) throws IOException {
    boolean check = List.of(args).equals(List.of("--check"));
    if (args.length > 0 && !check) {
      throw new IllegalArgumentException("Usage: scripts/bench [--check]");
    }
    SiteBuilder.build(Sites.project(BenchLauncher.class, Path.of("src/bench")), SITE);
    String script = Files.readString(Path.of("target/bench.js"));
    try (Page page = Browsers.CHROMIUM.open();
        TestServer bench = new TestServer(SITE);
        TestServer arcade = new TestServer(Path.of("target/dist"))) {
      // Isolation gives the page a clock that is fine enough for the small scenes.
      bench.header("Cross-Origin-Opener-Policy", "same-origin");
      bench.header("Cross-Origin-Embedder-Policy", "require-corp");
      bench.inject(script);
      Bench run = new Bench(page, check);
      for (String backend : List.of("wasm", "js")) {
        page.visit(bench.url("backend=" + backend));
        page.await("window.pekoeBench && window.bench");
        System.out.println("\n## " + backend + ", in " + page.browserName() + ": median ms");
        run.comparePeers();
        run.compareLayouts();
        run.compareSnapshots();
        run.playBalls(
            arcade.url("game=balls&seed=1&n=" + (check ? 1000 : 50_000) + "&backend=" + backend));
      }
    }
  }

  private void comparePeers() {
    System.out.println(
        "\n| Boxes | Pairs | Pekoe | "
            + String.join(" | ", PEERS)
            + " | Fastest peer ÷ Pekoe | Tick of balls | flatbush ÷ tick |");
    System.out.println("|---".repeat(PEERS.size() + 6) + "|");
    for (int count : counts) {
      ToDoubleFunction<String> result = run("peers", count, "");
      double ours = result.applyAsDouble("Pekoe");
      double balls = result.applyAsDouble("balls");
      print(
          "| %,d | %,.0f | %.2f | %s | %.1f× | %.2f | %.1f× |",
          count,
          result.applyAsDouble("pairs"),
          ours,
          PEERS.stream()
              .map(peer -> String.format(Locale.ROOT, "%.2f", result.applyAsDouble(peer)))
              .collect(Collectors.joining(" | ")),
          PEERS.stream().mapToDouble(result).min().orElseThrow() / ours,
          balls,
          result.applyAsDouble("flatbush") / balls);
    }
  }

  private void compareLayouts() {
    int count = counts.get(counts.size() - 1);
    print(
        "%n| Layout of %,d boxes | Pairs | Pekoe | Cost per entity plus contact ÷ uniform"
            + " |%n|---|---|---|---|",
        count);
    for (Object layout : (List<?>) page.eval("bench.layouts")) {
      ToDoubleFunction<String> result = run("layout", count, layout.toString());
      double each = result.applyAsDouble("layout") / (count + result.applyAsDouble("pairs"));
      double uniform =
          result.applyAsDouble("uniform") / (count + result.applyAsDouble("uniformPairs"));
      print(
          "| %s | %,.0f | %.1f | %.1f× |",
          layout, result.applyAsDouble("pairs"), result.applyAsDouble("layout"), each / uniform);
    }
  }

  private void compareSnapshots() {
    ToDoubleFunction<String> result = run("snapshots", 10_000, "");
    print("%n| 10,000 entities | Pekoe | Plain copy | Ratio |%n|---|---|---|---|");
    for (List<String> pair :
        List.of(List.of("snapshot", "copy out"), List.of("restore", "copy back"))) {
      double ours = result.applyAsDouble(pair.get(0));
      double plain = result.applyAsDouble(pair.get(1));
      print("| %s | %.3f | %.3f | %.1f× |", pair.get(0), ours, plain, ours / plain);
    }
  }

  private void playBalls(String url) {
    page.open(url);
    page.await("pekoe.tick > " + 30 * turns);
    Map<?, ?> result =
        (Map<?, ?>)
            page.eval(
                """
                new Promise(done => {
                  const start = performance.now(), tick = pekoe.tick;
                  let frames = 0;
                  requestAnimationFrame(function count() {
                    const seconds = (performance.now() - start) / 1000;
                    frames++;
                    if (seconds < %d) requestAnimationFrame(count);
                    else done({...pekoe.stats(), fps: frames / seconds, ticks: (pekoe.tick - tick) / seconds});
                  });
                })\
                """
                    .formatted(turns));
    print(
        "%n%,.0f balls in play: %.1f frames and %.1f ticks a second, %.1f ms a tick, %.1f ms a"
            + " draw",
        number(result, "entities"),
        number(result, "fps"),
        number(result, "ticks"),
        number(result, "tickMs"),
        number(result, "drawMs"));
  }

  private ToDoubleFunction<String> run(String benchmark, int count, String argument) {
    Map<?, ?> result =
        (Map<?, ?>)
            page.eval("bench." + benchmark + "(" + count + ", " + turns + ", '" + argument + "')");
    return name -> number(result, name);
  }

  private static double number(Map<?, ?> result, String name) {
    return ((Number) Objects.requireNonNull(result.get(name), name)).doubleValue();
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on this class path.
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
