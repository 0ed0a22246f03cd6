package dev.pekoe.tools.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.check.BuildCheck;
import dev.pekoe.tools.compiler.WarmCompiler;
import dev.pekoe.tools.data.DataFolder;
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
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a project for development, and again whenever a file of it has been saved. It is polled,
 * since Java's watcher takes seconds on macOS and misses shared folders.
 */
public final class Rebuilder {
  private final Path root;
  private final DevSite site;
  private Consumer<String> log;
  private DevRequest request;
  private @Nullable WarmCompiler compiler;
  private WarmCompiler.@Nullable Output output;
  private String requestError = "";
  private String compiledFrom = "";
  private String seen = "";
  private List<String> warned = List.of();
  private List<Path> mapFiles = List.of();

  /** For the project in a folder. Its builds go to a site, and lines for its author to a log. */
  public Rebuilder(Path root, DevRequest request, DevSite site, Consumer<String> log) {
    this.root = root;
    this.request = request;
    this.site = site;
    this.log = log;
  }

  /**
   * Makes the first build. The JVM needs a few to reach its speed, and they should not be the
   * author's first edits.
   */
  public void warmUp() throws IOException {
    rebuildIfChanged();
    Consumer<String> aloud = log;
    log = line -> {};
    for (int i = 0; i < 2 && output != null; i++) {
      compiledFrom = "";
      rebuild();
    }
    log = aloud;
  }

  /** The next build uses these settings and libraries. */
  public void use(DevRequest next) {
    if (!next.equals(request)) {
      request = next;
      compiler = null;
      compiledFrom = "";
    }
    requestError = "";
    seen = "";
  }

  /** Shows why there is no new request, until there is one. The last good build runs on. */
  public void refuse(String error) {
    requestError = error;
    seen = "";
  }

  /** Builds, if anything has changed since the last call. */
  public void rebuildIfChanged() throws IOException {
    String now =
        codeStamp()
            + stamp(root.resolve("assets"))
            + stamp(root.resolve(Project.WEBAPP))
            + mapFiles.stream().map(file -> file.toFile().lastModified()).toList()
            + root.resolve(Project.FILE).toFile().lastModified();
    if (!now.equals(seen)) {
      seen = now;
      rebuild();
    }
  }

  private String codeStamp() {
    return Stream.concat(request.sources().roots().stream(), request.resources().stream())
        .map(Rebuilder::stamp)
        .collect(Collectors.joining());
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
    if (!requestError.isEmpty()) {
      fail(requestError);
      return;
    }
    long start = System.nanoTime();
    try {
      Project project = Project.read(root);
      AssetFolder plain = AssetFolder.read(project.assets());
      WarmCompiler.Output code = compile(project);
      DataFolder data = DataFolder.read(root, code.dataCalls(), plain);
      MapFolder maps =
          code.usesMaps() ? MapFolder.read(root, plain, data.jsonKeys()) : MapFolder.none(plain);
      mapFiles = maps.filesElsewhere();
      AssetFolder assets = maps.assets();
      String script =
          new String(code.script(), UTF_8)
              + "\nwindow.pekoeMaps = "
              + new ObjectMapper().writeValueAsString(maps.packed())
              + ";\nwindow.pekoeData = "
              + new ObjectMapper().writeValueAsString(data.packed())
              + ";\n//# sourceMappingURL=game.js.map\n";
      site.showSources(request.sources().roots());
      Site page = new Site(project, assets, null, script.getBytes(UTF_8));
      site.publish(page, code, "");
      log.accept(String.format(Locale.ROOT, "Built in %.1f s.", (System.nanoTime() - start) / 1e9));
      // Afterwards, so that the page reloads meanwhile. The game plays on under what is found.
      List<Path> classPath =
          Stream.concat(Stream.of(request.classes()), request.libraries().stream()).toList();
      BuildCheck check = BuildCheck.of(project, classPath, plain);
      warn(
          Stream.of(assets.warnings(), page.warnings(), check.warnings())
              .flatMap(List::stream)
              .toList());
      if (!check.errors().isEmpty()) {
        fail(check.errors());
      }
    } catch (IOException | RuntimeException e) {
      fail(e instanceof BuildFailure ? String.valueOf(e.getMessage()) : e.toString());
    }
  }

  private void warn(List<String> warnings) {
    warnings.stream()
        .filter(warning -> !warned.contains(warning))
        .forEach(warning -> log.accept("Warning: " + warning));
    warned = warnings;
  }

  private WarmCompiler.Output compile(Project project) throws IOException {
    if (compiler == null) {
      List<Path> libraries =
          Stream.concat(request.resources().stream(), request.libraries().stream()).toList();
      compiler = new WarmCompiler(request.javac(), libraries, request.classes());
    }
    String from = codeStamp() + project.mainClass();
    if (output == null || !from.equals(compiledFrom)) {
      output = compiler.compile(project, request.sources().files());
      compiledFrom = from;
    }
    return output;
  }

  private void fail(String error) throws IOException {
    log.accept(error);
    if (site.hasPage()) {
      site.report(error);
    } else {
      // In a folder with no files, since the project's own page may be what is broken.
      Project blank = new Project(request.classes(), "game", "", "Pekoe", "", "", "", false);
      byte[] nothing = "window.pekoeMain = () => {};".getBytes(UTF_8);
      site.publish(new Site(blank, AssetFolder.EMPTY, null, nothing), null, error);
    }
  }
}
