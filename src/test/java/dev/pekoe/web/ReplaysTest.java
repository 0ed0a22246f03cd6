package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.arcade.encore.EncoreGame;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.replay.Replay;
import dev.pekoe.testing.Recordings;
import dev.pekoe.testing.Sites;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ReplaysTest extends BrowserTest {
  private static final String TEXT = Recordings.ofBot(new PongGame(), 3000);

  private static void awaitVerified() {
    page.await("document.querySelector('#viewer [data-verified=true]')");
  }

  private static void closeFromTheCard() {
    page.find(".screen .row:last-child button:last-child").click();
  }

  @Test
  void aLinkPlaysAtOnceAndTheConsoleCanMoveInIt() {
    page.open(server.url("") + "#pekoe-replay=" + TEXT + ").");
    page.await("pekoe.game === 'pong' && pekoe.tick > 0");
    awaitVerified();
    assertThat(page.text("#viewer bdi")).isEqualTo("Zoë <b>");
    page.press(Keys.PAGE_DOWN, Keys.ARROW_RIGHT);
    page.await("pekoe.tick > 300");
    page.screenshot("replay-viewer");

    page.eval("pekoe.watch('" + TEXT + "')");
    assertThat(page.eval("[pekoe.tick, pekoe.phase]")).isEqualTo(List.of(0L, "paused"));
    assertThat(page.eval("(pekoe.seek(2000), pekoe.seek(900), pekoe.step(9999), pekoe.hash())"))
        .isEqualTo(Replay.read(TEXT).verify(new PongGame()).hash());
    assertThat((String) page.eval("pekoe.watch('PKRAQ').catch(error => error.message)"))
        .contains("cut short");
    assertThat(page.number("pekoe.tick")).isEqualTo(3000);
    page.press(Keys.ESCAPE);
    page.screenshot("replay-card");
    closeFromTheCard();
    assertThat(page.eval("[pekoe.phase, location.hash, localStorage.length]"))
        .isEqualTo(List.of("menu", "", 0L));
  }

  /** Holds back the files whose address has some text in it, until the page's gate is opened. */
  private void holdBack(String part) {
    server.inject(
        "const real = fetch, gate = new Promise(open => window.openGate = open); window.fetch ="
            + " url => url.includes('%s') ? (window.held = true, gate.then(() => real(url))) : real(url);"
                .formatted(part));
  }

  @Test
  void aReplayWaitsForItsGamesArtWhetherItComesByLinkOrByTheConsole() {
    String room = Recordings.ofBot(new EncoreGame(), 600);
    holdBack("/hero.");
    page.open(server.url("") + "#pekoe-replay=" + room);
    page.await("window.held");
    page.awaitFrames(5);
    assertThat(page.eval("[pekoe.game, pekoe.tick]")).isEqualTo(List.of("encore", 0L));
    page.eval("openGate()");
    page.await("pekoe.tick > 0");
    awaitVerified();

    open("");
    page.eval("void pekoe.watch('" + room + "').then(() => window.shown = true)");
    page.awaitFrames(5);
    assertThat(page.eval("[held, !!window.shown]")).isEqualTo(List.of(true, false));
    page.eval("openGate()");
    page.await("window.shown");
    assertThat(page.console()).isEmpty();
  }

  @Test
  void aLinkWithAnEscapedEqualsSignOpensAndWaitsForTheSoundsThatAMenuWouldNot() {
    holdBack("/paddle.");
    page.visit(server.url("") + "#pekoe-replay%3D" + TEXT);
    page.await("window.held");
    assertThat(page.eval("!!window.pekoe")).isEqualTo(false);
    page.eval("openGate()");
    page.await("window.pekoe?.tick > 0");
  }

  @Test
  void aScoreKeepsItsReplayAndTheEndCardCopiesALink() throws IOException {
    serve(Sites.probe());
    server.inject("navigator.clipboard.writeText = async (text) => { window.copied = text; };");
    open("game=tally");
    page.press("s");
    page.await("spy.having('Points')[0].Points.count === 1");
    page.press("e");
    page.await("pekoe.phase === 'over'");
    page.clickButton("Copy link");
    page.await("document.querySelector('.shared').textContent === 'Link copied.'");
    assertThat((String) page.eval("copied"))
        .endsWith("#pekoe-replay=" + page.eval("pekoe.replay()"));
    page.screenshot("replay-end-card");

    open("");
    choose("Tally: Scores");
    page.await("document.querySelector('.board button')");
    page.clickButton("Watch");
    awaitVerified();
    page.await("document.querySelector('.screen h1')?.textContent === 'Tally replay'");
    closeFromTheCard();
    assertThat(page.text(".screen h1")).isEqualTo("Tally scores");
  }

  @Test
  void aFileOpensByDropAndTextByPasteFromAFileAddress() {
    page.open(Sites.arcade().resolve("index.html").toUri().toString());
    page.clickButton("Replays");
    page.find(".paste").sendKeys("PKRwasd", Keys.ENTER);
    assertThat(page.text(".problem")).contains("cut short");
    page.eval(
        """
        (transfer => {
          transfer.items.add(new File(['%s'], 'run.pekoe'));
          return document.body.dispatchEvent(new DragEvent('drop', {dataTransfer: transfer, bubbles: true}));
        })(new DataTransfer())\
        """
            .formatted(TEXT));
    awaitVerified();
    assertThat(page.eval("pekoe.replay()")).isEqualTo(TEXT);
  }
}
