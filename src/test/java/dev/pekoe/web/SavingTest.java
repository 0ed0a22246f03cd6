package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Sites;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class SavingTest extends BrowserTest {
  private static final String POINTS = "spy.having('Points')[0].Points.count";
  private static final String SCORES =
      "Object.keys(localStorage).filter(key => key.includes('/score/')).map(key =>"
          + " localStorage[key]).sort()";

  @BeforeEach
  void serveProbe() throws IOException {
    serve(Sites.probe());
  }

  private static void score(int points) {
    for (int i = 0; i < points; i++) {
      double before = page.number(POINTS);
      page.press("s");
      page.await(POINTS + " > " + before);
    }
  }

  private static void end() {
    page.press("e");
    page.await("pekoe.phase === 'over'");
  }

  @ParameterizedTest
  @CsvSource({
    "'', pekoe.step(1)",
    "'', '(spy.key(`keydown`, {code: `Backquote`, key: ``}), [`Step`, `Play`].forEach(text =>"
        + " [...document.querySelectorAll(`.tool button`)].find(b =>"
        + " b.textContent.startsWith(text)).click()), spy.key(`keydown`, {code: `Backquote`, key:"
        + " ``}))'"
  })
  void aRunThatAToolOrTheAddressTouchedSavesNothing(String query, String touch) {
    open("game=tally" + query);
    page.eval(touch);
    score(1);
    end();
    assertThat(page.text(".note")).contains("no record");
    assertThat(page.number("localStorage.length")).isZero();
  }

  @Test
  void aRefusedConsoleCallCostsNoRecord() {
    open("game=tally");
    page.eval(
        "[() => pekoe.despawn(-1), () => pekoe.step('x'), () =>"
            + " pekoe.seek(1e6)].map(spy.thrownBy)");
    score(1);
    end();
    assertThat(page.eval(SCORES)).isEqualTo(List.of("1;1;Player"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('',"
            + " 'SecurityError'); }});",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };"
      })
  void blockedOrFullStorageIsSaidOnceAndPlayGoesOn(String fault) {
    server.inject(fault);
    open("game=tally");
    score(2);
    end();
    assertThat(
            page.eval(
                "[...document.querySelectorAll('#notices p')].map(p =>"
                    + " p.textContent.includes('cannot save'))"))
        .isEqualTo(List.of(true));
    assertThat(page.text(".board b")).isEqualTo("2");
    assertThat(page.console()).isEmpty();
  }

  @Test
  void typingGoesToTheNameWhichStaysTextAndFitsItsCard() {
    String name = "Tom B<img src=x>;星لا" + "W".repeat(18);
    open("game=tally");
    score(2);
    end();
    page.find("#name").click();
    page.press("Tom B");
    page.devTools("Input.insertText", Map.of("text", name.substring(5)));
    page.press(Keys.ENTER);
    assertFocusIsOn("Play again");
    assertThat(page.eval(SCORES)).isEqualTo(List.of("1;2;" + name));
    page.press("x", Keys.ARROW_UP, Keys.ARROW_UP, "x", Keys.BACK_SPACE);
    assertFocusIsOn("Your name");
    assertThat(page.eval(SCORES)).isEqualTo(List.of("1;2;" + name));
    page.press(Keys.ENTER, Keys.BACK_SPACE);
    page.press(Keys.ENTER, Keys.ESCAPE);
    choose("Tally: Scores");
    assertThat(page.text(".board")).isEqualTo("Player2Watch");
    page.eval("localStorage['pekoe/probe/tally/score/all/a'] = '1;5;" + name + "'");
    page.press(Keys.ESCAPE, Keys.ENTER);
    page.resize(360, 640, 1);
    assertThat(page.text(".board")).contains(name);
    assertThat(
            page.eval(
                "[!document.querySelector('img'), document.querySelector('.board"
                    + " b').getBoundingClientRect().right < 346]"))
        .isEqualTo(List.of(true, true));
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void aReloadReturnsToTheMomentAndALinkAsksFirst(String backend) {
    open("game=tally&backend=" + backend);
    score(2);
    page.press(Keys.ESCAPE);
    Object moment = page.eval("[pekoe.phase, pekoe.tick, pekoe.hash()]");
    page.driver().navigate().refresh();
    page.await("window.pekoe");
    assertThat(page.eval("[pekoe.phase, pekoe.tick, pekoe.hash()]")).isEqualTo(moment);
    open("game=tally&x");
    assertThat(page.text(".card")).contains("You have a saved run", "Score 2.");
    page.screenshot("replace");
    page.press(Keys.ENTER);
    assertThat(page.eval("[pekoe.phase, pekoe.tick, pekoe.hash()]")).isEqualTo(moment);
    page.press(Keys.ESCAPE);
    score(1);
    end();
    assertThat(page.eval("Object.values(localStorage)")).isEqualTo(List.of("1;3;Player"));
  }
}
