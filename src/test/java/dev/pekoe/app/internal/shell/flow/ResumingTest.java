package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Rewind;
import dev.pekoe.app.StartingData;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.replay.Replay;
import dev.pekoe.testing.MapStore;
import dev.pekoe.testing.TugGame;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Continue goes on from a stored snapshot when it can, and from the inputs when it cannot. */
class ResumingTest {
  private static final StartingData<Integer> LEVEL =
      new StartingData<>(100, bytes -> (int) bytes[0]);

  private final MapStore store = new MapStore();
  private int ticksRun;
  private int wind = 1;
  private int rewindSeconds;
  private String hash;

  /** It counts the ticks that are run, and takes starting data. */
  private final class Counted implements Game {
    private final ClimbGame climb;

    Counted(boolean checkpoints) {
      climb = new ClimbGame(checkpoints, 1);
    }

    @Override
    public GameInfo info() {
      return climb.info().startingData(LEVEL);
    }

    @Override
    public void setUp(World world, Schedule systems) {
      new ClimbGame(true, LEVEL.in(world) == null ? wind : LEVEL.in(world)).setUp(world, systems);
      systems.add("count", now -> ticksRun++);
      if (rewindSeconds > 0) {
        Rewind.install(world, rewindSeconds, List.of());
        systems.add("record", now -> Rewind.of(now).record());
      }
    }

    @Override
    public int score(World world) {
      return climb.score(world);
    }

    @Override
    public Map<String, Integer> checkpoint(World world) {
      return climb.checkpoint(world);
    }
  }

  private Tab open(boolean checkpoints) {
    return new Tab(store, "game=climb", new Counted(checkpoints));
  }

  private Tab play(Tab tab, int seconds) {
    tab.flow.hold(false);
    for (int i = 0; i < seconds; i++) {
      tab.press("Space");
      tab.frames(58);
    }
    hash = tab.world().hash();
    ticksRun = 0;
    return tab;
  }

