package dev.pekoe.arcade.shardstorm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.Session;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.run.Logbook;
import dev.pekoe.arcade.shardstorm.model.tricks.Attempt;
import dev.pekoe.arcade.shardstorm.model.tricks.Attempt.Step;
import dev.pekoe.arcade.shardstorm.model.tricks.Cue;
import dev.pekoe.arcade.shardstorm.model.tricks.Target;
import dev.pekoe.arcade.shardstorm.model.tricks.Trick;
import dev.pekoe.arcade.shardstorm.model.tricks.Tricks;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Rng;
import dev.pekoe.testkit.Playtest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The tables of Trick shots: each is fair, none falls to luck, and the controls are exact. */
class TricksTest {
  /** Each shot of a solution may be this many half degrees off, either way. */
  private static final int MARGIN = 3;

  static IntStream tables() {
    return IntStream.rangeClosed(1, Tricks.COUNT);
  }

  private static Playtest start(int table) {
    return Playtest.start(new ShardstormGame(), 1, Map.of("trick", table)).run(5);
  }

  private static int aim(Playtest game) {
    return game.world().state(Cue.class).aim();
  }

  @ParameterizedTest
  @MethodSource("tables")
  void theBotClearsItInParByTheKeyboardAndItsLinkDoesTheSame(int table) {
    Playtest game = start(table).autoplay();
    World world = game.world();
    game.runUntil(now -> Attempt.of(now).step() == Step.CLEARED, 1500);
    assertThat(Attempt.of(world).plays()).isEqualTo(Tricks.get(table).solution());
    assertThat(world.state(Logbook.class).starsOf(table)).isEqualTo(3);
    assertThat(Tricks.get(table).sector().ordinal()).isEqualTo((table - 1) / 4);

    Excerpt link = world.events(Excerpt.class).get(0);
    Session again =
        new Session(new ShardstormGame(), link.seed(), link.options()).playedBy(link.player());
    again.step(world.tick() + 120);
    assertThat(link.done().test(again.world())).isTrue();
  }

  @ParameterizedTest
  @MethodSource("tables")
  void eachShotOfItsSolutionHasAMargin(int table) {
    TrickSearch search = new TrickSearch(table);
    List<Integer> solution = Tricks.get(table).solution();
    assertThat(search.clearsWith(0, Cue.FIRST)).as("the aim that it opens with").isFalse();
    for (int place = 0; place < solution.size(); place++) {
      for (int off = -MARGIN; off <= MARGIN && solution.get(place) != Attempt.REWIND; off++) {
        assertThat(search.clearsWith(place, solution.get(place) + off))
            .as("play %d, off by %d", place, off)
            .isTrue();
      }
    }
  }

  @Test
  void blindFireNearlyAlwaysFails() {
    Rng random = new Rng(1);
    int cleared = 0;
    for (int table = 1; table <= Tricks.COUNT; table++) {
      TrickSearch search = new TrickSearch(table);
      for (int tries = 0; tries < 8; tries++) {
        cleared += search.fireBlindly(random) > 0 ? 1 : 0;
      }
    }
    assertThat(cleared).as("of 96 tries").isLessThan(10);
  }

  /** It prints the table that is in the manual. */
  @ParameterizedTest
  @MethodSource("tables")
  @EnabledIfSystemProperty(named = "soak.seeds", matches = "[0-9]+")
  void aSearchOfEveryAimFindsAFairWindowAndLittleLuck(int table) {
    Trick trick = Tricks.get(table);
    TrickSearch search = new TrickSearch(table);
    List<Double> windows = new ArrayList<>();
    for (int place = 0; place < trick.solution().size(); place++) {
      if (trick.solution().get(place) != Attempt.REWIND) {
        windows.add(search.widestWindow(place));
      }
    }
    int tries = Integer.getInteger("soak.seeds");
    Rng random = new Rng(table);
    double inPar = 0;
    double atAll = 0;
    for (int i = 0; i < tries; i++) {
      int stars = search.fireBlindly(random);
      inPar += stars == Trick.MOST_STARS ? 100.0 / tries : 0;
      atAll += stars > 0 ? 100.0 / tries : 0;
    }
    System.out.printf(
        "| %d, %s | %d | %s | %.1f%% | %.1f%% |%n",
        table, trick.name(), trick.par(), windows, inPar, atAll);
    assertThat(windows).allMatch(degrees -> degrees > MARGIN);
    assertThat(inPar).isLessThan(4);
    assertThat(atAll).isLessThan(10);
    for (int aim = 0; aim < Cue.STEPS && trick.solution().size() > 1; aim++) {
      assertThat(search.clears(List.of(aim))).as("one shot, at %d", aim).isFalse();
    }
  }

