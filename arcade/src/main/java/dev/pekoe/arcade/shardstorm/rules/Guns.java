package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Twist;
import dev.pekoe.arcade.shardstorm.model.ship.Cannon;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Fast;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Velocity;

/** Fires the ships' shots. {@link Shots} takes them from there. */
final class Guns {
  private static final Burst MUZZLE = new Burst(6, 620, 5, 0.16, Palette.SPARK);

  private Guns() {}

  static void fire(World world) {
    Ship.all(world).forEach(ship -> fire(world, ship));
  }

  private static void fire(World world, Ship ship) {
    Cannon cannon = ship.cannon();
    Phase phase = Phase.in(world);
    boolean loaded = cannon.idleTicks() >= Cannon.RELOAD_TICKS;
    if (!loaded || !Keys.fires(ship.input()) || phase == Phase.LOST || phase == Phase.FINALE) {
      focus(world, ship, loaded);
      return;
    }
    double heading = ship.heading();
    double focus = cannon.focus();
    world.set(ship.entity, new Cannon(1));
    shoot(world, ship, heading, focus);
    shootExtras(world, ship, heading, cannon);
    Steering.push(world, ship.entity, heading, -Cannon.RECOIL - Cannon.FOCUSED_RECOIL * focus);
    Effects.of(world).shake(3 * focus);
    Sound sound = cannon.isGold() ? Sound.GOLD_SHOT : Sound.SHOT;
    sound.play(world, ship.at());
  }

  /** A wreck's gun reloads, and never turns gold. */
  private static void focus(World world, Ship ship, boolean loaded) {
    int before = ship.cannon().idleTicks();
    int step = loaded && Twist.in(world) == Twist.MIDAS ? 3 : 1;
    int after = Math.min(ship.isDown() ? Cannon.RELOAD_TICKS : Cannon.FOCUSED_TICKS, before + step);
    world.set(ship.entity, new Cannon(after));
    if (before < after && after == Cannon.FOCUSED_TICKS) {
      Sound.FOCUSED.play(world, ship.at());
    }
  }

  private static void shootExtras(World world, Ship ship, double heading, Cannon cannon) {
    double focus = Shot.LESSER_FOCUS * cannon.focus();
    int spread = ship.rank(Upgrade.SPREAD);
    if (spread > 1 || (spread == 1 && cannon.isGold())) {
      shoot(world, ship, heading - UpgradeTuning.SPREAD_FAN, focus);
      shoot(world, ship, heading + UpgradeTuning.SPREAD_FAN, focus);
    }
    int tailGun = ship.rank(Upgrade.TAIL_GUN);
    for (int quarterTurns = 1; quarterTurns <= 3; quarterTurns++) {
      boolean backwards = quarterTurns == 2;
      if (tailGun > 1 || (tailGun == 1 && backwards)) {
        shoot(world, ship, heading + quarterTurns * Math.PI / 2, focus);
      }
    }
  }

  static Entity shoot(World world, Ship ship, double heading, double focus) {
    int pierces = Math.max(0, 2 * ship.rank(Upgrade.PIERCE) - 1);
    int bounces = ship.rank(Upgrade.RICOCHET);
    int meets = Layers.ROCKS | Layers.FOES | Layers.MITES | (pierces > 0 ? Layers.BOLTS : 0);
    Entity shot =
        world.spawn(
            new Shot(ship.seat, focus, pierces, bounces),
            Geometry.ahead(ship.at(), heading, 8),
            Velocity.towards(heading, Shot.SPEED),
            new CircleCollider(Shot.RADIUS),
            new CollisionLayers(Layers.SHOTS, meets),
            new Fast(),
            new Lifetime(Shot.SECONDS * (bounces > 0 ? UpgradeTuning.RICOCHET_LIFE : 1)));
    Effects.of(world).spray(Geometry.ahead(ship.at(), heading, 34), MUZZLE, heading, 0.5);
    return shot;
  }
}
