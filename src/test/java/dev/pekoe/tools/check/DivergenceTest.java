package dev.pekoe.tools.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.ship.ShipGame;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import org.junit.jupiter.api.Test;

class DivergenceTest {
  private static Divergence.Run ship(int nudgedOnTick) {
    Session session = new Session(new ShipGame(), 1);
    session
        .systems()
        .add(
            "nudge",
            world -> {
              if (world.tick() == nudgedOnTick) {
                world.set(
                    world.query(Player.class).single(), new Position(640, Math.nextUp(360.0)));
              }
            });
    return Divergence.Run.of(session);
  }

  @Test
  void aMismatchNamesTheFirstTickEntityAndField() {
    assertThat(Divergence.find(() -> ship(0), () -> ship(137), 1000, 100))
        .contains(
            "First difference on tick 137: entity 1 Position.y = 360.0, against entity 1 Position.y"
                + " = 360.00000000000006");
  }

  @Test
  void equalRunsHaveNone() {
    assertThat(Divergence.find(() -> ship(0), () -> ship(251), 250, 100)).isEmpty();
  }
}
