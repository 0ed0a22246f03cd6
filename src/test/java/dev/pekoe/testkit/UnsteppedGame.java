package dev.pekoe.testkit;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.physics.Physics;

/** It has a file of its own, since a nested class would lead to its test's calls to Motion. */
final class UnsteppedGame implements Game {
  @Override
  public GameInfo info() {
    return new GameInfo("unstepped", "Unstepped");
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Physics.install(world);
  }
}
