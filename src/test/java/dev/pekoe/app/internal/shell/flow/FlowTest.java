package dev.pekoe.app.internal.shell.flow;

import static dev.pekoe.app.internal.shell.flow.Screen.Kind.CONTROLS;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.DIALOG;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.END;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.FRONT;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.HELP;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.PAUSE;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.PLAY;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.REPLACE;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.SETTINGS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.graphics.Camera;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Pad;
import dev.pekoe.testing.MapStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FlowTest {
  private final MapStore store = new MapStore();

  private Tab open(String query) {
    return new Tab(store, query, new ClimbGame(), new PongGame());
  }

  private static void openCard(Tab tab, Screen.Kind kind) {
    tab.flow.screens.open(Screen.of(kind, new Bindings(tab.games.get(0).info(), tab.data.saves())));
  }

  @Test
  void escapePAndLookingAwayPause() {
    Tab tab = open("game=climb");
    for (Runnable pause :
        List.<Runnable>of(
            () -> tab.press("Escape"), () -> tab.press("KeyP"), tab.router::interrupt)) {
      pause.run();
      int tick = tab.world().tick();
      tab.frames(5);
      assertThat(List.of(tab.screen(), tab.flow.phase(), tab.world().tick()))
          .containsExactly(PAUSE, "paused", tick);
      tab.press("KeyP");
      tab.frames(5);
      assertThat(tab.world().tick()).isBetween(tick + 5, tick + 7);
    }
  }

  @Test
  void backClosesOneCardAtATimeAndThenLeavesTheGame() {
    Tab tab = open("");
    openCard(tab, HELP);
    tab.travel(-1);
    assertThat(List.of(tab.screen(), tab.leftSite)).containsExactly(FRONT, false);
    tab.start("Easy");
    tab.press("Escape");
    openCard(tab, SETTINGS);
    openCard(tab, CONTROLS);
    List<Screen.Kind> seen = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      tab.travel(-1);
      seen.add(tab.screen());
    }
    assertThat(seen).containsExactly(SETTINGS, PAUSE, FRONT);
  }

  @Test
  void aCardThatWasClosedByItsButtonCostsNoExtraBack() {
    Tab tab = open("");
    tab.start("Easy");
    tab.press("Escape");
    openCard(tab, HELP);
    tab.press("Escape");
    tab.travel(-1);
    assertThat(List.of(tab.screen(), tab.leftSite)).containsExactly(FRONT, false);
  }

  @Test
  void autoplayEndsWithItsGame() {
    Tab tab = open("autoplay&seed=3");
    tab.start("Easy");
    assertThat(tab.flow.play().keeper.counts()).isFalse();
    tab.navigation.toMenu();
    assertThat(tab.parameters()).isEqualTo(Map.of("seed", "3"));
    tab.start("Easy");
    assertThat(tab.flow.play().keeper.counts()).isTrue();
  }

  @Test
  void theInspectorTakesThePlaceOfThePauseAndEndCards() {
    Tab tab = open("game=climb");
    tab.press("Escape", "Backquote");
    assertThat(List.of(tab.screen(), tab.flow.phase())).containsExactly(PLAY, "paused");
    tab.press("Backquote");
    assertThat(tab.screen()).isEqualTo(PAUSE);
    tab.press("Escape", "KeyE", "Backquote");
    assertThat(List.of(tab.screen(), tab.flow.phase())).containsExactly(PLAY, "over");
    tab.press("Backquote");
    assertThat(tab.screen()).isEqualTo(END);
  }

  @Test
  void aRunIsSavedAsItStoodBeforeTheInspectorMovedIt() {
    Tab tab = open("game=climb");
    tab.press("Space", "Space", "Space", "Backquote");
    tab.flow.seek(1);
    tab.close();
    assertThat(tab.saved()).singleElement().matches(saved -> saved.points() == 3);
  }

  @Test
  void aDialogIsAnsweredWhileTheInspectorHoldsTheClockAndNeverLeftFrozen() {
    Tab tab = open("game=climb");
    tab.press("KeyQ", "Backquote");
    tab.flow.hold(true);
    tab.flow.answer(1);
    assertThat(tab.screen()).isEqualTo(PLAY);
    tab.flow.seek(tab.world().tick() - 1);
    assertThat(tab.screen()).isEqualTo(Screen.Kind.DIALOG);
    tab.press("Backquote");
    assertThat(tab.screen()).isEqualTo(PAUSE);
  }

  @Test
  void onlyAnActionTakesOverFromTheRecordedFuture() {
    Tab tab = open("game=climb");
    tab.frames(200);
    int latest = tab.world().tick();
    tab.flow.seek(50);
    tab.router.turnWheel(1);
    tab.press("ShiftLeft");
    assertThat(tab.flow.play().session.latestTick()).isEqualTo(latest);
    tab.press("Space");
    assertThat(tab.flow.play().session.latestTick()).isLessThan(60);
  }

  @Test
  void thePointerFollowsTheCameraUnderAStillMouse() {
    Tab tab = open("game=climb");
    tab.router.point(0.75, 0.5);
    tab.frames(2);
    assertThat(InputState.of(tab.world()).pointer().x()).isEqualTo(960);
    tab.world().setState(new Camera(940, 360, 1));
    tab.frames(1);
    assertThat(InputState.of(tab.world()).pointer().x()).isEqualTo(1260);
  }

  /**
   * Whatever happens, no score goes down, nothing fails by itself, and Escape leads back to play.
   */
  @Property(seed = "13", tries = 300)
  void randomEventsNeverBreakTheFlowOrLoseWhatWasEarned(@ForAll long seed) {
    Random random = new Random(seed);
    store.items.clear();
    Game game = new ClimbGame(random.nextBoolean(), 1);
    List<Tab> tabs =
        List.of(
            new Tab(store, "", game, new PongGame()),
            new Tab(store, "game=climb", game, new PongGame()));
    tabs.get(1).router.interrupt();
    Tab tab = tabs.get(0);
    int kept = 0;
    for (int event = 0; event < 150; event++) {
      int earned = 0;
      if (random.nextInt(25) == 0) {
        tab.router.interrupt();
        tab = tabs.get(random.nextInt(2));
      } else if (random.nextInt(15) == 0) {
        Play play = tab.flow.play();
        boolean counts = play != null && play.keeper.counts() && !play.session.hasFailed();
        earned = counts && play.session.game() == game ? tab.score() : 0;
        tab.reload();
      } else {
        act(tab, random);
      }
      int best = bestKept(tab);
      assertThat(best).as("event %d", event).isGreaterThanOrEqualTo(Math.max(kept, earned));
      kept = best;
      assertThat(tab.logged).allMatch(message -> message.contains("on purpose"));
      assertThat(tab.flow.isRunning() && tab.flow.screens.depth() > 0).isFalse();
      assertThat(tab.flow.play() == null).isEqualTo(tab.navigation.address().game() == null);
      assertThat(tab.notices).isEmpty();
    }
    for (int i = 0; i < 8 && !List.of(PLAY, DIALOG, FRONT).contains(tab.screen()); i++) {
      // Each is a press of its own, and not the second half of a double one.
      tab.nowMs += CardGuard.DOUBLE_MS;
      tab.press("Escape");
    }
    assertThat(tab.screen()).isIn(PLAY, DIALOG, FRONT);
  }

  private static int bestKept(Tab tab) {
    Stream<Integer> entered =
        Stream.of("level=1", "level=2", "daily=" + tab.today)
            .flatMap(board -> tab.board(board).stream());
    return Stream.concat(entered, tab.saved().stream().map(SavedRun::points)).reduce(0, Math::max);
  }

  private static void act(Tab tab, Random random) {
    List<String> keys =
        List.of(
            "Space",
            "Space",
            "Space",
            "KeyW",
            "KeyQ",
            "Escape",
            "KeyP",
            "KeyM",
            "Enter",
            "Backquote");
    switch (random.nextInt(16)) {
      case 0 -> tab.frames(random.nextInt(400));
      case 1 -> tab.travel(random.nextInt(3) == 0 ? 1 : -1);
      case 2 -> tab.router.interrupt();
      case 3 -> tab.press(random.nextInt(4) == 0 ? "KeyT" : "KeyE");
      case 4 -> {
        tab.plug(0);
        tab.tap(Pad.values()[random.nextInt(16)]);
        tab.buttons[0] = random.nextInt(4) == 0 ? null : tab.buttons[0];
      }
      case 5, 6, 7, 8 -> pressAButton(tab, random);
      default -> tab.press(keys.get(random.nextInt(keys.size())));
    }
  }

  /** Does what one of the screen's buttons does. */
  private static void pressAButton(Tab tab, Random random) {
    int button = random.nextInt(4);
    switch (tab.screen()) {
      case FRONT -> {
        if (button == 0 && !tab.saved().isEmpty()) {
          tab.navigation.resume(tab.saved().get(0));
        } else if (button == 1) {
          openCard(tab, HELP);
        } else {
          tab.start(List.of("Easy", "Hard", "Daily").get(random.nextInt(3)));
        }
      }
      case PAUSE ->
          List.<Runnable>of(
                  () -> tab.flow.hold(false),
                  tab.navigation::restart,
                  tab.navigation::toMenu,
                  () -> openCard(tab, SETTINGS))
              .get(button)
              .run();
      case END, ERROR ->
          (button < 2 ? (Runnable) tab.navigation::restart : (Runnable) tab.navigation::toMenu)
              .run();
      case DIALOG -> tab.flow.answer(button % 2);
      case REPLACE -> tab.flow.questions.answerReplace(button < 2);
      case HELP, SETTINGS -> openCard(tab, CONTROLS);
      case PLAY -> tab.router.pointerDown();
      default -> tab.flow.screens.close();
    }
  }
}