  @Test
  void aTableStandsStillAndATapIsHalfADegreeHoweverSlow() {
    Playtest game = start(9);
    World world = game.world();
    game.hold(Keys.TURN_RIGHT).run(Cue.TAP_TICKS - 1).release(Keys.TURN_RIGHT).run(1);
    assertThat(aim(game)).isEqualTo(Cue.FIRST + 1);
    game.tap(Keys.TURN_LEFT).run(1).tap(Keys.TURN_LEFT).run(300);
    assertThat(aim(game)).isEqualTo(Cue.FIRST - 1);
    assertThat(world.query(Target.class).entities().stream().map(rock -> Geometry.at(world, rock)))
        .containsExactlyInAnyOrderElementsOf(
            Tricks.get(9).balls().stream().map(Trick.Ball::at).toList());
  }

  @Test
  void aRetryTakesOneTickAndKeepsTheAimAndTheStars() {
    Playtest game = start(1);
    game.point(900, 500).tap(Keys.FIRE).run(90).tap(Keys.REWIND).run(1);
    assertThat(Attempt.of(game.world())).isEqualTo(new Attempt(1, Step.AIMING, 0, List.of()));
    assertThat(game.world().query(Rock.class).count()).isEqualTo(Tricks.get(1).balls().size());
    assertThat(aim(game)).isZero();
    assertThat(game.world().state(Logbook.class).starsOf(1)).isEqualTo(3);
  }

  @Test
  void fireThatIsHeldFromTheStartSpendsNoShot() {
    Playtest game =
        Playtest.start(new ShardstormGame(), 1, Map.of("trick", 1)).hold(Keys.FIRE).run(60);
    assertThat(Attempt.of(game.world()).shots()).isZero();
  }

  @Test
  void theRightStickPointsAndTheLeftCreeps() {
    Session session = new Session(new ShardstormGame(), 1, Map.of("trick", 1));
    session.controls().push(Keys.AIM_RIGHT, 1);
    session.step(5);
    session.controls().push(Keys.AIM_RIGHT, 0);
    session.controls().push(Keys.FLY_RIGHT, 0.4);
    session.step(60);
    assertThat(session.world().state(Cue.class).aim()).isEqualTo(10);
  }

  @Test
  void eachShotOverParCostsAStarUntilTheTableIsLost() {
    TrickSearch search = new TrickSearch(1);
    assertThat(search.play(List.of(Cue.UP, 0)).stars()).isEqualTo(2);
    assertThat(search.play(List.of(Cue.UP, Cue.UP, 0)).stars()).isEqualTo(1);
    assertThat(search.play(List.of(Cue.UP, Cue.UP, Cue.UP, 0)).step()).isEqualTo(Step.FAILED);
  }

  @Test
  void theColdGunNeedsItsBumperAndTheRunningOrderMatters() {
    assertThat(new TrickSearch(7).clears(List.of(681))).isFalse();
    List<Integer> solution = Tricks.get(8).solution();
    assertThat(new TrickSearch(8).clears(List.of(solution.get(1), solution.get(0)))).isFalse();
  }

  @Test
  void theOptionsOfWavesChangeNoTable() {
    Map<String, Integer> options =
        Map.of("trick", 2, "players", 2, "twist", 1, "wave", 15, "upgrades", 9999, "won", 1);
    Playtest.start(new ShardstormGame(), 20_270_104, options)
        .autoplay()
        .runUntil(now -> now.state(Logbook.class).starsOf(2) == 3, 600);
  }
}
