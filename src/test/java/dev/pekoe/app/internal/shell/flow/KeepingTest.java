package dev.pekoe.app.internal.shell.flow;

import static dev.pekoe.app.internal.shell.flow.Screen.Kind.PAUSE;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.PLAY;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.PRUNE;
import static dev.pekoe.app.internal.shell.flow.Screen.Kind.REPLACE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.shell.backup.Backup;
import dev.pekoe.app.internal.shell.saves.DailyBoards;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.app.internal.shell.viewer.KeptReplays;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Command;
import dev.pekoe.math.Rng;
import dev.pekoe.testing.MapStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A player never loses a score or a run. */
class KeepingTest {
  private static final String EASY = "level=1";

  private final MapStore store = new MapStore();

  private Tab open(String query) {
    return new Tab(store, query, new ClimbGame(), new PongGame());
  }

  private static Tab score(Tab tab, int points) {
    for (int i = 0; i < points; i++) {
      tab.press("Space");
    }
    return tab;
  }

  private Tab continued() {
    Tab tab = open("");
    tab.navigation.resume(tab.saved().get(0));
    return tab;
  }

  @Property(seed = "14", tries = 60)
  void continueReturnsToTheVeryMomentPaused(@ForAll long seed) {
    store.items.clear();
    Random random = new Random(seed);
    Tab tab = score(open("game=climb"), 1);
    for (int visit = 0; visit < 3; visit++) {
      for (int i = random.nextInt(30); i > 0; i--) {
        tab.press(random.nextBoolean() ? "Space" : "KeyW");
        tab.router.point(random.nextDouble(), 0.5);
        tab.frames(random.nextInt(40));
      }
      String left = tab.world().hash();
      if (random.nextBoolean()) {
        tab.reload();
      } else {
        tab.close();
        tab = continued();
      }
      assertThat(List.of(tab.screen(), tab.world().hash())).containsExactly(PAUSE, left);
      tab.press("Escape");
    }
    assertThat(tab.notices).isEmpty();
    assertThat(tab.board(EASY)).isEmpty();
  }

  @Test
  void shardstormComesBackInItsFirstWaveAndThroughItsDialogsAndRewinds() {
    Game storm = new ShardstormGame();
    Tab tab = new Tab(store, "game=shardstorm", storm);
    for (int ticks : new int[] {900, 4000}) {
      // The bot works the player's own controls, so the run counts.
      Bot bot = storm.bot(new Rng(1));
      for (int i = 0; i < ticks; i++) {
        tab.flow.drive(
            play -> {
              bot.play(play.session.world(), play.session.controls());
              play.step(1);
            });
      }
      String left = tab.world().hash();
      tab.close();
      tab = new Tab(store, "", storm, new PongGame());
      tab.navigation.resume(tab.saved().get(0));
      assertThat(List.of(tab.screen(), tab.world().hash())).containsExactly(PAUSE, left);
      tab.flow.hold(false);
    }
    assertThat(storm.status(tab.world())).doesNotStartWith("Wave 1.");
  }

