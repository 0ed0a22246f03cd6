package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** What is seen and heard when a wave, or the whole run, is won. */
final class Celebration {
  private static final double SWEEP_PER_TICK = 32;
  private static final int TICKS_BETWEEN_FIREWORKS = 16;
  private static final Burst POP = new Burst(14, 300, 6, 0.7, Palette.CYAN);

  private Celebration() {}

  static void fanfare(World world) {
    Effects.of(world).ring(Ship.of(world, 0).at(), 900, Palette.CYAN);
    Effects.of(world).flash(Palette.CYAN);
    Sound.CLEAR.note(world, Arena.CENTRE, 0);
  }

  /** Pops what is left of a wave, outwards from the ship. */
  static void sweep(World world, int ticks) {
    Position ship = Ship.of(world, 0).at();
    world
        .query(Position.class)
        .with(Hostile.class)
        .forEach(
            (entity, at) -> {
              if (Geometry.distance(ship, at) < ticks * SWEEP_PER_TICK) {
                pop(world, entity, at);
              }
            });
  }

  static void fireworks(World world, int ticks) {
    if (ticks % TICKS_BETWEEN_FIREWORKS != 0) {
      return;
    }
    int number = ticks / TICKS_BETWEEN_FIREWORKS;
    Position onCircle = Geometry.ahead(Arena.CENTRE, 2.4 * ticks, 760);
    Position at = new Position(onCircle.x(), Maths.clamp(onCircle.y(), 100, Arena.HEIGHT - 100));
    int color = number % 2 == 0 ? Palette.GOLD : Palette.CYAN;
    Effects.of(world).burst(at, new Burst(160, 900, 13, 1.7, color));
    Effects.of(world).ring(at, 260, Palette.WHITE);
    Sound.CHAIN.note(world, at, 2 * (number % 5));
  }

  private static void pop(World world, Entity entity, Position at) {
    if (world.has(entity, Rock.class) || world.has(entity, Foe.class)) {
      Effects.of(world).burst(at, POP);
      Sound.CRACK.play(world, at, 0.3, 1.6);
    }
    world.despawn(entity);
  }
}
