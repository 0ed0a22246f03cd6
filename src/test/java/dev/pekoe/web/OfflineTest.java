package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OfflineTest extends BrowserTest {
  /** Has the browser look for a new worker, and gives the state in which that comes to rest. */
  private static final String UPDATE =
      """
      navigator.serviceWorker.ready.then(async site => {
        await site.update();
        const worker = site.installing ?? site.waiting;
        while (worker?.state === 'installing') await new Promise(next => worker.onstatechange = next);
        return worker?.state ?? 'redundant';
      })\
      """;

  @Test
  void aVisitedSiteCanBeInstalledAndPlaysAGameThatWasNeverOpenedWithTheHostGone() {
    visitUntilKept();
    assertThat(page.devTools("Page.getInstallabilityErrors", Map.of()))
        .containsEntry("installabilityErrors", List.of());
    String address = server.url("game=encore");
    server.close();
    for (String backend : List.of("wasm", "js")) {
      page.open(address + "&backend=" + backend);
      page.await("pekoe.tick > 3");
      assertThat(page.text("#notices")).isEmpty();
    }
  }

  @Test
  void aNewVersionShowsAtOnceButIsKeptOnlyWhenWhole(@TempDir Path next) throws IOException {
    visitUntilKept();
    String old = version();
    for (Path file : Folders.filesIn(Sites.arcade())) {
      Path copy = next.resolve(Sites.arcade().relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
    for (Path file : List.of(next.resolve("index.html"), next.resolve("offline.js"))) {
      Files.writeString(file, Files.readString(file).replace(old, "the-next"));
    }
    server.deploy(next);
    server.add("index.html", "A host's page of apology");
    assertThat(page.eval(UPDATE)).isEqualTo("redundant");
    assertThat((List<?>) page.eval("caches.keys()")).singleElement().asString().endsWith(old);

    server.mend();
    open("game=ship&paused");
    assertThat(version()).isEqualTo("the-next");
    assertThat(page.eval(UPDATE)).isEqualTo("installed");
    assertThat((List<?>) page.eval("caches.keys()")).as("while a tab may need the old").hasSize(2);

    String address = server.url("game=ship&paused");
    server.close();
    page.devTools("ServiceWorker.enable", Map.of());
    Page.until(
        "the new version to take over",
        () -> {
          page.visit("about:blank");
          // Chromium would wait half a minute for the old worker to fall idle.
          page.devTools("ServiceWorker.stopAllWorkers", Map.of());
          page.open(address);
          return version().equals("the-next");
        });
    assertThat((List<?>) page.eval("caches.keys()"))
        .singleElement()
        .asString()
        .endsWith("the-next");
  }

  private void visitUntilKept() {
    server.allowServiceWorker();
    open("game=ship&paused");
    page.eval("navigator.serviceWorker.ready.then(() => true)");
    open("game=ship&paused");
    page.await("navigator.serviceWorker.controller");
  }

  private static String version() {
    return (String) page.eval("pekoeSite.manifest.version");
  }
}
