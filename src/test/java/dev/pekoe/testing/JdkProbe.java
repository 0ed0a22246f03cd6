package dev.pekoe.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.compiler.JavacSettings;
import dev.pekoe.tools.compiler.WarmCompiler;
import dev.pekoe.tools.compiler.WebCompiler;
import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import probe.Probe;

/** Builds {@link Probe} in each way that a game is built, and compares it with the JVM. */
public final class JdkProbe {
  private static final Path FOLDER = Path.of("target/jdk-probe");
  private static final Path SITE = FOLDER.resolve("site");

  /** For each build, its script, and an expression that gives its entry point. */
  private static final Map<String, String> BUILDS =
      Map.of(
          "development.js", "pekoeMain",
          "released.js", "pekoeMain",
          "wasm.js",
              "(await TeaVM.wasmGC.load(await (await fetch('released.wasm')).arrayBuffer()))"
                  + ".exports.pekoeMain");

  private final String expected = Probe.run(() -> {});

  /** Runs the probe on this JVM. */
  public JdkProbe() throws IOException {
    assertThat(expected.split("[\t\n]"))
        .filteredOn(value -> value.startsWith(Probe.STOPPED))
        .isEmpty();
    buildIfStale();
    Files.writeString(SITE.resolve("jvm.txt"), expected);
  }

  /** Compiles the three builds. */
  static void buildIfStale() throws IOException {
    if (!Sites.isStale(SITE)) {
      return;
    }
    Project project = Sites.project(Probe.class, Path.of(""));
    Files.createDirectories(SITE);
    WebCompiler released = new WebCompiler(project, Sites.CLASS_PATH, FOLDER.resolve("classes"));
    Files.write(SITE.resolve("released.wasm"), released.wasm());
    Files.write(SITE.resolve("released.js"), released.javaScript());
    List<Path> main = List.of(Path.of("src/test/java/probe/Probe.java"));
    JavacSettings javac =
        new JavacSettings(Sites.CLASS_PATH, List.of(), "UTF-8", List.of("--release", "17"));
    WarmCompiler development =
        new WarmCompiler(javac, Sites.CLASS_PATH, FOLDER.resolve("dev-classes"));
    Files.write(SITE.resolve("development.js"), development.compile(project, main).script());
    try (InputStream runtime =
        JdkProbe.class.getResourceAsStream("/org/teavm/backend/wasm/wasm-gc-runtime.min.js")) {
      Files.write(SITE.resolve("wasm.js"), runtime.readAllBytes());
    }
    // Last, since its time tells when the builds were whole.
    Files.writeString(SITE.resolve("index.html"), "<!doctype html><title>Probe</title>");
  }

  /** Fails with the first difference on each line of the probe's source. */
  public void assertAgreesIn(Page page) throws IOException {
    List<String> differences = new ArrayList<>();
    try (TestServer server = new TestServer(SITE)) {
      for (Map.Entry<String, String> build : BUILDS.entrySet()) {
        page.visit(server.url(""));
        String output =
            (String)
                page.eval(
                    """
                    (async () => {
                      (0, eval)(await (await fetch('%s')).text());
                      (%s)([]);
                      return probed === await (await fetch('jvm.txt')).text() ? null : probed;
                    })().catch(error => 'trapped: ' + error.stack)
                    """
                        .formatted(build.getKey(), build.getValue()));
        compare(output)
            .forEach((place, how) -> differences.add(build.getKey() + " at " + place + how));
      }
    }
    assertThat(differences).as("The JVM against %s", page.browserName()).isEmpty();
  }

  /** The output is megabytes long, so the browser sends it only if it differs. */
  private Map<String, String> compare(String output) {
    Map<String, String> differences = new LinkedHashMap<>();
    if (output == null) {
      return differences;
    }
    if (output.startsWith("trapped: ")) {
      return Map.of("a place that -Dpekoe.readable=true names", " " + output);
    }
    Iterator<String> places = places().iterator();
    Iterator<String> parts = output.lines().iterator();
    for (String part : expected.lines().toList()) {
      Iterator<String> values = List.of(parts.next().split("\t", -1)).iterator();
      // One difference often leads to many, so a few from each part are enough.
      int room = differences.size() + 6;
      for (String wanted : part.split("\t", -1)) {
        String place = places.next();
        String seen = values.hasNext() ? values.next() : "nothing";
        if (!seen.equals(wanted) && differences.size() < room) {
          differences.putIfAbsent(place, " gives " + seen + ", not " + wanted);
        }
      }
    }
    return differences.isEmpty() ? Map.of("some part's end", " gives more values") : differences;
  }

  /** Where in the source each value is seen. */
  private static List<String> places() {
    List<String> places = new ArrayList<>();
    Probe.run(
        () ->
            places.add(
                StackWalker.getInstance()
                    .walk(frames -> frames.skip(2).findFirst())
                    .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                    .orElseThrow()));
    return places;
  }
}
