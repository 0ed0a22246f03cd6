package games.template;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.testkit.Playtest;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TemplateGameTest {
  private final Playtest game = Playtest.start(new TemplateGame());

  @Test
  void theHeroPicksUpACoin() {
    game.hold(Keys.DOWN).run(90).assertPlayed("assets/point.wav");
    assertEquals(1, game.world().state(TemplateGame.Purse.class).coins());
  }

  @Test
  void theDoorOpensOnlyWithAKey() {
    Entity hero = game.world().single(Player.class);
    game.world().set(hero, TemplateGame.LEVEL.layer("walls").middleOf(25, 11));
    game.hold(Keys.DOWN).run(20);
    assertEquals(186, game.world().get(hero, Position.class).y(), 0.001);
    game.world().setState(new TemplateGame.Purse(0, 1));
    game.run(20);
    assertTrue(game.world().get(hero, Position.class).y() > 200);
  }

  @Test
  void aSlimeTakesAHeartFromThePlayerWhomItTouches() {
    Playtest pair = Playtest.start(new TemplateGame(), 0, Map.of("players", 2));
    World world = pair.world();
    Entity slime = world.query(Things.Slime.class).entities().get(0);
    world.set(Things.hero(world, 1), world.get(slime, Position.class));
    pair.run(30);
    assertEquals(3, world.get(Things.hero(world, 0), Things.Hero.class).hearts());
    assertEquals(2, world.get(Things.hero(world, 1), Things.Hero.class).hearts());
  }

  @Test
  void everyRuntimePlaysItAlike() {
    Playtest.assertDeterministic(TemplateGame::new);
  }
}
