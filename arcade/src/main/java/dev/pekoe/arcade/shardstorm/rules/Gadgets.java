package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.hazards.Blow;
import dev.pekoe.arcade.shardstorm.model.hazards.Bolt;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.ship.Blade;
import dev.pekoe.arcade.shardstorm.model.ship.Helm;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;

/** The upgrades that act by themselves: blades, the torch and arcs. {@link Wells} is one more. */
final class Gadgets {
  private static final Burst FLAME = new Burst(5, 130, 13, 0.35, Palette.CYAN);

  /** They fling fragments as a shot of this focus would. */
  private static final double CUT_FOCUS = 0.3;

  private static final double ARC_FOCUS = 0.2;

  private Gadgets() {}

  static void fitBlades(World world) {
    removeBlades(world);
    for (Ship ship : Ship.all(world)) {
      for (int i = 0; i < ship.rank(Upgrade.BLADE); i++) {
        world.spawn(
            new Blade(ship.seat, i * Math.PI, 0),
            ship.at(),
            new Rotation(0),
            new Spin(14),
            Looks.sprite("foes.json#blade", 64),
            new Appearance(1, 1, 2));
      }
    }
  }

  static void run(World world) {
    if (Phase.in(world) == Phase.LOST || Phase.in(world).isDawn()) {
      removeBlades(world);
      return;
    }
    world.query(Blade.class).forEach((entity, blade) -> swing(world, entity, blade));
    Ship.flying(world).forEach(ship -> torch(world, ship));
    Wells.run(world);
  }

  /** Makes a gold hit jump to other targets near it. */
  static void arc(World world, Ship ship, Position from, Entity struck, Entity chain) {
    int jumps = 2 * ship.rank(Upgrade.ARC) - 1;
    if (jumps < 0) {
      return;
    }
    int layers = Layers.ROCKS | Layers.FOES;
    for (Entity target : Nearby.all(world, from, UpgradeTuning.ARC_RANGE, layers)) {
      if (jumps > 0 && !target.equals(struck) && !world.has(target, Hot.class)) {
        Strikes.arc(world, from, target, Hot.launchSpeed(ARC_FOCUS), Palette.SPARK, chain);
        jumps--;
      }
    }
  }

  private static void removeBlades(World world) {
    world.query(Blade.class).entities().forEach(world::despawn);
  }

  private static void swing(World world, Entity entity, Blade blade) {
    Ship ship = Ship.of(world, blade.seat());
    Position at = Geometry.ahead(ship.at(), blade.angle(), Blade.ORBIT);
    boolean sharp = blade.bluntTicks() == 0 && !ship.isDown();
    int bluntTicks = Math.max(0, blade.bluntTicks() - 1);
    if (sharp && cut(world, ship, at, Blade.RADIUS, blade.angle(), Blade.DAMAGE)) {
      bluntTicks = Blade.BLUNT_TICKS;
    }
    world.set(entity, at);
    world.set(entity, new Blade(ship.seat, blade.angle() + Blade.RADIANS_PER_TICK, bluntTicks));
    world.set(entity, new Appearance(1, sharp ? 1 : 0.35, 2));
  }

  private static void torch(World world, Ship ship) {
    Helm helm = ship.helm();
    boolean due = world.state(Run.class).ticks() % UpgradeTuning.TORCH_PERIOD_TICKS == 0;
    if (helm.thrust() <= 0 || !due) {
      return;
    }
    int flames = UpgradeTuning.TORCH_FLAMES_PER_RANK * ship.rank(Upgrade.TORCH);
    double backwards = helm.course() + Math.PI;
    for (int flame = 1; flame <= flames; flame++) {
      double behind = UpgradeTuning.TORCH_SPACING * flame;
      Position at = Geometry.ahead(ship.at(), helm.course(), -behind);
      Effects.of(world).burst(at, FLAME);
      cut(world, ship, at, UpgradeTuning.TORCH_RADIUS, backwards, UpgradeTuning.TORCH_DAMAGE);
    }
    boolean spits = world.state(Run.class).ticks() % UpgradeTuning.TORCH_SPLINTER_TICKS == 0;
    if (spits && ship.rank(Upgrade.TORCH) > 1) {
      Entity chain = Scoring.startChain(world, ship.seat, true);
      Splinters.fan(world, ship.at(), backwards, UpgradeTuning.TORCH_SPLINTERS, chain);
    }
  }

  /** Hits all that is in a circle. Returns whether it met a rock or an enemy. */
  private static boolean cut(
      World world, Ship ship, Position at, double radius, double heading, int damage) {
    Mites.swat(world, at, radius);
    boolean met = false;
    for (Entity target : Nearby.all(world, at, radius, Layers.ROCKS | Layers.FOES | Layers.BOLTS)) {
      if (world.has(target, Bolt.class)) {
        world.despawn(target);
      } else if (!Rocks.isFresh(world, target)) {
        Entity chain = Scoring.startChain(world, ship.seat, false);
        double speed = Hot.launchSpeed(CUT_FOCUS);
        Strikes.strike(world, target, new Blow(heading, speed, damage, false, chain));
        met = true;
      }
    }
    return met;
  }
}
