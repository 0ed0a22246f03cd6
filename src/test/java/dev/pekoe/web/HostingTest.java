package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class HostingTest extends BrowserTest {
  @TempDir Path folder;

  private static void assertPlays(String backend) {
    page.await("window.pekoe");
    page.find(".first").click();
    page.hold(Keys.ARROW_UP);
    page.await("pekoe.entities().find(e => e.Player).Position.y < 500");
    page.release(Keys.ARROW_UP);
    assertThat(page.eval("pekoe.backend")).isEqualTo(backend);
    assertThat(page.console()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void theSingleFileMakesNoRequest(String backend) throws IOException {
    server.add("one.html", Files.readString(Path.of("target/pekoe-arcade.html")));
    page.visit(server.url("backend=" + backend).replace("index.html", "one.html"));
    assertPlays(backend);
    assertThat(server.requests).containsExactly(TestServer.FOLDER + "one.html");
    page.visit(
        Files.copy(Path.of("target/pekoe-arcade.html"), folder.resolve("alone.html")).toUri()
            + "?backend="
            + backend);
    assertPlays(backend);
  }

  @Test
  void theZipIsTheSiteWithItsPageAtTheTop() throws IOException {
    try (ZipFile zip = new ZipFile("target/pekoe-arcade.zip")) {
      assertThat(zip.size()).isEqualTo(Folders.filesIn(Sites.arcade()).size());
      for (ZipEntry entry : Collections.list(zip.entries())) {
        assertThat(Sites.arcade().resolve(entry.getName()))
            .hasBinaryContent(zip.getInputStream(entry).readAllBytes());
      }
    }
    assertThat(Sites.arcade().resolve("index.html"))
        .content()
        .contains("og:title", "og:image", "<noscript>", "rel=\"icon\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "allow='autoplay; clipboard-write; fullscreen; gamepad'",
        "sandbox='allow-scripts allow-same-origin' allow=\"gamepad 'none'\"",
        "sandbox='allow-scripts'"
      })
  void itPlaysInAnotherSitesFrameAndNeverScrollsThatSite(String attributes) throws IOException {
    try (TestServer portal = new TestServer(folder)) {
      portal.add(
          "portal.html",
          "<link rel=icon href=data:,><body style='height: 5000px'><iframe width=960 height=600 "
              + attributes
              + " src='"
              + server.url("").replace("localhost", "127.0.0.1")
              + "'></iframe>");
      page.visit(portal.url("").replace("index.html", "portal.html"));
      Object entries = page.eval("history.length");
      page.driver().switchTo().frame(0);
      assertPlays("wasm");
      page.press(Keys.ARROW_DOWN, Keys.SPACE, "m");
      page.awaitFrames(5);
      page.driver().switchTo().defaultContent();
      assertThat(page.eval("[scrollY, history.length]")).isEqualTo(List.of(0L, entries));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "wasm | default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data:",
        "js | default-src 'self'; img-src 'self' data:"
      })
  void eachBuildRunsCleanlyUnderThePolicyThatTheManualGives(String backend, String policy) {
    assertThat(Path.of("docs/manual/hosting.md")).content().contains(policy);
    server.header("Content-Security-Policy", policy);
    open("backend=" + backend);
    assertPlays(backend);
  }

  @Test
  void aNewVersionStartsWhileTheOldFilesAreCached() throws IOException {
    server.header("Cache-Control", "max-age=31536000, immutable");
    open("");
    server.deploy(Sites.probe());
    open("game=tally");
    assertThat(page.eval("[pekoe.game, pekoe.backend]")).isEqualTo(List.of("tally", "wasm"));
    for (Path file : Folders.filesIn(Sites.probe())) {
      Path namesake = Sites.arcade().resolve(Sites.probe().relativize(file));
      if (Files.exists(namesake) && !file.endsWith("index.html")) {
        assertThat(file).hasSameBinaryContentAs(namesake);
      }
    }
  }
}
