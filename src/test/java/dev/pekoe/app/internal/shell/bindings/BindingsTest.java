package dev.pekoe.app.internal.shell.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import dev.pekoe.input.Prompts;
import dev.pekoe.testing.MapStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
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
  void oneSeatHasTheSharedControlsWhenTheOnlyLayoutIsForSeveral() {
    info.seatsLayout("Two").control("Both", JUMP.otherKeys("First jump", "KeyF"));
    assertThat(new Bindings(info, saves).keys(JUMP)).containsExactly("Space");
  }

  @Test
  void aTouchControlHasANameThatFitsOnAKey() {
    Action down = new Action("Down", "ArrowDown");
    Action hidden = new Action("Cheat", "KeyH");
    Prompts prompts =
        new InputLabels(new Devices(Devices.Kind.TOUCH), any -> "")
            .promptsFor(new Bindings(info.control("Down", down).unlisted(hidden), saves));
    assertThat(prompts.label(JUMP)).isEqualTo("the Jump button");
    assertThat(prompts.keyName(JUMP)).isEqualTo("Jump");
    assertThat(prompts.keyName(UP)).isEqualTo("Stick ↑");
    assertThat(prompts.keyName(UP, down)).isEqualTo("Stick");
    assertThat(prompts.keyName(hidden)).isEmpty();
  }

  @Test
  void anActionThatIsItsOwnOtherHalfGoesOnTheSecondPad() {
    Action second = new Action("Up 2").otherHalf("Up 2", "KeyI");
    assertThat(second.isSecondPlayer()).isTrue();
    assertThat(second.readAs()).isEqualTo("Up 2");
    assertThat(new Bindings(info.control("Up 2", second), saves).keys(second))
        .containsExactly("KeyI");
  }

  @Test
  void aChangeIsSavedShownAsAConflictAndReset() {
    assertThat(bindings.bind(JUMP, 1, "KeyW")).isEmpty();
    assertThat(new Bindings(info, saves).conflicts(UP, 1)).containsExactly("Jump");
    bindings.reset();
    assertThat(new Bindings(info, saves).keys(JUMP)).containsExactly("Space");
  }

  @ParameterizedTest
  @CsvSource({
    "0, Escape",
    "0, Tab",
    "0, Unidentified",
    "1, F5",
    "0, ControlLeft",
    "2, START",
    "0, ''",
    "2, ''"
  })
  void noChoiceLocksThePlayerOut(int slot, String input) {
    assertThat(bindings.bind(JUMP, slot, input)).isNotEmpty();
    assertThat(bindings.keys(JUMP)).containsExactly("Space");
    assertThat(bindings.pad(JUMP)).containsExactly(Pad.X);
  }

  @Test
  void noGameOfTheArcadeStartsWithAConflictOrAnActionThatAGamepadCannotReach() {
    for (Game game : Arcade.games()) {
      Bindings own = new Bindings(game.info(), saves);
      for (int layout = 0;
          layout < game.info().listing().layouts().size();
          layout++, own.nextLayout()) {
        for (Action action : own.actions) {
          // Other keys for an action add no button, and the page holds POINT while the mouse aims.
          boolean reachable =
              own.actions.stream()
                  .anyMatch(
                      other -> other.readAs().equals(action.readAs()) && !own.pad(other).isEmpty());
          assertThat(reachable || action.equals(Keys.POINT)).as(action.name()).isTrue();
          IntStream.range(0, Bindings.SLOTS)
              .forEach(slot -> assertThat(own.conflicts(action, slot)).as(action.name()).isEmpty());
        }
      }
    }
  }

  @Property(seed = "11", tries = 200)
  void rebindingNeverLeavesAnActionWithoutAKeyOfItsOwn(@ForAll long seed) {
    Random random = new Random(seed);
    Bindings own = new Bindings(info, new Saves("site", new MapStore(), notice -> {}));
    List<String> keys = List.of("", "ArrowUp", "KeyW", "Space", "KeyX", "KeyJ");
    for (int i = 0; i < 30; i++) {
      own.bind(
          own.actions.get(random.nextInt(3)),
          random.nextInt(2),
          keys.get(random.nextInt(keys.size())));
      for (Action action : own.actions) {
        List<String> alone = new ArrayList<>(own.keys(action));
        own.actions.stream()
            .filter(other -> !other.equals(action))
            .forEach(other -> alone.removeAll(own.keys(other)));
        assertThat(alone).as(action.name()).isNotEmpty();
      }
    }
  }

  @Test
  void aKeyThatBecomesAnActionsOnlyOneLeavesTheOther() {
    assertThat(bindings.bind(JUMP, 0, "KeyW")).isEmpty();
    assertThat(List.of(bindings.keys(JUMP), bindings.keys(UP)))
        .containsExactly(List.of("KeyW"), List.of("ArrowUp"));
  }

  @Test
  void takingAnActionsOnlyKeySwapsTheTwo() {
    assertThat(bindings.bind(DASH, 0, "Space")).isEmpty();
    assertThat(List.of(bindings.keys(DASH), bindings.keys(JUMP)))
        .containsExactly(List.of("Space"), List.of("KeyX"));
  }

  @Test
  void resettingAlsoResetsTheLayout() {
    Bindings storm = new Bindings(Arcade.games().get(0).info(), saves);
    String first = storm.layout().name();
    storm.nextLayout();
    storm.reset();
    assertThat(List.of(storm.layout().name(), new Bindings(storm.info, saves).layout().name()))
        .containsOnly(first);
  }

  @ParameterizedTest
  @CsvSource({
    "ShiftLeft, Left Shift",
    "Semicolon, ;",
    "Numpad4, Num 4",
    "NumpadAdd, Num +",
    "NumpadEnter, Num Enter",
    "PageDown, Page Down",
    "KeyQ, Q"
  })
  void noKeyShowsAsARawCode(String code, String label) {
    assertThat(new InputLabels(new Devices(Devices.Kind.KEYBOARD), any -> "").ofKey(code))
        .isEqualTo(label);
  }
}
