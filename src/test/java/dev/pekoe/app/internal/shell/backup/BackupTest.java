package dev.pekoe.app.internal.shell.backup;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.saves.Board;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.SavedProgress;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.app.internal.shell.saves.SavedRuns;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.arcade.encore.EncoreGame;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.testing.MapStore;
import dev.pekoe.testing.SavedSample;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackupTest {
  private final List<Game> games = Arcade.games();
  private final MapStore here = new MapStore();

  private static PlayerData dataIn(MapStore store) {
    Saves saves = new Saves("arcade", store, notice -> {});
    return new PlayerData(saves, saves, new Settings(saves), () -> "fresh");
  }

  private Backup export(PlayerData data) {
    List<Backup> files = new ArrayList<>();
    Backup.export(games, data, (backup, message) -> files.add(backup));
    return files.get(0);
  }

  private String bringIn(Backup backup, PlayerData data) {
    List<String> messages = new ArrayList<>();
    backup.mergeInto(data, games, messages::add);
    return messages.get(0);
  }

  private String bringIn(Map<String, String> items) {
    return bringIn(new Backup(1, "arcade", items, Map.of()), dataIn(here));
  }

  private Backup sample() {
    MapStore there = new MapStore();
    there.items.putAll(SavedSample.read());
    there.items.put("pekoe/arcade/setting/later", "2;from a newer version");
    there.items.put("pekoe/other/setting/volume", "1;5");
    EvictionWarning.claim(dataIn(there).saves());
    return export(dataIn(there));
  }

  @Test
  void allThatIsStoredComesAcrossAndASecondImportAddsNothing() {
    PlayerData data = dataIn(here);
    assertThat(bringIn(sample(), data))
        .isEqualTo("Imported 5 scores, 1 saved run, 11 settings and 1 other item.");
    Map<String, String> wanted = new HashMap<>(SavedSample.read());
    wanted.keySet().removeIf(key -> key.endsWith("/run"));
    assertThat(here.items).containsAllEntriesOf(wanted).hasSize(wanted.size() + 2);
    assertThat(data.settings().get(Settings.Setting.VOLUME)).isEqualTo(70);
    assertThat(new SavedRuns(games.get(0), data).all())
        .singleElement()
        .extracting(SavedRun::points)
        .isEqualTo(81_250);
    assertThat(bringIn(sample(), data)).isEqualTo("There was nothing new in that file.");
  }

  private record Exported(
      @JsonProperty("pekoeSaves") int version, String site, Map<String, String> items) {}

  @Test
  void aFileOfVersionOneOpensWhole() throws IOException {
    Exported file =
        new ObjectMapper()
            .readValue(new File("src/test/resources/saves-export-1.json"), Exported.class);
    PlayerData data = dataIn(here);
    bringIn(new Backup(file.version(), file.site(), file.items(), Map.of()), data);
    assertThat(export(data).items()).isEqualTo(file.items());
    SavedRun run = new SavedRuns(games.get(0), data).all().get(0);
    assertThat(run.points()).isEqualTo(1570);
    assertThat(run.checkpoint()).containsEntry("wave", 1);
    assertThat(TapeReader.read(run.inputs(), 900)).hasSize(900);
  }

  @Test
  void whatIsHereIsNeverReplacedByLess() {
    here.items.put("pekoe/arcade/setting/volume", "1;20");
    here.items.put("pekoe/arcade/shardstorm/score/difficulty=2/mine", "1;50000;Me");
    here.items.put("pekoe/arcade/shardstorm/score/difficulty=2/mjl0a9zz-0d7f2c", "1;9500;Me");
    here.items.put(
        "pekoe/arcade/shardstorm/run", "1;5;difficulty=3;mine;difficulty=3,wave=2,score=90000,");
    Map<String, String> before = Map.copyOf(here.items);
    PlayerData data = dataIn(here);
    assertThat(bringIn(sample(), data)).contains("(Hard) was entered as a score", "stay as they");
    assertThat(here.items).containsAllEntriesOf(before);
    assertThat(new Board(games.get(0).info(), "difficulty=2", data.saves()).best())
        .extracting(Board.Entry::points)
        .containsExactly(120_500, 50_000, 9500);
    assertThat(new Board(games.get(0).info(), "difficulty=3", data.saves()).best())
        .extracting(Board.Entry::points)
        .containsExactly(81_250);
  }

  @Test
  void aLongRunTakesThePlaceOfOneThatWasJustBegunHere() {
    here.items.put(
        "pekoe/arcade/shardstorm/run", "1;5;difficulty=3;mine;difficulty=3,wave=2,score=40,");
    PlayerData data = dataIn(here);
    assertThat(bringIn(sample(), data)).contains("took its place. That one was entered");
    assertThat(new SavedRuns(games.get(0), data).all())
        .extracting(SavedRun::points)
        .containsExactly(81_250);
    assertThat(new Board(games.get(0).info(), "difficulty=3", data.saves()).best())
        .extracting(Board.Entry::points)
        .containsExactly(40);
  }

  @ParameterizedTest
  @CsvSource({
    "3, arcade, newer version",
    "0, arcade, not a file of saved data",
    "1, other, another game"
  })
  void aFileThatIsNotForThisSiteChangesNothing(int version, String site, String cause) {
    assertThat(bringIn(new Backup(version, site, sample().items(), Map.of()), dataIn(here)))
        .startsWith("Nothing was imported")
        .contains(cause);
    assertThat(here.items).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "setting/volume, 1;101",
    "ship/score/all/x, 1;many;Me",
    "ship/binding/Fire, 1;Escape;;;",
    "shardstorm/runs/daily, 1;7;daily=7",
    "shardstorm/runs/daily, 1;7;difficulty=1;a;b;5;0;;;;;;1;0;",
    "encore/progress, '1;reached=7,bests=x,'",
    "anything, ''"
  })
  void aDamagedItemIsNamedAndKeptAsideAndTheRestComesIn(String name, String stored) {
    Map<String, String> items = new LinkedHashMap<>(sample().items());
    items.put(name, stored);
    assertThat(bringIn(items)).startsWith("Imported 5 scores").contains(name, "kept aside");
    assertThat(export(dataIn(here)).items()).containsValue("1;" + stored);
  }

  @Test
  void progressThatWasSetAsideComesBackOnceItReadsAgain() {
    bringIn(
        Map.of("encore/progress", "1;reached=2,", "damaged/encore/progress/0", "1;1;reached=7,"));
    Saves saves = dataIn(here).saves();
    assertThat(new SavedProgress(new EncoreGame().info(), saves).read())
        .isEqualTo(new Records(7, List.of()));
    assertThat(saves.namesUnder("")).containsExactly("encore/progress");
  }

  @Test
  void withStorageBlockedNothingHereIsTouchedAndTheFileServesThisPage() {
    for (int points = 1; points <= Board.SIZE; points++) {
      here.items.put("pekoe/arcade/ship/score/all/here" + points, "1;" + points + ";");
    }
    Map<String, String> before = Map.copyOf(here.items);
    here.full = true;
    PlayerData data = dataIn(here);
    assertThat(bringIn(sample(), data)).contains("blocked or full", "Keep the file.");
    assertThat(here.items).isEqualTo(before);
    assertThat(new SavedRuns(games.get(0), data).all()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 10, 20_000})
  void theWorkOfAnImportGrowsInStepWithItsScores(int onEachBoard) {
    Map<String, String> items = new LinkedHashMap<>();
    for (int i = 0; i < 20_000; i++) {
      items.put("shardstorm/score/daily=" + i / onEachBoard + "/" + i, "1;" + (i + 1) + ";Me");
    }
    assertThat(bringIn(items))
        .isEqualTo("Imported " + (onEachBoard > 10 ? 10 : "20,000") + " scores.");
    assertThat(bringIn(items)).contains("nothing new");
    assertThat(here.keysSeen).isLessThan(15 * 20_000);
  }
}