  /** It scores nothing, and reaches its first checkpoint after a second. */
  private static final class RoomsGame implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("rooms", "Rooms").keepScores().option(new Option("room", 0, 1, 0));
    }

    @Override
    public void setUp(World world, Schedule systems) {}

    @Override
    public Map<String, Integer> checkpoint(World world) {
      return Map.of("room", world.tick() < 60 ? 0 : 1);
    }
  }

  @Test
  void aYoungRunWithNoScoreIsSavedOnceItReachesANewCheckpoint() {
    for (int frames : new int[] {30, 90}) {
      Tab tab = new Tab(store, "game=rooms", new RoomsGame(), new PongGame());
      tab.frames(frames);
      tab.close();
      assertThat(new Tab(store, "", new RoomsGame(), new PongGame()).saved()).hasSize(frames / 60);
    }
  }

  @Test
  void aCrashCostsAFewSecondsAtMost() {
    Tab tab = score(open("game=climb"), 3);
    tab.frames(400);
    tab.crashAndReload();
    assertThat(List.of(tab.screen(), tab.score())).containsExactly(PAUSE, 3);
  }

  @Test
  void aVersionThatPlaysDifferentlyFallsBackToTheCheckpointAndSaysSo() {
    Tab tab = score(open("game=climb"), 13);
    tab.games = List.of(new ClimbGame(true, 2), new PongGame());
    tab.reload();
    assertThat(List.of(tab.screen(), tab.score(), tab.board(EASY)))
        .containsExactly(PAUSE, 10, List.of(13));
    assertThat(tab.notices).singleElement().asString().contains("last checkpoint");
    tab.press("Escape");
    score(tab, 7).reload();
    assertThat(tab.score()).isEqualTo(17);
    tab.press("Escape", "KeyE");
    assertThat(tab.board(EASY)).containsExactly(17);
  }

  @Test
  void twoTabsThatEndOneSaveKeepBothScores() {
    Tab a = score(open("game=climb"), 6);
    a.router.interrupt();
    Tab b = continued();
    b.press("Escape");
    score(b, 18).press("KeyE");
    a.press("Escape");
    score(a, 6).press("KeyE");
    assertThat(a.board(EASY)).containsExactly(24, 12);
    assertThat(a.saved()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"close", "menu", "play on", "close first"})
  void aTabThatOnlySatPausedAddsNoScoreAndBringsNoRunBack(String then) {
    Tab idle = score(open("game=climb"), 6);
    idle.router.interrupt();
    Tab other = continued();
    other.flow.hold(false);
    score(other, 4).router.interrupt();
    if (then.equals("close first")) {
      idle.close();
    }
    other.flow.hold(false);
    other.press("KeyE");
    switch (then) {
      case "menu" -> idle.navigation.toMenu();
      case "play on" -> {
        idle.flow.hold(false);
        idle.press("KeyW", "KeyE");
      }
      default -> idle.close();
    }
    assertThat(List.of(idle.board(EASY), idle.saved())).containsExactly(List.of(10), List.of());
  }

  @Test
  void anOldBackupOfARunThatHasBeenScoredAddsNothing() {
    Tab tab = score(open("game=climb"), 6);
    Backup old = export(tab);
    tab.flow.hold(false);
    score(tab, 4).press("KeyE");
    assertThat(bringIn(old, tab)).startsWith("Nothing was imported").contains("scored here");
    assertThat(List.of(tab.board(EASY), tab.saved())).containsExactly(List.of(10), List.of());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3})
  void aCopyThatIsFurtherOnIsImportedThoughItIsOlder(int pointsAhead) {
    Tab away = score(open("game=climb"), 6);
    Backup early = export(away);
    away.flow.hold(false);
    score(away, pointsAhead).frames(200);
    Backup further = export(away);
    Tab home = new Tab(new MapStore(), "", new ClimbGame(), new PongGame());
    bringIn(early, home);
    home.navigation.resume(home.saved().get(0));
    home.flow.hold(false);
    home.press("KeyW");
    home.navigation.toMenu();
    assertThat(bringIn(further, home)).isEqualTo("Imported 1 saved run.");
    assertThat(bringIn(early, home)).contains("nothing new");
    home.navigation.resume(home.saved().get(0));
    assertThat(home.world().hash()).isEqualTo(away.world().hash());
    assertThat(home.board(EASY)).isEmpty();
  }

  @Test
  void aRunThatEndsWhileStorageIsBlockedKeepsItsSaveUntilItsScoreIsIn() {
    Tab tab = score(open("game=climb"), 6);
    store.full = true;
    score(tab, 2).press("KeyE");
    assertThat(open("").saved()).extracting(SavedRun::points).containsExactly(5);
    store.full = false;
    tab.close();
    assertThat(List.of(open("").board(EASY), tab.saved())).containsExactly(List.of(8), List.of());
  }

  @Test
  void anOpenTabFollowsTheSettingsKeysAndScoresOfAnother() {
    Tab a = open("game=climb");
    Tab b = open("game=climb");
    a.flow.play().bindings.bind(ClimbGame.SCORE, 0, "KeyJ");
    b.flow.play().bindings.bind(ClimbGame.SCORE, 1, "KeyK");
    b.data.settings().set(Settings.Setting.VOLUME, 30);
    b.press("KeyJ", "KeyK", "KeyE");
    SavedDataSync.reload(a.flow, a.data);
    assertThat(a.flow.play().bindings.keys(ClimbGame.SCORE)).containsExactly("KeyJ", "KeyK");
    assertThat(a.data.settings().get(Settings.Setting.VOLUME)).isEqualTo(30);
    assertThat(a.flow.play().keeper.scoreToBeat).isEqualTo(2);
  }

  @Test
  void aGameThatRanksNoExcerptsStillKeepsTheBetterGhostOfTwoTabs() {
    List<Tab> tabs =
        List.of(new Tab(store, "", new TrialGame(false)), new Tab(store, "", new TrialGame(false)));
    for (int i = 0; i < 2; i++) {
      tabs.get(i).flow.play().session.controls().send(new Command("lap", 10 + 20 * i));
      tabs.get(i).frames(4);
    }
    assertThat(ReplayFile.read(store.textStore.texts.get("trial/best/")).header.ticks())
        .isEqualTo(11);
  }

  @Test
  void aNewBestThatFindsNoRoomLeavesTheOldGhost() {
    Tab tab = new Tab(store, "", new TrialGame(true));
    tab.flow.play().session.controls().send(new Command("lap", 30));
    tab.frames(4);
    String old = store.textStore.texts.get("trial/best/");
    store.textStore.texts.put(
        "other/best/", "x".repeat(KeptReplays.MOST_CHARACTERS - old.length()));
    tab.data.settings().setName("A name that takes more room");
    tab.flow.play().session.controls().send(new Command("lap", 20));
    tab.frames(4);
    assertThat(store.textStore.texts.get("trial/best/")).isEqualTo(old);
    assertThat(tab.notices).singleElement().asString().contains("no room for replays");
  }

  static Backup export(Tab tab) {
    tab.router.interrupt();
    List<Backup> files = new ArrayList<>();
    Backup.export(tab.games, tab.data, (backup, message) -> files.add(backup));
    return files.get(0);
  }

  static String bringIn(Backup backup, Tab tab) {
    List<String> messages = new ArrayList<>();
    backup.mergeInto(tab.data, tab.games, messages::add);
    return messages.get(0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTabAsksBeforeItSavesOverAnothersRun(boolean replace) {
    Tab a = score(open("game=climb"), 6);
    a.router.interrupt();
    Tab b = continued();
    b.press("Escape");
    score(b, 4).close();
    a.press("Escape");
    assertThat(a.screen()).isEqualTo(REPLACE);
    a.flow.questions.answerReplace(replace);
    score(a, 1).navigation.toMenu();
    assertThat(a.saved()).singleElement().extracting(SavedRun::points).isEqualTo(replace ? 7 : 10);
    assertThat(a.board(EASY)).containsExactly(replace ? 10 : 7);
  }

  @Test
  void eachModeKeepsARunAndRestartAsksAndEntersWhatWasEarned() {
    Tab tab = open("");
    tab.start("Hard");
    score(tab, 2).navigation.toMenu();
    tab.start("Easy");
    score(tab, 8).navigation.restart();
    assertThat(tab.saved()).extracting(SavedRun::points).containsExactly(8, 2);
    assertThat(List.of(tab.screen(), tab.board(EASY))).containsExactly(REPLACE, List.of());
    tab.flow.questions.answerReplace(true);
    assertThat(List.of(tab.screen(), tab.board(EASY))).containsExactly(PLAY, List.of(8));
    assertThat(tab.saved()).extracting(SavedRun::points).containsExactly(2);
  }

  @Test
  void aRunThatHasHardlyBegunRaisesNoQuestion() {
    Tab tab = open("game=climb");
    tab.frames(60);
    tab.navigation.restart();
    assertThat(tab.screen()).isEqualTo(PLAY);
  }

  @Test
  void aReloadOpensItsOwnRunAndNotAnotherWithTheSameSeed() {
    Tab tab = open("");
    tab.start("Daily");
    score(tab, 20).navigation.toMenu();
    tab.start("Daily");
    tab.reload();
    assertThat(List.of(tab.screen(), tab.score())).containsExactly(REPLACE, 0);
    tab.flow.questions.answerReplace(true);
    score(tab, 1).reload();
    assertThat(tab.score()).isEqualTo(1);
  }

  @Test
  void aDailyThatEndsAfterMidnightIsOnItsOwnDayAndOldDaysGoOnlyWhenAsked() {
    Tab tab = open("");
    for (int day = 0; day <= DailyBoards.MOST_DAYS; day++) {
      tab.start("Daily");
      tab.today++;
      score(tab, 1).press("KeyE", "Escape");
    }
    DailyBoards daily = new DailyBoards(new ClimbGame().info(), tab.data.saves());
    assertThat(daily.days()).hasSize(DailyBoards.MOST_DAYS + 1).startsWith(tab.today - 1);
    tab.start("Daily");
    assertThat(tab.screen()).isEqualTo(PRUNE);
    tab.press("Escape");
    assertThat(daily.days()).hasSize(DailyBoards.MOST_DAYS + 1);
    tab.navigation.restart();
    tab.flow.questions.answerPrune(true);
    assertThat(daily.days()).hasSize(DailyBoards.DAYS_KEPT).startsWith(tab.today - 1);
  }

  @Test
  void aMatchWithNoCheckpointIsEnteredWhenLeftAndBackReturnsToItPaused() {
    Tab tab = new Tab(store, "", new ClimbGame(false, 1), new PongGame());
    tab.start("Easy");
    String left = score(tab, 3).world().hash();
    tab.navigation.toMenu();
    assertThat(List.of(tab.board(EASY), tab.saved())).containsExactly(List.of(3), List.of());
    tab.travel(-1);
    assertThat(List.of(tab.screen(), tab.world().hash())).containsExactly(PAUSE, left);
    tab.press("Escape");
    score(tab, 2).reload();
    tab.press("Escape", "KeyE");
    assertThat(tab.board(EASY)).containsExactly(5);
  }

  @Test
  void aScoreOutlivesAFailure() {
    Tab tab = new Tab(store, "game=climb", new ClimbGame(false, 1));
    score(tab, 3).press("KeyT");
    assertThat(tab.flow.phase()).isEqualTo("error");
    tab.press("Escape");
    assertThat(tab.board(EASY)).containsExactly(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"edit", "seek", "autoplay", "from=5"})
  void aRunThatAToolOrTheAddressTouchedSavesNothing(String touch) {
    Tab tab = open("game=climb&" + touch);
    if (touch.equals("edit")) {
      tab.flow.play().session.edit(world -> world.setState(new ClimbGame.Climb(99, 0, false, 0)));
    } else if (touch.equals("seek")) {
      tab.flow.seek(0);
    }
    score(tab, 6).navigation.toMenu();
    assertThat(store.items).isEmpty();
  }

  @Test
  void aRunSavedAsOnlyACheckpointGoesOnUnderItsId() {
    store.items.put("pekoe/site/climb/run", "1;7;level=2;old;level=2,from=15,");
    Tab tab = continued();
    assertThat(List.of(tab.screen(), tab.score(), tab.notices))
        .containsExactly(PAUSE, 15, List.of());
    tab.press("Escape");
    score(tab, 1).reload();
    tab.press("Escape", "KeyE");
    assertThat(store.items)
        .containsOnly(Map.entry("pekoe/site/climb/score/level=2/old", "1;16;Player"));
  }
}
