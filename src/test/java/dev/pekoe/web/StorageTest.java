package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** Export, import, other tabs and eviction, in a real browser. */
class StorageTest extends BrowserTest {
  private static final String SCORES =
      "Object.keys(localStorage).filter(key => key.includes('/score/')).map(key =>"
          + " localStorage[key]).sort()";

  @BeforeEach
  void serveProbe() throws IOException {
    serve(Sites.probe());
  }

  private static void awaitMessage(String selector, String part) {
    page.await(
        "document.querySelector('%s')?.textContent.includes('%s')".formatted(selector, part));
  }

  @Test
  void savedDataGoesOutAsAFileWithItsReplaysAndComesInAgain(@TempDir Path folder)
      throws IOException {
    open("game=tally");
    page.press("s");
    page.await("spy.having('Points')[0].Points.count === 1");
    page.press("e");
    page.await("pekoe.phase === 'over'");
    open("");
    page.eval("localStorage['pekoe/probe/tally/score/all/a'] = '1;5;星'");
    page.eval(
        "void (HTMLInputElement.prototype.click = HTMLAnchorElement.prototype.click = function () {"
            + " spy.clicked = this; })");
    choose("Settings");
    page.clickButton("Export");
    awaitMessage(".problem", "Exported 2 scores and 1 replay.");
    String json = (String) page.eval("fetch(spy.clicked.href).then(response => response.text())");
    // Another port is another origin, which has nothing stored.
    TestServer first = server;
    server = null;
    serve(Sites.probe());
    first.close();
    open("");
    page.eval("void (HTMLInputElement.prototype.click = () => {})");
    choose("Settings");
    Map<String, String> outcomes = new LinkedHashMap<>();
    outcomes.put(json.substring(0, json.length() - 3), "cut short");
    outcomes.put("null", "not a file of saved data");
    outcomes.put("\ufeff" + json.replace("\n", "\r\n"), "Imported 2 scores and 1 replay.");
    for (Map.Entry<String, String> outcome : outcomes.entrySet()) {
      assertThat(page.eval(SCORES)).isEqualTo(List.of());
      page.clickButton("Import");
      page.find("#import")
          .sendKeys(Files.writeString(folder.resolve("saves.json"), outcome.getKey()).toString());
      awaitMessage(".problem", outcome.getValue());
    }
    page.screenshot("imported");
    page.press(Keys.ESCAPE);
    choose("Tally: Scores");
    awaitMessage(".board", "星5Player1Watch");
  }

  @Test
  void aDroppedFileIsImported() {
    open("");
    page.eval(
        """
        (data => (
          data.items.add(new File([JSON.stringify(
              {pekoeSaves: 1, site: 'probe', items: {'tally/score/all/a': '1;5;Me'}})], 'any name')),
          document.body.dispatchEvent(new DragEvent('drop', {dataTransfer: data, bubbles: true}))
        ))(new DataTransfer())\
        """);
    awaitMessage("#notices p", "Imported 1 score.");
    assertThat(page.eval(SCORES)).isEqualTo(List.of("1;5;Me"));
  }

  @Test
  void anOpenCardShowsWhatAnotherTabChanges() {
    open("");
    choose("Settings");
    page.eval(
        "void (document.body.appendChild(document.createElement('iframe')).contentWindow"
            + ".localStorage['pekoe/probe/setting/volume'] = '1;30')");
    page.await("document.querySelector('input[aria-label=Volume]').value === '30'");
  }

  @ParameterizedTest
  @CsvSource({"Apple, false, 1", "Apple, true, 0", "Google, false, 0"})
  void aPlayerWithSomethingToLoseIsWarnedOnceWhereItIsAtRisk(
      String vendor, boolean granted, int warnings) {
    server.inject(
        "Object.defineProperty(navigator, 'vendor', {value: '%s'}); navigator.storage.persist = async () => (window.asked = true, %s);"
            .formatted(vendor, granted));
    open("");
    assertThat(page.eval("!!window.asked")).isEqualTo(false);
    page.eval("localStorage['pekoe/probe/tally/score/all/a'] = '1;5;Me'");
    for (int expected : new int[] {warnings, 0}) {
      open("");
      page.await("window.asked");
      assertThat(page.number("document.querySelectorAll('#notices p').length")).isEqualTo(expected);
    }
  }
}
