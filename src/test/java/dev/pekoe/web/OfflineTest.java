package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.WindowType;

class OfflineTest extends BrowserTest {
  /** The headers of the hosts that the manual names. Portals use a frame, which keeps nothing. */
  enum Host {
    NO_CACHE("no-cache", "no-cache", "default-src 'self'; img-src 'self' data:"),
    GITHUB_PAGES("max-age=600", "max-age=600", ""),
    NGINX(
        "no-cache",
        "public, max-age=31536000, immutable",
        "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data:");

    private final String plain;
    private final String hashed;
    private final String policy;

    Host(String plain, String hashed, String policy) {
      this.plain = plain;
      this.hashed = hashed;
      this.policy = policy;
    }

    void configure(TestServer server) {
      server.cacheControl(path -> path.matches(".*\\.[0-9a-f]{10}\\.\\w+") ? hashed : plain);
      server.header("Vary", "Accept-Encoding");
      if (!policy.isEmpty()) {
        server.header("Content-Security-Policy", policy);
      }
    }
  }

  private static final String NEXT = "the-next";
  private static final String SHIP = "game=ship&paused";

  /** The keys of the assets that the open tab cannot read. */
  private static final String UNREADABLE =
      """
      Promise.all(Object.keys(pekoeSite.manifest.assets).map(key => pekoeSite.read(key).then(() => [], () => key)))
        .then(keys => keys.flat())\
      """;

  /** The arcade's next version, in which one of Encore's pictures has changed. */
  @TempDir static Path next;

  private static String first;
  private static String changedFile;

