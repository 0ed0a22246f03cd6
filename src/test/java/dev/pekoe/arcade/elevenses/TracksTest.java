package dev.pekoe.arcade.elevenses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Session;
import dev.pekoe.arcade.elevenses.bot.GoldRuns;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.DailyTrack;
import dev.pekoe.arcade.elevenses.model.Keys;
import dev.pekoe.arcade.elevenses.model.Load;
import dev.pekoe.arcade.elevenses.model.Medal;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.arcade.elevenses.model.Trolley;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The proofs that the tracks can be driven. {@code scripts/soak elevenses} runs the long forms. */
class TracksTest {
  private static final boolean SOAK = System.getProperty("soak.seeds") != null;

  static IntStream tracks() {
    return IntStream.rangeClosed(1, Tracks.COUNT);
  }

  @ParameterizedTest
  @MethodSource("tracks")
  void theCarefulBotArrivesWithSomethingInTwentyToSixtySeconds(int track) {
    Session session = Outing.on(track).autoplay();
    Outing outing = Outing.of(session);

    assertThat(outing.result().ticks()).as("%s", outing).isBetween(20 * 60, 60 * 60);
    assertThat(outing.result().served()).as("%s", outing).isGreaterThan(outing.result().lost());
    session.step(200);
    assertThat(session.isOver()).isTrue();
  }

  @ParameterizedTest
  @MethodSource("tracks")
  void theRecordedRunEarnsGoldWithEveryPiece(int track) {
    Outing outing =
        Outing.of(Outing.on(track).playedBy(Outing.repeating(GoldRuns.of(track))), 2700);
    String advice = outing + ". If the rules have changed, run scripts/elevenses record";

    assertThat(outing.finished()).as(advice).isTrue();
    assertThat(Tracks.medalFor(track, outing.result())).as(advice).isEqualTo(Medal.GOLD);
    assertThat(outing.result().lost()).as(advice).isZero();
    assertThat(outing.result().ticks()).as(advice).isGreaterThan(20 * 60);
    if (track == 11) {
      assertThat(outing.longestJump()).isGreaterThan(35);
    }
  }

  @ParameterizedTest
  @MethodSource("tracks")
  void holdingDriveEarnsNoMoreThanBronze(int track) {
    Bot flatOut = (world, controls) -> controls.hold(Keys.DRIVE, true);
    Outing outing = Outing.of(Outing.on(track).playedBy(flatOut), 2200);
    Medal medal = outing.finished() ? Tracks.medalFor(track, outing.result()) : Medal.FINISHED;

    assertThat(medal).as("%s", outing).isLessThanOrEqualTo(Medal.BRONZE);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 9})
  void aTrackThatMustBeTimedBreaksNothingInItsFirstFiveSeconds(int track) {
    Bot flatOut = (world, controls) -> controls.hold(Keys.DRIVE, true);
    assertThat(Outing.of(Outing.on(track).playedBy(flatOut), 300).mishaps()).isEmpty();
  }

  @Test
  void flatOutLeapsInTheFirstTenSecondsAndThenBreaksTooMuchForGold() {
    Bot flatOut = (world, controls) -> controls.hold(Keys.DRIVE, true);
    Session session = Outing.on(1).playedBy(flatOut);
    Outing opening = Outing.of(session, 600);

    assertThat(opening.longestJump()).isGreaterThan(20);

    assertThat(Trolley.piecesLeft(session.world(), 0)).isGreaterThan(2);
    assertThat(Tracks.medalFor(1, Outing.of(session).result())).isLessThan(Medal.GOLD);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void aSloppyDriverNearlyAlwaysFinishes(int track) {
    int runs = SOAK ? 20 : 1;
    List<Outing> finished =
        IntStream.range(0, runs)
            .mapToObj(
                seed -> Outing.of(Outing.on(track).playedBy(new SloppyDriver(100 * track + seed))))
            .filter(Outing::finished)
            .toList();
    long withSomething = finished.stream().filter(outing -> outing.result().served() > 0).count();

    System.out.println(
        "Track "
            + track
            + ": "
            + finished.size()
            + " of "
            + runs
            + " sloppy runs finish, "
            + withSomething
            + " with china");
    assertThat(finished).hasSizeGreaterThanOrEqualTo(runs - runs / 20);
    assertThat(withSomething).isGreaterThanOrEqualTo(runs - runs / 10);
  }

  @Test
  void theBotFinishesAYearOfDailyTracks() {
    List<String> failures = new ArrayList<>();
    Set<Track> seen = new HashSet<>();
    IntSummaryStatistics ticks = new IntSummaryStatistics();
    int wrecked = 0;
    for (int day = 0; day < 365; day += SOAK ? 1 : 92) {
      LocalDate date = LocalDate.of(2027, 1, 1).plusDays(day);
      Outing outing = Outing.of(Outing.daily(date).autoplay());
      assertThat(seen.add(Course.of(outing.world()).track())).as("%s is new", date).isTrue();
      if (outing.finished() && outing.result().served() > 0) {
        ticks.accept(outing.result().ticks());
        wrecked += outing.wrecks() > 0 ? 1 : 0;
      } else {
        failures.add(date + " " + outing);
      }
    }
    System.out.println("Daily tracks, in ticks: " + ticks + ". With a wreck: " + wrecked);
    assertThat(failures).isEmpty();
  }

  @Test
  void everyDailyTrackIsWithinTheLimits() {
    assertThatNoException()
        .isThrownBy(
            () -> IntStream.range(0, 3000).map(i -> 2027_01_01 + i).forEach(DailyTrack::of));
  }

  @Test
  void everyTrackSurvivesTheFormatAndTogetherTheyUseEveryLoad() {
    List<Track> all = tracks().mapToObj(Tracks::get).toList();

    assertThat(all).allSatisfy(track -> assertThat(Track.read(track.toBytes())).isEqualTo(track));
    assertThat(all.stream().map(Track::load)).contains(Load.values());
  }
}
