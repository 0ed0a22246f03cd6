package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Sites;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** What a game with levels needs of a real browser. */
class LevelsTest extends BrowserTest {
  @Test
  void aLoneGameIsPlayedFromItsTitleScreenAndKeepsItsProgress() throws IOException {
    serve(Sites.probe());
    server.inject("window.cellarAlone = true;");
    open("");
    assertThat(page.text(".menu h1")).isEqualTo("The Cellar");
    page.screenshot("levels-title");
    page.press(Keys.ENTER);
    page.await("document.querySelector('.grid')");
    page.press(Keys.ARROW_DOWN);
    assertFocusIsOn("5");
    assertThat(page.text(":focus .lock")).isEqualTo("Locked");
    page.press(Keys.ENTER, Keys.ARROW_UP, Keys.ENTER);
    page.await("pekoe.states().Level?.number === 0 && spy.having('Heap').length === 2");

    page.eval("addEventListener('contextmenu', menu => { window.menu = menu; }) ?? 0");
    new Actions(page.driver()).contextClick(page.find("#stage canvas")).perform();
    page.await("pekoe.states().Saying?.letters >= pekoe.states().Saying?.pages[0].length");
    assertThat(page.eval("window.menu.defaultPrevented")).isEqualTo(true);
    assertThat(page.text("#announcer")).startsWith("Owl: There are two");
    page.screenshot("levels-speech");
    page.press("t");
    page.await("pekoe.states().Saying.pages.length === 1 && pekoe.states().Saying.letters > 16");
    page.press("t");
    page.await("!pekoe.states().Saying");

    page.clickCanvas(0.5, 0.5);
    page.await("spy.having('Heap').length === 1");
    page.clickCanvas(0.5, 0.5);
    page.await("document.querySelector('.grid')");
    open("game=cellar&seed=1");
    page.await("document.querySelector('.grid')");
    assertFocusIsOn("2");
    page.screenshot("levels-grid");
  }

  @Test
  void recordedMusicLoopsWithNoGap() throws IOException {
    serve(Sites.probe());
    server.inject(resource("offline-audio.js"));
    server.inject(
        """
        OfflineAudioContext.prototype.decodeAudioData = async function () {
          const buffer = this.createBuffer(1, 4800, 48000);
          buffer.getChannelData(0).fill(0.5);
          return buffer;
        };\
        """);
    open("game=cellar");
    page.press("x");
    page.await("spy.sounds.length === 1");
    Map<?, ?> mix = (Map<?, ?>) page.eval("renderMix(() => {})");
    assertThat(((Number) mix.get("after")).doubleValue()).isGreaterThan(0.1);
    assertThat(((Number) mix.get("jump")).doubleValue()).isLessThan(0.001);
  }
}
