package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.run.Difficulty;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.arcade.shardstorm.model.ship.Wreck;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Effects;

/** What brings a shield back, or a ship that is down. */
final class Repairs {
  private Repairs() {}

  /** In the endless waves, only a boss's fall mends a shield. */
  static void afterWave(World world) {
    int usual = Waves.depth(world) > 0 ? 0 : Difficulty.in(world).repair;
    for (Ship ship : Ship.all(world)) {
      if (ship.isDown()) {
        revive(world, ship);
      }
      repair(world, ship, Waves.in(world).hasBoss() ? Hull.FULL_SHIELD : usual);
    }
    if (Ship.bestRank(world, Upgrade.ECHO) > 1) {
      Charge charge = world.state(Charge.class);
      int ticks = Math.min(Charge.FULL, charge.ticks() + UpgradeTuning.ECHO_CHARGE);
      world.setState(new Charge(ticks, charge.paidFor()));
    }
  }

  /** With the Mend upgrade, one long chain in each wave gives back a hit. */
  static void afterLink(World world, int links) {
    Progress progress = world.state(Progress.class);
    if (progress.mended() || links < UpgradeTuning.MEND_LINKS_AT_TOP_RANK) {
      return;
    }
    for (Ship ship : Ship.flying(world)) {
      int rank = ship.rank(Upgrade.MEND);
      boolean earned = rank > 1 || (rank == 1 && links >= UpgradeTuning.MEND_LINKS);
      if (earned && ship.hull().shield() < Hull.FULL_SHIELD) {
        world.setState(new Progress(progress.breaks(), true));
        repair(world, ship, 1);
        Sound.UPGRADE.note(world, ship.at(), 7);
      }
    }
  }

  /** A wreck comes back once the other ship has stayed beside it for long enough. */
  static void tendWrecks(World world) {
    for (Ship ship : Ship.all(world)) {
      if (ship.isDown() && Phase.in(world) == Phase.FIGHT) {
        boolean tended =
            Ship.nearest(world, ship.at()).distanceTo(ship.at()) < Wreck.REVIVAL_RADIUS;
        int revival =
            Math.max(0, world.get(ship.entity, Wreck.class).revival() + (tended ? 1 : -1));
        world.set(ship.entity, new Wreck(revival));
        if (revival >= Wreck.REVIVAL_TICKS) {
          revive(world, ship);
        } else if (tended && revival % 15 == 0) {
          Sound.SHARD.note(world, ship.at(), revival / 15);
        }
      }
    }
  }

  private static void revive(World world, Ship ship) {
    world.remove(ship.entity, Wreck.class);
    world.set(ship.entity, new Hull(0, Hull.SAFE_TICKS, 0));
    world.set(ship.entity, new Appearance(1, 1, 3));
    Effects.of(world).ring(ship.at(), 2 * Wreck.REVIVAL_RADIUS, ship.color());
    Sound.UPGRADE.note(world, ship.at(), 4);
  }

  private static void repair(World world, Ship ship, int hits) {
    Hull hull = ship.hull();
    int shield = Math.min(Hull.FULL_SHIELD, hull.shield() + hits);
    if (shield > hull.shield()) {
      world.set(ship.entity, new Hull(shield, hull.safeTicks(), 0));
      Effects.of(world).popUp(ship.at(), "SHIELD UP", 30, Palette.GREEN);
    }
  }
}
