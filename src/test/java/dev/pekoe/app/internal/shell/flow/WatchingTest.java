package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.app.internal.shell.viewer.KeptReplays;
import dev.pekoe.app.internal.shell.viewer.ReplayViewer;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.input.Pad;
import dev.pekoe.replay.Ghost;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.replay.Verdict;
import dev.pekoe.testing.Drift;
import dev.pekoe.testing.MapStore;
import dev.pekoe.testing.Recordings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Replays in the page: recording, keeping, watching and racing. */
class WatchingTest {
  private final MapStore store = new MapStore();
  private final Tab tab = new Tab(store, "", new ClimbGame());

  private void finish(Tab in, int points) {
    for (int i = 0; i < points; i++) {
      in.press("Space");
    }
    in.press("KeyE");
  }

  private Verdict verdictOn(String text) {
    return Replay.read(text).verify(new ClimbGame(), ReplayPolicy.ANY_RUN);
  }

  private ReplayViewer watch(ReplayFile file) {
    tab.controller.open(file, false);
    return tab.controller.viewer();
  }

  private ReplayFile longRun() {
    tab.frames(1200);
    finish(tab, 3);
    return tab.controller.present();
  }

  @Test
  void eachOfTheBestTenKeepsItsReplayAndNoOther() {
    for (int points = 1; points <= 12; points++) {
      finish(tab, points);
      tab.navigation.restart();
    }
    assertThat(store.textStore.texts.values().stream().map(this::verdictOn))
        .allMatch(
            verdict -> verdict.verified() && verdict.unaided() && verdict.mode().equals("Easy"))
        .extracting(Verdict::points)
        .containsExactlyInAnyOrderElementsOf(tab.board("level=1"));
  }

  @Test
  void aScoreThatRisesAsThePageClosesGetsItsNewReplay() {
    Tab match = new Tab(store, "", new ClimbGame(false, 1));
    match.press("Space", "Space");
    match.reload();
    match.press("Escape", "Space");
    store.textStore.closing = true;
    match.close();
    assertThat(store.textStore.texts.values().stream().map(this::verdictOn))
        .extracting(Verdict::points)
        .containsExactly(3);
  }

  @Test
  void aRunThatTheInspectorHeldIsPausedAfterAReplay() {
    tab.press("Space", "Backquote");
    tab.flow.hold(true);
    watch(tab.controller.present());
    tab.controller.close();
    assertThat(tab.screen()).isEqualTo(Screen.Kind.PAUSE);
  }

  @Test
  void aDialogComesBackAfterAReplayOnlyWithItsChoices() {
    tab.press("KeyQ");
    tab.flow.holdFromConsole();
    watch(tab.controller.present());
    tab.flow.screens.onChange(
        () -> assertThat(tab.screen() == Screen.Kind.DIALOG).isEqualTo(tab.flow.dialog() != null));
    tab.controller.close();
    assertThat(tab.screen()).isEqualTo(Screen.Kind.DIALOG);
  }

  @Test
  void aReplayCoversDialogsAndAContinueAfterTheTabWasClosed() {
    tab.data.settings().set(Settings.Setting.SPEED, 50);
    tab.press("Space", "KeyQ");
    tab.flow.answer(1);
    tab.frames(1400);
    tab.data.settings().set(Settings.Setting.SPEED, 100);
    tab.close();
    Tab later = new Tab(store, "", new ClimbGame(), new PongGame());
    later.navigation.resume(later.saved().get(0));
    later.flow.hold(false);
    finish(later, 2);
    Verdict verdict = verdictOn(later.controller.present().toText());
    assertThat(verdict.hash()).isEqualTo(later.world().hash());
    assertThat(verdict.remarks()).containsExactly("At a lowered speed");
    assertThat(verdict.verified()).isTrue();
  }

  @Test
  void aSavedRunThatIsReplacedEarnsItsReplayWithItsScore() {
    tab.press("Space", "Space");
    tab.navigation.restart();
    tab.flow.questions.answerReplace(true);
    assertThat(store.textStore.texts.values().stream().map(this::verdictOn))
        .singleElement()
        .matches(verdict -> verdict.verified() && verdict.points() == 2);
  }

  @Test
  void aFullShelfCostsTheReplayWithANoticeAndNotTheScore() {
    store.textStore.full = true;
    finish(tab, 2);
    assertThat(tab.board("level=1")).containsExactly(2);
    assertThat(tab.notices).singleElement().asString().contains("no room for replays");
  }

  @Test
  void theShelfStaysWithinItsBound() {
    store.textStore.texts.put("other/best/", "x".repeat(KeptReplays.MOST_CHARACTERS));
    finish(tab, 2);
    assertThat(store.textStore.texts).containsOnlyKeys("other/best/");
    assertThat(tab.notices).hasSize(1);
  }

