package games.breakout;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pekoe.app.GameOver;
import dev.pekoe.testkit.Playtest;
import org.junit.jupiter.api.Test;

class BreakoutGameTest {
  @Test
  void aServeBreaksABrick() {
    Playtest game = Playtest.start(new BreakoutGame()).tap(BreakoutGame.SERVE);
    game.runUntil(world -> world.state(BreakoutGame.Score.class).points() > 0, 120);
    game.assertPlayed("assets/rock_break.wav");
    assertEquals(59, game.world().query(BreakoutGame.Brick.class).count());
  }

  @Test
  void threeMissesEndTheGame() {
    Playtest game = Playtest.start(new BreakoutGame()).hold(BreakoutGame.LEFT);
    for (int i = 0; i < 100; i++) {
      game.tap(BreakoutGame.SERVE).run(60);
    }
    assertEquals("Game over", game.world().state(GameOver.class).headline());
  }

  @Test
  void everyRuntimePlaysItAlike() {
    Playtest.assertDeterministic(BreakoutGame::new);
  }
}
