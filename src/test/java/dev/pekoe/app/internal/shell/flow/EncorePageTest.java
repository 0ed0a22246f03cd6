package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.arcade.encore.EncoreGame;
import dev.pekoe.arcade.encore.bot.Chronicle;
import dev.pekoe.arcade.encore.bot.Goal;
import dev.pekoe.arcade.encore.bot.Solution;
import dev.pekoe.arcade.encore.bot.Understudy;
import dev.pekoe.arcade.encore.model.Aid;
import dev.pekoe.arcade.encore.model.Assist;
import dev.pekoe.arcade.encore.model.Best;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.input.Pad;
import dev.pekoe.replay.Ghost;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.testing.MapStore;
import dev.pekoe.testkit.Playtest;
import dev.pekoe.ui.Dialog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Encore with the page round it: the assist, the speed setting, Restart, the map and the menu. */
class EncorePageTest {
  /** Made by release 0.2.0, and never to be renewed. */
  private static final Path RELEASED = Path.of("src/test/resources/encore/release-0.2.0");

  private final MapStore store = new MapStore();

  private Tab open(String query) {
    Tab tab = new Tab(store, query, new EncoreGame());
    tab.frames(30);
    return tab;
  }

  private static List<String[]> released(String file) throws IOException {
    return Files.readAllLines(RELEASED.resolve(file)).stream().map(row -> row.split("\t")).toList();
  }

  private Tab openWithReleasedData() throws IOException {
    released("saved.tsv").forEach(row -> store.items.put(row[0], row[1]));
    released("ghosts.tsv").forEach(row -> store.textStore.texts.put(row[0], row[1]));
    return open("");
  }

  /** Returns the line under the choice. */
  private static String choose(Tab tab, String label) {
    tab.press("KeyQ");
    List<Dialog.Choice> choices = tab.flow.dialog().choices();
    int choice = choices.stream().map(Dialog.Choice::label).toList().indexOf(label);
    tab.flow.answer(choice);
    tab.frames(50);
    return choices.get(choice).detail();
  }

  private static void makeEcho(Tab tab) {
    tab.down("ArrowRight");
    tab.frames(30);
    tab.router.keyUp("ArrowRight");
    tab.press("KeyC");
    tab.frames(30);
  }

  private static int echoes(Tab tab) {
    return Takes.of(tab.world()).echoes().size();
  }

  private static void setSpeed(Tab tab, int percent) {
    tab.data.settings().set(Settings.Setting.SPEED, percent);
    tab.frames(4);
  }

  private static void click(Tab tab, double x, double y) {
    tab.router.point(x / 320, y / 180);
    tab.router.pointerDown();
    tab.router.pointerUp();
    tab.frames(40);
  }

  private static void restart(Tab tab) {
    tab.flow.togglePause();
    tab.navigation.restart();
    tab.frames(30);
  }

  /** Plays the gold run on the player's own controls. */
  private static Best clear(Tab tab) {
    Session session = tab.flow.play().session;
    Stage stage = Stage.of(tab.world());
    Bot hands = new Understudy(stage.number(), Solution.of(stage.room(), Goal.GOLD));
    session.simulation().seats.beforeEachTick(() -> hands.play(tab.world(), session.controls()));
    for (int frame = 0; frame < 3000 && !tab.world().hasState(Result.class); frame++) {
      tab.nowMs += 17;
      tab.flow.frame(tab.nowMs, false);
    }
    session.simulation().seats.beforeEachTick(() -> {});
    tab.frames(100);
    return tab.world().state(Result.class).run();
  }

  private static void assertReplays(Tab tab) {
    assertThat(play(tab.controller.liveReplays().whole()).world().hash())
        .isEqualTo(tab.world().hash());
  }

  private static Playtest play(ReplayFile file) {
    return Playtest.replay(new EncoreGame(), file.toText()).runReplay();
  }

  @Test
  void releasedRunsThatUseTheAssistTheMapTheMenuAndRestartEndAsTheyDid() throws IOException {
    assertThat(released("runs.tsv"))
        .hasSize(7)
        .allSatisfy(
            row -> {
              assertThat(
                      Replay.read(row[2]).verify(new EncoreGame(), ReplayPolicy.ANY_RUN).problem())
                  .isEmpty();
              assertThat(play(ReplayFile.read(row[2])).world().hash()).isEqualTo(row[1]);
            });
  }

