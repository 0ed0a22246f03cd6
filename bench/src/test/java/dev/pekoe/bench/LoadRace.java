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
import java.util.stream.Collectors;

/**
 * The time from asking for a page to its first playable frame, over a slow line with nothing
 * cached.
 */
final class LoadRace {
  private static final Path ROOT = Path.of("target/bench-starter");
  private static final Map<String, String> PEERS =
      Map.of(
          "Phaser",
          "node_modules/phaser/dist/phaser-arcade-physics.min.js",
          "KAPLAY",
          "node_modules/kaplay/dist/kaplay.js");

  private LoadRace() {}

  static void run(Page page, Report report, int rounds) throws IOException {
    Path site = buildStarter();
    String files =
        Folders.filesIn(site.resolve("assets")).stream()
            .map(file -> String.valueOf(file.getFileName()))
            .map(name -> name.substring(0, name.indexOf('.')) + ":'assets/" + name + "'")
            .collect(Collectors.joining(","));
    Map<String, List<Double>> times = new LinkedHashMap<>();
    for (int round = 0; round < rounds; round++) {
      for (String name : List.of("Wasm", "JS", "Phaser", "KAPLAY")) {
        // A new server is a new origin, so not even compiled code is cached.
        try (TestServer server = new TestServer(site)) {
          server.throttle(10_000_000, 20);
          String library = PEERS.get(name);
          if (library == null) {
            server.add(
                "index.html",
                Files.readString(site.resolve("index.html"))
                    .replace(
                        "</head>",
                        "<script>Object.defineProperty(window, 'pekoe', {set() { window.playableAt"
                            + " = performance.now(); }})</script></head>"));
          } else {
            server.add("library.js", Files.readString(Path.of(library)));
            server.add("scene.js", Files.readString(Path.of("target/bench-js/load.js")));
            server.add(
                "index.html",
                "<!doctype html><meta charset=utf-8><link rel=icon"
                    + " href=data:,><body><script>onerror = () => (window.playableAt = -1); files ="
                    + " {"
                    + files
                    + "}</script><script src=library.js></script><script src=scene.js></script>");
          }
          page.visit("about:blank");
          page.visit(server.url("backend=" + name.toLowerCase(Locale.ROOT)));
          page.await("window.playableAt");
          // KAPLAY needs WebGL, which a browser without a GPU may not offer.
          if (page.number("playableAt") > 0 || !name.equals("KAPLAY")) {
            times.computeIfAbsent(name, key -> new ArrayList<>()).add(page.number("playableAt"));
          }
        }
      }
    }
    page.visit("about:blank");
    Map<String, Report.Timing> medians = new HashMap<>();
    times.forEach(
        (name, runs) -> {
          if (runs.contains(-1.0)) {
            throw new IllegalStateException(name + " failed to start");
          }
          medians.put(name, Report.Timing.of(runs));
        });
    report.start("At 10 Mbit/s, ms", "Phaser", "KAPLAY");
    report.race("Load to first playable frame", medians);
  }

  /** With the assets that a new project gets. */
  private static Path buildStarter() throws IOException {
    Folders.empty(ROOT);
    Starter.write(ROOT, Starter.DEFAULT_TEMPLATE, "");
    Packager.build(
        new Project(ROOT, "starter", StarterLauncher.class.getName(), "Starter", "", "", "", false),
        Sites.CLASS_PATH,
        ROOT.resolve("site"));
    return ROOT.resolve("site");
  }
}
