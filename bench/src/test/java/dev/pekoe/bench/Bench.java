package dev.pekoe.bench;

import dev.pekoe.bench.Report.Timing;
import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.site.Packager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the benchmarks beside their peers in real browsers, and prints their tables. */
public final class Bench {
  private static final List<String> PARTS =
      List.of(
          "ecs",
          "pairs",
          "layouts",
          "sprites",
          "tints",
          "maps",
          "lights",
          "tiles",
          "balls",
          "load",
          "snapshots",
          "still",
          "replays",
          "online",
          "physics",
          "memory",
          "growth",
          "waits");
  private static final Path SITE = Path.of("target/bench");
  private static final List<String> BUILDS = List.of("Wasm", "JS");

  private final Report report = new Report();
  private final Page page;
  private final TestServer server;
  private final boolean check;
  private final int turns;
  private final List<Integer> counts;

  private Bench(Page page, TestServer server, boolean check) {
    this.page = page;
    this.server = server;
    this.check = check;
    turns = check ? 1 : 10;
    counts = check ? List.of(1000) : List.of(1000, 10_000, 100_000);
  }

  /**
   * Takes any of the parts, "chromium" or "firefox", and {@code --check}, which runs each race once
   * to see that all agree.
   */
  public static void main(String[] args) throws IOException {
    List<String> asked = new ArrayList<>(List.of(args));
    boolean check = asked.remove("--check");
    List<Browsers> browsers =
        Stream.of(Browsers.CHROMIUM, Browsers.FIREFOX)
            .filter(browser -> asked.remove(browser.name().toLowerCase(Locale.ROOT)))
            .toList();
    PhysicsChoice physics = PhysicsChoice.takeFrom(asked);
    GrowthBench growth = GrowthBench.takeFrom(asked);
    if (!PARTS.containsAll(asked)) {
      System.err.println("Usage: scripts/bench [--check] [chromium] [firefox] " + PARTS);
      System.err.println("The part physics also takes " + PhysicsChoice.USAGE);
      System.err.println("The part growth also takes " + GrowthBench.USAGE);
      System.exit(2);
    }
    if (asked.isEmpty() || !List.of("physics", "growth", "waits").containsAll(asked)) {
      Packager.build(
          new Project(
              Path.of("bench"), "bench", BenchLauncher.class.getName(), "Bench", "", "", "", false),
          Sites.CLASS_PATH,
          SITE);
    }
    for (Browsers browser :
        !browsers.isEmpty()
            ? browsers
            : check ? List.of(Browsers.CHROMIUM) : List.of(Browsers.CHROMIUM, Browsers.FIREFOX)) {
      if (browser.missing().isPresent()) {
        System.out.println("\nSkipped, since this machine lacks " + browser.missing().get());
        continue;
      }
      try (Page page = browser.open();
          TestServer server = raceServer(SITE, "bench.js")) {
        System.out.println("\n### " + page.browserName());
        Bench bench = new Bench(page, server, check);
        for (String part : asked.isEmpty() ? PARTS : asked) {
          bench.run(part, browser, physics, growth);
        }
        Files.writeString(
            Path.of("target/benchmarks-" + browser.name().toLowerCase(Locale.ROOT) + ".svg"),
            bench.report.svg(
                "Pekoe's speed on WebAssembly against the fastest peer, in "
                    + page.browserName()
                    + " (log scale)"));
      }
    }
  }

  /** Serves a site, and beside it a page that runs one of the bundles of bench/src/js. */
  static TestServer raceServer(Path site, String bundle) throws IOException {
    TestServer server = isolatedServer(site);
    server.add("peers.js", Files.readString(Path.of("target/bench-js", bundle)));
    server.add(
        "race.html",
        "<!doctype html><meta charset=utf-8><link rel=icon href=data:,><body"
            + " style='margin:0'><script src=peers.js></script>");
    return server;
  }

