package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.replay.Replay;
import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Namespace;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.TwoBrowsers;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** What {@link OnlineTest} runs on one network. The arguments name the scenes. */
public final class OnlineScenes {
  private static final String STATE = "pekoe.online.status().state";
  private static final String HEADING = "document.querySelector('.screen h1')?.textContent";

  private final TwoBrowsers two;
  private final Page host;
  private final Page guest;

  private OnlineScenes(TwoBrowsers two) {
    this.two = two;
    host = two.host;
    guest = two.guest;
  }

  public static void main(String[] args) throws IOException {
    List<String> names = new ArrayList<>(List.of(args));
    Browsers first = names.remove("firefox-host") ? Browsers.FIREFOX : Browsers.CHROMIUM;
    Browsers second = names.remove("firefox-guest") ? Browsers.FIREFOX : Browsers.CHROMIUM;
    try (TwoBrowsers two = TwoBrowsers.onOneNetwork(first, second)) {
      OnlineScenes scenes = new OnlineScenes(two);
      for (String name : names) {
        two.play(name, () -> scenes.play(name));
      }
    }
  }

  private void play(String name) {
    switch (name) {
      case "shardstorm" -> shardstorm();
      case "evening" -> evening();
      case "elevenses" -> elevenses();
      case "made-track" -> madeTrack();
      case "twice" -> twice();
      case "late" -> late();
      case "cut" -> cut();
      default -> throw new IllegalArgumentException(name);
    }
  }

  private void shardstorm() {
    two.open("seed=3");
    two.worsen(40, 0.05);
    two.connect("shardstorm");
    two.assertAgreeOn(240);
    two.assertAgreeAfterARollback();
    assertThat(guest.number("pekoe.online.status().seat")).isEqualTo(1);
    host.screenshot("online-shardstorm");
  }

  /** The host chooses a track from the game's own menu, and the guest rewinds in the race. */
  private void elevenses() {
    two.both().forEach(page -> page.open(two.server.url("")));
    two.worsen(40, 0.05);
    two.connect("elevenses");
    host.await(HEADING + " === 'Where to?'");
    guest.await("document.querySelector('#holdup')?.textContent.endsWith('is choosing…')");
    host.screenshot("online-elevenses-tracks");
    guest.screenshot("online-elevenses-waiting");
    host.clickButton("2. The Rope Bridge");
    for (Page page : two.both()) {
      page.await("pekoe.states().Stage.number === 2");
      page.hold(Keys.ARROW_RIGHT);
    }
    guest.await("pekoe.states().Attempts.bySeat[1].clock > 60");
    guest.hold(Keys.SPACE);
    host.await("pekoe.states().Attempts.bySeat[1].rewinding");
    guest.release(Keys.SPACE);
    two.assertAgreeAfterARollback();
    host.screenshot("online-elevenses-host");
    assertThat((String) host.eval("document.querySelector('#hints').textContent"))
        .contains("Drive", "Rewind")
        .doesNotContain("Retry", "Tracks");
    two.both().forEach(page -> page.release(Keys.ARROW_RIGHT));
  }

  /** The host offers the editor's new track, and the two race it to the end with their keys. */
  private void madeTrack() {
    host.open(two.server.url("game=elevenses-editor"));
    host.await("document.querySelector('#loading').hidden");
    host.press("t");
    host.await("pekoe.game === 'elevenses'");
    host.press(Keys.ESCAPE);
    host.screenshot("online-made-pause");
    host.clickButton("Play it online");
    String link = TwoBrowsers.valueOf(host, "Your invite");
    guest.visit("about:blank");
    guest.open(link);
    host.find("[aria-label='Their reply']").sendKeys(TwoBrowsers.valueOf(guest, "Your reply"));
    host.clickButton("Connect");
    for (Page page : two.both()) {
      page.await(STATE + " === 'playing' && pekoe.tick > 30");
      page.hold(Keys.ARROW_RIGHT);
    }
    guest.screenshot("online-made-countdown");
    two.assertAgreeOn(300);
    assertThat(guest.number("pekoe.states().Stage.number")).isZero();
    for (Page page : two.both()) {
      page.await("pekoe.states().Stage.phase === 'RESULT'");
      page.release(Keys.ARROW_RIGHT);
    }
    host.screenshot("online-made-result");
    assertThat(guest.eval("pekoe.states().Attempts"))
        .isEqualTo(host.eval("pekoe.states().Attempts"));
  }

