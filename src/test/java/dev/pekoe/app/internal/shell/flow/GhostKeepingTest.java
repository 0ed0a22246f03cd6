package dev.pekoe.app.internal.shell.flow;

import static dev.pekoe.app.internal.shell.flow.KeepingTest.bringIn;
import static dev.pekoe.app.internal.shell.flow.KeepingTest.export;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.app.internal.shell.backup.Backup;
import dev.pekoe.arcade.encore.EncoreGame;
import dev.pekoe.arcade.encore.bot.Goal;
import dev.pekoe.arcade.encore.bot.Solution;
import dev.pekoe.arcade.encore.bot.Understudy;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.ship.ShipGame;
import dev.pekoe.testing.MapStore;
import java.io.File;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The quicker of two clears of a room stays its ghost, whichever tab or file it comes from. */
class GhostKeepingTest {
  private static final String GHOST = "encore/best/room=3,assist=0,";

  private final MapStore store = new MapStore();

  private static Tab open(MapStore store) {
    return new Tab(store, "room=3", new EncoreGame());
  }

  /** Returns the result as the curtain call shows it. The gold run is the quicker. */
  private static Result clear(Tab tab, Goal goal) {
    Stage stage = Stage.of(tab.world());
    tab.flow.play().session.playedBy(new Understudy(3, Solution.of(stage.room(), goal)));
    while (!tab.world().hasState(Result.class)) {
      tab.frames(1);
    }
    tab.frames(2);
    tab.router.interrupt();
    Records saved = (Records) tab.flow.play().keeper.progressToBeat();
    return tab.world()
        .state(Result.class)
        .against(saved == null ? null : saved.best(stage.room(), false));
  }

  @Test
  void aSlowerClearInAnotherTabIsNoNewBestAndLeavesTheGhost() {
    Tab first = open(store);
    Tab second = open(store);
    Result quick = clear(first, Goal.GOLD);
    String ghost = store.textStore.texts.get(GHOST);
    Result slow = clear(second, Goal.PLAIN);
    assertThat(quick.isNewBest()).isTrue();
    assertThat(slow.isNewBest()).isFalse();
    assertThat(slow.ticksBefore()).isEqualTo(quick.run().ticks());
    assertThat(store.textStore.texts).containsOnly(Map.entry(GHOST, ghost));
  }

  @Test
  void aTimeWithNoGhostGetsOneFromItsNextClearAndAFileBringsTheQuickerBack() {
    Tab first = open(store);
    clear(first, Goal.GOLD);
    Backup quick = export(first);
    store.textStore.texts.clear();
    Tab later = open(store);
    assertThat(clear(later, Goal.PLAIN).isNewBest()).isFalse();
    Backup slow = export(later);
    assertThat(slow.replays()).containsOnlyKeys(GHOST).isNotEqualTo(quick.replays());
    assertThat(bringIn(quick, later)).isEqualTo("Imported 1 replay.");
    assertThat(bringIn(slow, later)).contains("nothing new");
    assertThat(store.textStore.texts).isEqualTo(quick.replays());
  }

  private record Exported(
      @JsonProperty("pekoeSaves") int version,
      String site,
      Map<String, String> items,
      Map<String, String> replays) {}

  @Test
  void aFileOfVersionTwoOpensWhole() throws IOException {
    Exported file =
        new ObjectMapper()
            .readValue(new File("src/test/resources/saves-export-2.json"), Exported.class);
    Tab tab = new Tab(store, "", new EncoreGame(), new ShipGame());
    assertThat(bringIn(new Backup(file.version(), "site", file.items(), file.replays()), tab))
        .isEqualTo("Imported 1 score, 1 progress record and 2 replays.");
    assertThat(export(tab).items()).isEqualTo(file.items());
    assertThat(export(tab).replays()).isEqualTo(file.replays());
  }

  @Test
  void aDamagedReplayInAFileIsCountedAndReplacesNothing() {
    Tab tab = open(store);
    clear(tab, Goal.PLAIN);
    Map<String, String> kept = Map.copyOf(store.textStore.texts);
    Backup file = new Backup(2, "site", Map.of(), Map.of(GHOST, kept.get(GHOST).substring(0, 30)));
    assertThat(bringIn(file, tab))
        .isEqualTo("Nothing was imported. Left out as damaged: 1 replay.");
    assertThat(store.textStore.texts).isEqualTo(kept);
  }
}
