package dev.pekoe.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingsTest {
  private static final Action UP = new Action("Up", "ArrowUp", "KeyW");
  private static final Action JUMP = new Action("Jump", "Space");
  private static final Action DASH = new Action("Dash", "KeyX").pad(Pad.A);

  private final GameInfo info = new GameInfo("g", "G").control("All", UP, JUMP, DASH);
  private final Saves saves = new Saves("site", new MapStore(), notice -> {});
  private final Bindings bindings = new Bindings(info, saves);

  @Test
  void aGameThatNamesNoButtonsGetsAStickAndFreeOnes() {
    assertThat(bindings.pad(UP)).containsExactly(Pad.STICK_UP, Pad.DPAD_UP);
    assertThat(bindings.pad(JUMP)).containsExactly(Pad.X);
  }

  @Test
  void aChangeIsSavedShownAsAConflictAndReset() {
    assertThat(bindings.bind(JUMP, 0, "KeyW")).isTrue();
    assertThat(new Bindings(info, saves).conflicts(UP, 1)).containsExactly("Jump");
    bindings.reset();
    assertThat(new Bindings(info, saves).keys(JUMP)).containsExactly("Space");
  }

  @ParameterizedTest
  @CsvSource({"0, Escape", "0, Tab", "1, F5", "0, ControlLeft", "2, START", "0, ''", "2, ''"})
  void noChoiceLocksThePlayerOut(int slot, String input) {
    assertThat(bindings.bind(JUMP, slot, input)).isFalse();
    assertThat(bindings.keys(JUMP)).containsExactly("Space");
    assertThat(bindings.pad(JUMP)).containsExactly(Pad.X);
  }

  @Test
  void noGameOfTheArcadeStartsWithAConflictOrAnActionThatAGamepadCannotReach() {
    for (Game game : Arcade.games()) {
      Bindings own = new Bindings(game.info(), saves);
      for (int layout = 0; layout < game.info().layouts().size(); layout++, own.nextLayout()) {
        for (Action action : own.actions) {
          assertThat(own.pad(action)).as(action.name()).isNotEmpty();
          IntStream.range(0, Bindings.SLOTS)
              .forEach(slot -> assertThat(own.conflicts(action, slot)).as(action.name()).isEmpty());
        }
      }
    }
  }
}
