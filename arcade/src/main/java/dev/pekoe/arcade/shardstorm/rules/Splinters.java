package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Splinter;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;

/** Throws splinters. {@link Reactions} has them strike. */
final class Splinters {
  private Splinters() {}

  /** Throws some, fanned out about a heading. */
  static void fan(World world, Position from, double heading, int count, Entity chain) {
    double seconds = Scoring.isGold(world, chain) ? Splinter.GOLD_SECONDS : Splinter.PLAIN_SECONDS;
    for (int i = 0; i < count; i++) {
      fling(world, from, heading + Splinter.FAN * (i - (count - 1) / 2.0), seconds, chain);
    }
    if (count > 0) {
      Sound.SPLINTER.play(world, from);
    }
  }

  static void fling(World world, Position from, double direction, double seconds, Entity chain) {
    world.spawn(
        new Splinter(chain),
        from,
        Velocity.towards(direction, Splinter.SPEED),
        new Rotation(direction),
        new Sprite("assets/shardstorm/things.json#splinter", 80, 20),
        new Appearance(1, 1, 2),
        new CircleCollider(Splinter.RADIUS),
        new CollisionLayers(Layers.SHOTS, Layers.ROCKS | Layers.FOES | Layers.MITES),
        new Lifetime(seconds));
  }
}
