package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.ship.Build;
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
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** Fires the ship's shots. {@link Shots} takes them from there. */
final class Guns {
  private static final Burst MUZZLE = new Burst(6, 620, 5, 0.16, Palette.SPARK);

  private Guns() {}

  static void fire(World world) {
    Entity ship = Ship.entity(world);
    Cannon cannon = Ship.cannon(world);
    Position at = Geometry.at(world, ship);
    boolean loaded = cannon.idleTicks() >= Cannon.RELOAD_TICKS;
    if (!loaded || !Keys.fires(InputState.of(world)) || Phase.in(world) == Phase.LOST) {
      world.set(ship, new Cannon(Math.min(Cannon.FOCUSED_TICKS, cannon.idleTicks() + 1)));
      if (cannon.idleTicks() == Cannon.FOCUSED_TICKS - 1) {
        Sound.FOCUSED.play(world, at);
      }
      return;
    }
    double heading = Ship.heading(world);
    double focus = cannon.focus();
    world.set(ship, new Cannon(1));
    shoot(world, at, heading, focus);
    shootExtras(world, at, heading, cannon);
    Steering.push(world, ship, heading, -Cannon.RECOIL - Cannon.FOCUSED_RECOIL * focus);
    Effects.of(world).shake(3 * focus);
    Sound sound = cannon.isHeavy() ? Sound.HEAVY_SHOT : Sound.SHOT;
    sound.play(world, at);
  }

  private static void shootExtras(World world, Position ship, double heading, Cannon cannon) {
    double focus = Shot.LESSER_FOCUS * cannon.focus();
    int spread = Build.rank(world, Upgrade.SPREAD);
    if (spread > 1 || (spread == 1 && cannon.isHeavy())) {
      shoot(world, ship, heading - UpgradeTuning.SPREAD_FAN, focus);
      shoot(world, ship, heading + UpgradeTuning.SPREAD_FAN, focus);
    }
    int tailGun = Build.rank(world, Upgrade.TAIL_GUN);
    for (int quarterTurns = 1; quarterTurns <= 3; quarterTurns++) {
      boolean backwards = quarterTurns == 2;
      if (tailGun > 1 || (tailGun == 1 && backwards)) {
        shoot(world, ship, heading + quarterTurns * Math.PI / 2, focus);
      }
    }
  }

  private static void shoot(World world, Position ship, double heading, double focus) {
    int pierces = Math.max(0, 2 * Build.rank(world, Upgrade.PIERCE) - 1);
    int bounces = Build.rank(world, Upgrade.RICOCHET);
    world.spawn(
        new Shot(focus, pierces, bounces),
        Geometry.ahead(ship, heading, 8),
        Velocity.towards(heading, Shot.SPEED),
        new CircleCollider(Shot.RADIUS),
        new CollisionLayers(Layers.SHOTS, Layers.ROCKS | Layers.FOES | Layers.MITES),
        new Fast(),
        new Lifetime(Shot.SECONDS * (bounces > 0 ? UpgradeTuning.RICOCHET_LIFE : 1)));
    Effects.of(world).spray(Geometry.ahead(ship, heading, 34), MUZZLE, heading, 0.5);
  }
}
