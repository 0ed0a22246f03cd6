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
import org.openqa.selenium.WindowType;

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

  @Test
  void twoTabsKeepBothScoresAndANameStaysText() {
    String name = "<img src=x>;星لا";
    open("game=tally");
    score(1);
    String first = page.driver().getWindowHandle();
    page.driver().switchTo().newWindow(WindowType.TAB);
    open("game=tally");
    score(2);
    end();
    page.press(Keys.ARROW_UP);
    page.devTools("Input.insertText", Map.of("text", name));
    page.press("p", Keys.BACK_SPACE, Keys.ENTER);
    assertFocusIsOn("Play again");
    page.driver().close();
    page.driver().switchTo().window(first);
    page.eval("document.querySelector('.first')?.click()");
    end();
    page.await(SCORES + ".length === 2");
    assertThat(page.eval(SCORES)).isEqualTo(List.of("1;1;" + name, "1;2;" + name));
    page.press(Keys.ESCAPE);
    choose("Tally: Scores");
    assertThat(page.text(".board")).contains(name);
    assertThat(page.eval("document.querySelector('img')")).isNull();
  }

  @Test
  void aReloadOrTheMenuTakesARunUpAgainButALinkStartsAfresh() {
    open("game=tally");
    score(2);
    page.driver().navigate().refresh();
    page.await("window.pekoe");
    assertThat(page.eval("[pekoe.phase, " + POINTS + "]")).isEqualTo(List.of("paused", 2L));
    open("game=tally&x");
    assertThat(page.number(POINTS)).isZero();
    open("");
    choose("Tally: Continue");
    score(1);
    end();
    assertThat(page.eval("Object.values(localStorage)")).isEqualTo(List.of("1;3;Player"));
  }

  @ParameterizedTest
  @CsvSource({
    "'', pekoe.step(1)",
    "'', 'pekoe.spawn({})'",
    "'', '(spy.key(`keydown`, {code: `Backquote`, key: ``}), [`Step`, `Play`].forEach(text =>"
        + " [...document.querySelectorAll(`.tool button`)].find(b =>"
        + " b.textContent.startsWith(text)).click()))'",
    "&points=5, 0"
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

  @Test
  void anEditJustBeforeLeavingSetsNoRecord() {
    open("game=tally");
    page.press(Keys.ESCAPE);
    page.eval("pekoe.set(spy.having('Points')[0].id, {Points: {count: 99}})");
    page.clickButton("Menu");
    assertThat(page.number("localStorage.length")).isZero();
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
}
