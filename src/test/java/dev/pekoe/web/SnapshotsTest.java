package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.testing.BotRun;
import dev.pekoe.testing.Page;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SnapshotsTest extends BrowserTest {
  /**
   * Notes the longest jump of the tick between two frames. The clock races, so that a frame plays
   * only a few inputs, and only a snapshot can make a long jump.
   */
  private static final String WATCH_JUMPS =
      """
      if (location.search.includes("backend=js")) {
        let now = 0, last = 0;
        performance.now = () => (now += 20);
        window.longestJump = 0;
        (function look() {
          longestJump = Math.max(longestJump, (window.pekoe?.tick ?? 0) - last);
          last = window.pekoe?.tick ?? 0;
          requestAnimationFrame(look);
        })();
      }
      """;

  @Test
  void theJavaScriptBuildGoesOnFromTheSnapshotThatTheWasmBuildStored() {
    BotRun run =
        BotRun.of(
            "arcade", RunConfig.of(new ShardstormGame(), 1, Map.of("difficulty", 1), false), 3000);
    server.inject(WATCH_JUMPS);
    open("backend=wasm");
    run.storeIn(page);
    open("backend=wasm");
    page.clickButton("Continue");
    page.await("pekoe.tick === " + run.tick());
    assertThat(page.eval("pekoe.hash()")).isEqualTo(run.hash());
    Page.until("a stored snapshot", () -> page.number(BotRun.SNAPSHOT_BYTES) > 0);

    page.eval("history.replaceState(history.state, '', location.href.replace('=wasm', '=js'))");
    page.driver().navigate().refresh();
    page.await("window.pekoe?.tick === " + run.tick() + " && longestJump > 1000");
    assertThat(page.eval("pekoe.backend")).isEqualTo("js");
    assertThat(page.eval("pekoe.hash()")).isEqualTo(run.hash());
    assertThat(page.console()).isEmpty();
  }
}
