package games.template;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.testkit.Playtest;
import org.junit.jupiter.api.Test;

class TemplateGameTest {
  private final Playtest game = Playtest.start(new TemplateGame());

  private Position hero() {
    return game.world().get(game.world().single(Player.class), Position.class);
  }

  @Test
  void theHeroRunsUpTheHillAndJumpsForACoin() {
    double start = hero().y();
    game.hold(TemplateGame.RIGHT).runUntil(world -> hero().x() > 160, 120);
    assertEquals(start - 32, hero().y(), 0.001);
    game.release(TemplateGame.RIGHT).hold(TemplateGame.JUMP).run(30);
    assertEquals(1, game.world().state(TemplateGame.Purse.class).coins());
  }

  @Test
  void spikesSendTheHeroBack() {
    game.hold(TemplateGame.RIGHT).run(170).assertPlayed("assets/crash.wav");
    assertTrue(hero().x() < 200);
  }

  @Test
  void everyRuntimePlaysItAlike() {
    Playtest.assertDeterministic(TemplateGame::new);
  }
}
