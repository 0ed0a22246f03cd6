package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.hazards.Mite;
import dev.pekoe.arcade.shardstorm.model.hazards.Nest;
import dev.pekoe.arcade.shardstorm.model.hazards.Portal;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** How mites hatch and die. {@link Flock} flies them. */
final class Mites {
  private static final Burst POP = new Burst(1, 200, 5, 0.35, 0xffb3d6);

  private Mites() {}

  static void nest(World world, Position at) {
    // It has some to spare, so the swarm reaches its size even under fire.
    world.spawn(new Nest(2 * Nest.MITES), new Hostile(), at);
    Sound.SWARM.play(world, at);
  }

  static void hatch(World world) {
    world
        .query(Nest.class, Position.class)
        .forEach((entity, nest, at) -> hatch(world, entity, nest, at));
  }

  private static void hatch(World world, Entity entity, Nest nest, Position at) {
    boolean swarmIsFull = world.query(Mite.class).count() >= Waves.in(world).mites();
    double toShip = Ship.nearest(world, at).distanceTo(at);
    if (nest.mitesLeft() <= 0 || swarmIsFull) {
      world.despawn(entity);
    } else if (toShip > Kind.NEST.radius + Portal.CLEARANCE) {
      pour(world, at, 30, Nest.POURED_PER_TICK);
      world.set(entity, new Nest(nest.mitesLeft() - Nest.POURED_PER_TICK));
    }
  }

  /** Sends mites outwards from a circle. */
  static void pour(World world, Position from, double radius, int count) {
    for (int i = 0; i < count; i++) {
      double direction = world.random().between(0, Maths.TAU);
      world.spawn(
          new Mite(Mite.WIDEST_BIAS * Maths.sin(direction + from.x())),
          new Hostile(),
          Geometry.ahead(from, direction, radius),
          Velocity.towards(direction, Mite.SPEED),
          new CircleCollider(Mite.RADIUS),
          new CollisionLayers(Layers.MITES, Layers.SHIP | Layers.SHOTS | Layers.ROCKS));
    }
  }

  /** Kills the mites in a circle. */
  static void swat(World world, Position at, double radius) {
    for (Entity mite : Nearby.all(world, at, radius, Layers.MITES)) {
      kill(world, mite);
    }
  }

  static void kill(World world, Entity mite) {
    Position at = Geometry.at(world, mite);
    world.despawn(mite);
    Scoring.add(world, Mite.POINTS);
    Scoring.advance(world, Mite.BREAKS);
    if (world.random().chance(Mite.SHARD_CHANCE)) {
      Shards.spill(world, at, 1);
    }
    Effects.of(world).burst(at, POP);
    Sound.MITE.play(world, at);
  }
}
