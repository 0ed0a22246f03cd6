package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.arcade.elevenses.ElevensesGame;
import dev.pekoe.arcade.elevenses.bot.Driver;
import dev.pekoe.arcade.elevenses.bot.Rival;
import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Best;
import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Medal;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.arcade.elevenses.model.Records;
import dev.pekoe.arcade.elevenses.model.Result;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Pad;
import dev.pekoe.testing.MapStore;
import java.util.List;
import java.util.function.BooleanSupplier;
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
  void progressAsTheFirstReleaseSavedItOpens() {
    store.items.put(
        "pekoe/site/elevenses/progress",
        "1;reached=2,bests=1,bests.0=1,bests.0.track=1,bests.0.total=1630,bests.0.medal=BRONZE,bests.0.slowed=0,");
    assertThat(Records.of(open("game=elevenses").world()))
        .isEqualTo(new Records(2, List.of(new Best(1, 1630, Medal.BRONZE, false))));
  }

  @Test
  void enterGoesOnFromAResultAndDoesNothingElse() {
    Tab tab = open("game=elevenses");
    tab.press("Enter");
    assertThat(Stage.of(tab.world()).phase()).isEqualTo(Phase.READY);
    finish(tab, 560);
    tab.press("Enter");
    assertWaitsAtTheStartOfTrackTwo(tab);
  }

  @Test
  void enterEndsADailyWithoutAnsweringItsEndCard() {
    Tab tab = open("game=elevenses&daily&dated=1");
    finish(tab, 480);
    tab.press("NumpadEnter", "NumpadEnter");
    tab.frames(5);
    assertThat(tab.flow.play().session.isOver()).isTrue();
  }

  @Test
  void aGamepadsAGoesOnAtOnceEvenWithTheTriggerStillHeld() {
    Tab tab = open("game=elevenses");
    tab.plug(0);
    finish(tab, 560);
    tab.buttons[0][Pad.RIGHT_TRIGGER.ordinal()] = 1;
    tab.frames(4);
    tab.tap(Pad.A);
    tab.frames(4);
    assertWaitsAtTheStartOfTrackTwo(tab);
  }

  @Test
  void aDriverWhoIsStillTappingAKeepsTheResult() {
    Tab tab = open("game=elevenses");
    tab.plug(0);
    tab.buttons[0][Pad.RIGHT_TRIGGER.ordinal()] = 1;
    for (int tap = 0; tap < 600 && Stage.of(tab.world()).phase() != Phase.RESULT; tap++) {
      tab.tap(Pad.A);
    }
    tab.buttons[0][Pad.RIGHT_TRIGGER.ordinal()] = 0;
    for (int tap = 0; tap < 8; tap++) {
      tab.tap(Pad.A);
    }
    assertThat(Stage.of(tab.world()).phase()).isEqualTo(Phase.RESULT);
  }

  private static void assertWaitsAtTheStartOfTrackTwo(Tab tab) {
    assertThat(Stage.of(tab.world()).number()).isEqualTo(2);
    assertThat(Stage.of(tab.world()).phase()).isEqualTo(Phase.READY);
  }

  /** Elevenses, where each tick of any of its worlds takes a millisecond of the tab's time. */
  private static final class Costly implements Game {
    private final Game game = new ElevensesGame();
    Tab tab;
    double longestFrameMs;

    @Override
    public GameInfo info() {
      return game.info();
    }

    @Override
    public void setUp(World world, Schedule systems) {
      game.setUp(world, systems);
      systems.add("cost", each -> tab.workMs++);
    }

    @Override
    public void draw(World world, Graphics graphics) {}

    /** Plays frames, each of which asks for the ghost as drawing does. */
    void playUntil(BooleanSupplier done) {
      for (int frame = 0; !done.getAsBoolean(); frame++) {
        assertThat(frame).isLessThan(3000);
        double before = tab.workMs;
        tab.frames(1);
        Rival.of(tab.world());
        longestFrameMs = Math.max(longestFrameMs, tab.workMs - before);
      }
    }
  }

  @Test
  void noFrameIsHeldUpByANewBestItsLinkOrItsGhost() {
    Costly game = new Costly();
    Tab tab = new Tab(store, "game=elevenses", game);
    game.tab = tab;
    for (double speed : new double[] {600, 900}) {
      Session session = tab.flow.play().session;
      session
          .simulation()
          .seats
          .beforeEachTick(
              () -> Button.hold(session.controls(), Driver.buttons(tab.world(), 0, x -> speed)));
      game.playUntil(() -> Stage.of(tab.world()).phase() == Phase.RESULT);
      session.simulation().seats.beforeEachTick(() -> {});
      Button.hold(session.controls(), 0);
      Result result = Attempt.of(tab.world(), 0).result();
      restart(tab);
      game.playUntil(
          () -> {
            Rival rival = Rival.of(tab.world());
            return rival != null && Math.abs(rival.ghost().ticks() - result.ticks() - 76) < 2;
          });
    }

    tab.controller.open(tab.controller.liveReplays().excerpt(), false);
    game.playUntil(() -> tab.controller.viewer().verdict().equals("Verified"));
    tab.controller.race();
    tab.down("ArrowRight");
    game.playUntil(() -> Rival.of(tab.world()) != null && Stage.of(tab.world()).ticks() > 0);

    assertThat(game.longestFrameMs).isBetween(4.0, 25.0);
    assertThat(tab.logged).isEmpty();
  }

  @Test
  void aRacersPenaltyStaysAsItWasCounted() {
    Tab tab = open("game=elevenses&players=2&track=1");
    tab.frames(200);
    World world = tab.world();
    Entity first = null;
    Entity late = null;
    for (Entity piece : world.query(Piece.class).entities()) {
      if (world.get(piece, Part.class).seat() == 1) {
        late = late == null ? piece : late;
        first = piece;
      }
    }
    world.set(first, new Piece(Piece.Fate.LOST, 90));
    world.set(late, new Piece(Piece.Fate.LOST, 5));
    assertThat(Trolley.chargedFor(world, 1)).containsExactlyInAnyOrder(first, late);

    new Attempt(600, false, 0, 75, new Result(600, 8, 1)).store(world, 1);
    assertThat(Trolley.chargedFor(world, 1)).containsExactly(first);
    assertThat(Trolley.chargedFor(world, 0)).isEmpty();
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
