package dev.pekoe.app.internal.shell.flow;

import static dev.pekoe.app.internal.shell.flow.Screen.Kind.DIALOG;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.END;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.PLAY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.flow.ClickGuard.Target;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.input.Pad;
import dev.pekoe.testing.MapStore;
import dev.pekoe.ui.Dialog;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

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

  /** A way to press. All but the touch controls and the mouse are unused by the game. */
  private enum Means {
    ENTER,
    DIGIT,
    PAD,
    MOUSE,
    FINGER,
    THUMB;

    /** Presses whatever is on screen, within a few pixels of a place, and takes one frame. */
    void press(Tab tab, int x, Random random) {
      switch (this) {
        case ENTER, DIGIT -> {
          String code = this == ENTER ? "Enter" : "Digit1";
          tab.down(code);
          tab.router.keyUp(code);
        }
        case PAD -> tab.buttons[0][Pad.valueOf(chooserOf(tab)).ordinal()] = 1;
        default -> {
          Target inPlay = this == THUMB ? Target.TOUCH_CONTROLS : Target.PICTURE;
          Target target = tab.screen() == PLAY ? inPlay : Target.CARD;
          tab.guard.clicks.down(1, this != MOUSE, x + random.nextInt(8), 200, target);
          tab.guard.clicks.up(1);
          if (tab.guard.clicks.counts()) {
            tab.choose();
          }
        }
      }
      tab.frames(1);
      Arrays.fill(tab.buttons[0], 0);
    }

    private static String chooserOf(Tab tab) {
      return tab.screen() == PLAY ? "X" : tab.guard.padChooser().name();
    }
  }

  private static Means any(Random random) {
    return Means.values()[random.nextInt(Means.values().length)];
  }

  private static int frames(double ms) {
    return (int) Math.ceil(ms * 60 / 1000);
  }

  @Property(seed = "11", tries = 400)
  void mashingAtAnyPaceAnswersNothingAndOnePressAfterARestDoes(@ForAll long seed) {
    Random random = new Random(seed);
    store.items.clear();
    Tab tab = open();
    tab.plug(0);
    Means mashed = any(random);
    int beat = 4 + random.nextInt(52);
    int cardAt = 2 + random.nextInt(8);
    for (int press = 0; press < cardAt + 12; press++) {
      // A player aims the mouse and a finger anywhere, and keeps a thumb on its control.
      mashed.press(tab, mashed == Means.THUMB ? 600 : random.nextInt(600), random);
      int gap = beat + random.nextInt(1 + beat / 4);
      int early = random.nextInt(gap);
      tab.frames(early);
      if (press == cardAt) {
        tab.flow.play().session.controls().tap(seed % 2 == 0 ? ClimbGame.ASK : ClimbGame.END);
      }
      tab.frames(gap - early);
    }
    assertThat(tab.screen()).isIn(DIALOG, END);
    assertThat(tab.asked).isEmpty();
    tab.frames(frames(Rhythm.LONGEST_REST_MS));
    assertThat(tab.guard.clicks.isWaiting()).isFalse();
    any(random).press(tab, 600, random);
    assertThat(tab.asked).hasSize(1);
  }

  @Property(seed = "12", tries = 400)
  void aClickOnACardThatLooksReadyAlwaysCounts(@ForAll long seed) {
    Random random = new Random(seed);
    store.items.clear();
    Tab tab = open();
    tab.plug(0);
    for (int press = random.nextInt(12); press >= 0; press--) {
      any(random).press(tab, random.nextInt(600), random);
      tab.frames(1 + random.nextInt(80));
    }
    tab.press(List.of("KeyQ", "KeyE", "Escape").get(random.nextInt(3)));
    int waited = 0;
    for (; tab.guard.clicks.isWaiting(); waited++) {
      tab.frames(1);
    }
    assertThat(waited).isLessThanOrEqualTo(frames(Rhythm.LONGEST_REST_MS));
    (random.nextBoolean() ? Means.MOUSE : Means.FINGER).press(tab, 700, random);
    assertThat(tab.asked).containsExactly("choose");
  }

  @Property(seed = "13", tries = 60)
  void aDoublePressChoosesForOneShipOnly(@ForAll long seed) {
    Random random = new Random(seed);
    store.items.clear();
    Tab tab = new Tab(store, "game=shardstorm&players=2&wave=15&won=1", new ShardstormGame());
    tab.plug(0);
    tab.frames(2);
    for (String next : List.of("Ship 1", "Ship 2")) {
      Means means = any(random);
      tab.asked.clear();
      means.press(tab, 300, random);
      tab.flow.answer(0);
      for (int more = 1 + random.nextInt(3); more > 0; more--) {
        tab.frames(1 + random.nextInt(frames(CardGuard.DOUBLE_MS) - 3));
        assertThat(tab.flow.dialog().title()).startsWith(next);
        means.press(tab, 300, random);
      }
      assertThat(tab.asked).hasSize(1);
      tab.frames(frames(CardGuard.DOUBLE_MS));
    }
  }

  @Test
  void aPressThatIsHeldFromPlayAnswersNothingAndTheNextOneDoes() {
    Tab tab = open();
    tab.guard.clicks.down(1, false, 300, 200, Target.PICTURE);
    tab.frames(600);
    tab.press("KeyQ");
    tab.frames(40);
    tab.guard.clicks.up(1);
    assertThat(tab.guard.clicks.counts()).isFalse();
    tab.frames(6);
    assertThat(tab.guard.clicks.down(1, false, 300, 200, Target.CARD)).isTrue();
  }

  @Test
  void aThumbThatIsPutDownAsACardComesAnswersNothing() {
    Tab tab = open();
    tab.guard.clicks.down(1, true, 50, 300, Target.TOUCH_CONTROLS);
    tab.frames(600);
    tab.press("KeyQ");
    assertThat(tab.guard.clicks.down(2, true, 600, 300, Target.CARD)).isFalse();
  }

  @Test
  void aPlayerWhoWasNotClickingNeverWaits() {
    Tab tab = open();
    tab.press("Space", "Space", "KeyQ", "Digit2");
    assertThat(tab.asked).containsExactly("choose 2");
    assertThat(tab.guard.clicks.down(1, false, 0, 0, Target.CARD)).isTrue();
    assertThat(tab.guard.clicks.down(1, false, 0, 0, Target.CARD)).as("the same card").isTrue();
  }

  @Test
  void aMashedKeyDoesNotAnswerThePauseCard() {
    Tab tab = open();
    tab.press("Space", "Space", "Escape", "Space", "Space");
    assertThat(tab.asked).isEmpty();
    tab.press("Enter");
    assertThat(tab.asked).containsExactly("choose");
  }

  @Test
  void aDoubleEnterOnAControlDoesNotBindEnter() {
    Tab tab = open();
    tab.press("Escape");
    tab.flow.screens.open(Screen.of(Screen.Kind.CONTROLS, tab.flow.play().bindings));
    tab.press("Enter");
    tab.flow.screens.open(
        new Screen(Screen.Kind.CAPTURE, tab.flow.play().bindings, List.of(), ClimbGame.SCORE, 0));
    tab.press("Enter");
    assertThat(tab.screen()).isEqualTo(Screen.Kind.CAPTURE);
  }

  @Test
  void noKeyReachesTheNameUntilItIsChosen() {
    Tab tab = open();
    tab.plug(0);
    tab.press("Space", "KeyE");
    tab.frames(200);
    tab.press("KeyX", "ArrowUp");
    assertThat(tab.typing).isFalse();
    // The arrow has taken the focus to the field.
    tab.typing = true;
    tab.asked.clear();
    for (String stray : List.of("KeyX", "Space", "Backspace", "Digit0", "KeyQ")) {
      assertThat(tab.down(stray)).as(stray).isTrue();
      tab.router.keyUp(stray);
    }
    tab.tap(Pad.A);
    assertThat(tab.asked).noneMatch(request -> request.startsWith("spell"));
    tab.press("Enter");
    for (String code : List.of("KeyW", "KeyM", "KeyE", "Space", "KeyP")) {
      assertThat(tab.down(code)).as(code).isFalse();
      tab.router.keyUp(code);
    }
    assertThat(List.of(tab.typing, tab.screen())).containsExactly(true, END);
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
