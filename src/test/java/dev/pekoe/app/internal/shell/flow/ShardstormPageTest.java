package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.app.internal.listing.Hint;
import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.bindings.InputLabels;
import dev.pekoe.app.internal.shell.bindings.TouchPad;
import dev.pekoe.app.internal.shell.saves.Board;
import dev.pekoe.app.internal.shell.saves.DailyBoards;
import dev.pekoe.app.internal.shell.saves.SavedProgress;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.app.internal.shell.saves.SavedRuns;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.arcade.shardstorm.model.run.Logbook;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.arcade.shardstorm.model.tricks.Attempt;
import dev.pekoe.arcade.shardstorm.view.Hazards;
import dev.pekoe.arcade.shardstorm.view.MouseOffer;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.testing.MapStore;
import dev.pekoe.ui.HelpEntry;
import dev.pekoe.ui.Highlight;
import java.io.File;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the page does for a game with layouts, retired scores, a highlight and a daily run. */
class ShardstormPageTest {
  private final MapStore store = new MapStore();

  private Tab open(String query) {
    return new Tab(store, query, new ShardstormGame(), new PongGame());
  }

  private void keep(String name, String value) {
    store.items.put("pekoe/site/shardstorm/" + name, "1;" + value);
  }

  /** Fires once, and waits for the end. */
  private static Tab lose(Tab tab) {
    tab.press("Space");
    tab.flow.drive(play -> play.step(100_000));
    return tab;
  }

  @Test
  void aRunThatTheLastReleaseSavedContinuesFromItsVeryTick() throws IOException {
    String name = "runs/difficulty=2";
    JsonNode file = new ObjectMapper().readTree(new File("src/test/resources/saves-export-1.json"));
    String sample = file.get("items").get("shardstorm/" + name).asText().substring("1;".length());
    // The sample is older than the release's rules. This is the hash that 0.2.0 gives its inputs.
    keep(name, sample.replace("1757bc097c4b121c", "070b9ff17f8299d5"));
    Tab tab = open("");
    tab.navigation.resume(tab.saved().get(0));
    tab.flow.finishResuming();
    assertThat(tab.notices).isEmpty();
    assertThat(tab.world().tick()).isEqualTo(900);
    assertThat(tab.score()).isEqualTo(12_150);
  }

  @Test
  void theMouseAimsAndFiresOnlyInItsLayout() {
    Tab tab = open("game=shardstorm");
    tab.router.point(0, 0.5);
    assertThat(tab.router.buttonDown("MouseLeft")).isFalse();
    tab.frames(3);
    assertThat(tab.flow.play().simulation.inputs.wasPointerRead()).isFalse();
    tab.flow.play().bindings.nextLayout();
    tab.flow.play().bindings.nextLayout();
    tab.router.buttonDown("MouseLeft");
    tab.frames(3);
    assertThat(Math.cos(Ship.of(tab.world(), 0).heading())).isLessThan(-0.99);
    assertThat(tab.world().query(Shot.class).count()).isEqualTo(1);
    tab.flow.play().bindings.nextLayout();
    assertThat(tab.flow.play().bindings.layout().name()).isEqualTo("Turn and thrust");
  }

  @Test
  void aRunStartsAimedAtWhereTheMouseWasLeft() {
    keep("layout", "2");
    Tab tab = open("");
    tab.router.hover(1, 0.53);
    tab.start("Normal");
    tab.frames(3);
    assertThat(Math.cos(Ship.of(tab.world(), 0).heading())).isGreaterThan(0.99);
  }

  @Test
  void gamepadsAndTouchKeepTheirTwoSticksWhateverTheKeyboardsLayouts() {
    Tab tab = open("game=shardstorm");
    InputLabels labels = new InputLabels(new Devices(Devices.Kind.GAMEPAD), code -> "");
    assertThat(labels.hints(tab.flow.play().bindings).stream().map(Hint::label))
        .containsExactly("Fly", "Aim and fire", "Fire", "Rewind");
    assertThat(TouchPad.buttons(tab.flow.play().bindings).stream().map(Action::name))
        .containsExactly("Fire", "Rewind");
  }

  @ParameterizedTest
  @CsvSource({"Space, 0", "KeyK, 1"})
  void twoShipsHaveHalfTheKeyboardEachWhateverWasSavedForOne(String key, int seat) {
    keep("layout", "1");
    keep("binding/Fire", "KeyK;Space;;");
    Tab tab = open("game=shardstorm&players=2");
    tab.frames(2);
    tab.press(key);
    assertThat(tab.world().get(tab.world().single(Shot.class), Shot.class).seat()).isEqualTo(seat);
    assertThat(tab.flow.play().keeper.run.board()).isEqualTo("players=2~1");
  }

  @Test
  void aNewRunLeavesTheRetiredBoardAloneAndHasNothingOnItToBeat() {
    keep("score/difficulty=2/old", "500;Me");
    Tab tab = lose(open("game=shardstorm"));
    assertThat(tab.flow.play().keeper.scoreToBeat).isZero();
    assertThat(tab.board("difficulty=2")).containsExactly(500);
    assertThat(tab.board("difficulty=2~1")).containsExactly(tab.score());
  }