  /** Cross-origin isolation gives the page a clock that is fine enough for the small scenes. */
  static TestServer isolatedServer(Path site) throws IOException {
    TestServer server = new TestServer(site);
    server.header("Cross-Origin-Opener-Policy", "same-origin");
    server.header("Cross-Origin-Embedder-Policy", "require-corp");
    return server;
  }

  static void openRace(Page page, TestServer server) {
    page.visit(server.url("").replace("index.html", "race.html"));
  }

  private void run(String part, Browsers browser, PhysicsChoice physics, GrowthBench growth)
      throws IOException {
    freshPage();
    switch (part) {
      case "ecs" -> raceEcs();
      case "pairs" -> racePairs();
      case "layouts" -> raceLayouts();
      case "sprites" -> raceSprites();
      case "tints" -> raceTints();
      case "tiles" -> raceTiles();
      case "lights" -> raceLights();
      case "maps" -> raceMaps();
      case "balls" ->
          new MostBalls(page, server.url("").replace("index.html", "race.html"), check).run(report);
      case "load" -> LoadRace.run(page, report, check ? 1 : 7);
      case "snapshots" -> compareSnapshots();
      case "replays" -> ReplayCosts.run(page, check);
      case "still" -> compareStillTiles();
      case "online" -> OnlineBench.run(page, turns);
      case "physics" ->
          PhysicsBench.run(page, report, physics, check, browser == Browsers.CHROMIUM);
      case "growth" -> growth.run(page, check);
      case "waits" -> WaitsBench.run(page, check, browser == Browsers.CHROMIUM);
      default -> measureMemory(browser == Browsers.CHROMIUM);
    }
  }

  private void freshPage() {
    openRace(page, server);
  }

  private void raceEcs() {
    report.start("ECS, ms", "piecs", "bitECS", "koota", "miniplex", "limit");
    List<String> works =
        List.of(
            "move",
            "Move 100,000",
            "churn",
            "Spawn and despawn 10,000",
            "packed",
            "Packed iteration",
            "simple",
            "Simple iteration",
            "fragmented",
            "Fragmented iteration",
            "cycle",
            "Entity cycle",
            "addRemove",
            "Add and remove");
    for (int i = 0; i < works.size(); i += 2) {
      Map<String, Timing> times = times(call("ecs('" + works.get(i) + "', " + turns + ")"));
      report.race(works.get(i + 1), times);
      if (times.containsKey("Wasm at once")) {
        BUILDS.forEach(
            build -> times.put(build, Objects.requireNonNull(times.get(build + " at once"))));
        report.race(works.get(i + 1) + ", at once", times);
      }
    }
  }

  private void racePairs() {
    report.start("Overlapping pairs, ms", "flatbush", "box-intersect", "Phaser Arcade", "Rapier");
    List<List<Object>> ticks = new ArrayList<>();
    for (int count : counts) {
      Map<String, Timing> times = times(call("pairs('uniform', " + count + ", " + turns + ")"));
      String boxes = String.format(Locale.ROOT, "%,d", count);
      report.race("Pairs among " + boxes, times);
      double flatbush = Report.median(times, "flatbush");
      for (String scene : List.of("balls", "turning circles")) {
        ticks.add(
            List.of(
                boxes + " " + scene,
                String.valueOf(times.get(scene + " on Wasm")),
                String.valueOf(times.get(scene + " on JS")),
                Report.ratio(flatbush / Report.median(times, scene + " on Wasm")),
                Report.ratio(flatbush / Report.median(times, scene + " on JS"))));
      }
    }
    Report.head("A whole tick, ms", "Wasm", "JS", "flatbush's pairs ÷ Wasm", "÷ JS");
    ticks.forEach(cells -> Report.row(cells.toArray()));
  }