  @Test
  void releasedProgressOpensWholeAndEachRecordHasItsGhost() throws IOException {
    Tab tab = openWithReleasedData();
    Records records = Records.of(tab.world());
    assertThat(records)
        .isEqualTo(
            new Records(
                7,
                List.of(
                    new Best("stage-door", true, 307, 0, true),
                    new Best("stage-door", false, 351, 0, false),
                    new Best("understudy", false, 175, 1, false),
                    new Best("mind-the-tacks", true, 233, 0, false),
                    new Best("quick-change", false, 83, 0, false),
                    new Best("double-act", true, 147, 2, true))));
    for (Room room : Rooms.all()) {
      for (Aid aid : List.of(Aid.NONE, Aid.ASSIST)) {
        Ghost ghost = Ghost.best(tab.world(), Chronicle.optionsOf(room, aid));
        assertThat(ghost == null ? null : ghost.at(ghost.ticks()).state(Result.class).run())
            .isEqualTo(records.best(room, aid == Aid.ASSIST));
      }
    }
  }

  @Test
  void theAssistStaysAsItWasLeftThroughReloadsRestartsAndNewRuns() {
    Tab tab = open("");
    choose(tab, "Skip this room");
    for (boolean on : List.of(true, false, true)) {
      choose(tab, on ? "Turn the assist on" : "Turn the assist off");
      assertReplays(tab);
      for (Runnable again :
          List.<Runnable>of(() -> restart(tab), tab::reload, () -> tab.navigation.restart())) {
        again.run();
        tab.frames(30);
        assertThat(Assist.isOn(tab.world())).isEqualTo(on);
        assertReplays(tab);
      }
    }
  }

  @Test
  void anOlderTabDoesNotTurnTheAssistOffAndALinkDoesNotTurnItOnForGood() {
    clear(open("room=1&assist=1"));
    Tab older = open("room=1");
    assertThat(Assist.isOn(older.world())).isFalse();
    choose(open(""), "Turn the assist on");
    clear(older);
    assertThat(Assist.isOn(open("").world())).isTrue();
  }

  @Test
  void switchingTheAssistCostsOnlyTheEchoesThatWereMadeWithItAndSaysSoFirst() {
    Tab tab = open("room=3");
    makeEcho(tab);
    makeEcho(tab);
    assertThat(choose(tab, "Turn the assist on")).endsWith("Your echoes stay");
    assertThat(choose(tab, "Turn the assist off")).doesNotContain("lose");
    choose(tab, "Turn the assist on");
    assertThat(echoes(tab)).isEqualTo(2);
    tab.press("KeyV");
    makeEcho(tab);
    makeEcho(tab);
    assertThat(choose(tab, "Turn the assist off")).endsWith("You lose the 2 echoes made with it");
    assertThat(echoes(tab)).isEqualTo(1);
    assertReplays(tab);
  }

  @Test
  void aGoldAtALoweredSpeedIsMarkedAndLeavesTheUnaidedRecordAndGhost() throws IOException {
    Tab tab = openWithReleasedData();
    Room room = Rooms.numbered(1);
    click(tab, 27, 133);
    setSpeed(tab, 50);
    Best run = clear(tab);
    assertThat(run.assisted()).isTrue();
    assertThat(run.ticks()).isLessThanOrEqualTo(room.goldTicks());
    assertThat(Records.of(tab.world()).best(room, false).ticks()).isEqualTo(351);
    Ghost unaided = Ghost.best(tab.world(), Chronicle.optionsOf(room, Aid.NONE));
    assertThat(unaided.at(unaided.ticks()).state(Result.class).run().ticks()).isEqualTo(351);
    assertThat(Ghost.best(tab.world(), Chronicle.optionsOf(room, Aid.of(tab.world())))).isNotNull();
    assertThat(play(tab.controller.liveReplays().excerpt()).world().state(Result.class).run())
        .isEqualTo(run);
    assertReplays(tab);

    setSpeed(tab, 100);
    tab.press("KeyR");
    assertThat(clear(tab).assisted()).isFalse();
  }

  @Test
  void aLoweredSpeedCountsForAsLongAsATakeThatHadItIsKept() {
    Tab tab = open("room=3");
    makeEcho(tab);
    setSpeed(tab, 90);
    setSpeed(tab, 100);
    makeEcho(tab);
    tab.press("KeyR");
    assertThat(Aid.of(tab.world())).isEqualTo(Aid.LOWERED_SPEED);
    tab.press("KeyV");
    assertThat(echoes(tab)).isEqualTo(1);
    assertThat(Aid.of(tab.world())).isEqualTo(Aid.NONE);
  }