  @Test
  void watchingAndPlayingOnFromThereChangeNothingThatIsStored() {
    ReplayFile file = longRun();
    Map<String, String> items = Map.copyOf(store.items);
    Map<String, String> replays = Map.copyOf(store.textStore.texts);
    watch(file);
    tab.frames(1300);
    assertThat(tab.screen()).isEqualTo(Screen.Kind.PAUSE);
    assertThat(tab.flow.phase()).isEqualTo("over");
    tab.press("Escape");
    assertThat(tab.screen()).as("the card at the end can be closed").isEqualTo(Screen.Kind.PLAY);
    tab.flow.seek(900);
    tab.controller.playFromHere();
    tab.flow.hold(false);
    finish(tab, 20);
    assertThat(tab.score()).isEqualTo(20);
    tab.navigation.restart();
    assertThat(tab.world().tick()).isEqualTo(900);
    tab.close();
    assertThat(store.items).isEqualTo(items);
    assertThat(store.textStore.texts).isEqualTo(replays);
  }

  @Test
  void closingTheViewerBringsBackTheRunThatWasOn() {
    ReplayFile file = longRun();
    tab.navigation.restart();
    tab.press("Space");
    String hash = tab.world().hash();
    watch(file);
    tab.frames(30);
    watch(file);
    tab.controller.close();
    assertThat(tab.screen()).isEqualTo(Screen.Kind.PAUSE);
    assertThat(tab.world().hash()).isEqualTo(hash);
  }

  @Test
  void theBrowsersBackClosesTheViewerAndThenEachCardUnderIt() {
    ReplayFile file = longRun();
    tab.flow.screens.open(Screen.of(Screen.Kind.SHARE_REPLAY));
    watch(file);
    tab.travel(-1);
    assertThat(tab.screen()).isEqualTo(Screen.Kind.SHARE_REPLAY);
    tab.travel(-1);
    watch(file);
    tab.press("Escape");
    tab.travel(-1);
    assertThat(List.of(tab.screen(), tab.leftSite)).containsExactly(Screen.Kind.END, false);
    assertThat(tab.controller.viewer()).isNull();
  }

  @Test
  void aLinkThatIsFollowedFromTheViewerIsNotTakenForBack() {
    watch(longRun());
    tab.follow("#pekoe-replay=PKR");
    assertThat(tab.fragment()).isEqualTo("#pekoe-replay=PKR");
  }

  @Test
  void aLinkThatWasCutAnywhereBeforeItsEqualsSignSaysSo() {
    tab.follow("#top");
    assertThat(tab.notices).isEmpty();
    for (String name : List.of("#pekoe-replay", "#pekoe-join")) {
      for (int length = 2; length <= name.length(); length++) {
        tab.follow(name.substring(0, length));
        assertThat(tab.notices).singleElement().asString().contains("cut short");
        tab.notices.clear();
      }
    }
  }

  @Test
  void keysAndPadsWorkTheViewerAndNotTheGame() {
    ReplayViewer viewer = watch(longRun());
    tab.press("Space");
    assertThat(viewer.verdict()).isEqualTo("Verified");
    tab.press("ArrowRight", "Period", "Period", "Comma");
    assertThat(List.of(tab.world().tick(), tab.score())).containsExactly(301, 0);
    tab.plug(0);
    tab.tap(Pad.DPAD_LEFT);
    tab.press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp");
    tab.tap(Pad.A);
    tab.frames(10);
    assertThat(viewer.speedLabel()).isEqualTo("8×");
    assertThat(tab.world().tick()).isBetween(90, 120);
  }

  @Test
  void aReplayOfOtherRulesGetsACardAndLeavesTheRunAlone() {
    tab.frames(5);
    tab.controller.open(ReplayFile.read(Recordings.ofBot(new Drift(1, 1), 5)), false);
    assertThat(tab.screen()).isEqualTo(Screen.Kind.OLD_REPLAY);
    assertThat(tab.flow.screens.top().messages().get(0)).contains("not here: \"drift\"");
    assertThat(tab.controller.viewer()).isNull();
  }

  @Test
  void aReplayOfAFailureStopsJustBeforeIt() {
    tab.frames(30);
    tab.press("KeyT");
    assertThat(tab.screen()).isEqualTo(Screen.Kind.ERROR);
    int failed = tab.world().tick();
    ReplayViewer viewer = watch(tab.controller.present());
    tab.frames(60);
    assertThat(tab.world().tick()).isEqualTo(failed - 1);
    assertThat(viewer.replayPlayer.checker.result()).endsWith(failed + ": on purpose");
  }

  @Test
  void aRaceHasTheSameSeedAndAGhostThatKeepsPace() {
    ReplayFile file = longRun();
    String end = tab.world().hash();
    watch(file);
    tab.controller.race();
    tab.navigation.restart();
    tab.frames(100);
    Ghost ghost = Ghost.rival(tab.world());
    assertThat(ghost.at(tab.world().tick()).hash()).isEqualTo(tab.world().hash());
    assertThat(ghost.at(9999).hash()).isEqualTo(end);
    finish(tab, 5);
    assertThat(tab.controller.liveReplays().raceResult()).isEqualTo("You beat Player by 2");
  }
}
