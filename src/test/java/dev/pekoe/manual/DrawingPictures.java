package dev.pekoe.manual;

import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.site.Packager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/**
 * Makes the pictures of docs/manual/drawing.md, each by running the example above it for a second.
 */
final class DrawingPictures {
  private static final Path PAGE = Path.of("docs/manual/drawing.md");
  private static final Path WORK = Path.of("target/drawing-pictures");
  private static final Pattern PICTURE =
      Pattern.compile("\\((\\.\\./images/drawing-\\w+\\.webp)\\)");
  private static final List<Path> ASSETS =
      List.of(
          Path.of("assets/player_ship.png"),
          Path.of("assets/display.woff2"),
          Path.of("docs/images/panel.svg"),
          Path.of("maven-plugin/src/main/templates/platformer/assets/crate.png"));

  private static final String LAUNCHER =
      """
      package manual;
      public class Main {
        public static void main(String[] args) {
          dev.pekoe.app.Game[] games = {%s};
          dev.pekoe.web.Launcher.launch("manual", java.util.List.of(games[chosen()]));
        }
        @org.teavm.jso.JSBody(script = "return +new URLSearchParams(location.search).get('seed');")
        static native int chosen();
      }
      """;

  private DrawingPictures() {}

  public static void main(String[] args) throws IOException {
    List<String> files =
        PICTURE.matcher(Files.readString(PAGE)).results().map(found -> found.group(1)).toList();
    try (TestServer server = new TestServer(buildSite());
        Page page = Browsers.CHROMIUM.open()) {
      page.resize(1280, 600, 1);
      for (int i = 0; i < files.size(); i++) {
        // The page's first example is the empty game, which has no picture.
        page.open(server.url("game=sketch&paused&seed=" + (i + 1)));
        String url =
            (String)
                page.eval(
                    "(pekoe.step(60), document.querySelector('#stage"
                        + " canvas').toDataURL('image/webp', 0.75))");
        Files.write(
            PAGE.resolveSibling(files.get(i)),
            Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1)));
        page.console().forEach(System.err::println);
      }
    }
  }

  private static Path buildSite() throws IOException {
    Folders.empty(WORK);
    Path classes = Files.createDirectories(WORK.resolve("classes"));
    Path assets = Files.createDirectories(WORK.resolve("assets"));
    for (Path asset : ASSETS) {
      Files.copy(asset, assets.resolve(asset.getFileName()));
    }
    Examples examples = new Examples(List.of(PAGE));
    String games =
        examples.games.values().stream()
            .map(game -> "new " + game.replace('$', '.') + "()")
            .collect(Collectors.joining(", "));
    List<Source> sources = new ArrayList<>(examples.sources);
    sources.add(new Source("manual.Main").frame(Block.in(PAGE).get(0), LAUNCHER.formatted(games)));
    List<String> options = List.of("-proc:none", "-d", classes.toString());
    if (!ToolProvider.getSystemJavaCompiler()
        .getTask(null, null, null, options, null, sources)
        .call()) {
      throw new IllegalStateException("The examples of " + PAGE + " do not compile");
    }
    List<Path> classPath = new ArrayList<>(Sites.CLASS_PATH);
    classPath.add(classes);
    Path site = WORK.resolve("site");
    Packager.build(
        new Project(WORK, "manual", "manual.Main", "Manual", "", "", "", false), classPath, site);
    return site;
  }
}
