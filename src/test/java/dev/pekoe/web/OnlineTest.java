package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Internet;
import dev.pekoe.testing.Namespace;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Starts the {@link OnlineScenes} and the {@link InternetScenes}, in networks that reach nothing.
 */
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

  private static void play(Class<?> scenes, String... names)
      throws IOException, InterruptedException {
    assertThat(Namespace.run(scenes, names)).contains(names[names.length - 1] + ": passed");
  }

  private static void playAtHome(String... names) throws IOException, InterruptedException {
    need(Files.exists(Internet.PEERJS), "npm's peer (npm ci)");
    need(Browsers.find("turnserver").isPresent(), "coturn");
    need(Browsers.find("nft").isPresent(), "nftables");
    play(InternetScenes.class, names);
  }

  @Test
  void onOneNetworkTwoBrowsersPlayShardstormAndAnEveningOfPongByTheLobbysButtons()
      throws IOException, InterruptedException {
    play(OnlineScenes.class, "shardstorm", "evening");
  }

  @Test
  void twoBrowsersRaceElevensesOnABuiltInTrackAndOnAMadeOne()
      throws IOException, InterruptedException {
    play(OnlineScenes.class, "elevenses", "made-track");
  }

  @Test
  void twoHomesSendNothingUntilAskedAndThenPlayByOneLinkOrThroughARelay()
      throws IOException, InterruptedException {
    playAtHome("link", "relay");
  }

  @Test
  @EnabledIfSystemProperty(named = "soak.matches", matches = ".+")
  void anInviteMayBeOpenTwiceAndItsReplyLateAndTheLineCut()
      throws IOException, InterruptedException {
    need(Browsers.find("nft").isPresent(), "nftables");
    play(OnlineScenes.class, "twice", "cut", "late");
  }

  @Test
  @EnabledIfSystemProperty(named = "soak.matches", matches = ".+")
  void twoHomesGetOverEveryMishap() throws IOException, InterruptedException {
    need(Browsers.find("wirefilter").isPresent(), "vde-switch and vde-wirefilter");
    playAtHome("strict", "mishaps", "restart", "hidden", "policy", "slow");
  }

  @Test
  @EnabledIfSystemProperty(named = "soak.matches", matches = ".+")
  void firefoxPlaysOnEitherSide() throws IOException, InterruptedException {
    need(Browsers.FIREFOX.missing().isEmpty(), "Firefox and geckodriver");
    playAtHome("firefox-guest", "link", "strict", "mishaps");
    playAtHome("firefox-host", "link", "mishaps");
    play(OnlineScenes.class, "firefox-guest", "shardstorm", "cut");
    play(OnlineScenes.class, "firefox-host", "firefox-guest", "late");
  }
}