  @BeforeAll
  static void makeNextVersion() throws Exception {
    for (Path file : Folders.filesIn(Sites.arcade())) {
      Path copy = next.resolve(Sites.arcade().relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
    String text = Files.readString(next.resolve("index.html"));
    var manifest = new ObjectMapper().readTree(text.substring(text.indexOf("{\"assetScript")));
    first = manifest.get("version").asText();
    String old =
        manifest.get("assets").properties().stream()
            .filter(asset -> asset.getKey().matches("assets/encore/.*png"))
            .map(asset -> asset.getValue().get("file").asText())
            .findFirst()
            .orElseThrow();
    Path picture = Files.write(next.resolve(old), new byte[1], StandardOpenOption.APPEND);
    byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(picture));
    changedFile = "assets/changed." + HexFormat.of().formatHex(digest, 0, 5) + ".png";
    Files.move(picture, next.resolve(changedFile));
    for (Path file : List.of(next.resolve("index.html"), next.resolve("offline.js"))) {
      Files.writeString(
          file, Files.readString(file).replace(first, NEXT).replace(old, changedFile));
    }
  }

  @BeforeEach
  void allowServiceWorker() {
    server.allowServiceWorker();
  }

  @ParameterizedTest
  @EnumSource
  void theTabOfAFirstVisitPlaysAGameThatWasNeverOpenedWithTheHostGone(Host host) {
    host.configure(server);
    open("");
    awaitCopy(first);
    assertThat(page.devTools("Page.getInstallabilityErrors", Map.of()))
        .containsEntry("installabilityErrors", List.of());
    page.await(
        "document.querySelector('[rel=apple-touch-icon]').href.startsWith('data:image/png')");
    server.close();

    assertThat(page.eval(UNREADABLE)).isEqualTo(List.of());
    choose("Encore");
    page.await("pekoe.game === 'encore' && document.getElementById('loading').hidden");
    assertThat(page.text("#notices")).doesNotContain("download");
  }

  @ParameterizedTest
  @EnumSource
  void theFirstVisitAfterADeployKeepsTheNewVersion(Host host) {
    host.configure(server);
    open(SHIP);
    awaitCopy(first);
    server.deploy(next);
    open(SHIP + "&seed=1");
    awaitCopy(NEXT);
    String address = server.url(SHIP);
    server.close();

    assertThat(page.eval(UNREADABLE)).isEqualTo(List.of());
    // The browser's own cache may still hold the old page at this address.
    page.open(address);
    assertThat(version()).isEqualTo(NEXT);
  }

  @Test
  void aTabOfTheOldVersionKeepsItsFilesUntilItCloses() {
    open(SHIP);
    awaitCopy(first);
    String oldTab = page.driver().getWindowHandle();
    page.eval(
        "void navigator.serviceWorker.addEventListener('controllerchange', () => window.passed ="
            + " true)");
    server.deploy(next);
    String newTab = page.driver().switchTo().newWindow(WindowType.TAB).getWindowHandle();
    open(SHIP);
    String address = server.url("game=encore");
    page.driver().switchTo().window(oldTab);
    awaitTakeover("the new worker", "window.passed === true");
    server.close();

    assertThat(page.eval(UNREADABLE)).isEqualTo(List.of());
    page.driver().switchTo().window(newTab).close();
    page.driver().switchTo().window(oldTab);
    for (String backend : List.of("wasm", "js")) {
      page.open(address + "&backend=" + backend);
      page.await("pekoe.tick > 3");
      assertThat(page.text("#notices")).isEmpty();
      assertThat(version()).isEqualTo(NEXT);
    }
    Page.until(
        "the old copy to go", () -> page.number("caches.keys().then(all => all.length)") == 1);
  }

  @Test
  void aCopyThatFailedHoldsWhatCameAndGoesOnFromThere() {
    open(SHIP);
    awaitCopy(first);
    server.deploy(next);
    server.add(changedFile, "A host's page of apology");
    server.inject("console.info = text => window.said = text;");
    open(SHIP);
    page.await("window.said?.includes('cannot be kept')");
    assertThat(filesIn(NEXT)).as("all but that file and the page").isEqualTo(filesIn(first) - 2);

    server.mend();
    server.requests.clear();
    page.eval("dispatchEvent(new Event('online'))");
    awaitCopy(NEXT);
    assertThat(server.requests)
        .filteredOn(path -> path.contains("/assets/"))
        .containsOnly(TestServer.FOLDER + changedFile);
  }

  @Test
  void aSiteThatIsNoLongerOfflineRemovesItsWorkerAndItsCopyAlone(@TempDir Path plain)
      throws IOException {
    open(SHIP);
    awaitCopy(first);
    page.eval("caches.open('another site').then(() => true)");
    String text = Files.readString(Sites.arcade().resolve("index.html"));
    Files.writeString(plain.resolve("index.html"), text.replace("\"offline\":", "\"unused\":"));
    server.deploy(plain);
    open(SHIP);
    Page.until("the copy to go", () -> page.eval("caches.keys()").equals(List.of("another site")));
    assertThat(page.eval("navigator.serviceWorker.getRegistrations()")).isEqualTo(List.of());
  }

  /** Waits until a version is copied whole, and its worker serves this tab. */
  private static void awaitCopy(String version) {
    String kept =
        """
        navigator.serviceWorker.ready.then(site => !site.installing && !site.waiting
          && navigator.serviceWorker.controller?.state === 'activated'
          && caches.match('index.html', {cacheName: `pekoe ${site.scope} %s`}).then(Boolean))\
        """
            .formatted(version);
    awaitTakeover("the copy of " + version, kept);
  }

  /**
   * Chromium may give the old worker half a minute to fall idle, unless it is stopped. A stop that
   * meets the new worker as it takes over cuts the tab off from it, so only a long wait gets one.
   */
  private static void awaitTakeover(String what, String condition) {
    page.devTools("ServiceWorker.enable", Map.of());
    String stuck =
        """
        navigator.serviceWorker.ready.then(async site => {
          const worker = site.waiting;
          if (worker) await new Promise(done => (worker.onstatechange = done, setTimeout(done, 3000)));
          return !!worker && worker.state === 'installed';
        })\
        """;
    Page.until(
        what,
        () -> {
          if (page.eval(stuck).equals(true)) {
            page.devTools("ServiceWorker.stopAllWorkers", Map.of());
          }
          return page.eval(condition).equals(true);
        });
  }

  private static double filesIn(String version) {
    return page.number(
        "caches.open(`pekoe ${new URL('.', location)} %s`).then(cache => cache.keys()).then(keys => keys.length)"
            .formatted(version));
  }

  private static String version() {
    return (String) page.eval("pekoeSite.manifest.version");
  }
}
