package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** What only a browser shows of the editor of Elevenses. Its logic is tested on the JVM. */
class TrackEditorPageTest extends BrowserTest {
  private static final String TITLE = "<img src=x> שלום";

  @Test
  void aTrackIsDrawnTitledDrivenAndSentToAFriend() {
    server.inject("navigator.clipboard.writeText = async (text) => { window.copied = text; };");
    open("game=elevenses-editor&paused");
    page.await("!document.querySelector('#loading:not([hidden])')");
    step(1);
    new Actions(page.driver())
        .moveToLocation(800, 430)
        .clickAndHold()
        .moveToLocation(900, 425)
        .release()
        .perform();
    assertThat(page.eval("Object.keys(localStorage).join()")).asString().contains("/draft/");
    page.clickButton("Title");
    page.await("document.querySelector('.field input:focus')");
    page.find(".field input").sendKeys(TITLE, Keys.ENTER);

    page.press("t");
    step(1);
    page.await("!document.querySelector('.editor-back').hidden");
    page.hold(Keys.ARROW_RIGHT);
    page.eval(
        "Array.from({length: 20}).some(() => (pekoe.step(60), document.querySelector('.share')))");
    page.release(Keys.ARROW_RIGHT);
    page.eval("document.querySelector('.share button').click()");
    page.await("window.copied");
    String link = (String) page.eval("window.copied");
    assertThat(link).hasSizeLessThan(2000);

    page.eval("(localStorage.clear(), sessionStorage.clear())");
    page.visit("about:blank");
    page.open(link);
    page.await("document.querySelector('[data-verified=true]')");
    assertThat(page.text("#viewer .verdict")).isEqualTo("Verified: it can be finished");
    assertThat(page.text("#viewer .level")).isEqualTo(TITLE);
    assertThat(page.console()).isEmpty();
  }
}
