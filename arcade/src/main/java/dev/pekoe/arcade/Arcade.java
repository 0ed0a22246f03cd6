package dev.pekoe.arcade;

import dev.pekoe.app.Game;
import dev.pekoe.arcade.balls.BallsGame;
import dev.pekoe.arcade.elevenses.ElevensesGame;
import dev.pekoe.arcade.encore.EncoreGame;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.arcade.ship.ShipGame;
import dev.pekoe.arcade.toybox.ToyboxGame;
import java.util.List;

/** The list of games. */
public final class Arcade {
  private Arcade() {}

  /** Every game, in the order of the menu. */
  public static List<Game> games() {
    return List.of(
        new ShardstormGame(),
        new EncoreGame(),
        new ElevensesGame(),
        new PongGame(),
        new ShipGame(),
        new BallsGame(),
        new ToyboxGame());
  }
}
