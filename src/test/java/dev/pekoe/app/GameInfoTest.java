package dev.pekoe.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.arcade.ship.ShipGame;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameInfoTest {
  private static final Option LEVEL = new Option("level", 1, 3, 1);
  private final GameInfo info = new GameInfo("hop", "Hop");

  @ParameterizedTest
  @CsvSource({
    "seed, 1, the engine reserves",
    "pekoe-x, 1, the engine reserves",
    "'a,b', 1, use a to z",
    "'', 1, use a to z",
    "level, 4, from 1 to 3"
  })
  void anOptionThatCouldNotWorkIsRefused(String name, int preset, String message) {
    assertThatThrownBy(() -> new Option(name, 1, 3, preset)).hasMessageContaining(message);
  }

  @Test
  void modesAndTheShowcaseAddTheirOptionsOnce() {
    Option size = new Option("size", 0, 9, 0);
    info.mode("Easy", LEVEL, 1).mode("Hard", LEVEL, 3).showcase(size, 4).showcase(LEVEL, 2);
    assertThat(info.options()).containsExactly(LEVEL, size);
    assertThat(info.listing().showcase).isEqualTo(Map.of("size", 4, "level", 2));
    assertThatThrownBy(() -> info.mode("Mad", LEVEL, 4)).hasMessageContaining("from 1 to 3");
    assertThatThrownBy(() -> info.option(new Option("level", 0, 1, 0)))
        .hasMessageContaining("two options");
  }

  @Test
  void anOptionThatTheGameDoesNotListIsNamed() {
    assertThatThrownBy(() -> LEVEL.in(new Session(new ShipGame(), 1).world()))
        .hasMessageContaining("\"level\"");
  }

  @Test
  void aDailyModeAloneLeavesThePlayButton() {
    assertThat(info.dailyMode("Daily", LEVEL, LEVEL.preset()).listing().modes())
        .extracting(Mode::label)
        .containsExactly("Play", "Daily");
  }

  @ParameterizedTest
  @CsvSource({
    "w, such as KeyW",
    "W, such as KeyW",
    "space, such as KeyW",
    "ControlLeft, needs it",
    "F1, needs it",
    "Escape, needs it"
  })
  void aKeyThatWouldNeverWorkIsRefused(String key, String message) {
    assertThatThrownBy(() -> new Action("Jump", key)).hasMessageContainingAll("Jump", key, message);
  }

  @Test
  void startAlwaysPauses() {
    assertThatThrownBy(() -> new Action("Jump").pad(Pad.START)).hasMessageContaining("START");
  }
}
