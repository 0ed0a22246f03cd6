package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Namespace;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Starts the {@link OnlineScenes}, in a network that reaches nothing. */
@Tag("browser")
class OnlineTest {
  private static void need(boolean present, String what) {
    if ("true".equals(System.getenv("CI"))) {
      assertThat(present).as(what).isTrue();
    }
    assumeTrue(present, "Skipped, since this machine lacks " + what);
  }

  @BeforeEach
  void needANamespace() throws InterruptedException {
    need(Namespace.canBeMade(), "network namespaces (unshare and ip)");
  }

  @Test
  void twoBrowsersPlayEachGameAndAnEveningByTheLobbysButtons()
      throws IOException, InterruptedException {
    assertThat(Namespace.run(OnlineScenes.class, "games", "evening")).contains("evening: passed");
  }

  @Test
  void oneLinkIsEnoughWithServersAndAMatchCanBeForcedThroughTheRelay()
      throws IOException, InterruptedException {
    need(Files.exists(OnlineScenes.PEERJS), "npm's peer (npm ci)");
    need(Browsers.find("turnserver").isPresent(), "coturn");
    assertThat(Namespace.run(OnlineScenes.class, "servers")).contains("servers: passed");
  }

  @Test
  @EnabledIfSystemProperty(named = "soak.matches", matches = ".+")
  void chromiumPlaysFirefoxAndAMatchSurvivesACut() throws IOException, InterruptedException {
    need(Browsers.FIREFOX.missing().isEmpty(), "Firefox and geckodriver");
    need(Browsers.find("nft").isPresent(), "nftables");
    assertThat(Namespace.run(OnlineScenes.class, "firefox", "games", "cut"))
        .contains("cut: passed");
  }
}
