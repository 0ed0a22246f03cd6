package dev.pekoe.web;

import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("browser")
@EnabledIfSystemProperty(named = "soak.seeds", matches = ".+")
class EveryTrackEverywhereTest {
  @ParameterizedTest
  @EnumSource
  void theBotOfElevensesFinishesEachTrackWithTheJvmsHashes(Browsers browser) throws IOException {
    browser.missing().ifPresent(missing -> Assumptions.abort("This machine lacks " + missing));
    try (TestServer arcade = new TestServer(Sites.arcade());
        Page page = browser.open()) {
      for (String backend : List.of("wasm", "js")) {
        for (int track = 1; track <= Tracks.COUNT; track++) {
          SameEverywhereTest.finishTrack(page, arcade, backend, track);
        }
      }
    }
  }
}
