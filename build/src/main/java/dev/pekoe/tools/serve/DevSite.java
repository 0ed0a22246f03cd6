package dev.pekoe.tools.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.tools.compiler.WarmCompiler;
import dev.pekoe.tools.site.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the development server answers: the last good build, its sources, and news of the next. */
public final class DevSite implements LoopbackServer.Content {
  private static final int LONGEST_WAIT_MS = 20_000;

  /** What the page is told. Any change counts as news, but only a new build reloads it. */
  private record Status(int news, String build, String error) {}

  private volatile List<Path> sourceRoots = List.of();
  private volatile Map<String, byte[]> files = Map.of();
  private volatile WarmCompiler.@Nullable Output output;
  private Status status = new Status(0, "", "");

  /** It has no files until a build is published. */
  public DevSite() {}

  @Override
  public byte @Nullable [] get(String path, String query) throws IOException {
    WarmCompiler.Output built = output;
    if (path.equals("dev/status.json")) {
      return new ObjectMapper().writeValueAsBytes(awaitNews(query));
    } else if (built != null && path.equals("dev/trace.txt")) {
      return StackTraces.inJava(query, built.lines(), sourceRoots).getBytes(UTF_8);
    } else if (built != null && path.equals("game.js.map")) {
      return built.sourceMap().getBytes(UTF_8);
    } else if (path.startsWith("src/") && path.endsWith(".java")) {
      for (Path root : sourceRoots) {
        byte[] source = new FolderContent(root).get(path.substring("src/".length()), query);
        if (source != null) {
          return source;
        }
      }
    }
    return files.get(path);
  }

  void showSources(List<Path> roots) {
    sourceRoots = roots;
  }

  boolean hasPage() {
    return !files.isEmpty();
  }

  /** A site with no code is only there to show an error. */
  synchronized void publish(Site site, WarmCompiler.@Nullable Output code, String error)
      throws IOException {
    Map<String, byte[]> next = site.files();
    String page = new String(Objects.requireNonNull(next.get(Site.PAGE)), UTF_8);
    String build = Integer.toHexString(page.hashCode());
    next.put(
        Site.PAGE,
        page.replaceFirst("(?i)<html\\b", "$0 data-build=\"" + build + "\"").getBytes(UTF_8));
    files = next;
    output = code;
    tell(build, error);
  }

  /** Shows an error over the build that is running. */
  synchronized void report(String error) {
    tell(status.build(), error);
  }

  private synchronized void tell(String build, String error) {
    status = new Status(status.news() + 1, build, error);
    notifyAll();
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
}
