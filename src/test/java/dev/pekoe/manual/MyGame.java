package dev.pekoe.manual;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;

/** What an example is added to when there is no game above it on its page. */
public class MyGame implements Game {
  @Override
  public GameInfo info() {
    return new GameInfo("my-game", "My game");
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.spawn(new Player(), new Position(640, 360));
  }
}
