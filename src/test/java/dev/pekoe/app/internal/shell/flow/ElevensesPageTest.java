package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.elevenses.ElevensesGame;
import dev.pekoe.arcade.elevenses.bot.Driver;
import dev.pekoe.arcade.elevenses.bot.Rival;
import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Result;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.testing.MapStore;
import org.junit.jupiter.api.Test;

/** Elevenses with the page round it: ghosts, Restart and the daily result. */
class ElevensesPageTest {
  private final MapStore store = new MapStore();

  private Tab open(String query) {
    Tab tab = new Tab(store, query, new ElevensesGame());
    tab.frames(5);
    return tab;
  }

  /** Drives to the result on the player's own controls. */
  private static Result finish(Tab tab, double speed) {
    Session session = tab.flow.play().session;
    session
        .simulation()
        .seats
        .beforeEachTick(
            () -> Button.hold(session.controls(), Driver.buttons(tab.world(), 0, x -> speed)));
    for (int frame = 0; frame < 5000 && Stage.of(tab.world()).phase() != Phase.RESULT; frame++) {
      tab.nowMs += 17;
      tab.flow.frame(tab.nowMs, false);
    }
    session.simulation().seats.beforeEachTick(() -> {});
    Button.hold(session.controls(), 0);
    tab.frames(4);
    return Attempt.of(tab.world(), 0).result();
  }

  private static Result resultOfGhost(Tab tab) {
    // The first call asks the store.
    Rival.of(tab.world());
    tab.frames(2);
    Rival rival = Rival.of(tab.world());
    return Attempt.of(rival.ghost().at(rival.ghost().ticks()), 0).result();
  }

  private static void restart(Tab tab) {
    tab.flow.togglePause();
    tab.navigation.restart();
    tab.frames(5);
    assertThat(Stage.of(tab.world()).phase()).isEqualTo(Phase.READY);
  }

  @Test
  void theGhostIsTheBestTry() {
    Tab tab = open("game=elevenses");
    Result first = finish(tab, 480);
    restart(tab);
    assertThat(resultOfGhost(tab)).isEqualTo(first);

    assertThat(finish(tab, 400).total()).isGreaterThan(first.total());
    restart(tab);
    assertThat(resultOfGhost(tab)).isEqualTo(first);

    Result third = finish(tab, 560);
    restart(tab);
    assertThat(resultOfGhost(tab)).isEqualTo(third.total() < first.total() ? third : first);
    assertThat(tab.logged).isEmpty();
  }

  @Test
  void aDailyEndsWithAResultToCopy() {
    Tab tab = open("game=elevenses&daily");
    Result result = finish(tab, 400);
    tab.frames(400);

    assertThat(tab.screen()).isEqualTo(Screen.Kind.END);
    assertThat(tab.flow.play().keeper.dailyResult())
        .startsWith("Elevenses 2027-01-31: ")
        .contains(" in " + Result.seconds(result.total()) + " s " + "☕".repeat(result.served()));
  }
}
