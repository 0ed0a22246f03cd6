package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Strike;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Timer;
import java.util.List;

/** The lightning of the endless waves. */
final class Lightning {
  private Lightning() {}

  static void run(World world) {
    for (Timer.Rang rang : world.events(Timer.Rang.class)) {
      if (world.has(rang.entity(), Strike.class)) {
        fall(world, rang.entity());
      }
    }
    Run run = world.state(Run.class);
    int depth = Waves.depth(world);
    int period = Maths.round(Strike.FIRST_PERIOD_TICKS / (1 + Strike.GAIN_PER_WAVE * depth));
    if (depth > 0 && run.phase() == Phase.FIGHT && Maths.remainder(run.ticks() + 1, period) == 0) {
      mark(world, Strike.FIRST_RADIUS + Strike.RADIUS_PER_WAVE * depth);
    }
  }

  private static void mark(World world, double radius) {
    Rng random = world.random();
    List<Ship> ships = Ship.flying(world);
    Position ship = ships.get(random.nextInt(ships.size())).at();
    Position at =
        Geometry.ahead(ship, random.between(0, Maths.TAU), random.between(0, Strike.FIRST_RADIUS));
    world.spawn(new Strike(radius), new Hostile(), at, new Timer(Strike.WARNING_SECONDS));
    Sound.FUSE.play(world, ship, 1, 0.6);
  }

  private static void fall(World world, Entity strike) {
    Position at = Geometry.at(world, strike);
    double radius = world.get(strike, Strike.class).radius();
    world.despawn(strike);
    Position from = at;
    for (int bend = 1; from.y() > 0; bend++) {
      Position to = new Position(at.x() + (bend % 2 == 0 ? -40 : 55), from.y() - 190);
      Effects.of(world).streak(from, to, 12, Palette.WHITE);
      from = to;
    }
    Effects.of(world).ring(at, radius, Palette.WHITE);
    Effects.of(world).burst(at, new Burst(30, 3 * radius, 7, 0.5, Palette.PINK));
    Sound.ARC.play(world, at, 2, 0.4);
    for (Ship ship : Ship.flying(world)) {
      if (ship.distanceTo(at) < radius) {
        Harm.hit(world, ship, at);
      }
    }
  }
}
