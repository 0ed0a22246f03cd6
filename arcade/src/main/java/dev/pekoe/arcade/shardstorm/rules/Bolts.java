package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.arena.Obstacle;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.hazards.Bolt;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;

/** The enemies' shots. */
final class Bolts {
  private Bolts() {}

  /** Fires one from the edge of a circle. */
  static void fire(World world, Position from, double radius, double direction, double speed) {
    world.spawn(
        new Bolt(),
        new Hostile(),
        Geometry.ahead(from, direction, radius),
        Velocity.towards(direction, speed * Waves.pace(world)),
        Looks.sprite("foes.json#bolt", 44),
        new Appearance(1, 1, 4),
        new CircleCollider(Bolt.RADIUS),
        new CollisionLayers(Layers.BOLTS, Layers.SHIP | Layers.ROCKS | Layers.SHOTS));
  }

  /** Fires several, evenly spaced round an enemy, the first in a given direction. */
  static void fireAround(
      World world, Position from, Kind foe, double direction, int count, double speed) {
    for (int i = 0; i < count; i++) {
      fire(world, from, foe.radius, direction + i * Maths.TAU / count, speed);
    }
  }

  /** The edge stops them, and so does an obstacle. */
  static void endAtWalls(World world) {
    List<Obstacle> obstacles = Scenery.obstacles(world);
    for (Entity bolt : world.query(Bolt.class).entities()) {
      Position at = Geometry.at(world, bolt);
      boolean stopped = Arena.depth(at) < 0;
      for (Obstacle obstacle : obstacles) {
        stopped |= obstacle.gapFrom(at) < Bolt.RADIUS;
      }
      if (stopped) {
        world.despawn(bolt);
      }
    }
  }
}
