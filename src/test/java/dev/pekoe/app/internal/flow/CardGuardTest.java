package dev.pekoe.app.internal.flow;

import static dev.pekoe.app.internal.flow.Screen.Kind.DIALOG;
import static dev.pekoe.app.internal.flow.Screen.Kind.END;
import static dev.pekoe.app.internal.flow.Screen.Kind.PLAY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.internal.bindings.Devices;
import dev.pekoe.app.internal.saves.Settings;
import dev.pekoe.input.Pad;
import dev.pekoe.testing.MapStore;
import dev.pekoe.ui.Dialog;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No input that is part of play answers a card, and a deliberate one is quick. */
class CardGuardTest {
  private final MapStore store = new MapStore();

  private Tab open() {
    return new Tab(store, "game=climb", new ClimbGame());
  }

  @Property(seed = "7", tries = 200)
  void playInAnyRhythmAnswersNothingAndTheHintedChoiceWorksAtOnce(@ForAll long seed) {
    Random random = new Random(seed);
    store.items.clear();
    String fire = List.of("Space", "Enter", "Digit1", "NumpadEnter").get(random.nextInt(4));
    String spare = random.nextBoolean() ? "" : fire.equals("Space") ? "Enter" : "Space";
    store.items.put("pekoe/site/climb/binding/Score", "1;" + fire + ";" + spare + ";A;X");
    Tab tab = open();
    tab.plug(0);
    tab.press(random.nextBoolean() ? "KeyQ" : "KeyE");
    Screen.Kind card = tab.screen();
    for (int i = 0; i < 20; i++) {
      tab.frames(random.nextInt(120));
      switch (random.nextInt(3)) {
        case 0 -> tab.press(fire);
        case 1 -> tab.press(List.of("KeyW", "ArrowUp", spare).get(random.nextInt(3)));
        default -> tab.tap(List.of(Pad.A, Pad.X, Pad.B, Pad.DPAD_UP).get(random.nextInt(4)));
      }
      assertThat(tab.guard.click(true, true)).isEqualTo(CardGuard.Click.IGNORED);
    }
    assertThat(tab.screen()).isIn(DIALOG, END).isEqualTo(card);
    assertThat(tab.asked).allMatch(request -> request.startsWith("move"));
    tab.asked.clear();
    assertThat(tab.guard.hint(Devices.Kind.GAMEPAD)).isEqualTo("Start chooses.");
    tab.tap(Pad.START);
    String hint = tab.guard.hint(Devices.Kind.KEYBOARD);
    if (hint.startsWith("Tab")) {
      tab.guard.lift();
    }
    tab.press(hint.contains("Enter") ? "Enter" : "Space");
    assertThat(tab.asked).containsExactly("choose", "choose");
  }

  @Test
  void aNumberKeyAndTheMouseChooseAtOnceAndATouchElsewhereAfterARest() {
    Tab tab = open();
    tab.press("KeyQ", "Digit2");
    assertThat(tab.asked).containsExactly("choose 2");
    assertThat(tab.guard.click(false, false)).isEqualTo(CardGuard.Click.COUNTS);
    assertThat(tab.guard.click(true, false)).isEqualTo(CardGuard.Click.IGNORED);
    tab.frames(40);
    assertThat(tab.guard.click(true, false)).isEqualTo(CardGuard.Click.COUNTS);
    tab.flow.answer(1);
    tab.frames(2);
    assertThat(List.of(tab.screen(), tab.world().state(ClimbGame.Climb.class).answer()))
        .containsExactly(PLAY, 1);
  }

  @Test
  void inAGameThatIsPlayedByClickingAClickNeedsConfirming() {
    Tab tab = open();
    tab.router.pointerDown();
    tab.press("KeyQ");
    tab.frames(600);
    assertThat(tab.guard.click(false, false)).isEqualTo(CardGuard.Click.NEEDS_CONFIRMING);
  }

  @Test
  void aKeyThatIsMashedToSkipSomethingWaitsForARest() {
    Tab tab = open();
    tab.press("Enter", "KeyE", "Enter");
    tab.frames(45);
    tab.press("Enter");
    assertThat(tab.asked).isEmpty();
    tab.frames(80);
    tab.press("Enter");
    assertThat(tab.asked).containsExactly("choose");
  }

  @Test
  void keysThatAreHeldOrStillTappedTypeNoName() {
    Tab tab = open();
    tab.down("KeyW");
    tab.press("Space", "KeyE");
    for (int i = 0; i < 200; i++) {
      assertThat(tab.router.keyDown("KeyW", "w", true)).isTrue();
      tab.frames(2);
    }
    tab.router.keyUp("KeyW");
    for (int i = 0; i < 10; i++) {
      tab.press("KeyW", "Space");
      tab.frames(45);
    }
    assertThat(List.of(tab.typing, tab.asked)).containsExactly(false, List.of());
  }

  @ParameterizedTest
  @CsvSource({"0, KeyM KeyE Space KeyP", "0, ShiftLeft KeyT KeyO KeyM Space KeyB", "90, KeyW KeyE"})
  void typingGoesToTheNameField(int restFrames, String keys) {
    Tab tab = open();
    tab.press("Space", "KeyE");
    tab.frames(restFrames);
    for (String code : keys.split(" ", -1)) {
      assertThat(tab.down(code)).as(code).isFalse();
      tab.router.keyUp(code);
    }
    assertThat(List.of(tab.typing, tab.screen(), tab.asked)).containsExactly(true, END, List.of());
    assertThat(tab.data.settings().isOn(Settings.Setting.MUTED)).isFalse();
  }

  @Test
  void aDialogWhoseFactsChangeIsNotBuiltAnew() {
    Tab tab = open();
    tab.press("KeyQ");
    int[] changes = {0};
    tab.flow.screens.onChange(() -> changes[0]++);
    Dialog before = tab.flow.dialog();
    tab.frames(10);
    assertThat(tab.flow.dialog()).isNotEqualTo(before);
    assertThat(changes[0]).isZero();
  }
}
