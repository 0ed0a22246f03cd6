package dev.pekoe.app.internal.backup;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.app.Game;
import dev.pekoe.app.internal.saves.Board;
import dev.pekoe.app.internal.saves.PlayerData;
import dev.pekoe.app.internal.saves.SavedRun;
import dev.pekoe.app.internal.saves.SavedRuns;
import dev.pekoe.app.internal.saves.Saves;
import dev.pekoe.app.internal.saves.Settings;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.testing.MapStore;
import dev.pekoe.testing.SavedSample;
import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackupTest {
  private final List<Game> games = Arcade.games();
  private final MapStore here = new MapStore();

  private static PlayerData dataIn(MapStore store) {
    Saves saves = new Saves("arcade", store, notice -> {});
    return new PlayerData(saves, saves, new Settings(saves), () -> "fresh");
  }

  private Backup sample() {
    MapStore there = new MapStore();
    there.items.putAll(SavedSample.read());
    there.items.put("pekoe/arcade/setting/later", "2;from a newer version");
    there.items.put("pekoe/other/setting/volume", "1;5");
    return Backup.of(games, dataIn(there).saves());
  }

  @Test
  void allThatIsStoredComesAcrossAndASecondImportAddsNothing() {
    PlayerData data = dataIn(here);
    assertThat(sample().mergeInto(data, games)).startsWith("Imported");
    Map<String, String> wanted = new HashMap<>(SavedSample.read());
    wanted.keySet().removeIf(key -> key.endsWith("/run"));
    assertThat(here.items).containsAllEntriesOf(wanted).hasSize(wanted.size() + 2);
    assertThat(data.settings().get(Settings.Setting.VOLUME)).isEqualTo(70);
    assertThat(new SavedRuns(games.get(0), data).all())
        .singleElement()
        .extracting(SavedRun::points)
        .isEqualTo(81_250);
    assertThat(sample().mergeInto(data, games)).contains("nothing new");
  }

  private record Exported(
      @JsonProperty("pekoeSaves") int version, String site, Map<String, String> items) {}

  @Test
  void aFileOfVersionOneOpensWhole() throws IOException {
    Exported file =
        new ObjectMapper()
            .readValue(new File("src/test/resources/saves-export-1.json"), Exported.class);
    PlayerData data = dataIn(here);
    new Backup(file.version(), file.site(), file.items()).mergeInto(data, games);
    assertThat(Backup.of(games, data.saves()).items()).isEqualTo(file.items());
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
    here.items.put("pekoe/arcade/shardstorm/run", "1;5;difficulty=3;mine;difficulty=3,wave=2,");
    Map<String, String> before = Map.copyOf(here.items);
    PlayerData data = dataIn(here);
    assertThat(sample().mergeInto(data, games)).contains("entered as a score");
    assertThat(here.items).containsAllEntriesOf(before);
    assertThat(new Board(games.get(0).info(), "difficulty=2", data.saves()).best())
        .extracting(Board.Entry::points)
        .containsExactly(120_500, 50_000, 9500);
    assertThat(new Board(games.get(0).info(), "difficulty=3", data.saves()).best())
        .extracting(Board.Entry::points)
        .containsExactly(81_250);
  }

  @ParameterizedTest
  @CsvSource({
    "2, arcade, a, 1;, newer version",
    "0, arcade, a, 1;, not a file of saved data",
    "1, other, a, 1;, another game",
    "1, arcade, setting/volume, 1;101, damaged",
    "1, arcade, ship/score/all/x, 1;many;Me, damaged",
    "1, arcade, ship/binding/Fire, 1;Escape;;;, damaged",
    "1, arcade, shardstorm/runs/daily, 1;7;daily=7, damaged",
    "1, arcade, anything, '', damaged"
  })
  void aBadFileChangesNothing(int version, String site, String name, String stored, String cause) {
    Map<String, String> items = new LinkedHashMap<>(sample().items());
    items.remove(name);
    items.put(name, stored);
    assertThat(new Backup(version, site, items).mergeInto(dataIn(here), games))
        .startsWith("Nothing was imported")
        .contains(cause);
    assertThat(here.items).isEmpty();
  }

  @Test
  void runningOutOfRoomHalfwayChangesNothing() {
    here.items.put("pekoe/arcade/ship/score/all/mjl0d000-cccccc", "1;1;");
    Map<String, String> before = Map.copyOf(here.items);
    here.mostItems = 17;
    assertThat(sample().mergeInto(dataIn(here), games)).contains("full");
    assertThat(here.items).isEqualTo(before);
  }
}
