package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Internet;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.TwoBrowsers;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.openqa.selenium.WebElement;

/**
 * What {@link OnlineTest} runs between two homes. The arguments name the scenes, and may make
 * either side Firefox.
 */
public final class InternetScenes {
  private static final String SPY =
      """
      window.contacts = 0;
      WebSocket = class extends WebSocket { constructor(a) { super(a); contacts++; } };
      RTCPeerConnection = class extends RTCPeerConnection {
        constructor(c) { super(c); if (c.iceServers) { contacts++; window.connection = this; } }
      };\
      """;

  private static final String PATH =
      """
      connection.getStats().then(stats => {
        const pair = stats.get([...stats.values()].find(s => s.type === 'transport').selectedCandidatePairId);
        return [pair.localCandidateId, pair.remoteCandidateId].map(id => stats.get(id).candidateType).join();
      })\
      """;

  private final Internet net;
  private final TwoBrowsers two;
  private final Page host;
  private final Page guest;

  private InternetScenes(Internet net, TwoBrowsers two) {
    this.net = net;
    this.two = two;
    host = two.host;
    guest = two.guest;
  }

  public static void main(String[] args) throws IOException {
    List<String> names = new ArrayList<>(List.of(args));
    Browsers first = names.remove("firefox-host") ? Browsers.FIREFOX : Browsers.CHROMIUM;
    Browsers second = names.remove("firefox-guest") ? Browsers.FIREFOX : Browsers.CHROMIUM;
    try (Internet net = new Internet();
        TwoBrowsers two = TwoBrowsers.atHome(net, first, second)) {
      two.server.inject(SPY);
      InternetScenes scenes = new InternetScenes(net, two);
      for (String name : names) {
        two.name(Internet.ROOMS_AND_STUN);
        two.play(name, () -> scenes.play(name));
      }
    }
  }

  private void play(String name) throws IOException {
    switch (name) {
      case "link" -> link();
      case "relay" -> relay();
      case "strict" -> strict();
      case "mishaps" -> mishaps();
      case "restart" -> restart();
      case "hidden" -> hidden();
      case "policy" -> policy();
      case "slow" -> slow();
      default -> throw new IllegalArgumentException(name);
    }
  }

  private static void typeName(Page page, String name) {
    WebElement field = page.find("[aria-label='Your name']");
    field.clear();
    field.sendKeys(name);
  }

  private void askHowToHost() {
    host.open(two.server.url(""));
    host.clickButton("Play online");
    typeName(host, "Al");
    host.clickButton("Host Pong");
  }

  private String openRoom() {
    host.clickButton("Over the internet");
    return TwoBrowsers.valueOf(host, "Your invite");
  }

  private void follow(String link) {
    guest.visit("about:blank");
    guest.open(link);
    typeName(guest, "Bo");
  }

  /** It must be the first scene, since it counts packets from the start. */
  private void link() {
    askHowToHost();
    assertThat(host.text(".card")).contains("will see your network address", Internet.SERVERS);
    host.screenshot("online-ways");
    host.clickButton("On this network");
    assertThat(TwoBrowsers.valueOf(host, "Your invite")).contains("=PKO");
    assertThat(host.eval("pekoe.online.host('pong')")).asString().startsWith("PKO");
    assertThat(host.number("contacts") + net.first.packetsToServers()).isZero();
    askHowToHost();
    String link = openRoom();
    assertThat(link).matches(".*#pekoe-join=\\w{6}");
    assertThat(net.first.packetsToServers()).isPositive();
    host.screenshot("online-room");

    follow(link);
    assertThat(guest.text(".card")).contains("will see your network address", Internet.SERVERS);
    guest.screenshot("online-consent");
    assertThat(guest.number("contacts") + net.second.packetsToServers()).isZero();
    guest.clickButton("Join over the internet");
    two.assertAgreeOn(60);
    guest.driver().navigate().refresh();
    two.assertGoesOn();
    assertThat(guest.text("#match")).startsWith("Al · Bo (you)");
  }

