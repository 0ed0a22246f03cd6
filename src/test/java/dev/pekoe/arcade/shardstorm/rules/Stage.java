package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.arcade.shardstorm.model.arena.Layout;
import dev.pekoe.arcade.shardstorm.model.arena.Material;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.hazards.Bolt;
import dev.pekoe.arcade.shardstorm.model.hazards.Portal;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.ship.Build;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.testkit.Playtest;
import java.util.HashMap;
import java.util.Map;

/** A run in which a test sets out a scene of its own. */
abstract class Stage {
  Playtest game;
  World world;

  /**
   * An arena that holds only the ship, which points up from the middle. Portals are closed as they
   * open. Unless the options say otherwise it is wave 3, with no upgrades and no obstacles.
   */
  void start(Map<String, Integer> options) {
    Map<String, Integer> all = new HashMap<>(Map.of("wave", 3, "upgrades", 0, "upgrades2", 0));
    all.putAll(options);
    game = Playtest.start(new ShardstormGame(), 1, all);
    world = game.world();
    world.setState(new Scenery(Layout.OPEN, 0));
  }

  void start(Upgrade... upgrades) {
    Build build = new Build(0);
    for (Upgrade upgrade : upgrades) {
      build = build.with(upgrade);
    }
    start(Map.of("upgrades", build.ranks()));
  }

  void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
      game.run(1);
      world.query(Portal.class).entities().forEach(world::despawn);
    }
  }

  Ship ship() {
    return Ship.of(world, 0);
  }

  /** At rest, some way from the middle. */
  Entity rock(Size size, double right, double up) {
    return rock(size, Material.STONE, right, up);
  }

  Entity rock(Size size, Material material, double right, double up) {
    return Rocks.spawn(
        world, size, material, new Position(960 + right, 540 - up), new Velocity(0, 0));
  }

  /** Has a bolt hit a ship on the next tick. */
  void hit(Ship ship) {
    Bolts.fire(world, ship.at(), 0, 0, 0);
    run(1);
    world.query(Bolt.class).entities().forEach(world::despawn);
  }

  int score() {
    return world.state(Tally.class).score();
  }

  int bestChain() {
    return world.state(Tally.class).bestChain();
  }

  Charge charge() {
    return world.state(Charge.class);
  }
}
