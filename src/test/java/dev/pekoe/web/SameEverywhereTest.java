package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.shell.backup.EvictionWarning;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.arcade.elevenses.ElevensesGame;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.replay.Verdict;
import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.JdkProbe;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.SoundProbe;
import dev.pekoe.testing.TestServer;
import dev.pekoe.testing.TortureGame;
import dev.pekoe.tools.check.Divergence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;

/** Seven runtimes: the JVM, and both builds in each of three browsers. */
@Tag("browser")
class SameEverywhereTest {
  private static final int TICKS = 10_000;

  /** Chromium's long runs try the builds. The other browsers add only their own arithmetic. */
  private static final int TICKS_ELSEWHERE =
      System.getProperty("soak.seeds") == null ? 2000 : TICKS;

  private static final int STRIDE = 500;
  private static final int SEED = 20_261_226;

  /** ShardstormTest checks that this run has a rewind, a boss and the largest swarm in it. */
  private static final Map<String, Integer> STORMIEST = Map.of("wave", 14, "charge", 180);

  /** The gold runs are the shortest, so this gets from the first lift to the last turret. */
  private static final Map<String, Integer> LATER_ROOMS = Map.of("room", 10, "solution", 3);

  /** The bot stays 400 ticks in a scene, so the short runs too reach the town. */
  private static final Map<String, Integer> FROM_THE_TUMBLER = Map.of("scene", 2);

  private static final Map<String, Map<String, Integer>> OPTIONS =
      Map.of(
          "shardstorm",
          STORMIEST,
          "encore",
          LATER_ROOMS,
          "balls",
          Map.of("n", 60),
          "toybox",
          FROM_THE_TUMBLER);

  /** By game and number of ticks, the hash after each stride. Six runtimes are held to each. */
  private static final Map<String, List<String>> ON_JVM = new HashMap<>();

  private static JdkProbe jdk;

  @BeforeAll
  static void buildTheJdkProbe() throws IOException {
    jdk = new JdkProbe();
  }

  @ParameterizedTest
  @EnumSource
  void everyGameAndEveryProvenCallGivesTheJvmsResults(Browsers browser) throws IOException {
    browser
        .missing()
        .ifPresent(
            missing -> {
              assertThat(System.getenv("CI")).as("CI needs " + missing).isNullOrEmpty();
              Assumptions.abort("Skipped, since this machine lacks " + missing);
            });
    int ticks = browser == Browsers.CHROMIUM ? TICKS : TICKS_ELSEWHERE;
    inNewBrowser(browser, page -> compareAll(page, ticks));
    // After the long runs, WebKitGTK 2.50 has hung in decodeAudioData.
    inNewBrowser(browser, SoundProbe::assertAgreesIn);
  }

  private interface Check {
    void runIn(Page page) throws IOException;
  }

