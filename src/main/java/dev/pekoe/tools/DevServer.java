package dev.pekoe.tools;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.tools.compiler.WarmCompiler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.debugging.information.SourceLocation;

/**
 * Rebuilds a project whenever a file of it is saved, and tells the page. The last good build is
 * served until there is a new one.
 */
public final class DevServer {
  private static final int LOOK_EVERY_MS = 60;
  private static final int LONGEST_WAIT_MS = 20_000;
  private static final Pattern STACK_PLACE =
      Pattern.compile("/game\\.\\w+\\.js:(\\d{1,7}):(\\d{1,7})");

  /** What the page is told. Any change counts as news, but only a new build reloads it. */
  private record Status(int news, String build, String error) {}

  private final Path root;
  private final Path sources;
  private final WarmCompiler compiler;
  private volatile Map<String, byte[]> files = Map.of();
  private volatile WarmCompiler.@Nullable Output output;
  private Status status = new Status(0, "", "");
  private String compiledFrom = "";

  private DevServer(Path root) {
    this.root = root;
    sources = root.resolve("src/main/java");
    compiler = new WarmCompiler(root.resolve("target"));
  }

  /** Serves the project in the working folder until stopped. */
  public static void main(String[] args) throws IOException, InterruptedException {
    DevServer dev = new DevServer(Path.of("").toAbsolutePath());
    System.out.println("Starting the compiler...");
    String seen = dev.stamp();
    dev.rebuild();
    dev.warmUp();
    new SiteServer(dev::answer, SiteServer.FIRST_PORT).announce();
    while (true) {
      Thread.sleep(LOOK_EVERY_MS);
      String now = dev.stamp();
      if (!now.equals(seen)) {
        seen = now;
        dev.rebuild();
      }
    }
  }

  /**
   * Polled rather than watched, since Java's watcher takes seconds on macOS and misses shared
   * folders.
   */
  private String stamp() {
    return stamp(sources)
        + stamp(root.resolve("assets"))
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

  /**
   * The JVM needs a few builds to reach its speed, and they should not be the author's first edits.
   */
  private void warmUp() throws IOException {
    for (int i = 0; i < 2 && output != null; i++) {
      compiledFrom = "";
      rebuild();
    }
  }

  private void rebuild() throws IOException {
    long start = System.nanoTime();
    try {
      Project project = Project.read(root);
      AssetFolder assets = AssetFolder.read(project.assets());
      String from = stamp(sources) + project.mainClass();
      WarmCompiler.Output built = output;
      if (built == null || !from.equals(compiledFrom)) {
        built =
            compiler.compile(
                project,
                Folders.filesIn(sources).stream()
                    .filter(file -> file.getFileName().toString().matches("[^.#].*\\.java"))
                    .toList());
        compiledFrom = from;
        output = built;
      }
      publish(
          new Site(
              project,
              assets,
              null,
              Site.utf8(
                  new String(built.script(), StandardCharsets.UTF_8)
                      + "\n//# sourceMappingURL=game.js.map\n")),
          "");
      System.out.printf(Locale.ROOT, "Built in %.1f s.%n", (System.nanoTime() - start) / 1e9);
    } catch (IOException | RuntimeException e) {
      String error = e instanceof BuildFailure ? String.valueOf(e.getMessage()) : e.toString();
      System.out.println(error);
      Project blank = new Project(root, "game", "", "Pekoe", "", "", "", false);
      publish(
          output != null && !files.isEmpty()
              ? null
              : new Site(
                  blank,
                  new AssetFolder(Map.of(), List.of()),
                  null,
                  Site.utf8("window.pekoeMain = () => {};")),
          error);
    }
  }

  private synchronized void publish(@Nullable Site site, String error) throws IOException {
    String build = status.build();
    if (site != null) {
      String page = site.page();
      build = Integer.toHexString(page.hashCode());
      Map<String, byte[]> next = new HashMap<>(site.files);
      next.put(
          "index.html", Site.utf8(page.replace("<html ", "<html data-build=\"" + build + "\" ")));
      files = next;
    }
    status = new Status(status.news() + 1, build, error);
    notifyAll();
  }

  private byte @Nullable [] answer(String path, String query) throws IOException {
    WarmCompiler.Output built = output;
    if (path.equals("dev/status.json")) {
      return new ObjectMapper().writeValueAsBytes(awaitNews(query));
    } else if (built != null && path.equals("dev/trace.txt")) {
      return Site.utf8(trace(built, query));
    } else if (built != null && path.equals("game.js.map")) {
      return Site.utf8(built.sourceMap());
    } else if (path.startsWith("src/") && path.endsWith(".java")) {
      return SiteServer.read(sources, path.substring("src/".length()));
    }
    return files.get(path);
  }

  private synchronized Status awaitNews(String seen) throws IOException {
    long deadline = System.currentTimeMillis() + LONGEST_WAIT_MS;
    try {
      while (seen.equals(Integer.toString(status.news()))
          && System.currentTimeMillis() < deadline) {
        wait(Math.max(1, deadline - System.currentTimeMillis()));
      }
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
    return status;
  }

  /** The Java lines of a browser's stack trace, without those of the class library. */
  private static String trace(WarmCompiler.Output built, String stack) {
    StringBuilder lines = new StringBuilder();
    for (Matcher place = STACK_PLACE.matcher(stack); place.find(); ) {
      SourceLocation found =
          built
              .lines()
              .getSourceLocation(
                  Integer.parseInt(place.group(1)) - 1, Integer.parseInt(place.group(2)) - 1);
      if (found != null
          && found.getFileName() != null
          && !found.getFileName().matches("(java|org/teavm)/.*")) {
        lines.append("\n  at ").append(found.getFileName()).append(':').append(found.getLine());
      }
    }
    return lines.toString();
  }
}
