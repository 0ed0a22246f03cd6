package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.arena.Layout;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Trophy;
import dev.pekoe.arcade.shardstorm.model.ship.Helm;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;

/** The scene after the last wave: the storm parts, and the ships fly out into the dawn. */
final class Finale {
  /** Until this tick, a finger that is still on the trigger cannot skip the scene. */
  private static final int SKIPPABLE_TICK = 240;

  private static final Position BERTH = new Position(960, 850);
  private static final double BETWEEN_SHIPS = 150;

  private Finale() {}

  /** Returns whether the scene is over. */
  static boolean play(World world, int ticks) {
    if (ticks == 0) {
      Obstacles.raise(world, Layout.OPEN);
      Effects.of(world).flash(Palette.WHITE);
      Effects.of(world).ring(Arena.CENTRE, 1200, Palette.GOLD);
    }
    for (int trophy = 0; trophy < Trophy.ALL.size(); trophy++) {
      if (ticks == Trophy.ALL.get(trophy).tick()) {
        Position at = Trophy.ALL.get(trophy).at();
        Effects.of(world).burst(at, new Burst(70, 600, 8, 1.2, Palette.GOLD));
        Sound.CLEAR.note(world, at, 2 * trophy);
      }
    }
    if (ticks > Trophy.LAST_WORDS_TICK) {
      Celebration.fireworks(world, ticks);
    }
    boolean skipped = false;
    for (Ship ship : Ship.all(world)) {
      flyHome(world, ship);
      skipped |= ticks > SKIPPABLE_TICK && ship.input().pressed(Keys.FIRE);
    }
    return skipped || ticks >= Phase.FINALE_TICKS;
  }

  private static void flyHome(World world, Ship ship) {
    double aside = BETWEEN_SHIPS * (ship.seat - (InputState.seats(world) - 1) / 2.0);
    Position berth = Geometry.ahead(BERTH, 0, aside);
    double speed = Math.min(500, 1.5 * ship.distanceTo(berth));
    Steering.ease(
        world, ship.entity, Velocity.towards(Geometry.direction(ship.at(), berth), speed), 0.1);
    world.set(ship.entity, new Rotation(0.94 * (ship.heading() + Math.PI / 2)));
    world.set(ship.entity, new Helm(0, 1, ship.heading()));
  }
}
