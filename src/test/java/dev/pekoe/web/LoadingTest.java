package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class LoadingTest extends BrowserTest {
  /** Holds the timers that give up on a file, which a slow machine would reach. */
  private static final String PATIENT =
      "const later = setTimeout; window.timers = []; window.setTimeout = (task, ms) => ms === 8000"
          + " ? timers.push(task) : later(task, ms);";

  @ParameterizedTest
  @CsvSource({"'', wasm, .*/game\\.\\w+\\.js", "backend=js, js, .*wasm.*"})
  void aVisitorDownloadsOnlyTheBuildThatRunsAndNothingOutsideTheSite(
      String query, String backend, String unwanted) {
    open(query);
    assertThat(page.eval("pekoe.backend")).isEqualTo(backend);
    assertThat(server.requests)
        .allMatch(path -> path.startsWith(TestServer.FOLDER))
        .noneMatch(path -> path.matches(unwanted + "|.*game-wasm.*"));
    assertThat(server.requests)
        .filteredOn(path -> !path.matches(".*(index.html|injected.js)"))
        .allMatch(path -> path.matches(".*\\.[0-9a-f]{10}\\.\\w+"));
    assertThat(page.console()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"corrupt", "cut", "missing", "no runtime", "no WebAssembly", "strict policy"})
  void anyFailureOfWasmFallsBackToJavaScript(String failure) {
    switch (failure) {
      case "corrupt" -> server.corrupt(".wasm");
      case "cut" -> server.cut(".wasm");
      case "missing" -> server.lose(".wasm");
      case "no runtime" -> server.lose("wasm-runtime");
      case "no WebAssembly" -> server.inject("delete window.WebAssembly;");
      default -> server.header("Content-Security-Policy", "default-src 'self'");
    }
    open("game=ship");
    page.await("pekoe.tick > 3");
    assertThat(page.eval("pekoe.backend")).isEqualTo("js");
  }

  @Test
  void whenNeitherBuildLoadsThePageSaysSoAndOffersARetry() {
    server.lose("game.");
    page.visit(server.url(""));
    page.await("document.querySelector('#status').textContent.includes('could not start')");
    assertThat(page.text("#cause")).contains("game.", "did not load");
    page.screenshot("failed");
    server.mend();
    page.press(Keys.ENTER);
    page.await("window.pekoe");
  }

  @Test
  void theUnbuiltPageSaysHowToBuild() {
    page.visit(Path.of("src/main/webapp/index.html").toUri().toString());
    assertThat(page.find("body").getText()).contains("scripts/play");
    assertThat(page.console()).isEmpty();
    page.screenshot("unbuilt");
  }

  @Test
  void aProgressBarShowsUntilTheAssetsAreReady() {
    server.inject(PATIENT);
    server.inject(
        "const decode = createImageBitmap, gate = new Promise(open => window.openGate = open); let"
            + " count = 0; window.createImageBitmap = blob => (count++ < 6 ? Promise.resolve() :"
            + " gate).then(() => decode(blob));");
    page.visit(server.url(""));
    page.await("document.querySelector('#progress').position > 0.3");
    assertThat(page.find("#progress").isDisplayed()).isTrue();
    page.screenshot("loading");
    page.eval("openGate()");
    page.await("window.pekoe");
    assertThat(page.find("#progress").isDisplayed()).isFalse();
  }

  @Test
  void aBrokenImageIsAPlaceholderAndIsNamedOnce() {
    server.corrupt("player_ship");
    open("game=ship&paused");
    page.awaitFrames(5);
    assertThat(page.pixel(0.5, 0.5)).isEqualTo("#ff00ff");
    assertThat(page.console()).singleElement().asString().contains("assets/player_ship.png");
  }

  @Test
  void aBadAddressIsNamedAsTextAndTheMenuStillWorks() {
    open("game=balls&n=%3Cb%3E9");
    assertThat(page.text(".problem")).contains("200,000", "\"<b>9\"");
    page.screenshot("bad-address");
    page.press(Keys.ENTER);
    assertThat(page.eval("pekoe.game")).isEqualTo("shardstorm");
  }

  @Test
  void aCutAssetIsNamedOnThePageAndCanBeRetried() {
    server.cut("player_ship");
    open("game=ship&paused");
    assertThat(page.text("#notices")).contains("Could not download assets/player_ship.png");
    page.screenshot("retry");
    server.mend();
    page.clickButton("Retry");
    Page.until("the ship to be drawn", () -> !page.pixel(0.5, 0.5).equals("#ff00ff"));
    assertThat(page.text("#notices")).isEmpty();
  }

  @Test
  void theMenuWorksBeforeAnySoundIsAskedFor() {
    server.inject(
        "const real = fetch; window.early = []; window.fetch = url => (window.pekoe ||"
            + " early.push(url), real(url));");
    open("");
    assertThat((List<?>) page.eval("early"))
        .isNotEmpty()
        .noneMatch(url -> url.toString().matches(".*\\.(wav|flac)"));
  }

  @Test
  void theMenuDoesNotWaitForTheGameBehindItButThatGameDoes() {
    holdBack("/belt.");
    page.visit(server.url(""));
    page.await("window.pekoe && document.querySelector('canvas.unready')");
    page.screenshot("menu-early");
    page.press(Keys.ENTER);
    page.await("document.querySelector('#progress').position > 0");
    Page.until("the bar", () -> page.find("#progress").isDisplayed());
    assertThat(page.eval("[pekoe.game, pekoe.tick]")).isEqualTo(List.of("shardstorm", 0L));
    assertThat(server.requests).noneMatch(path -> path.endsWith(".flac"));
    page.eval("openGate()");
    page.await("pekoe.tick > 3 && !document.querySelector('canvas.unready')");
    Page.until("its sounds", () -> server.requests.toString().contains("/roar."));
  }

  @Test
  void aFileIsGivenUpOnlyOnceNothingElseIsComing() {
    holdBack("/player_ship.");
    server.inject("window.clock = 0; performance.now = () => clock;");
    page.visit(server.url("game=ship&paused"));
    page.await("timers.length > 0");
    page.eval("timers.splice(0).forEach(task => task())");
    assertThat(page.eval("!!window.pekoe")).isEqualTo(false);
    page.eval("(clock = 8000, timers.splice(0).forEach(task => task()))");
    page.await("window.pekoe");
    assertThat(page.console()).anyMatch(line -> line.contains("player_ship.png: it is not ready"));
  }

  @Test
  void aLinkToOneGameFetchesNoOthersFiles() {
    open("game=pong&paused");
    assertThat(server.requests)
        .anyMatch(path -> path.contains("/space."))
        .noneMatch(path -> path.matches(".*/(belt|roar|backstage)\\..*"));
  }

  @Test
  void shardstormDownloadsUnder300KilobytesOfSound() {
    open("game=shardstorm&paused");
    assertThat(
            server.requests.stream()
                .filter(path -> path.matches(".*\\.(wav|flac)"))
                .map(path -> Sites.arcade().resolve(path.substring(TestServer.FOLDER.length())))
                .mapToLong(file -> file.toFile().length())
                .sum())
        .isBetween(100_000L, 300_000L);
  }

  @Test
  void aGameWaitsBehindTheBarForItsOwnFilesWhichCanBeRetried() {
    holdBack("/hero.");
    server.cut("/backstage.");
    open("");
    page.find("[aria-label^='Encore']").click();
    page.await("document.querySelector('#progress').position > 0");
    Page.until("the bar", () -> page.find("#progress").isDisplayed());
    page.screenshot("loading-game");
    assertThat(page.eval("[pekoe.game, pekoe.tick]")).isEqualTo(List.of("encore", 0L));
    page.eval("openGate()");
    page.await("pekoe.tick > 3");
    assertThat(page.find("#progress").isDisplayed()).isFalse();
    assertThat(page.text("#notices"))
        .contains("Could not download assets/encore/tiles/backstage.png");
    server.mend();
    server.requests.clear();
    page.clickButton("Retry");
    Page.until("the second try", () -> server.requests.toString().contains("/backstage."));
    assertThat(page.console()).allMatch(line -> line.contains("backstage"));
  }

  /** The file comes only once the page calls {@code openGate()}. */
  private void holdBack(String file) {
    server.inject(PATIENT);
    server.inject(
        "const real = fetch, gate = new Promise(open => window.openGate = open); window.fetch ="
            + " url => url.includes('"
            + file
            + "') ? gate.then(() => real(url)) : real(url);");
  }
}