  private void hostPong() {
    host.open(two.server.url(""));
    host.clickButton("Play online");
    host.find("[aria-label='Your name']").clear();
    host.find("[aria-label='Your name']").sendKeys("<b>Al</b>");
    host.screenshot("online-lobby");
    host.clickButton("Host Pong");
  }

  private void evening() {
    hostPong();
    String link = TwoBrowsers.valueOf(host, "Your invite");
    assertThat(host.text(".card")).contains("must both be on one network");
    host.find("[aria-label='Their reply']").sendKeys("PKO", Keys.ENTER);
    assertThat(host.text(".card")).contains("This reply is damaged");
    host.screenshot("online-invite");
    guest.visit("about:blank");
    guest.open(link);
    String nameless = TwoBrowsers.valueOf(guest, "Your reply");
    guest.find("[aria-label='Your name']").sendKeys(Keys.chord(Keys.CONTROL, "a"), "Bo");
    guest.awaitFrames(1);
    String reply = TwoBrowsers.valueOf(guest, "Your reply");
    assertThat(reply).isNotEqualTo(nameless);
    assertThat(guest.text(".card")).contains("back to <b>Al</b>.");
    host.find("[aria-label='Their reply']").sendKeys(reply);
    host.clickButton("Connect");
    guest.await(STATE + " === 'playing'");
    assertThat(guest.text("#match")).startsWith("<b>Al</b> · Bo (you) · Ping ");
    assertThat(host.text("#match")).startsWith("<b>Al</b> (you) · Bo · Ping ");

    guest.hold("w");
    host.await("pekoe.entities().filter(e => e.Paddle)[1].Position.y < 200");
    guest.release("w");
    assertThat(host.number("pekoe.entities().filter(e => e.Paddle)[0].Position.y")).isEqualTo(360);
    host.press(Keys.ESCAPE);
    guest.await("document.querySelector('#holdup').textContent === '<b>Al</b> has paused.'");
    guest.screenshot("online-paused");
    host.clickButton("Resume");
    two.assertAgreeOn(120);
    Replay replay = Replay.read((String) guest.eval("pekoe.replay()"));
    assertThat(replay.verify(new PongGame()).problem()).isEmpty();

    guest.visit("about:blank");
    host.await(HEADING + " === 'The match has ended'");
    host.screenshot("online-left");
    host.clickButton("Menu");
    host.await(STATE + " === 'idle'");
  }

  /** The guest opens the invite in two tabs, and each tab's reply is used in turn. */
  private void twice() {
    for (int turn = 0; turn < 6; turn++) {
      two.open("");
      String join = "pekoe.online.join('" + host.eval("pekoe.online.host('pong')") + "')";
      List<Object> replies = new ArrayList<>(List.of(guest.eval(join)));
      List<String> tabs = new ArrayList<>(List.of(guest.driver().getWindowHandle()));
      tabs.add(guest.driver().switchTo().newWindow(WindowType.TAB).getWindowHandle());
      guest.open(two.server.url("autoplay"));
      replies.add(guest.eval(join));
      guest.driver().switchTo().window(tabs.get(turn % 2));
      host.eval("pekoe.online.accept('" + replies.get(turn % 2) + "')");
      two.assertAgreeOn(60);
      guest.driver().switchTo().window(tabs.get(1 - turn % 2)).close();
      guest.driver().switchTo().window(tabs.get(turn % 2));
    }
  }

  /** Chromium gives up a DTLS handshake after 222 s, and Firefox its search for a path after 5. */
  private void late() {
    two.open("");
    Object reply =
        guest.eval("pekoe.online.join('" + host.eval("pekoe.online.host('pong')") + "')");
    List<Runnable> comeBack = two.both().stream().map(TwoBrowsers::hide).toList();
    TwoBrowsers.idle(Duration.ofMinutes(5));
    comeBack.forEach(Runnable::run);
    host.eval("pekoe.online.accept('" + reply + "')");
    two.assertAgreeOn(60);
  }

  /** Drops all UDP in the namespace: for most of the countdown, and then for all of it. */
  private void cut() {
    two.open("");
    two.connect("pong");
    two.assertAgreeOn(60);
    Namespace.cut(true);
    two.awaitBothSaying("for [1-4] s more");
    Namespace.cut(false);
    two.assertGoesOn();
    Namespace.cut(true);
    two.awaitBothSaying("Nothing came from .* for 15 s");
    Namespace.cut(false);
  }
}
