package dev.pekoe.tools.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.compiler.WarmCompiler;
import dev.pekoe.tools.maps.MapFolder;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.site.Site;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Builds a project for development, and again whenever a file of it is saved. */
public final class Rebuilder {
  static final String SOURCES = "src/main/java";
  private static final int LOOK_EVERY_MS = 60;

  private final Path root;
  private final DevSite site;
  private final WarmCompiler compiler;
  private WarmCompiler.@Nullable Output output;
  private String compiledFrom = "";
  private String seen = "";
  private List<String> warned = List.of();
  private List<Path> mapFiles = List.of();

  /** For the project in a folder, whose builds go to a site. */
  public Rebuilder(Path root, DevSite site) {
    this.root = root;
    this.site = site;
    compiler = new WarmCompiler(root.resolve("target"));
  }

  /**
   * Makes the first build. The JVM needs a few to reach its speed, and they should not be the
   * author's first edits.
   */
  public void warmUp() throws IOException {
    seen = stamp();
    rebuild();
    for (int i = 0; i < 2 && output != null; i++) {
      compiledFrom = "";
      rebuild();
    }
  }

  /**
   * Never returns. It polls rather than watches, since Java's watcher takes seconds on macOS and
   * misses shared folders.
   */
  public void follow() throws IOException, InterruptedException {
    while (true) {
      Thread.sleep(LOOK_EVERY_MS);
      String now = stamp();
      if (!now.equals(seen)) {
        seen = now;
        rebuild();
      }
    }
  }

  private String stamp() {
    return stamp(root.resolve(SOURCES))
        + stamp(root.resolve("assets"))
        + mapFiles.stream().map(file -> file.toFile().lastModified()).toList()
        + root.resolve("pekoe.properties").toFile().lastModified();
  }

  private static String stamp(Path folder) {
    try {
      StringBuilder stamp = new StringBuilder();
      for (Path file : Folders.filesIn(folder)) {
        stamp.append(file).append(Files.getLastModifiedTime(file)).append(Files.size(file));
      }
      return stamp.toString();
    } catch (IOException | UncheckedIOException e) {
      // An editor is in the middle of replacing a file. The next look will differ from this one.
      return "busy at " + System.nanoTime();
    }
  }

  private void rebuild() throws IOException {
    long start = System.nanoTime();
    try {
      Project project = Project.read(root);
      AssetFolder plain = AssetFolder.read(project.assets());
      WarmCompiler.Output code = compile(project);
      MapFolder maps = code.usesMaps() ? MapFolder.read(root, plain) : MapFolder.none(plain);
      mapFiles = maps.filesElsewhere();
      AssetFolder assets = maps.assets();
      assets.warnings().stream()
          .filter(warning -> !warned.contains(warning))
          .forEach(warning -> System.out.println("Warning: " + warning));
      warned = assets.warnings();
      String script =
          new String(code.script(), UTF_8)
              + "\nwindow.pekoeMaps = "
              + new ObjectMapper().writeValueAsString(maps.packed())
              + ";\n//# sourceMappingURL=game.js.map\n";
      site.publish(new Site(project, assets, null, script.getBytes(UTF_8)), code, "");
      System.out.printf(Locale.ROOT, "Built in %.1f s.%n", (System.nanoTime() - start) / 1e9);
    } catch (IOException | RuntimeException e) {
      fail(e instanceof BuildFailure ? String.valueOf(e.getMessage()) : e.toString());
    }
  }

  private WarmCompiler.Output compile(Project project) throws IOException {
    String from = stamp(root.resolve(SOURCES)) + project.mainClass();
    if (output == null || !from.equals(compiledFrom)) {
      output =
          compiler.compile(
              project,
              Folders.filesIn(root.resolve(SOURCES)).stream()
                  .filter(file -> file.getFileName().toString().matches("[^.#].*\\.java"))
                  .toList());
      compiledFrom = from;
    }
    return output;
  }

  private void fail(String error) throws IOException {
    System.out.println(error);
    if (site.hasPage()) {
      site.report(error);
    } else {
      Project blank = new Project(root, "game", "", "Pekoe", "", "", "", false);
      byte[] nothing = "window.pekoeMain = () => {};".getBytes(UTF_8);
      site.publish(new Site(blank, AssetFolder.EMPTY, null, nothing), null, error);
    }
  }
}