  private void raceLayouts() {
    List<Object> head = new ArrayList<>(List.of("Layout: fastest peer ÷ Wasm, and ÷ JS"));
    counts.forEach(count -> head.add(String.format(Locale.ROOT, "%,d", count)));
    head.addAll(List.of("Wasm at the largest, ms", "Cost per entity and contact ÷ uniform"));
    Report.head(head.toArray());
    List<?> layouts = (List<?>) page.eval("bench.layouts");
    for (Object layout : layouts.subList(1, layouts.size())) {
      List<Object> cells = new ArrayList<>(List.of(layout));
      for (int count : counts) {
        Map<?, ?> result =
            call(
                "pairs('"
                    + layout
                    + "', "
                    + count
                    + ", "
                    + Math.min(turns, count < 100_000 ? 6 : 3)
                    + ")");
        Map<String, Timing> times = times(result);
        double fastest =
            Stream.of("flatbush", "box-intersect", "Phaser Arcade", "Rapier")
                .filter(times::containsKey)
                .mapToDouble(peer -> Report.median(times, peer))
                .min()
                .orElseThrow();
        cells.add(
            BUILDS.stream()
                .map(build -> Report.ratio(fastest / Report.median(times, build)))
                .collect(Collectors.joining(", ")));
        if (count == counts.get(counts.size() - 1)) {
          double each = Report.median(times, "Wasm") / (count + number(result, "pairs"));
          cells.addAll(
              List.of(
                  String.valueOf(times.get("Wasm")),
                  Report.rounded(
                          each
                              / (Report.median(times, "uniform")
                                  / (count + number(result, "uniformPairs"))))
                      + "×"));
        }
      }
      Report.row(cells.toArray());
    }
  }

  private void raceSprites() {
    report.start("A frame, ms", "Phaser", "Kontra", "LittleJS", "limit");
    for (int turned = 0; turned < 2; turned++) {
      freshPage();
      report.race(
          turned == 0 ? "5,000 sprites" : "5,000 rotated sprites",
          times(call("sprites(" + turned + ", " + turns + ")")));
    }
  }

  private void raceTints() {
    Map<String, Timing> times = times(call("tints(" + turns + ")"));
    report.start("A frame, ms", "LittleJS", "limit");
    report.race("2,000 sprites in eight tints", times);
    Report.head("The same frame, ms", "Untinted", "Eight tints ÷ untinted", "2,000 new tints");
    for (String build : BUILDS) {
      Report.row(
          build,
          String.valueOf(times.get("plain " + build)),
          Report.rounded(Report.median(times, build) / Report.median(times, "plain " + build))
              + "×",
          String.valueOf(times.get("changing " + build)));
    }
  }

  private void raceTiles() {
    report.start("A tick, ms", "Phaser Arcade");
    Map<String, Timing> times = times(call("tiles(" + turns + ")"));
    report.race("1,000 bodies against tiles", times);
    Report.head("The same tick, ms", "100 × 100 cells", "2,000 × 2,000 cells", "Time grows");
    for (String build : BUILDS) {
      String large = build + " on the large map";
      Report.row(
          build,
          String.valueOf(times.get(build)),
          String.valueOf(times.get(large)),
          Report.rounded(Report.median(times, large) / Report.median(times, build)) + "×");
    }
  }

  private void raceLights() {
    Map<String, Timing> times = times(call("lights(" + turns + ")"));
    report.start("A frame, ms", "By hand");
    report.race("20 lights with shadows", times);
    Report.head("A tick and a frame, ms", "One view", "Two views", "Time grows");
    for (String scene : List.of("Wasm", "JS", "unlit Wasm", "unlit JS")) {
      Report.row(
          scene,
          String.valueOf(times.get(scene)),
          String.valueOf(times.get("split " + scene)),
          Report.rounded(Report.median(times, "split " + scene) / Report.median(times, scene))
              + "×");
    }
  }

  private void raceMaps() {
    Map<String, Timing> times = times(call("maps(" + turns + ")"));
    report.start("A frame, ms", "Phaser");
    report.race("Three layers of tiles", times);
    Report.head("A tick and a frame, ms", "100 × 100", "2,000 × 2,000", "Time grows");
    for (String build : BUILDS) {
      Report.row(
          build,
          String.valueOf(times.get(build)),
          String.valueOf(times.get("large " + build)),
          Report.rounded(Report.median(times, "large " + build) / Report.median(times, build))
              + "×");
    }
  }

