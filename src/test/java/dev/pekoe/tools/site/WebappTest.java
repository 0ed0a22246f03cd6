package dev.pekoe.tools.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.project.Delivery;
import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A project's own {@code src/main/webapp}. */
class WebappTest {
  @TempDir Path root;

  private Project project() {
    return new Project(
        root, "own", "Main", "Own", "", "", "", false, true, new Delivery(false, false, true));
  }

  private void write(String name, String text) throws IOException {
    Path file = project().webapp().resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private Site site() throws IOException {
    return new Site(project(), AssetFolder.EMPTY, new byte[1], new byte[1]);
  }

  private static String nameOf(Map<String, byte[]> files, String pattern) {
    return files.keySet().stream().filter(name -> name.matches(pattern)).findFirst().orElseThrow();
  }

  private static String text(Map<String, byte[]> files, String pattern) {
    return new String(files.get(nameOf(files, pattern)), UTF_8);
  }

  @Test
  void aLinkToAFileThatIsNotThereIsAWarning() throws IOException {
    write(
        "body.html",
        "<img src=logo.png><img src='lgoo.png'><img src=https://example.org/a.png><img"
            + " src=\"data:,\">");
    write("extra.css", "p { background: url(look/gone.png); filter: url(#glow) }");
    write("logo.png", "logo");
    assertThat(site().warnings())
        .containsExactly(
            "the page links to lgoo.png, but there is no src/main/webapp/lgoo.png",
            "the page links to look/gone.png, but there is no src/main/webapp/look/gone.png");
  }

  @Test
  void whatTheAdditionsLinkToIsCachedKeptOfflineAndInTheSingleFile() throws IOException {
    write("head.html", "<link rel='stylesheet' href='look/a.css'>");
    write(
        "body.html",
        "<a href=\"about.html\"><img src=\"./Our logo.svg?v=1#top\"></a><img"
            + " src=//example.org/b.png>");
    write("extra.css", "p { background: url(look/dot.png) }");
    write("look/a.css", "@import 'a.css'; b { background: url( \"dot.png\" ) }");
    write("look/dot.png", "dot");
    write("Our logo.svg", "<svg/>");
    write("about.html", "About");
    write("CNAME", "example.org");
    Site site = site();
    Map<String, byte[]> files = site.files();
    String dot = nameOf(files, "look/dot\\.\\w{10}\\.png");
    String sheet = nameOf(files, "look/a\\.\\w{10}\\.css");
    String logo = nameOf(files, "our-logo\\.\\w{10}\\.svg");

    assertThat(files)
        .containsKeys("CNAME", "about.html", "look/dot.png")
        .doesNotContainKeys("head.html", "extra.css");
    assertThat(text(files, "index.html"))
        .containsSubsequence(
            "href='" + sheet,
            "</head>",
            "href=\"about.html\"",
            "./" + logo + "#top",
            "src=//example.org/b.png>",
            "</body>");
    assertThat(text(files, "style.*")).contains("#stage").endsWith("url(" + dot + ") }");
    assertThat(text(files, sheet)).contains("\"" + dot.substring("look/".length()));
    assertThat(text(files, "offline.js")).contains(dot, sheet, logo);
    assertThat(site.singleFile())
        .contains(
            "url(data:image/png;base64,"
                + Base64.getEncoder().encodeToString("dot".getBytes(UTF_8)))
        .doesNotContain("look/", "logo.");
  }

  @Test
  void aFileOfTheSameNameReplacesTheEngines() throws IOException {
    write("index.html", "<HTML><head></head><body><h1>Ours</h1><div id=app></div></body></HTML>");
    write("style.css", "/* it's gone */ a::after { content: 'b ; /* c */' ; }");
    Map<String, byte[]> files = site().files();
    assertThat(text(files, "index.html"))
        .containsSubsequence(
            "<title>Own</title>",
            "id=\"manifest\"",
            "loader.",
            "</head>",
            "Ours",
            "id=\"loading\"",
            "</body>");
    assertThat(text(files, "style.*"))
        .contains("a::after{content: 'b ; /* c */';}")
        .doesNotContain("gone", ".card{");
    assertThat(files).doesNotContainKey("style.css");
  }

  @ParameterizedTest
  @CsvSource({
    "<html><head></head><body></body>, <div id=\"app\"></div>",
    "<html><head></head><div id=app></div>, </body>",
    "<html><!-- head --></head><div id=app></div></body>, <!-- /head -->"
  })
  void aPageThatLacksAPartIsRefusedByThatPart(String page, String part) throws IOException {
    write("index.html", page);
    assertThatThrownBy(this::site).hasMessage("src/main/webapp/index.html needs " + part);
  }

  @Test
  void aFileThatIsDeletedLeavesTheSite() throws IOException {
    BuildRequest request = new BuildRequest(project(), List.of(), root.resolve("target"));
    write("old/page.html", "Old");
    Path site = Packager.release(request, new Packager.Build(site(), List.of(), List.of())).site();
    assertThat(site.resolve("old/page.html")).hasContent("Old");
    Files.delete(project().webapp().resolve("old/page.html"));
    Files.createDirectory(site.resolve(".git"));
    Packager.release(request, new Packager.Build(site(), List.of(), List.of()));
    assertThat(site.resolve("old")).doesNotExist();
    assertThat(site.resolve(".git")).exists();
  }
}
