package games.sprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testkit.Playtest;
import org.junit.jupiter.api.Test;

class SprintGameTest {
  @Test
  void itCanBePlayedOnline() {
    Playtest.assertRollsBack(SprintGame::new);
  }

  @Test
  void eachSeatMovesItsOwnRunner() {
    Playtest game = Playtest.start(new SprintGame()).seat(1).tap(SprintGame.RUN).run(1);
    assertThat(game.world().state(SprintGame.Race.class)).isEqualTo(new SprintGame.Race(0, 30));
  }
}