  @Test
  void aRunSavedUnderEarlierRulesGoesOnFromItsCheckpointAndStaysOnItsBoard() {
    RunConfig start =
        new RunConfig(new ShardstormGame(), 7, Map.of("difficulty", 3), "difficulty=3");
    Map<String, Integer> checkpoint = Map.of("wave", 6, "score", 800, "shield", 2, "upgrades", 6);
    new SavedRuns(start.game(), open("").data)
        .write(new SavedRun(start, "id", "stamp", 900, false, checkpoint, "0123", "AQA", 0, 0, ""));
    Tab tab = open("");
    assertThat(tab.saved().get(0).describe()).startsWith("Hard.");
    tab.navigation.resume(tab.saved().get(0));
    assertThat(new ShardstormGame().status(tab.world())).isEqualTo("Wave 6. Shield 2.");
    assertThat(List.of(tab.score(), tab.board("difficulty=3"))).containsExactly(800, List.of(900));
    assertThat(tab.notices).singleElement().asString().contains("last checkpoint");
    assertThat(tab.saved()).hasSize(1);
  }

  @Test
  void theBestScoreFallsOnceWithAFanfare() {
    keep("score/difficulty=2~1/best", "100;Me");
    Tab tab = open("game=shardstorm");
    tab.down("Space");
    List<Integer> scores = new ArrayList<>();
    for (int tick = 0; tick < 100; tick++) {
      tab.flow.play().step(1);
      AudioManager.of(tab.world()).drain().stream()
          .filter(cue -> cue.key().endsWith("clear.wav"))
          .forEach(cue -> scores.add(tab.score()));
    }
    assertThat(scores).hasSize(1).allMatch(score -> score > 100 && score < tab.score());
  }

  @Test
  void theHighlightShowsTheBestChainSlowlyRoundAndRoundAndChangesNothing() {
    Tab tab = lose(open("game=shardstorm"));
    Play play = tab.flow.play();
    Highlight highlight = play.highlight();
    String hash = tab.world().hash();
    int best = tab.world().state(Tally.class).bestChain();
    List<Integer> ticks = new ArrayList<>();
    List<Integer> chains = new ArrayList<>();
    for (int frame = 1; frame < 1600; frame++) {
      play.highlights.show(
          highlight,
          frame * 1000.0 / 60,
          progress -> {
            assertThat(progress).isBetween(0.0, 1.0);
            ticks.add(tab.world().tick());
            chains.add(tab.world().state(Tally.class).bestChain());
          });
    }
    assertThat(ticks.get(100) - ticks.get(0)).isBetween(39, 41);
    assertThat(chains).containsSubsequence(0, best, 0, best);
    assertThat(tab.world().hash()).isEqualTo(hash);
    assertThat(AudioManager.of(tab.world()).drain()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"&autoplay", "''"})
  void theEndingCanBeAnsweredInThePage(String bot) {
    Tab tab = open("game=shardstorm&wave=15&won=1" + bot);
    tab.frames(2);
    if (bot.isEmpty()) {
      tab.flow.answer(Phase.GO_HOME);
    }
    tab.frames(100);
    assertThat(tab.logged).isEmpty();
    assertThat(tab.screen()).isEqualTo(Screen.Kind.END);
  }

  @Test
  void aDailyEndsWithItsDateItsTwistAndTheStreak() {
    List.of(20270130, 20270129, 20270127).forEach(day -> keep("score/daily=" + day + "/a", "5;Me"));
    Tab tab = lose(open("game=shardstorm&daily"));
    assertThat(tab.flow.play().keeper.dailyResult())
        .matches(
            """
            Shardstorm 2027-01-31: [\\d,]+
            \\w[\\w ]+, wave \\d, chain ×\\d+
            .{5} .{5} .{5}
            Streak: 3 days\
            """);
    assertThat(lose(open("game=shardstorm")).flow.play().keeper.dailyResult()).isEmpty();
  }

  @Test
  void aStreakRunsThroughLeapDaysAndNewYearsAndIsNeverCleared() {
    Tab tab = open("");
    DailyBoards days = new DailyBoards(new ShardstormGame().info(), tab.data.saves());
    LocalDate last = LocalDate.of(2028, 3, 20);
    for (int ago = 0; ago < 130; ago++) {
      int day = Integer.parseInt(last.minusDays(ago).toString().replace("-", ""));
      days.of(day).put(new Board.Entry("a", 1, ""));
    }
    days.dropOldest();
    assertThat(days.streak(20280320)).isEqualTo(130);
    assertThat(days.hasTooMany()).isFalse();
  }

  private Logbook logbook(Tab tab) {
    return (Logbook) new SavedProgress(new ShardstormGame().info(), tab.data.saves()).read();
  }

