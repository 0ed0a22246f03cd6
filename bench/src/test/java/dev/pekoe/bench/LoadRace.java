package dev.pekoe.bench;

import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.site.Packager;
import dev.pekoe.tools.starter.Starter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/**
 * The time from asking for a page to its first playable frame, over a slow connection with nothing
 * cached. It also times the title and the arcade's menu, which show before the code has arrived.
 */
final class LoadRace {
  private static final Path ROOT = Path.of("target/bench-starter");
  private static final Path ARCADE = Path.of("target/dist");
  private static final List<String> BUILDS = List.of("Wasm", "JS");
  private static final Map<String, String> PEERS =
      Map.of(
          "Phaser",
          "node_modules/phaser/dist/phaser-arcade-physics.min.js",
          "KAPLAY",
          "node_modules/kaplay/dist/kaplay.js");

  /** The engine sets window.pekoe once it listens for input and has drawn its first frame. */
  private static final String NOTE_START =
      "<script>Object.defineProperty(window, 'pekoe', {set() { window.playableAt ="
          + " performance.now(); }})</script>";

  private static final String FIRST_PAINT =
      "performance.getEntriesByName('first-contentful-paint')[0]?.startTime";
  private static final String SOUNDS =
      "Object.values(pekoeSite.manifest.assets).filter(asset => asset.kind === 'sound')";
  private static final String MENU_ASSETS =
      "pekoeSite.manifest.firstScreen.assets.map(key => pekoeSite.manifest.assets[key])";

  private final Page page;

  /** The times of each round, by what was timed and then by the build or the peer. */
  private final Map<String, Map<String, List<Double>>> times = new LinkedHashMap<>();

  private LoadRace(Page page) {
    this.page = page;
  }

  static void run(Page page, Report report, int rounds) throws IOException {
    Path starter = buildStarter();
    LoadRace race = new LoadRace(page);
    for (int round = 0; round < rounds; round++) {
      for (String build : BUILDS) {
        race.loadStarter(starter, build);
      }
      race.loadPeer(starter, "Phaser");
      race.loadPeer(starter, "KAPLAY");
    }
    boolean hasArcade = Files.exists(ARCADE.resolve("index.html"));
    for (int round = 0; round < rounds && hasArcade; round++) {
      for (String build : BUILDS) {
        race.loadArcade(build);
      }
    }
    page.visit("about:blank");
    race.print(report);
    if (!hasArcade) {
      System.out.println("Run scripts/build first to time the arcade's menu too.");
    }
  }

  private void print(Report report) {
    Map<String, Report.Timing> playable = medians(Objects.requireNonNull(times.remove("playable")));
    report.start("At 10 Mbit/s, ms", "Phaser", "KAPLAY");
    report.race("Load to first playable frame", playable);
    Report.head("At 10 Mbit/s, ms until", "Wasm", "JS");
    times.forEach(
        (what, runs) ->
            Report.row(
                what,
                String.valueOf(medians(runs).get("Wasm")),
                String.valueOf(medians(runs).get("JS"))));
  }

  private static Map<String, Report.Timing> medians(Map<String, List<Double>> runs) {
    Map<String, Report.Timing> medians = new HashMap<>();
    runs.forEach((name, each) -> medians.put(name, Report.Timing.of(each)));
    return medians;
  }

  private void loadStarter(Path site, String build) throws IOException {
    try (TestServer server = new TestServer(site)) {
      visitOwn(server, site, build);
      note("playable", build, "playableAt");
      note("The starter's title shows", build, FIRST_PAINT);
      note("The starter's sounds have arrived", build, arrivalOf(SOUNDS));
    }
  }

  private void loadArcade(String build) throws IOException {
    try (TestServer server = new TestServer(ARCADE)) {
      visitOwn(server, ARCADE, build);
      note("The arcade's menu shows and takes input", build, FIRST_PAINT);
      note("Its pictures and fonts have arrived", build, arrivalOf(MENU_ASSETS));
      note("The arcade's code has started", build, "playableAt");
    }
  }

  private void loadPeer(Path site, String name) throws IOException {
    String files =
        Folders.filesIn(site.resolve("assets")).stream()
            .map(file -> String.valueOf(file.getFileName()))
            .map(file -> file.substring(0, file.indexOf('.')) + ":'assets/" + file + "'")
            .collect(Collectors.joining(","));
    try (TestServer server = new TestServer(site)) {
      server.add("library.js", Files.readString(Path.of(PEERS.get(name))));
      server.add("scene.js", Files.readString(Path.of("target/bench-js/load.js")));
      server.add(
          "index.html",
          "<!doctype html><meta charset=utf-8><link rel=icon href=data:,><body><script>onerror ="
              + " () => (window.playableAt = -1); files = {"
              + files
              + "}</script><script src=library.js></script><script src=scene.js></script>");
      visit(server, "");
      // KAPLAY needs WebGL, which a browser without a GPU may not offer.
      if (page.number("playableAt") > 0) {
        note("playable", name, "playableAt");
      } else if (!name.equals("KAPLAY")) {
        throw new IllegalStateException(name + " failed to start");
      }
    }
  }

  private void visitOwn(TestServer server, Path site, String build) throws IOException {
    String html = Files.readString(site.resolve("index.html"));
    String probe = "<script>delete Navigator.prototype.serviceWorker</script>" + NOTE_START;
    server.add("index.html", html.replace("<title>", probe + "<title>"));
    visit(server, "backend=" + build.toLowerCase(Locale.ROOT));
  }

  /** Each server is a new origin, so not even compiled code is cached. */
  private void visit(TestServer server, String query) {
    server.throttle(10_000_000, 20);
    page.visit("about:blank");
    page.visit(server.url(query));
    page.await("window.playableAt");
  }

  /** A script that gives the time when the last of some assets came, or NaN until they all have. */
  private static String arrivalOf(String assets) {
    return "Math.max(..."
        + assets
        + ".map(({file}) => performance.getEntriesByName(new URL(file,"
        + " location).href)[0]?.responseEnd))";
  }

  private void note(String what, String name, String time) {
    page.await(time);
    times
        .computeIfAbsent(what, key -> new HashMap<>())
        .computeIfAbsent(name, key -> new ArrayList<>())
        .add(page.number(time));
  }

  /** Builds the very project that a new user gets. */
  private static Path buildStarter() throws IOException {
    Folders.empty(ROOT);
    Starter.write(ROOT, Starter.DEFAULT_TEMPLATE, "");
    Path classes = Files.createDirectories(ROOT.resolve("classes"));
    List<String> javac = new ArrayList<>(List.of("-d", classes.toString()));
    javac.addAll(List.of("-cp", System.getProperty("java.class.path"), "-encoding", "UTF-8"));
    Folders.filesIn(ROOT.resolve("src/main/java")).forEach(file -> javac.add(file.toString()));
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, javac.toArray(String[]::new))
        != 0) {
      throw new IllegalStateException("The starter does not compile");
    }
    List<Path> classPath = new ArrayList<>(Sites.CLASS_PATH);
    classPath.add(0, classes);
    Packager.build(Project.read(ROOT), classPath, ROOT.resolve("site"));
    return ROOT.resolve("site");
  }
}