  /** WebKitGTK gets a second try if it stops answering. A wrong result is never retried. */
  private static void inNewBrowser(Browsers browser, Check check) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try (Page page = browser.open()) {
        check.runIn(page);
        return;
      } catch (WebDriverException e) {
        if (browser != Browsers.WEBKIT || attempt == 2) {
          throw e;
        }
        System.out.println("WebKit is started once more, after: " + e.getRawMessage());
      }
    }
  }

  private static void compareAll(Page page, int ticks) throws IOException {
    try (TestServer arcade = new TestServer(Sites.arcade());
        TestServer probe = new TestServer(Sites.probe())) {
      for (String backend : List.of("wasm", "js")) {
        for (Game game : Arcade.games()) {
          if (game instanceof ElevensesGame) {
            // One of the shortest. EveryTrackEverywhereTest drives them all, in the soak.
            finishTrack(page, arcade, backend, 12);
            continue;
          }
          compare(
              page, arcade, backend, game, OPTIONS.getOrDefault(game.info().id(), Map.of()), ticks);
          if (game.info().id().equals("pong")) {
            swapReplays(page, game);
          }
        }

        compare(page, probe, backend, new TortureGame(), Map.of(), ticks);
        DrawingPixelsTest.assertDrawsRight(page, probe, backend);
        ViewPixelsTest.assertDrawsRight(page, probe, backend);
      }
      playBriefly(page, arcade);
      jdk.assertAgreesIn(page);
    }
  }

  static void finishTrack(Page page, TestServer arcade, String backend, int track) {
    compare(page, arcade, backend, new ElevensesGame(), Map.of("track", track), 3500);
    assertThat(page.eval("pekoe.phase")).as("track %d", track).isEqualTo("over");
  }

  /** The JVM verifies the page's run, and the page plays a replay that the JVM made. */
  private static void swapReplays(Page page, Game game) throws IOException {
    Verdict theirs =
        Replay.read((String) page.eval("pekoe.replay()")).verify(game, ReplayPolicy.ANY_RUN);
    assertThat(theirs.problem()).as("A replay from %s", page.browserName()).isEmpty();
    assertThat(theirs.hash()).isEqualTo(page.eval("pekoe.hash()"));

    String golden =
        Files.readString(Path.of("src/test/resources/replays", game.info().id() + ".pekoe")).trim();
    page.eval("pekoe.watch('" + golden + "')");
    Replay ours = Replay.read(golden);
    assertThat(page.eval("(pekoe.seek(" + ours.ticks() + "), pekoe.hash())"))
        .as("The JVM's replay in %s", page.browserName())
        .isEqualTo(ours.verify(game, ReplayPolicy.ANY_RUN).hash());
    page.await(
        "(window.nextFrame?.(performance.now()), document.querySelector('#viewer"
            + " [data-verified=true]'))");
  }

  private static void playBriefly(Page page, TestServer arcade) {
    page.open(arcade.url("seed=1"));
    page.press(Keys.ENTER);
    page.await("pekoe.phase === 'playing' && pekoe.game === 'shardstorm'");
    page.hold(Keys.ARROW_UP);
    page.await("pekoe.entities().find(e => e.Player).Position.y < 450");
    page.release(Keys.ARROW_UP);
    page.await("pekoe.entities().some(e => e.Rock)");
    page.press(Keys.ESCAPE);
    page.await("pekoe.phase === 'paused'");
    assertThat(page.eval("pekoe.backend")).isEqualTo("wasm");
    // WebKit rightly warns if this run has lasted long enough to be saved.
    assertThat(page.eval("document.querySelector('#notices').textContent"))
        .isIn("", EvictionWarning.TEXT + "ExportDismiss");
    page.eval("document.querySelector('.screen').hidden = true");
    page.screenshot("in-" + page.browserName().split(" ", -1)[0]);
  }

  private static void compare(
      Page page,
      TestServer server,
      String backend,
      Game game,
      Map<String, Integer> options,
      int ticks) {
    StringBuilder query =
        new StringBuilder(
            "paused&autoplay&seed=" + SEED + "&game=" + game.info().id() + "&backend=" + backend);
    options.forEach((name, value) -> query.append('&').append(name).append('=').append(value));
    Supplier<Divergence.Run> onJvm =
        () -> Divergence.Run.of(new Session(game, SEED, options).autoplay());
    Supplier<Divergence.Run> inBrowser =
        () -> {
          page.open(server.url(query.toString()));
          assertThat(page.eval("pekoe.backend")).isEqualTo(backend);
          // Drawing a held game 60 times a second, without a GPU, would take most of the time.
          page.eval("void (window.requestAnimationFrame = frame => window.nextFrame = frame)");
          return runIn(page);
        };
    List<String> expected =
        ON_JVM.computeIfAbsent(
            game.info().id() + options + ticks, key -> hashes(onJvm.get(), ticks));
    assertThat(hashes(inBrowser.get(), ticks))
        .withFailMessage(
            () ->
                "The JVM against %s, with %s: %s"
                    .formatted(
                        page.browserName(),
                        query,
                        Divergence.find(onJvm, inBrowser, ticks, STRIDE)))
        .isEqualTo(expected);
    Object hash = page.eval("pekoe.hash()");
    assertThat(page.eval("(pekoe.seek(pekoe.tick - 600), pekoe.step(600), pekoe.hash())"))
        .as("after seeking, with %s", query)
        .isEqualTo(hash);
  }

  private static List<String> hashes(Divergence.Run run, int ticks) {
    return IntStream.range(0, ticks / STRIDE).mapToObj(stride -> run.step(STRIDE)).toList();
  }

  private static Divergence.Run runIn(Page page) {
    return new Divergence.Run() {
      @Override
      public String step(int ticks) {
        return (String) page.eval("(pekoe.step(" + ticks + "), pekoe.hash())");
      }

      @Override
      public List<String> dump() {
        return ((String) page.eval("pekoe.dump()")).lines().toList();
      }
    };
  }
}
