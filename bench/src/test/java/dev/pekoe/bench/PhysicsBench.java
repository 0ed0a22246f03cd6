package dev.pekoe.bench;

import dev.pekoe.arcade.toybox.scenes.Scene;
import dev.pekoe.bench.Report.Timing;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.site.Packager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The six scenes of rigid bodies, beside other engines. */
final class PhysicsBench {
  /** A scene at one size. Its first ticks are not timed: they let it settle, or fall asleep. */
  private record Case(Scene scene, int n, int settling) {
    String file() {
      return "scene-" + scene + "-" + n + ".json";
    }
  }

  /** What the page measured of a case. */
  private record Outcome(Case of, Map<?, ?> result) {
    double bodies() {
      return Bench.number(result, "bodies");
    }

    String label() {
      return String.format(Locale.ROOT, "%s, %,.0f bodies", of.scene().title(), bodies());
    }

    Map<?, ?> entrant(String engine) {
      return (Map<?, ?>)
          Objects.requireNonNull(
              ((Map<?, ?>) Objects.requireNonNull(result.get("times"))).get(engine));
    }

    double value(String engine, String name) {
      return Bench.number(entrant(engine), name);
    }
  }

  private static final Path SITE = Path.of("target/bench-physics");
  private static final List<String> BUILDS = List.of("Wasm", "JS");
  private static final String ROLLBACK_PEER = "Rapier deterministic";

  /** In the scenes' order. They give about 200 bodies, and about 2,000. */
  private static final int[] SMALL = {20, 200, 14, 20, 5, 13};

  private static final int[] LARGE = {60, 2000, 44, 200, 63, 138};

  private static final int TIMED_TICKS = 180;

  /** An error counts as Box2D's own if it is within this factor, plus this many boxes. */
  private static final double WITHIN = 1.25;

  private static final double SLACK = 0.01;

  private static boolean built;

  private final Page page;
  private final Report report;
  private final PhysicsChoice choice;
  private final boolean check;
  private final List<String> engines;
  private final List<String> failures = new ArrayList<>();

  private PhysicsBench(Page page, Report report, PhysicsChoice choice, boolean check) {
    this.page = page;
    this.report = report;
    this.choice = choice;
    this.check = check;
    engines = Stream.concat(BUILDS.stream(), choice.peers().stream()).toList();
  }

  /**
   * With {@code check}, only the small scenes are played, briefly. Only Chromium has {@code heap}.
   */
  static void run(Page page, Report report, PhysicsChoice choice, boolean check, boolean heap)
      throws IOException {
    PhysicsBench bench = new PhysicsBench(page, report, choice, check);
    List<String> measures = choice.measures();
    if (!measures.equals(List.of("size"))) {
      try (TestServer server = bench.serve()) {
        Bench.openRace(page, server);
        if (measures.contains("speed")) {
          bench.race();
        }
        if (measures.contains("rollback")) {
          bench.rollBack(heap && !check);
        }
        if (measures.contains("memory") && heap && !check) {
          bench.weighTicks();
        }
      }
    }
    if (measures.contains("size") && !check) {
      PhysicsSize.run();
    }
    if (!bench.failures.isEmpty()) {
      throw new IllegalStateException(
          "The times do not count:\n" + String.join("\n", bench.failures));
    }
  }

  /** As a game is released, without the inspector. */
  static Project project(Class<?> launcher) {
    return new Project(Path.of("bench"), "bench", launcher.getName(), "Bench", "", "", "", false);
  }

  private TestServer serve() throws IOException {
    if (!built) {
      Packager.build(project(PhysicsLauncher.class), Sites.CLASS_PATH, SITE);
      for (String build : List.of("deluxe", "compat")) {
        Path from = Path.of("node_modules/box2d3-wasm/build/dist/es", build);
        String name = "Box2D." + build;
        Files.copy(
            from.resolve(name + ".mjs"),
            SITE.resolve(name + ".js"),
            StandardCopyOption.REPLACE_EXISTING);
        Files.copy(
            from.resolve(name + ".wasm"),
            SITE.resolve(name + ".wasm"),
            StandardCopyOption.REPLACE_EXISTING);
      }
      built = true;
    }
    TestServer server = Bench.raceServer(SITE, "physics.js");
    for (Case each : cases()) {
      // Sleep would leave nothing to time in a pyramid or a net.
      boolean sleep = each.scene().compareTo(Scene.DOLLS) >= 0;
      server.add(
          each.file(),
          SceneScript.json(each.scene(), each.n(), sleep, each.settling() + TIMED_TICKS));
    }
    return server;
  }

  private List<Case> cases() {
    return choice.scenes().stream()
        .flatMap(
            scene ->
                check ? Stream.of(at(scene, SMALL)) : Stream.of(at(scene, SMALL), at(scene, LARGE)))
        .toList();
  }

  private static Case at(Scene scene, int[] sizes) {
    return new Case(
        scene, sizes[scene.ordinal()], scene == Scene.TOWN ? 200 : scene == Scene.DOLLS ? 100 : 60);
  }

