package dev.pekoe.app.internal.shell.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.shell.backup.Backup;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.saves.Settings.Setting;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import dev.pekoe.testing.MapStore;
import dev.pekoe.testing.SavedSample;
import dev.pekoe.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavesTest {
  private static final List<Game> GAMES = Arcade.games();

  private final Game storm = new ShardstormGame();
  private final MapStore store = new MapStore();
  private final List<String> notices = new ArrayList<>();
  private final Saves saves = tab();

  private Saves tab() {
    return new Saves("arcade", store, notices::add);
  }

  private SavedRuns runs(Saves tab) {
    return new SavedRuns(storm, new PlayerData(tab, tab, new Settings(tab), () -> "fresh"));
  }

  private Board board(Saves tab) {
    return new Board(storm.info(), "difficulty=2", tab);
  }

  @Test
  void theSampleOfFormatOneOpensWhole() {
    store.items.putAll(SavedSample.read());
    Settings settings = new Settings(saves);
    assertThat(
            Stream.of(
                    Setting.VOLUME,
                    Setting.EFFECTS,
                    Setting.MUSIC,
                    Setting.SPEED,
                    Setting.MUTED,
                    Setting.AUTO_FIRE,
                    Setting.REDUCED_MOTION,
                    Setting.HIGH_CONTRAST)
                .map(settings::get))
        .containsExactly(70, 90, 30, 80, 1, 1, 0, 1);
    assertThat(settings.name()).isEqualTo("星;<i>");
    Bindings bindings = new Bindings(storm.info(), saves);
    assertThat(bindings.layout().name()).startsWith("WASD");
    assertThat(bindings.keys(new Action("Rewind"))).containsExactly("KeyQ");
    assertThat(bindings.pad(new Action("Rewind"))).containsExactly(Pad.LEFT_BUMPER, Pad.AIM_UP);
    assertThat(board(saves).best())
        .containsExactly(
            new Board.Entry("mjl0a1b2-k3x9q1", 120_500, "星;<i>"),
            new Board.Entry("mjl0a9zz-0d7f2c", 9000, "Player"));
    // As Scores does, this shows a game's retired boards too.
    List<Integer> shown = new ArrayList<>();
    for (Game game : Arcade.games()) {
      GameInfo info = game.info();
      for (Mode mode : info.listing().modes()) {
        IntStream.rangeClosed(0, info.listing().retiredScores.size())
            .mapToObj(
                era ->
                    mode.daily()
                        ? RunConfig.boardOf(info, mode, 20_261_225)
                        : RunConfig.boardInEra(info, mode, era))
            .distinct()
            .forEach(
                name ->
                    new Board(info, name, saves)
                        .best()
                        .forEach(entry -> shown.add(entry.points())));
      }
    }
    assertThat(shown).containsExactly(120_500, 9000, 4400, 1300, 250);
    SavedRun saved = runs(saves).all().get(0);
    assertThat(saved.describe()).isEqualTo("Hard. Wave 6. Shield 2. Score 81,250.");
    RunConfig run = saved.start();
    World world = new Session(storm, run.seed(), run.options()).world();
    assertThat(List.of(run.seed(), run.board(), storm.score(world), storm.status(world)))
        .containsExactly(-77, "difficulty=3", 81_250, "Wave 6. Shield 2.");
    assertThat(storm.facts(world).stream().map(Widget.Readout::text))
        .containsExactly("6", "×14", "Ricochet II, Pierce, Spread II, Gravity well, Mend");
    assertThat(notices).isEmpty();
    assertThat(store.items).isEqualTo(SavedSample.read());
  }

  @Test
  void twoTabsKeepEachOthersScoresAndOnlyTheBestTenStay() {
    List<Board> tabs = List.of(board(tab()), board(tab()));
    for (int points = 1; points <= 12; points++) {
      assertThat(tabs.get(points % 2).put(new Board.Entry("run" + points, points, ""))).isTrue();
    }
    assertThat(tabs.get(0).put(new Board.Entry("late", 3, ""))).isFalse();
    assertThat(board(tab()).best().stream().map(Board.Entry::points))
        .containsExactly(12, 11, 10, 9, 8, 7, 6, 5, 4, 3);
    assertThat(store.items).hasSize(10);
  }

  @Test
  void anItemOfANewerFormatIsNeverReplacedAndIsToldOnce() {
    store.items.put("pekoe/arcade/setting/volume", "2;60");
    Settings settings = new Settings(saves);
    assertThat(settings.get(Setting.VOLUME)).isEqualTo(100);
    settings.set(Setting.VOLUME, 20);
    settings.reload();
    assertThat(settings.get(Setting.VOLUME)).isEqualTo(20);
    assertThat(store.items).containsOnly(Map.entry("pekoe/arcade/setting/volume", "2;60"));
    assertThat(notices).singleElement().asString().contains("newer version");
  }

  @ParameterizedTest
  @CsvSource({"1;loud", "1;101", "''", "{}"})
  void aDamagedItemIsKeptAsideAndSavingGoesOn(String stored) {
    store.items.put("pekoe/arcade/setting/volume", stored);
    Settings settings = new Settings(saves);
    assertThat(settings.get(Setting.VOLUME)).isEqualTo(100);
    settings.set(Setting.VOLUME, 20);
    assertThat(new Settings(tab()).get(Setting.VOLUME)).isEqualTo(20);
    assertThat(store.items).hasSize(2).containsValue("1;" + stored);
    assertThat(notices).singleElement().asString().contains("damaged");
  }

  @Test
  void aDamagedItemStaysWhereItIsUntilThereIsRoomForItsCopy() {
    store.items.put("pekoe/arcade/setting/volume", "1;loud");
    store.mostItems = 1;
    new Settings(saves).set(Setting.VOLUME, 20);
    assertThat(store.items.values()).containsExactly("1;loud");
    store.mostItems = 2;
    saves.retry();
    assertThat(store.items.values()).containsExactly("1;1;loud", "1;20");
  }

  @Test
  void aSavedRunWithANarrowedOrDroppedOptionKeepsItsOtherFields() {
    String stored =
        "1;7;difficulty=3;id;stamp;900;0;difficulty=3,;wave=6,shield=44,gone=1,;;;;1;0;";
    store.items.put("pekoe/arcade/shardstorm/runs/difficulty=3", stored);
    SavedRun run = runs(saves).all().get(0);
    assertThat(run.points()).isEqualTo(900);
    assertThat(run.checkpoint())
        .isEqualTo(Map.of("wave", 6, "shield", storm.info().option("shield").preset()));
    runs(saves).write(run);
    notices.clear();
    assertThat(runs(tab()).all().get(0).checkpoint()).isEqualTo(run.checkpoint());
    assertThat(notices).isEmpty();
    assertThat(store.items).hasSize(2).containsValue("1;" + stored);
  }

  @Test
  void aBindingWithOneBadSlotKeepsTheOthers() {
    store.items.put("pekoe/arcade/shardstorm/binding/Rewind", "1;KeyQ;;TRACKPAD;AIM_UP");
    Bindings bindings = new Bindings(storm.info(), saves);
    Action rewind = new Action("Rewind");
    assertThat(bindings.keys(rewind)).containsExactly("KeyQ");
    assertThat(bindings.pad(rewind)).containsExactly(bindings.presetPad(rewind).get(0), Pad.AIM_UP);
  }

  @Test
  void whenStorageIsFullPlayGoesOnAndItIsSaidOnce() {
    store.full = true;
    new Settings(saves).set(Setting.MUSIC, 10);
    board(saves).put(new Board.Entry("a", 5, "x"));
    assertThat(board(saves).best()).hasSize(1);
    assertThat(notices).singleElement().asString().contains("cannot save");
  }

  @Test
  void anotherSiteOnTheSameOriginSeesNoneOfIt() {
    store.items.putAll(SavedSample.read());
    Saves other = new Saves("arc", store, notices::add);
    assertThat(board(other).best()).isEmpty();
    assertThat(new Settings(other).get(Setting.VOLUME)).isEqualTo(100);
  }

  @Property(seed = "6", tries = 1500)
  void damageToOneItemNeverThrowsAndNeverCostsTheOriginal(
      @ForAll @IntRange(max = 1000) int which,
      @ForAll @IntRange(max = 1000) int where,
      @ForAll @StringLength(max = 3) String inserted,
      @ForAll boolean cut) {
    store.items.clear();
    notices.clear();
    store.items.putAll(SavedSample.read());
    String key = store.keys("").get(which % store.items.size());
    String whole = store.items.get(key);
    int at = where % whole.length();
    String damaged = whole.substring(0, at) + inserted + (cut ? "" : whole.substring(at + 1));
    store.items.put(key, damaged);
    // Judged before anything is written, and without the notices, so a silent overwrite shows.
    List<String> messages = new ArrayList<>();
    Saves empty = new Saves("arcade", new MapStore(), notice -> {});
    new Backup(1, "arcade", Map.of(key.substring("pekoe/arcade/".length()), damaged), Map.of())
        .mergeInto(
            new PlayerData(empty, empty, new Settings(empty), () -> ""), GAMES, messages::add);
    boolean unreadable = !damaged.startsWith("1;") || messages.get(0).contains("not be read");
    Saves tab = tab();
    Settings settings = new Settings(tab);
    Stream.of(Setting.values()).forEach(setting -> settings.set(setting, setting.min));
    settings.setName("new");
    Bindings bindings = new Bindings(storm.info(), tab);
    bindings.nextLayout();
    bindings.reset();
    IntStream.range(0, 11)
        .forEach(i -> board(tab).put(new Board.Entry("new" + i, 1_000_000 + i, "")));
    for (SavedRun saved : runs(tab).all()) {
      assertThat(new Session(storm, saved.start().seed(), saved.start().options()).step(2))
          .isEqualTo(2);
    }
    RunConfig run = new RunConfig(storm, 1, Map.of(), "difficulty=3");
    runs(tab)
        .write(new SavedRun(run, "id", "stamp", 1, false, Map.of("wave", 2), "", "", 0, 0, ""));
    runs(tab).remove("difficulty=3", "");
    if (unreadable) {
      assertThat(store.items.values()).containsAnyOf(damaged, "1;" + damaged);
    }
  }

  @Test
  void aScoreNeverGoesDownAndABlankNameIsTheDefault() {
    board(saves).put(new Board.Entry("run", 9, "Old"));
    board(saves).put(new Board.Entry("run", 5, "New"));
    assertThat(board(saves).best()).containsExactly(new Board.Entry("run", 9, "New"));
    new Settings(saves).setName(" ");
    assertThat(new Settings(saves).name()).isEqualTo("Player");
  }

  @ParameterizedTest
  @CsvSource({"shield, 4, shield must be", "shields, 1, has no option"})
  void aCheckpointThatCouldNotBeReadIsRefusedAndTheOldOneStays(
      String name, int value, String message) {
    store.items.putAll(SavedSample.read());
    RunConfig run = new RunConfig(storm, 1, Map.of(), "difficulty=3");
    SavedRun bad =
        new SavedRun(run, "id", "stamp", 1, false, Map.of(name, value), "", "", 0, 0, "");
    assertThatThrownBy(() -> runs(saves).write(bad)).hasMessageContaining(message);
    assertThat(store.items).isEqualTo(SavedSample.read());
  }
}
