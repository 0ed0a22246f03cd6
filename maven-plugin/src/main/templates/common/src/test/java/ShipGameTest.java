package dev.pekoe.arcade.ship;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pekoe.ecs.Entity;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.testkit.Playtest;
import org.junit.jupiter.api.Test;

class ShipGameTest {
  private final Playtest game = Playtest.start(new ShipGame());

  @Test
  void theShipFliesRight() {
    Entity ship = game.world().single(Player.class);
    game.hold(ShipGame.RIGHT).run(30);
    assertTrue(game.world().get(ship, Position.class).x() > ShipGame.WIDTH / 2);
  }

  @Test
  void aTapFiresOneLaser() {
    game.tap(ShipGame.FIRE).run(5).assertPlayed("assets/laser.wav");
    assertEquals(1, game.world().query(ShipGame.Laser.class).count());
  }

  @Test
  void everyRuntimePlaysItAlike() {
    Playtest.assertDeterministic(ShipGame::new);
  }
}