  private void race() {
    if (!check) {
      // This warms the compilers up.
      choice.scenes().forEach(scene -> play(at(scene, SMALL)));
    }
    List<Outcome> outcomes = cases().stream().map(this::play).toList();
    judge(outcomes);
    if (choice.peers().isEmpty()) {
      Report.head("A tick, ms", "Wasm", "JS");
      outcomes.forEach(
          each ->
              Report.row(
                  each.label(),
                  Bench.times(each.result()).get("Wasm") + "",
                  Bench.times(each.result()).get("JS") + ""));
    } else {
      report.start("A tick, ms", choice.peers().toArray(String[]::new));
      outcomes.forEach(each -> report.race(each.label(), Bench.times(each.result())));
      Report.head("Geometric mean of those rows", "Fastest peer ÷ Wasm", "÷ JS");
      Report.row("Rigid bodies", lead(outcomes, "Wasm"), lead(outcomes, "JS"));
    }
    if (!check) {
      table("Time for ten times the bodies");
      for (int i = 0; i < outcomes.size(); i += 2) {
        Outcome small = outcomes.get(i);
        Outcome large = outcomes.get(i + 1);
        double scale = 10 * small.bodies() / large.bodies();
        row(
            small.of().scene().title(),
            engine ->
                Report.rounded(
                        scale * large.value(engine, "median") / small.value(engine, "median"))
                    + "×");
      }
    }
  }

  private Outcome play(Case each) {
    page.eval("physics.begin('" + each.file() + "', ['" + String.join("', '", engines) + "'])");
    int end = each.settling() + (check ? 1 : TIMED_TICKS);
    for (double tick = 0; tick < end; ) {
      tick = page.number("physics.turn(" + (tick >= each.settling()) + ")");
    }
    return new Outcome(each, (Map<?, ?>) page.eval("physics.finish()"));
  }

  private String lead(List<Outcome> outcomes, String build) {
    double logs = 0;
    for (Outcome each : outcomes) {
      double fastest =
          choice.peers().stream()
              .mapToDouble(peer -> each.value(peer, "median"))
              .min()
              .orElseThrow();
      logs += Math.log(fastest / each.value(build, "median"));
    }
    return Report.ratio(Math.exp(logs / outcomes.size()));
  }

  private void judge(List<Outcome> outcomes) {
    table("Error, in boxes");
    for (Outcome each : outcomes) {
      if (!Objects.equals(each.entrant("Wasm").get("hash"), each.entrant("JS").get("hash"))) {
        failures.add(each.label() + ": the two builds differ");
      }
      Scene scene = each.of().scene();
      if (scene == Scene.PYRAMID) {
        judge(
            each,
            "its top sinks",
            engine -> Math.abs(each.of().n() - 0.5 - each.value(engine, "top")));
      } else {
        judge(each, "widest gap in a joint", engine -> each.value(engine, "stretch"));
      }
      if (scene != Scene.NET) {
        judge(each, "deepest overlap", engine -> each.value(engine, "overlap"));
      }
    }
  }

  private void judge(Outcome each, String what, ToDoubleFunction<String> error) {
    boolean good =
        !engines.contains("Box2D")
            || error.applyAsDouble("Wasm") <= WITHIN * error.applyAsDouble("Box2D") + SLACK;
    if (!good) {
      failures.add(each.label() + ": " + what + " is worse than Box2D's");
    }
    row(
        each.label() + ": " + what,
        engine ->
            String.format(
                Locale.ROOT,
                good || !BUILDS.contains(engine) ? "%.3f" : "**%.3f**",
                error.applyAsDouble(engine)));
  }

  private void table(String title) {
    Report.head(Stream.concat(Stream.of(title), engines.stream()).toArray());
  }

  private void row(String label, UnaryOperator<String> cell) {
    Report.row(Stream.concat(Stream.of(label), engines.stream().map(cell)).toArray());
  }

  private void rollBack(boolean weighed) {
    Report.head(
        "A rollback of 8 ticks, ms",
        "Wasm",
        "JS",
        ROLLBACK_PEER,
        "÷ Wasm",
        "÷ JS",
        "A snapshot, KB",
        "Rapier's",
        "Rapier's ÷ ours");
    for (Scene scene : choice.scenes()) {
      Case each = at(scene, check ? SMALL : LARGE);
      int from = check ? 20 : each.settling() + 60;
      Map<?, ?> result =
          (Map<?, ?>)
              page.eval(
                  "physics.rollback('" + each.file() + "', " + from + ", " + (check ? 1 : 6) + ")");
      Map<String, Timing> times = Bench.times(result);
      double theirs = Bench.number(result, "peerBytes");
      double ours =
          weighed ? bytesPerCall(each, "Wasm", "held.tick(), held.keep()", true) : Double.NaN;
      Report.row(
          scene.title(),
          times.get("Wasm") + "",
          times.get("JS") + "",
          times.get(ROLLBACK_PEER) + "",
          Report.ratio(Report.median(times, ROLLBACK_PEER) / Report.median(times, "Wasm")),
          Report.ratio(Report.median(times, ROLLBACK_PEER) / Report.median(times, "JS")),
          Report.rounded(ours / 1000),
          Report.rounded(theirs / 1000),
          Report.ratio(theirs / ours));
    }
  }

  private void weighTicks() {
    Report.head("Bytes allocated in a tick", "Wasm", "JS");
    for (Scene scene : choice.scenes()) {
      Case each = at(scene, LARGE);
      Report.row(
          scene.title(),
          Report.rounded(bytesPerCall(each, "Wasm", "held.tick()", false)),
          Report.rounded(bytesPerCall(each, "JS", "held.tick()", false)));
    }
  }

  /** How much the heap grows with each call: by what stays alive, or else by all that is made. */
  private double bytesPerCall(Case each, String build, String call, boolean alive) {
    int calls = 20;
    String loop = "(() => { for (let i = 0; i < " + calls + "; i++) " + call + "; })()";
    page.eval(
        "physics.hold('" + each.file() + "', '" + build + "', " + (each.settling() + 40) + ")");
    page.eval(loop);
    double before = Bench.heap(page, true);
    page.eval("void 0");
    // Asking the page anything allocates a little.
    double asking = Bench.heap(page, alive) - before;
    page.eval(loop);
    return Math.max(0, Bench.heap(page, alive) - before - 2 * asking) / calls;
  }
}