  private void relay() throws IOException {
    net.second.setStrict(true);
    for (String more : List.of("", "online.relayOnly = true")) {
      two.name(Internet.ROOMS_AND_STUN + Internet.RELAY + more);
      two.open("");
      two.connectByRoom("pong");
      two.assertAgreeOn(60);
      assertThat(host.eval(PATH)).asString().contains(more.isEmpty() ? "relay" : "relay,relay");
    }
    net.second.setStrict(false);
  }

  private void strict() {
    net.second.setStrict(true);
    askHowToHost();
    String link = openRoom();
    follow(link);
    guest.clickButton("Join over the internet");
    two.awaitBothSaying("no direct path between you, and this site names no relay");
    host.screenshot("online-strict-host");
    guest.screenshot("online-strict-guest");
    assertThat(TwoBrowsers.valueOf(host, "Your invite")).isEqualTo(link);
    net.second.setStrict(false);
    guest.clickButton("Try again");
    two.assertAgreeOn(60);
  }

  private void mishaps() {
    two.open("");
    two.connectByRoom("pong");
    two.assertAgreeOn(60);
    net.second.lose(100);
    two.awaitBothSaying("Waiting for (3.|40) s more");
    host.screenshot("online-cut-host");
    guest.screenshot("online-cut-guest");
    net.second.lose(0);
    two.assertGoesOn();
    net.first.changeNetwork();
    two.assertGoesOn();
    net.second.changeNetwork();
    two.assertGoesOn();
    for (Page page : two.both()) {
      page.driver().navigate().refresh();
      two.assertGoesOn();
    }
    guest.visit("about:blank");
    TwoBrowsers.awaitSaying(host, "page has closed");
  }

  private void restart() throws IOException {
    net.stopRooms();
    askHowToHost();
    host.clickButton("Over the internet");
    TwoBrowsers.awaitSaying(host, "The room server, .*, cannot be reached");
    host.screenshot("online-server-down");
    net.startRooms();
    String link = TwoBrowsers.valueOf(host, "Your invite");
    net.stopRooms();
    follow(link);
    guest.clickButton("Join over the internet");
    two.awaitBothSaying("The room server, .*, cannot be reached");
    assertThat(TwoBrowsers.valueOf(host, "Your invite")).isEqualTo(link);
    host.visit("about:blank");
    net.startRooms();
    TwoBrowsers.awaitSaying(guest, "Nobody is in room");
    guest.screenshot("online-knocking");
    host.open(two.server.url(""));
    two.assertAgreeOn(60);
  }

  private void hidden() {
    askHowToHost();
    String link = openRoom();
    host.eval(
        "void (window.gap = 0, window.last = Date.now(), setInterval(() => {"
            + " gap = Math.max(gap, Date.now() - last); last = Date.now(); }, 200))");
    Runnable comeBack = TwoBrowsers.hide(host);
    guest.visit("about:blank");
    TwoBrowsers.idle(Duration.ofMinutes(10));
    follow(link);
    guest.clickButton("Join over the internet");
    TwoBrowsers.awaitSaying(guest, "Al's tab is hidden");
    comeBack.run();
    assertThat(host.number("gap")).as("the longest gap of a plain timer").isGreaterThan(30_000);
    two.assertAgreeOn(60);
  }

  private void policy() {
    two.server.header("Content-Security-Policy", "connect-src 'self' data:");
    askHowToHost();
    host.clickButton("Over the internet");
    TwoBrowsers.awaitSaying(host, "is not allowed by this site's security policy");
    two.server.header("Content-Security-Policy", "connect-src * data:");
  }

  /** The delay stays, so it must be the last scene. */
  private void slow() throws IOException {
    two.open("seed=3");
    net.second.delay(75);
    net.second.lose(5);
    two.connectByRoom("pong");
    two.assertAgreeOn(900);
    two.assertAgreeAfterARollback();
    for (Page page : two.both()) {
      assertThat(page.number("pekoe.online.status().pingMs")).isGreaterThanOrEqualTo(145);
      System.out.println(page.eval("pekoe.online.status()"));
    }
  }
}
