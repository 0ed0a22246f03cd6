package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Ripple;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.arena.Layout;
import dev.pekoe.arcade.shardstorm.model.arena.Obstacle;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Confined;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;

/** What pillars, bumpers, walls and the current do. Mites, shards and splinters fly over them. */
final class Obstacles {
  private static final Burst BANK = new Burst(6, 260, 4, 0.25, Palette.SPARK);

  private Obstacles() {}

  /** Puts a layout up, unless it stands already. */
  static void raise(World world, Layout layout) {
    if (world.state(Scenery.class).layout() != layout) {
      world.setState(new Scenery(layout, 0));
    }
  }

  /** Runs before movement. It turns each shot just where the guide says that it will. */
  static void bankShots(World world) {
    List<Obstacle> obstacles = Scenery.obstacles(world);
    for (Entity entity : world.query(Shot.class).entities()) {
      Position from = Geometry.at(world, entity);
      double heading = Geometry.direction(world.get(entity, Velocity.class));
      Velocity unit = Velocity.towards(heading, 1);
      Obstacle met = Obstacle.first(obstacles, from, unit, Shot.RADIUS, Shot.SPEED * world.dt());
      if (met != null) {
        Position at = Geometry.ahead(from, heading, met.reach(from, unit, Shot.RADIUS));
        world.set(entity, at);
        world.set(entity, Velocity.towards(met.mirrored(at, heading), Shot.SPEED));
        Effects.of(world).burst(at, BANK);
        Sound.KNOCK.play(world, at, 1, 2.2);
        if (Waves.kicks(world, met)) {
          Shot shot = world.get(entity, Shot.class);
          world.set(entity, shot.with(1, shot.pierces(), shot.bounces()));
          ring(world, met, at);
        }
      }
    }
  }

  /** Runs after movement, for rocks, enemies and ships. */
  static void deflect(World world) {
    Scenery scenery = world.state(Scenery.class);
    world.setState(new Scenery(scenery.layout(), scenery.ticks() + 1));
    List<Obstacle> obstacles = Scenery.obstacles(world);
    boolean current = Waves.hasCurrent(world) && Phase.in(world) == Phase.FIGHT;
    world
        .query(Position.class, CircleCollider.class)
        .with(Confined.class)
        .forEach(
            (entity, at, circle) -> {
              for (Obstacle obstacle : obstacles) {
                double depth = circle.radius() - obstacle.gapFrom(at);
                if (depth > 0) {
                  bounce(world, entity, at, obstacle, depth);
                }
              }
              if (current) {
                double round = Geometry.direction(Arena.CENTRE, at) + 0.6 * Math.PI;
                Steering.push(world, entity, round, Layout.CURRENT * world.dt());
              }
            });
  }

  private static void bounce(
      World world, Entity entity, Position at, Obstacle obstacle, double depth) {
    double outwards = obstacle.outwards(at);
    Velocity normal = Velocity.towards(outwards, 1);
    Velocity own = world.get(entity, Velocity.class);
    Velocity its = obstacle.velocityAt(obstacle.nearest(at));
    double closing = (its.dx() - own.dx()) * normal.dx() + (its.dy() - own.dy()) * normal.dy();
    world.set(entity, Geometry.ahead(at, outwards, depth));
    if (closing <= 0) {
      return;
    }
    double kept = world.get(entity, Confined.class).restitution();
    Steering.push(world, entity, outwards, (1 + kept) * closing);
    if (Waves.kicks(world, obstacle) && Hot.isYoung(world, entity)) {
      Steering.hurry(world, entity, Obstacle.KICK);
      ring(world, obstacle, at);
    } else if (closing > Ripple.LEAST_SPEED) {
      Sound.KNOCK.play(world, at, 0.6, 0.7);
    }
  }

  private static void ring(World world, Obstacle bumper, Position near) {
    Effects.of(world).ring(bumper.nearest(near), bumper.radius() + 60, Palette.GOLD);
    Sound.BUMPER.play(world, near);
  }
}
