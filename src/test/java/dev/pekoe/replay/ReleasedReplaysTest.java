package dev.pekoe.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.arcade.Arcade;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Players keep replays. These were made by release 0.2.0, so none may ever be recorded anew. */
class ReleasedReplaysTest {
  @ParameterizedTest
  @CsvSource({
    "ship-keys, 68153604dfdc820d",
    "pong-easy, bb169a7bdf3d5096",
    "pong-normal, 9415bcc67cd6b9e6",
    "pong-hard, fd3094eb9ef681dd",
    "pong-two, ec017e481e2ce9c1",
    "balls-300, 96777eeb5963b78a",
    "balls-solid, e600623563a998a8",
    "balls-gravity, 6f9d824036e5b7e2",
    "balls-solid-gravity, 0a0e992543ce3c16",
    "shardstorm-easy, b802e57a4a0120f8",
    "shardstorm-normal, 4e8541b31c9fd871",
    "shardstorm-hard, b82a652c4473c048",
    "shardstorm-two, 00491894a6256688",
    "shardstorm-daily, f66e6fee0be6ed7a",
    "shardstorm-wave-5, 295a237164f94091",
    "shardstorm-wave-10, 071713a4818d4699",
    "shardstorm-wave-15, 6525d9b104da9c38",
    "encore-tour, 7c11ccd24fb71271",
    "encore-room-4, 907f891874c075ad",
    "encore-room-9, 2d9d864111cd25c2",
    "encore-room-13, 4a588f2f388086da",
    "encore-room-17, fb2e69ee375f9d38",
    "encore-room-21, 7a5d6f05ffc27985",
    "encore-room-24, 8d8e1d7aaa2f4a91",
  })
  void aReplayOfTheReleaseStillGivesItsResult(String name, String hash) throws IOException {
    Replay replay =
        Replay.read(Files.readString(Path.of("src/test/resources/replays/0.2.0", name + ".pekoe")));
    assertThat(replay.engine()).isEqualTo(1);
    Game game =
        Arcade.games().stream()
            .filter(each -> each.info().id().equals(replay.game()))
            .findFirst()
            .orElseThrow();
    Verdict verdict = replay.verify(game, ReplayPolicy.ANY_RUN);
    assertThat(verdict.problem()).isEmpty();
    assertThat(verdict.hash()).isEqualTo(hash);
  }
}
