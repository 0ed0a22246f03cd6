package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.run.Difficulty;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Build;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;

/** What brings the shield back. */
final class Repairs {
  private Repairs() {}

  static void afterWave(World world) {
    repair(world, Waves.in(world).hasBoss() ? Hull.FULL_SHIELD : Difficulty.in(world).repair);
  }

  /** With the Mend upgrade, one long chain in each wave gives back a hit. */
  static void afterLink(World world, int links) {
    int rank = Build.rank(world, Upgrade.MEND);
    int needed = rank > 1 ? UpgradeTuning.MEND_LINKS_AT_TOP_RANK : UpgradeTuning.MEND_LINKS;
    Progress progress = world.state(Progress.class);
    if (rank == 0 || links < needed || progress.mended()) {
      return;
    }
    if (Ship.hull(world).shield() < Hull.FULL_SHIELD) {
      world.setState(new Progress(progress.breaks(), true));
      repair(world, 1);
      Sound.UPGRADE.note(world, Ship.position(world), 7);
    }
  }

  private static void repair(World world, int hits) {
    Hull hull = Ship.hull(world);
    if (hull.shield() < Hull.FULL_SHIELD) {
      int shield = Math.min(Hull.FULL_SHIELD, hull.shield() + hits);
      world.set(Ship.entity(world), new Hull(shield, hull.safeTicks(), 0));
      Effects.of(world).popUp(Ship.position(world), "SHIELD UP", 30, Palette.GREEN);
    }
  }
}