  @Test
  void hazardsThatWereMetAreSavedWithoutEnteringTheRunOrItsHash() {
    Tab first = open("game=shardstorm&seed=1&wave=7&difficulty=1");
    first.frames(600);
    Tab second = open("game=shardstorm&seed=1&wave=7&difficulty=1");
    second.frames(600);

    assertThat(Hazards.help(logbook(second)))
        .extracting(HelpEntry::name)
        .contains("Warden", "Clear ice")
        .doesNotContain("Ironclad", "Bumper");
    assertThat(second.world().hash()).isEqualTo(first.world().hash());
    assertThat(second.flow.play().keeper.run.writeProgress()).isEmpty();

    Tab normal = open("game=shardstorm&seed=1&wave=7");
    normal.frames(600);
    assertThat(Hazards.help(logbook(normal)))
        .extracting(HelpEntry::name)
        .contains("Ironclad", "Warden");
  }

  @Test
  void aMouseClearsATableAndItsStarsOpenTheListOnTheNextVisit() {
    Tab tab = open("");
    tab.start("Trick shots");
    tab.frames(3);
    tab.router.point(0.5, 0.4966);
    tab.frames(2);
    tab.router.pointerDown();
    tab.router.pointerUp();
    tab.frames(150);
    assertThat(logbook(tab).starsOf(1)).isEqualTo(3);
    assertThat(tab.board("tables=1~1")).isEmpty();

    Tab later = open("game=shardstorm&tables=1");
    later.frames(2);
    assertThat(later.flow.dialog().first()).isEqualTo(1);
    assertThat(later.flow.dialog().choices().get(0).detail()).isEqualTo("The Split, 3 stars");
    assertThat(new ShardstormGame().dialog(later.world())).isEqualTo(later.flow.dialog());
    later.flow.answer(4);
    later.frames(2);
    assertThat(Attempt.of(later.world()).table()).isEqualTo(5);
  }

  @Test
  void aTouchOnATableOnlyAimsThoughTheMouseLayoutIsSaved() {
    keep("layout", "2");
    Tab tab = open("game=shardstorm&trick=1");
    tab.devices.use(Devices.Kind.TOUCH);
    tab.frames(60);
    // A thumb on a stick beside the picture, and then a tap with the click that follows it.
    tab.router.hover(1.1, 0.9);
    tab.router.update();
    tab.frames(3);
    tab.router.point(0.5, 0.4966);
    tab.router.pointerDown();
    tab.frames(3);
    tab.router.pointerUp();
    tab.router.buttonDown("MouseLeft");
    tab.frames(3);
    assertThat(Math.cos(Ship.of(tab.world(), 0).heading())).isGreaterThan(0.99);
    assertThat(Attempt.of(tab.world()).shots()).isZero();
  }

  @Test
  void theLineOfKeysLeavesOutFlyingOnATable() {
    assertThat(open("game=shardstorm").flow.play().listsKeys()).isTrue();
    assertThat(open("game=shardstorm&trick=3").flow.play().listsKeys()).isFalse();
    assertThat(open("game=shardstorm&tables=1").flow.play().listsKeys()).isFalse();
  }

  @Test
  void aClickOnTheOfferChoosesTheMouseAndAClickElsewhereDoesNot() {
    Tab tab = open("game=shardstorm");
    tab.press("KeyA");
    tab.router.point(0.5, 0.5);
    tab.router.pointerDown();
    assertThat(tab.flow.play().bindings.layout().pointing()).isNull();
    tab.router.pointerUp();
    tab.router.point(0.84, 0.83);
    tab.router.pointerDown();
    assertThat(tab.router.buttonDown("MouseLeft")).as("the same click fires").isFalse();
    tab.router.pointerUp();
    tab.router.pointerDown();
    assertThat(tab.router.buttonDown("MouseLeft")).as("the next click fires").isTrue();
    assertThat(open("game=shardstorm").flow.play().bindings.layout().name())
        .isEqualTo(MouseOffer.LAYOUT);
  }

  @Test
  void aTableHasItsOwnHelpAndTouchLabels() {
    Listing listing = new ShardstormGame().info().listing();
    World table = open("game=shardstorm&trick=1").world();
    World waves = open("game=shardstorm").world();
    assertThat(listing.helpFor(table)).hasSize(2).noneMatch(text -> text.contains("wave"));
    assertThat(listing.helpFor(waves)).isEqualTo(listing.help);
    assertThat(listing.touchLabels.apply(table, "Rewind")).isEqualTo("Retry");
    assertThat(listing.touchLabels.apply(waves, "Rewind")).isEqualTo("Rewind");
  }

  @Test
  void scoresCopyTheSameResultAsTheEndCardDid() {
    keep("score/daily=20270130/a", "5;Me");
    String result = lose(open("game=shardstorm&daily")).flow.play().keeper.dailyResult();
    DailyBoards days = new DailyBoards(new ShardstormGame().info(), open("").data.saves());
    assertThat(days.bestResult(20270131)).isEqualTo(result).contains("wave");
    assertThat(days.bestResult(20270130)).isEqualTo("Shardstorm 2027-01-30: 5\nStreak: 1 day");
  }
}
