package dev.pekoe.arcade.elevenses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameOver;
import dev.pekoe.app.Session;
import dev.pekoe.arcade.elevenses.bot.Chronicle;
import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Best;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Cue;
import dev.pekoe.arcade.elevenses.model.Keys;
import dev.pekoe.arcade.elevenses.model.Load;
import dev.pekoe.arcade.elevenses.model.Medal;
import dev.pekoe.arcade.elevenses.model.Moment;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.arcade.elevenses.model.Records;
import dev.pekoe.arcade.elevenses.model.Result;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Tapes;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.testkit.Playtest;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ElevensesTest {
  private static final Track SHORT = TrackFormatTest.level(List.of());

  private static Playtest on(int track) {
    return Playtest.start(new ElevensesGame(), 0, Map.of("track", track));
  }

  private static double x(World world, int seat) {
    return world.get(Trolley.of(world, seat), Position.class).x();
  }

  private static boolean shows(World world, Phase phase) {
    return Stage.of(world).phase() == phase;
  }

  private static List<Position> placesOf(World world, int seat) {
    List<Position> places = new ArrayList<>();
    world.query(Part.class, Position.class).entities().stream()
        .filter(entity -> world.get(entity, Part.class).seat() == seat)
        .sorted(Comparator.comparingDouble(Entity::id))
        .forEach(entity -> places.add(world.get(entity, Position.class)));
    return places;
  }

  @Test
  void aRaceStaysTheSameUnderRollback() {
    Playtest.assertRollsBack(ElevensesGame::new);
  }

  @Test
  void theClockWaitsForAPedal() {
    Playtest play = on(1).run(50).hold(Keys.LEAN_BACK).run(50).release(Keys.LEAN_BACK);
    assertThat(Attempt.of(play.world(), 0).clock()).isZero();

    assertThat(Attempt.of(play.hold(Keys.DRIVE).run(30).world(), 0).clock()).isEqualTo(30);
  }

  @ParameterizedTest
  @EnumSource
  void everyLoadStandsStillAndSurvivesAStartAndAStop(Load load) {
    Playtest play =
        Playtest.startWithData(new ElevensesGame(), Map.of(), SHORT.withLoad(load).toBytes());
    play.hold(Keys.DRIVE).run(60).hold(Keys.BRAKE).run(300);

    assertThat(Trolley.piecesLeft(play.world(), 0)).isEqualTo(load.count());
    assertThat(play.world().get(Trolley.of(play.world(), 0), Trolley.class).peril())
        .isLessThan(0.1);
  }

  @Test
  void aRewindBringsBackWhatBrokeWhileTheClockRunsOn() {
    Playtest play =
        on(1).hold(Keys.DRIVE).runUntil(world -> Trolley.piecesLeft(world, 0) < 9, 1200);
    int clock = Attempt.of(play.world(), 0).clock();
    double brokeAt = x(play.world(), 0);

    play.hold(Keys.REWIND).run(60);

    assertThat(Trolley.piecesLeft(play.world(), 0)).isEqualTo(9);
    assertThat(x(play.world(), 0)).isLessThan(brokeAt - 800);
    assertThat(Attempt.of(play.world(), 0).clock()).isEqualTo(clock + 60);
  }

  @Test
  void aFallRewindsByItself() {
    Playtest play = on(11).hold(Keys.DRIVE);
    play.runUntil(world -> x(world, 0) > 600, 600)
        .hold(Keys.BRAKE)
        .run(70)
        .release(Keys.BRAKE)
        .run(1);
    while (play.events(Cue.class).stream().noneMatch(cue -> cue.kind() == Cue.Kind.WRECK)) {
      assertThat(play.world().tick()).isLessThan(2000);
      play.hold(Keys.DRIVE).run(6).release(Keys.DRIVE).run(8);
    }

    play.runUntil(world -> Attempt.of(world, 0).rewinding(), 60);
    play.runUntil(world -> !Attempt.of(world, 0).rewinding(), 200);

    assertThat(x(play.world(), 0)).isLessThan(1060);
    assertThat(Trolley.piecesLeft(play.world(), 0)).isEqualTo(9);
  }

  @Test
  void aTryRepeatsExactlyWhateverCameBeforeIt() {
    Playtest play =
        on(6).hold(Keys.DRIVE).run(500).tap(Keys.MENU).run(1).choose("Skip this track").run(300);
    play.tap(Keys.RETRY).run(200).hold(Keys.REWIND).run(31).release(Keys.REWIND);
    play.tap(Keys.MENU).run(7).choose("Play on").run(100).autoplay();
    play.runUntil(world -> Attempt.of(world, 0).result() != null, 5000);
    Excerpt excerpt = play.events(Excerpt.class).get(0);

    Session again =
        new Session(new ElevensesGame(), excerpt.seed(), excerpt.options())
            .playedBy(excerpt.player());
    again.step(Tapes.of(play.world()).pressed().length());

    assertThat(Attempt.of(again.world(), 0)).isEqualTo(Attempt.of(play.world(), 0));
    assertThat(placesOf(again.world(), 0)).isEqualTo(placesOf(play.world(), 0));
  }

  @Test
  void theResultPlaysTheBestMomentExactlyAsItWas() {
    Playtest play = on(1).hold(Keys.DRIVE);
    Map<Integer, List<Position>> byStep = new HashMap<>();
    World world = play.world();
    Supplier<Integer> step = () -> world.get(Trolley.of(world, 0), Trolley.class).step();
    while (!shows(play.run(1).world(), Phase.RESULT)) {
      byStep.put(step.get(), placesOf(world, 0));
    }
    Result result = Attempt.of(world, 0).result();
    Moment best = world.state(Moment.class);

    for (int tick = 0; tick < 320; tick++) {
      play.run(1);
      assertThat(step.get()).isBetween(best.untilStep() - 150, best.untilStep());
      assertThat(placesOf(world, 0)).isEqualTo(byStep.get(step.get()));
    }
    assertThat(best.kind()).isNotEqualTo(Moment.Kind.ARRIVAL);
    assertThat(Attempt.of(world, 0).result()).isEqualTo(result);
    assertThat(Records.of(world).bests())
        .containsExactly(new Best(1, result.total(), Medal.BRONZE, false));
    assertThat(Stage.of(play.release(Keys.DRIVE).run(1).tap(Keys.DRIVE).run(1).world()).number())
        .isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 12, 15})
  void aBadRunReplaysItsWorstSmashEvenAfterARewind(int track) {
    Playtest play = on(track).hold(Keys.DRIVE);
    World world = play.world();
    play.runUntil(
        each -> Trolley.piecesLeft(each, 0) < Course.of(each).track().load().count(), 2000);
    play.run(50).hold(Keys.REWIND).run(12).release(Keys.REWIND);
    play.runUntil(each -> Attempt.of(each, 0).result() != null, 3000);
    int now = world.get(Trolley.of(world, 0), Trolley.class).step();
    List<Integer> lostOn =
        world.query(Piece.class).entities().stream()
            .map(entity -> world.get(entity, Piece.class))
            .filter(Piece::isLost)
            .map(piece -> now - piece.ticks())
            .toList();
    IntBinaryOperator lostBetween =
        (from, to) -> (int) lostOn.stream().filter(step -> step >= from && step <= to).count();
    int worst = lostOn.stream().mapToInt(on -> lostBetween.applyAsInt(on - 80, on)).max().orElse(0);

    Moment shown = play.run(2).world().state(Moment.class);
    assertThat(lostOn).hasSizeGreaterThan(1);
    assertThat(shown.kind()).isEqualTo(Moment.Kind.CRASH);
    int first = world.get(Trolley.of(world, 0), Trolley.class).step();
    assertThat(lostBetween.applyAsInt(first, shown.untilStep())).isGreaterThanOrEqualTo(worst);
  }

  @Test
  void aDriverWhoIsStillTappingKeepsTheResultUntilTheyPause() {
    Playtest play = on(1).hold(Keys.DRIVE).runUntil(world -> shows(world, Phase.RESULT), 2000);
    for (int tap = 0; tap < 4; tap++) {
      play.release(Keys.DRIVE).run(10).hold(Keys.DRIVE).run(10);
    }
    assertThat(Stage.of(play.world()).phase()).isEqualTo(Phase.RESULT);

    play.release(Keys.DRIVE).run(Stage.PAUSE).tap(Keys.DRIVE).run(1);
    assertThat(Stage.of(play.world()).number()).isEqualTo(2);
  }

  @Test
  void thePressThatCarriesOnStartsNoClockUnlessItIsHeld() {
    for (int held : new int[] {12, 60}) {
      Playtest play = on(1).hold(Keys.DRIVE).runUntil(world -> shows(world, Phase.RESULT), 2000);
      play.release(Keys.DRIVE).run(Stage.PAUSE + 1).hold(Keys.DRIVE).run(held);
      play.release(Keys.DRIVE).run(1);
      assertThat(Stage.of(play.world()).number()).isEqualTo(2);
      assertThat(shows(play.world(), Phase.DRIVING)).isEqualTo(held == 60);
      assertThat(shows(play.tap(Keys.DRIVE).run(1).world(), Phase.DRIVING)).isTrue();
    }
  }

  @Test
  void aQuickerTryWithBreakagesKeepsTheMedalOfACarefulOne() {
    Result careful = new Result(1430, 9, 0);
    Result hasty = new Result(1150, 7, 2);
    Records records = Records.NONE;
    for (Result result : List.of(careful, hasty)) {
      Best best = new Best(1, result.total(), Tracks.medalFor(1, result), false);
      records = records.merge(new Records(2, List.of(best)));
    }

    assertThat(Tracks.medalFor(1, hasty)).isEqualTo(Medal.BRONZE);
    assertThat(records.bests()).containsExactly(new Best(1, hasty.total(), Medal.GOLD, false));
  }

  @Test
  void onlyATryWithoutBreakagesIsPraised() {
    assertThat(Moment.Kind.LOOP.caption(new Result(1500, 9, 0))).isEqualTo("Not a drop spilt");
    assertThat(Moment.Kind.LOOP.caption(new Result(1500, 8, 1))).isEqualTo("Round we go");
    assertThat(Moment.Kind.LOOP.caption(new Result(1500, 2, 7))).isEqualTo("Oh dear");
  }

  @Test
  void aReturningPlayerChoosesAmongOpenTracksAndTheLastLeadsToTheEnding() {
    Game game = new ElevensesGame();
    Playtest early = Playtest.start(game, 0, Map.of(), new Records(3, List.of()));
    assertThat(game.dialog(early.world()).choices().stream().filter(choice -> !choice.locked()))
        .hasSize(3);

    Playtest late =
        Playtest.start(game, 0, Map.of("gold", 1), new Records(15, List.of())).autoplay();
    late.runUntil(world -> shows(world, Phase.ENDING), 4000)
        .runUntil(world -> world.hasState(GameOver.class), 1000);
    assertThat(late.world().state(GameOver.class).detail())
        .isEqualTo("1 of 15 tables reached, 1 with gold.");
  }

  @Test
  void aSlowedTryIsRecordedApart() {
    Session session =
        new Session(new ElevensesGame(), 0, Map.of("track", 1, "gold", 1, "slowed", 1)).autoplay();
    Records records = Records.of(Outing.of(session).world());

    assertThat(records.best(1, false)).isNull();
    assertThat(records.best(1, true)).isNotNull();
  }

  @Test
  void inARaceOneRewindLeavesTheOtherAlone() {
    Map<String, Integer> race = Map.of("track", 2, "players", 2);
    Playtest plain = Playtest.start(new ElevensesGame(), 0, race);
    Playtest rewound = Playtest.start(new ElevensesGame(), 0, race);
    for (Playtest play : List.of(plain, rewound)) {
      play.seat(0).hold(Keys.DRIVE).seat(1).hold(Keys.DRIVE).run(Stage.COUNTDOWN + 200);
    }
    plain.run(60);
    double before = x(rewound.world(), 1);
    rewound.seat(1).hold(Keys.REWIND).run(60);

    assertThat(x(rewound.world(), 0)).isCloseTo(x(plain.world(), 0), within(1.0));
    assertThat(x(rewound.world(), 1)).isLessThan(before - 800);

    rewound.release(Keys.REWIND).autoplay().runUntil(world -> world.hasState(GameOver.class), 5000);
    assertThat(Attempt.of(rewound.world(), 1).result().served()).isGreaterThan(4);
    assertThat(rewound.world().state(GameOver.class).headline()).endsWith("wins");
    assertThat(Records.of(rewound.world())).isEqualTo(Records.NONE);
  }

  @Test
  void theDailyTrackHasAScoreAndAResultToCopy() {
    Session session = Outing.daily(LocalDate.of(2027, 1, 31)).autoplay();
    Result result = Outing.of(session).result();

    assertThat(session.game().score(session.world())).isEqualTo(18_000_000 / result.total());
    assertThat(session.game().result(session.world()))
        .contains(Result.seconds(result.total()) + " s ☕");
  }

  @Test
  void aDailyGhostGivesWayToALaterDays() {
    int earlier =
        Chronicle.cost(
            Outing.of(Outing.daily(LocalDate.of(2027, 1, 31)).playedBy(Outing.driver(x -> 560)))
                .world());
    int later =
        Chronicle.cost(Outing.of(Outing.daily(LocalDate.of(2027, 2, 1)).autoplay()).world());

    assertThat(later).isLessThan(earlier);
  }
}
