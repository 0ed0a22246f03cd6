package dev.pekoe.replay;

import static dev.pekoe.replay.ReplayPolicy.LEADERBOARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.arcade.balls.BallsGame;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayPolicyTest {
  private static final Game SHARDSTORM = new ShardstormGame();

  record Earned(int bonus, int visits) implements State {}

  /** Its score is its bonus. The visits change nothing. */
  private static final class Heir implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("heir", "Heir")
          .replays(1)
          .progress(new Earned(0, 0), (run, saved) -> run);
    }

    @Override
    public void setUp(World world, Schedule systems) {}

    @Override
    public int score(World world) {
      return world.state(Earned.class).bonus();
    }
  }

  private static Replay record(RunConfig run, int ticks) {
    Session session = run.begin(new AssetManager(warning -> {})).autoplay();
    ReplayRecorder recorder = new ReplayRecorder(run, session);
    session.step(ticks);
    return Replay.read(recorder.finish("Eve", 20270131, 0).toText());
  }

  static List<Game> games() {
    return Arcade.games();
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyModeIsAcceptedAndNoOtherStartIs(Game game) {
    GameInfo info = game.info();
    for (Mode mode : info.listing().modes()) {
      Verdict verdict =
          record(RunConfig.of(game, 20270131, mode.options(), mode.daily()), 5).verify(game);
      assertThat(List.of(verdict.problem(), verdict.mode())).containsExactly("", mode.label());
    }
    for (Option option : info.options()) {
      int value = option.preset() == option.max() ? option.max() - 1 : option.preset() + 1;
      RunConfig run = RunConfig.of(game, 1, Map.of(option.name(), value), false);
      if (run.board().isEmpty()) {
        Replay replay = record(run, 5);
        assertThat(replay.verify(game).problem())
            .endsWith("modes from its start: it has " + option.name() + " " + value + ".");
        assertThat(replay.verify(game, LEADERBOARD.withAnyOptions()).problem()).isEmpty();
      }
    }
  }

  @Test
  void aRunThatStartsWithAScoreEarnsNothing() {
    Verdict verdict =
        record(RunConfig.of(SHARDSTORM, 1, Map.of("score", 900_000), false), 5).verify(SHARDSTORM);
    assertThat(verdict.verified()).isFalse();
    assertThat(verdict.points()).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {7, -20270131, 20271301, 20270230, 20270100})
  void aDailyRunNeedsADateForItsSeed(int seed) {
    assertThat(
            record(RunConfig.of(SHARDSTORM, seed, Map.of(), true), 5).verify(SHARDSTORM).problem())
        .endsWith("is not a date.");
  }

  @Test
  void progressIsAcceptedOnlyIfTheResultDoesNotDependOnIt() {
    Game game = new Heir();
    RunConfig run = RunConfig.of(game, 1, Map.of(), false);
    assertThat(record(run.after(new Earned(0, 9)), 5).verify(game).problem()).isEmpty();
    Replay rich = record(run.after(new Earned(500, 0)), 5);
    assertThat(rich.verify(game).problem()).contains("depends on progress");
    assertThat(rich.verify(game, LEADERBOARD.withAnyProgress()).points()).isEqualTo(500);
  }

  @Test
  void theTicksAndTheWorkAreLimited() {
    Game heir = new Heir();
    Replay overAnHour = record(RunConfig.of(heir, 1, Map.of(), false), 216_001);
    assertThat(overAnHour.verify(heir).problem())
        .endsWith("216001 ticks, and the limit is 216000.");

    Game balls = new BallsGame();
    Replay crowd = record(RunConfig.of(balls, 1, Map.of(), false), 100);
    assertThat(crowd.verify(balls, LEADERBOARD.withLimits(100, 100_000)).problem()).isEmpty();
    assertThat(crowd.verify(balls, LEADERBOARD.withLimits(100, 500)).problem())
        .endsWith("past the limit of 500 entity-ticks.");
  }
}
