package dev.pekoe.app.internal.runtime.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Mark;
import dev.pekoe.app.Rewind;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.testing.Drift;
import dev.pekoe.testing.Recordings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayPlayerTest {
  private static final int TICKS = 2500;

  /** Goes back in time often, and now and then stops recording for long. */
  record Ditherer() implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("dither", "Dither").replays(1);
    }

    @Override
    public void setUp(World world, Schedule systems) {
      Rewind.install(world, 3, List.of());
      Entity dot = world.spawn(new Position(0, 0));
      systems.add(
          "dither",
          now -> {
            Rewind rewind = Rewind.of(now);
            if (now.tick() % 470 > 390 && rewind.stepBack()) {
              return;
            } else if (now.tick() < 1000 || now.tick() > 2100) {
              rewind.record();
            }
            now.set(dot, new Position(now.random().nextDouble(), now.tick()));
            now.emit(new Mark("Tick " + now.tick(), "latest"));
            AudioManager.of(now).play("assets/wall.wav");
          });
    }
  }

  private static ReplayPlayer replayPlayerOf(Game game, String text) {
    ReplayBody replayBody = ReplayFile.read(text).open(game);
    return new ReplayPlayer(replayBody, replayBody.run.begin(new AssetManager(warning -> {})));
  }

  static List<Game> games() {
    return List.of(new Ditherer(), new PongGame());
  }

  @ParameterizedTest
  @MethodSource("games")
  void anyMixOfPlayingCheckingAndSeekingShowsTheRecordedWorld(Game game) {
    List<String> hashes = new ArrayList<>();
    String text =
        Recordings.of(
            game,
            Map.of(),
            session -> {
              session.autoplay();
              for (int tick = 0; tick <= TICKS; tick++) {
                hashes.add(session.world().hash());
                session.step(tick < TICKS ? 1 : 0);
              }
            });
    Rng random = new Rng(3);
    for (int viewing = 0; viewing < 4; viewing++) {
      ReplayPlayer replayPlayer = replayPlayerOf(game, text);
      for (int move = 0; move < 80; move++) {
        switch (random.nextInt(3)) {
          case 0 -> replayPlayer.step(random.nextInt(40));
          case 1 -> replayPlayer.check(TICKS, () -> random.chance(0.98));
          default -> replayPlayer.seek(random.nextInt(Math.min(TICKS + 1, 40 * move + 1)));
        }
        assertThat(replayPlayer.session.world().hash()).isEqualTo(hashes.get(replayPlayer.tick()));
      }
      replayPlayer.seek(TICKS);
      assertThat(replayPlayer.checker.isDone()).isTrue();
      assertThat(replayPlayer.checker.problem()).isEmpty();
    }
  }

  @Test
  void theCheckMakesNoSoundAndKeepsOnlyTheLastMarkOfASeries() {
    ReplayPlayer replayPlayer =
        replayPlayerOf(new Ditherer(), Recordings.ofBot(new Ditherer(), 100));
    replayPlayer.step(1);
    replayPlayer.check(100, () -> true);
    assertThat(AudioManager.of(replayPlayer.session.world()).drain()).hasSize(1);
    assertThat(replayPlayer.checker.marks)
        .extracting(ReplayChecker.Marked::tick)
        .containsExactly(100);
  }

  @Test
  void aReplayThatGoesAnotherWayEndsWhereThatIsFound() {
    ReplayPlayer replayPlayer =
        replayPlayerOf(new Drift(1, 2), Recordings.ofBot(new Drift(1, 1), 2000));
    replayPlayer.step(2000);
    assertThat(replayPlayer.tick()).isEqualTo(600);
    assertThat(replayPlayer.checker.problem()).startsWith("By tick 600");
  }
}
