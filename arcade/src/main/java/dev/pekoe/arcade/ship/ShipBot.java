package dev.pekoe.arcade.ship;

import dev.pekoe.app.Bot;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Controls;
import dev.pekoe.input.Player;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;

/** Lines up under the nearest rock and fires, at a height that it changes now and then. */
final class ShipBot implements Bot {
  private static final double CLOSE_ENOUGH = 12;
  private static final int TICKS_AT_ONE_HEIGHT = 240;

  private final Rng random;
  private double height = 600;

  ShipBot(Rng random) {
    this.random = random;
  }

  @Override
  public void play(World world, Controls controls) {
    if (world.tick() % TICKS_AT_ONE_HEIGHT == 0) {
      height = random.between(420, 720);
    }
    world
        .query(Position.class)
        .with(Player.class)
        .forEach(
            (ship, at) -> {
              double toRock = offsetToNearestRock(world, at);
              controls.hold(ShipGame.LEFT, toRock < -CLOSE_ENOUGH);
              controls.hold(ShipGame.RIGHT, toRock > CLOSE_ENOUGH);
              controls.hold(ShipGame.UP, at.y() > height + CLOSE_ENOUGH);
              controls.hold(ShipGame.DOWN, at.y() < height - CLOSE_ENOUGH);
              controls.hold(ShipGame.FIRE, Math.abs(toRock) < 60);
            });
  }

  private static double offsetToNearestRock(World world, Position ship) {
    double nearest = Double.NaN;
    for (Entity rock : world.query(Position.class).with(ShipGame.Rock.class).entities()) {
      Position at = world.get(rock, Position.class);
      double offset = at.x() - ship.x();
      if (at.y() > 40 && at.y() < ship.y() - 60 && !(Math.abs(offset) >= Math.abs(nearest))) {
        nearest = offset;
      }
    }
    return nearest;
  }
}