  private void compareSnapshots() {
    Report.head(
        "10,000 entities, ms",
        "Snapshot",
        "÷ a plain copy",
        "Snapshot, all still",
        "Restore",
        "÷ a plain copy");
    for (String build : BUILDS) {
      Map<String, Timing> times = times(call("snapshots('" + build + "', " + turns + ")"));
      Report.row(
          build,
          String.valueOf(times.get("snapshot in motion")),
          Report.rounded(
                  Report.median(times, "snapshot in motion") / Report.median(times, "copy out"))
              + "×",
          String.valueOf(times.get("snapshot")),
          String.valueOf(times.get("restore")),
          Report.rounded(Report.median(times, "restore") / Report.median(times, "copy back"))
              + "×");
    }
  }

  private void compareStillTiles() {
    Report.head(
        "A tick on 40,000 solid entities, ms",
        "All move",
        "All still",
        "Share",
        "One replaced each tick",
        "Still, recorded for a rewind");
    for (String build : BUILDS) {
      Map<String, Timing> times = times(call("still('" + build + "', " + turns + ")"));
      Report.row(
          build,
          String.valueOf(times.get("DRIFTING")),
          String.valueOf(times.get("STILL")),
          Math.round(100 * Report.median(times, "STILL") / Report.median(times, "DRIFTING")) + "%",
          String.valueOf(times.get("CRUMBLING")),
          String.valueOf(times.get("RECORDED")));
    }
  }

  /** Only Chromium tells the size of its heap. */
  private void measureMemory(boolean withHeap) {
    Report.head(
        "Moving, colliding circles",
        "10,000, ms",
        "100,000, ms",
        "Time grows",
        "Bytes an entity",
        "Memory grows",
        "Bytes allocated a tick, at 10,000 and 100,000");
    for (String build : BUILDS) {
      Map<String, Timing> times = times(call("growth('" + build + "', " + turns + ")"));
      double[] small = withHeap ? weigh(build, 10_000) : new double[] {Double.NaN, Double.NaN};
      double[] large = withHeap ? weigh(build, 100_000) : small;
      Report.row(
          build,
          String.valueOf(times.get("small")),
          String.valueOf(times.get("large")),
          Report.rounded(Report.median(times, "large") / Report.median(times, "small")) + "×",
          Report.rounded(large[0] / 100_000),
          Report.rounded(large[0] / small[0]),
          Report.rounded(small[1]) + ", " + Report.rounded(large[1]));
    }
  }

  /** The bytes that a world holds, and those that one tick of it allocates. */
  private double[] weigh(String build, int count) {
    int ticks = check ? 2 : 50;
    String run = "(() => { for (let i = 0; i < " + ticks + "; i++) held.tick(); })()";
    page.eval("void (window.held = null)");
    double before = heap(page, true);
    page.eval(
        "bench.builds().then(builds => void (window.held = builds."
            + build
            + ".moving("
            + count
            + ")))");
    page.eval(run);
    double settled = heap(page, true);
    page.eval(run);
    return new double[] {settled - before, (heap(page, false) - settled) / ticks};
  }

  static double heap(Page page, boolean collect) {
    if (collect) {
      page.devTools("HeapProfiler.collectGarbage", Map.of());
    }
    Map<String, Object> usage = page.devTools("Runtime.getHeapUsage", Map.of());
    return number(usage, "usedSize") + number(usage, "backingStorageSize");
  }

  private Map<?, ?> call(String call) {
    return (Map<?, ?>) page.eval("bench." + call);
  }

  static Map<String, Timing> times(Map<?, ?> result) {
    Map<String, Timing> times = new HashMap<>();
    ((Map<?, ?>) Objects.requireNonNull(result.get("times")))
        .forEach(
            (name, timing) ->
                times.put(
                    name.toString(),
                    new Timing(
                        number((Map<?, ?>) timing, "median"),
                        number((Map<?, ?>) timing, "spread"))));
    return times;
  }

  static double number(Map<?, ?> result, String name) {
    return ((Number) Objects.requireNonNull(result.get(name), name)).doubleValue();
  }
}
