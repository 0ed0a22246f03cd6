package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;

/** One Chromium for a test class, and fresh servers for each test. */
@Tag("browser")
abstract class BrowserTest {
  static Page page;
  TestServer server;

  @BeforeAll
  static void openBrowser() throws IOException {
    page = Browsers.CHROMIUM.open();
  }

  @AfterAll
  static void closeBrowser() {
    page.close();
  }

  @BeforeEach
  void serveArcade() throws IOException {
    serve(Sites.arcade());
  }

  @AfterEach
  void cleanUp() {
    page.driver().resetInputState();
    page.eval(
        "(() => { Storage.prototype.setItem = () => {}; try { localStorage.clear();"
            + " sessionStorage.clear(); } catch {} })()");
    page.visit("about:blank");
    page.console();
    page.resize(1366, 768, 1);
    server.close();
  }

  void serve(Path site) throws IOException {
    if (server != null) {
      server.close();
    }
    server = new TestServer(site);
    server.inject(resource("spy.js"));
  }

  static String resource(String name) throws IOException {
    return Files.readString(Path.of("src/test/resources", name));
  }

  void open(String query) {
    page.open(server.url(query));
  }

  static void step(int ticks) {
    page.eval("pekoe.step(" + ticks + ")");
  }

  static void stepUntil(String condition) {
    page.eval("Array.from({length: 100}).some(() => (pekoe.step(6), " + condition + "))");
    assertThat(page.eval("Boolean(" + condition + ")")).as(condition).isEqualTo(true);
  }

  static void assertFocusIsOn(String text) {
    assertThat(
            (String)
                page.eval("document.activeElement.ariaLabel ?? document.activeElement.textContent"))
        .startsWith(text);
  }

  /** Presses a button by its accessible name. */
  static void choose(String label) {
    page.find("[aria-label^='" + label + "']").click();
    // A game that was chosen is not drawn until its pictures have come.
    page.await("document.querySelector('#loading').hidden");
  }
}
