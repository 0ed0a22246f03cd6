package dev.pekoe.app.internal.shell.flow;

import static dev.pekoe.app.internal.shell.flow.KeepingTest.bringIn;
import static dev.pekoe.app.internal.shell.flow.KeepingTest.export;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.PAUSE;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.PLAY;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.REPLACE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.internal.shell.backup.Backup;
import dev.pekoe.app.internal.shell.saves.Board;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.input.Pad;
import dev.pekoe.testing.MapStore;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two copies of one run, in two tabs or in a tab and a file. */
class RivalRunsTest {
  private final MapStore store = new MapStore();
  private final Tab first = new Tab(store, "game=climb", new ClimbGame(), new PongGame());

  private static Tab score(Tab tab, int points) {
    for (int i = 0; i < points; i++) {
      tab.press("Space");
    }
    return tab;
  }

  /** Leaves the first tab paused at 6 points, and gives a second that has taken it to 10. */
  private Tab overtake() {
    score(first, 6).router.interrupt();
    Tab second = new Tab(store, "", new ClimbGame(), new PongGame());
    second.navigation.resume(second.saved().get(0));
    second.flow.hold(false);
    score(second, 4).router.interrupt();
    return second;
  }

  private static void finish(Tab tab) {
    tab.flow.hold(false);
    tab.press("KeyE");
  }

  @Test
  void aQuestionThatAnotherTabSettlesLeavesTheRunPaused() {
    Tab second = overtake();
    first.press("Escape");
    assertThat(first.screen()).isEqualTo(REPLACE);
    first.router.interrupt();
    int tick = first.world().tick();
    finish(second);
    first.frames(30);
    assertThat(List.of(first.screen(), first.world().tick())).containsExactly(PAUSE, tick);
  }

  @Test
  void aQuestionThatIsSettledDuringAReplayDoesNotComeBack() {
    Tab second = overtake();
    first.press("Escape");
    first.controller.open(first.controller.present(), false);
    finish(second);
    List<Screen.Kind> shown = new ArrayList<>();
    first.flow.screens.onChange(() -> shown.add(first.screen()));
    first.controller.close();
    assertThat(shown).containsOnly(PAUSE);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aDoublePressThatResumesDoesNotAlsoChooseToPlayOnUnsaved(boolean byPad) {
    overtake();
    first.plug(0);
    // Nothing is to keep the button from going back.
    first.flow.play().bindings.bind(ClimbGame.END, 2, Pad.RIGHT_BUMPER.name());
    Runnable back = byPad ? () -> first.tap(Pad.B) : () -> first.press("Escape");
    first.frames(120);
    back.run();
    back.run();
    assertThat(first.screen()).isEqualTo(REPLACE);
    first.frames(60);
    back.run();
    assertThat(first.screen()).isEqualTo(PLAY);
  }

  @Test
  void theNameThatIsTypedGoesOnTheScoreThatTheEndCardOffers() {
    finish(overtake());
    finish(first);
    first.flow.play().keeper.rename("Zoë");
    assertThat(first.flow.play().keeper.board.best())
        .containsExactly(new Board.Entry(first.flow.play().keeper.id(), 10, "Zoë"));
  }

  @Test
  void anEarlyCopyDoesNotReplaceOneThatWentOnFromALaterCheckpoint() {
    first.frames(100);
    Backup early = export(score(first, 2));
    first.flow.hold(false);
    score(first, 11);
    first.games = List.of(new ClimbGame(true, 2), new PongGame());
    first.reload();
    // Both copies now begin with ticks that have no input.
    first.flow.hold(false);
    first.frames(20);
    first.navigation.toMenu();
    bringIn(early, first);
    assertThat(first.saved()).extracting(SavedRun::points).containsExactly(10);
  }

  @Test
  void aCopyThatHasOutgrownItsInputsIsFurtherOnThoughItIsOlder() {
    score(first, 6).router.interrupt();
    SavedRun whole = first.saved().get(0);
    SavedRun outgrown =
        new SavedRun(
            whole.start(), whole.id(), "earlier", 6, false, whole.checkpoint(), "", "", 1, 0, "");
    assertThat(outgrown.isAheadOf(whole)).isTrue();
    assertThat(whole.isAheadOf(outgrown)).isFalse();
  }
}