  @Test
  void aSpeedThatIsLoweredDuringAFadeCounts() {
    Tab tab = open("room=1");
    clear(tab);
    tab.press("Space");
    assertThat(Place.SCENES.isChanging(tab.world())).isTrue();
    setSpeed(tab, 50);
    tab.frames(80);
    assertThat(clear(tab).assisted()).isTrue();
  }

  @Test
  void restartStartsTheRoomOverEvenFromTheMenuOrAfterAClear() throws IOException {
    Tab tab = openWithReleasedData();
    click(tab, 103, 133);
    for (Runnable before :
        List.<Runnable>of(() -> makeEcho(tab), () -> tab.press("KeyQ"), () -> clear(tab))) {
      before.run();
      restart(tab);
      assertThat(tab.screen()).isEqualTo(Screen.Kind.PLAY);
      assertThat(Place.of(tab.world())).isEqualTo(Place.ROOM);
      assertThat(Stage.of(tab.world()).number()).isEqualTo(3);
      assertThat(Takes.of(tab.world())).isEqualTo(Takes.NONE);
    }
    assertReplays(tab);
  }

  @Test
  void restartBeginsABotsWholeRunAgain() {
    Tab tab = open("autoplay");
    tab.frames(100);
    restart(tab);
    assertThat(tab.world().tick()).isLessThanOrEqualTo(30);
  }

  @Test
  void aClickOnTheMapEntersAnOpenRoomAndOnlyPointsAtAShutOne() throws IOException {
    Tab tab = openWithReleasedData();
    click(tab, 160, 170);
    assertThat(Stage.of(tab.world()).number()).isEqualTo(7);
    for (Room room : Rooms.all()) {
      click(tab, 27 + 38 * ((room.number() - 1) % 8), 133 - 46 * (room.chapter() - 1));
      assertThat(Stage.of(tab.world()).number()).isEqualTo(room.number());
      assertThat(Place.of(tab.world())).isEqualTo(room.number() <= 7 ? Place.ROOM : Place.MAP);
      if (Place.of(tab.world()) == Place.ROOM) {
        click(tab, 293, 41);
        assertThat(Stage.of(tab.world()).number()).isEqualTo(room.number());
        choose(tab, "Map of rooms");
      }
    }
    assertReplays(tab);
  }

  @Test
  void theKeyThatSkipsTheOpeningStartsNoTakeButTheNextDoes() {
    for (String key : List.of("KeyC", "Space", "KeyX", "KeyL", "ArrowDown")) {
      Tab tab = open("");
      tab.down(key);
      tab.frames(20);
      tab.router.keyUp(key);
      tab.frames(20);
      assertThat(Takes.of(tab.world())).as(key).isEqualTo(Takes.NONE);
      tab.press("KeyC");
      tab.frames(5);
      assertThat(echoes(tab)).as(key).isEqualTo(1);
      assertReplays(tab);
    }
  }

  @Test
  void aDirectionThatSkipsTheOpeningRunsAtOnce() {
    Tab tab = open("");
    tab.down("ArrowRight");
    tab.frames(5);
    assertThat(Takes.of(tab.world()).live().length()).isPositive();
  }

  @Test
  void theKeyOrButtonThatOpensTheMenuShutsItHoweverLongItIsHeld() {
    Tab tab = open("room=3");
    tab.plug(0);
    for (Screen.Kind next : List.of(Screen.Kind.DIALOG, Screen.Kind.PLAY, Screen.Kind.DIALOG)) {
      tab.down("KeyQ");
      for (int repeat = 0; repeat < 5; repeat++) {
        tab.frames(3);
        assertThat(tab.screen()).isEqualTo(next);
        tab.router.keyDown("KeyQ", "q", true);
      }
      tab.router.keyUp("KeyQ");
    }
    for (Screen.Kind next : List.of(Screen.Kind.PLAY, Screen.Kind.DIALOG, Screen.Kind.PLAY)) {
      tab.buttons[0][Pad.SELECT.ordinal()] = 1;
      tab.frames(60);
      assertThat(tab.screen()).isEqualTo(next);
      tab.buttons[0][Pad.SELECT.ordinal()] = 0;
      tab.frames(2);
    }
    assertReplays(tab);
  }
}
