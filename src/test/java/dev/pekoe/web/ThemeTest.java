package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Sites;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Of the probe site's games, only {@code seams} has a theme. */
class ThemeTest extends BrowserTest {
  private static final String CREAM = "rgb(255, 246, 229)";
  private static final String NAVY = "rgb(15, 21, 48)";

  /** The three sounds of the theme differ in length. */
  private static final String LISTEN =
      """
      window.heard = [];
      AudioBufferSourceNode.prototype.start = function () { heard.push(Math.round(this.buffer.duration * 100)); };
      """;

  private Object styleOf(String selector, String property) {
    return page.eval("getComputedStyle(document.querySelector('" + selector + "'))." + property);
  }

  @Test
  void aGamesThemeDressesAndSoundsItsCardsOnlyAndHighContrastWins() throws IOException {
    serve(Sites.probe());
    server.inject(LISTEN);
    open("game=seams");
    page.press("x");
    page.press(Keys.ESCAPE);
    page.await("document.querySelector('.card.pause')");
    assertThat(styleOf(".card", "backgroundColor")).isEqualTo(CREAM);
    assertThat(styleOf(".card", "borderRadius")).isEqualTo("0px");
    page.press(Keys.ARROW_RIGHT);
    page.clickButton("Settings");
    page.await("heard.join() === '60,8,11'");

    // It goes from following the system to off, and then to on.
    page.clickButton("High contrast");
    page.clickButton("High contrast");
    assertThat(styleOf(".card", "backgroundColor")).isEqualTo("rgb(0, 0, 0)");
    assertThat(styleOf(".card h1", "color")).isEqualTo("rgb(255, 255, 255)");
    page.clickButton("High contrast");

    page.clickButton("Back");
    page.clickButton("Menu");
    assertThat(styleOf("section[data-game=seams]", "backgroundColor")).isEqualTo(CREAM);
    page.clickButton("Settings");
    assertThat(styleOf(".card", "backgroundColor")).isEqualTo(NAVY);
  }
}
