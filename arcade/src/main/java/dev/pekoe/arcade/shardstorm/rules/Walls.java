package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Ripple;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Confined;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** The elastic walls. The engine does the bouncing; this notices it. */
final class Walls {
  private Walls() {}

  /** Runs just before the engine confines, while what struck a wall is still in it. */
  static void ripple(World world) {
    world
        .query(Position.class, CircleCollider.class)
        .with(Velocity.class)
        .with(Confined.class)
        .forEach(
            (entity, at, circle) -> {
              if (Arena.depth(at) < circle.radius()) {
                meet(world, entity, at, circle.radius());
              }
            });
  }

  private static void meet(World world, Entity entity, Position at, double radius) {
    Velocity velocity = world.get(entity, Velocity.class);
    boolean upright = Math.min(at.x(), Arena.WIDTH - at.x()) < radius;
    Position spot;
    double into;
    if (upright) {
      boolean right = at.x() > Arena.CENTRE.x();
      spot = new Position(right ? Arena.WIDTH : 0, at.y());
      into = right ? velocity.dx() : -velocity.dx();
    } else {
      boolean bottom = at.y() > Arena.CENTRE.y();
      spot = new Position(at.x(), bottom ? Arena.HEIGHT : 0);
      into = bottom ? velocity.dy() : -velocity.dy();
    }
    if (into > Ripple.LEAST_SPEED) {
      double strength = Math.min(1, into / Ripple.FULL_STRENGTH_SPEED);
      world.spawn(new Ripple(upright, strength), spot, new Lifetime(Ripple.SECONDS));
      Sound.WALL.play(world, spot, strength, 1.4 - radius / 150);
      kick(world, entity, spot);
    }
  }

  private static void kick(World world, Entity entity, Position spot) {
    int rank = Ship.bestRank(world, Upgrade.BUMPERS);
    if (rank > 0 && Hot.isYoung(world, entity) && Hot.isPlayers(world, entity)) {
      Steering.hurry(
          world, entity, UpgradeTuning.BUMPER_SPEED + UpgradeTuning.BUMPER_SPEED_PER_RANK * rank);
      double inwards = Geometry.direction(spot, Geometry.at(world, entity));
      int splinters = UpgradeTuning.BUMPER_SPLINTERS_PER_RANK * rank;
      Splinters.fan(world, spot, inwards, splinters, world.get(entity, Hot.class).chain());
      Effects.of(world).ring(spot, 70, Palette.GOLD);
    }
  }
}