  private void assertBack(Tab tab) {
    assertThat(tab.screen()).isEqualTo(Screen.Kind.PAUSE);
    assertThat(tab.world().hash()).isEqualTo(hash);
    assertThat(tab.notices).isEmpty();
    assertThat(tab.logged).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aReloadRunsAtMostASecondOfTicksAndTheReplayVerifies(boolean checkpoints) {
    Tab tab = play(open(checkpoints), 60);
    tab.reload();
    assertBack(tab);
    assertThat(ticksRun).isBetween(1, 61);
    play(tab, 3);
    Replay replay = Replay.read(tab.controller.present().toText());
    assertThat(replay.verify(tab.games.get(0)).verified()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"true, false", "true, true", "false, false", "false, true"})
  void afterACrashTheLastPeriodicSnapshotServes(boolean checkpoints, boolean pausedOnce) {
    Tab tab = play(open(checkpoints), 30);
    if (pausedOnce) {
      tab.router.interrupt();
    }
    play(tab, 32);
    tab.crashAndReload();
    assertThat(tab.world().tick()).isGreaterThan(57 * 60);
    assertThat(ticksRun).isBetween(1, 61);
  }

  @ParameterizedTest
  @ValueSource(strings = {"build", "damaged", "lost", "full"})
  void withoutAUsableSnapshotTheInputsServeAndNothingIsSaid(String trouble) {
    store.snapshots.full = trouble.equals("full");
    Tab tab = play(open(true), 20);
    tab.close();
    store.snapshots.full = false;
    switch (trouble) {
      case "build" -> tab.build = "2";
      case "damaged" -> store.snapshots.items.values().forEach(bytes -> bytes[bytes.length / 2]++);
      default -> store.snapshots.items.clear();
    }
    tab.crashAndReload();
    assertBack(tab);
    assertThat(ticksRun).isEqualTo(tab.world().tick());

    tab.frames(1);
    ticksRun = 0;
    tab.crashAndReload();
    assertBack(tab);
    assertThat(ticksRun).as("the first resume stored a new snapshot").isLessThan(62);
  }

  @Test
  void aRunThatHasFallenBackToItsCheckpointGetsSnapshotsAgain() {
    play(open(true), 20).close();
    wind = 2;
    Tab tab = open(true);
    tab.build = "2";
    tab.reload();
    tab.navigation.resume(tab.saved().get(0));
    assertThat(tab.notices).singleElement().asString().contains("last checkpoint");
    tab.notices.clear();
    play(tab, 20).reload();
    assertBack(tab);
    assertThat(ticksRun).isLessThan(62);
  }

  @Test
  void aGameWithStateOutsideItsWorldRunsEveryTickAgain() {
    Tab tab = play(open(true), 20);
    tab.fitsSnapshots = false;
    tab.reload();
    assertBack(tab);
    assertThat(ticksRun).isEqualTo(tab.world().tick());
  }

  @Test
  void aSoundSnapshotThatLeadsElsewhereIsPassedOver() {
    wind = 2;
    play(open(true), 20).close();
    Map<String, byte[]> ofOtherRules = Map.copyOf(store.snapshots.items);
    store.items.clear();
    wind = 1;
    Tab tab = play(open(true), 20);
    tab.close();
    store.snapshots.items.putAll(ofOtherRules);
    tab.crashAndReload();
    assertBack(tab);
    assertThat(ticksRun).isGreaterThan(tab.world().tick());
  }

  /** Local storage was full, or a crash lost its last write, but the snapshot was stored. */
  @Test
  void aSnapshotThatIsNewerThanTheSaveLeavesNoGapInTheRewindBuffer() {
    rewindSeconds = 4;
    Tab tab = play(open(true), 20);
    tab.router.interrupt();
    Map<String, String> older = Map.copyOf(store.items);
    String olderHash = hash;
    tab.flow.togglePause();
    play(tab, 2).close();
    assertThat(hash).isNotEqualTo(olderHash);
    store.items.putAll(older);
    hash = olderHash;
    tab.crashAndReload();
    assertBack(tab);
  }

  @Test
  void storageThatNeverAnswersSlowsOnlyTheFirstFrames() {
    Tab tab = play(open(true), 120);
    store.snapshots.slow = true;
    tab.msPerReading = 1;
    tab.reload();
    tab.frames(80);
    assertBack(tab);
  }

  @Test
  void theInputsArePlayedWhileStorageIsSlowToAnswer() {
    Tab tab = play(open(true), 60);
    store.snapshots.slow = true;
    tab.msPerReading = 1;
    tab.reload();
    tab.frames(5);
    assertThat(tab.screen()).isEqualTo(Screen.Kind.RESUMING);
    assertThat(ticksRun).isPositive();
    store.snapshots.heldAnswers.forEach(Runnable::run);
    tab.frames(1);
    assertBack(tab);
    assertThat(ticksRun).isLessThan(300);
  }

  @Test
  void aTabThatLostTheSaveLeavesTheSnapshotOfTheTabThatHasIt() {
    Tab first = play(open(true), 20);
    first.router.interrupt();
    Tab second = open(true);
    second.navigation.resume(second.saved().get(0));
    play(second, 20).close();
    first.close();
    second.crashAndReload();
    assertBack(second);
    assertThat(ticksRun).isLessThan(62);
  }

  @Test
  void theSnapshotGoesWhenTheRunEnds() {
    Tab tab = play(open(true), 20);
    assertThat(store.snapshots.items).containsOnlyKeys("climb/runs/level=1");
    tab.press("KeyE");
    assertThat(store.snapshots.items).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aRunWithStartingDataIsSavedWithItAndSetsNoRecord(boolean checkpoints) {
    Tab tab = new Tab(store, "", new Counted(checkpoints), new TugGame(1));
    byte[] level = {3, -1, 59};
    tab.flow.start(
        RunConfig.of(tab.games.get(0), 1, Map.of(), false).withData(level), false, false);
    play(tab, 20).reload();
    assertBack(tab);
    assertThat(ticksRun).isLessThan(62);
    assertThat(tab.saved()).hasSize(checkpoints ? 1 : 0);
    if (checkpoints) {
      tab.navigation.toMenu();
      assertThat(tab.saved().get(0).describe()).startsWith("Custom level.");
      tab.navigation.resume(tab.saved().get(0));
      assertBack(tab);
    }

    tab.navigation.restart();
    assertThat(tab.flow.play().keeper.run.data()).isEqualTo(level);
    assertThat(tab.world().tick()).isZero();
    if (checkpoints) {
      tab.flow.questions.answerReplace(true);
    }
    play(tab, 2).press("KeyE");
    assertThat(store.items.keySet())
        .noneMatch(key -> key.contains("/score/") || key.contains("/runs/"));
  }
}
