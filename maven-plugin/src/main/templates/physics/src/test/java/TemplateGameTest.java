package games.template;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pekoe.testkit.Playtest;
import org.junit.jupiter.api.Test;

class TemplateGameTest {
  private final Playtest game = Playtest.start(new TemplateGame());

  private TemplateGame.Tally tally() {
    return game.world().state(TemplateGame.Tally.class);
  }

  @Test
  void cargoThatLandsOnTheDockStartsAStack() {
    game.run(2).tap(TemplateGame.DROP).run(120).assertPlayed("assets/wall.wav");
    assertTrue(tally().height() >= 20);
    assertEquals(0, tally().splashes());
  }

  @Test
  void threeSplashesEndTheGame() {
    game.hold(TemplateGame.LEFT).run(240);
    for (int drop = 0; drop < TemplateGame.LIVES; drop++) {
      game.tap(TemplateGame.DROP).run(90);
    }
    assertTrue(game.isOver());
    assertEquals(0, tally().height());
  }

  @Test
  void everyRuntimePlaysItAlike() {
    Playtest.assertDeterministic(TemplateGame::new);
  }
}
