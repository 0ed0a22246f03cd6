package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Rocks.Hot;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Confined;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** The elastic walls. The engine does the bouncing; this notices it. */
final class Walls {
  static final double RIPPLE_SECONDS = 0.6;
  private static final double QUIET_SPEED = 60;
  private static final double KICK_SPEED = 520;

  /** A fragment is kicked only so early in its flight, or it would fly for ever. */
  private static final int KICKED_UNTIL_TICK = 60;

  /** Where a wall was struck, and how hard, from 0 to 1. */
  record Ripple(boolean upright, double strength) implements Component {}

  private Walls() {}

  /** Runs just before the engine confines, while what struck a wall is still in it. */
  static void ripple(World world) {
    world
        .query(Position.class, Velocity.class, CircleCollider.class)
        .with(Confined.class)
        .forEach(
            (entity, at, velocity, circle) -> {
              if (Arena.depth(at) >= circle.radius()) {
                return;
              }
              boolean upright = Math.min(at.x(), Arena.WIDTH - at.x()) < circle.radius();
              boolean far = upright ? at.x() > Arena.CENTRE.x() : at.y() > Arena.CENTRE.y();
              double into = (upright ? velocity.dx() : velocity.dy()) * (far ? 1 : -1);
              if (into > QUIET_SPEED) {
                Position spot =
                    upright
                        ? new Position(far ? Arena.WIDTH : 0, at.y())
                        : new Position(at.x(), far ? Arena.HEIGHT : 0);
                double strength = Math.min(1, into / 600);
                world.spawn(new Ripple(upright, strength), spot, new Lifetime(RIPPLE_SECONDS));
                Sound.WALL.play(world, spot, strength, 1.4 - circle.radius() / 150);
                kick(world, entity, velocity, spot);
              }
            });
  }

  private static void kick(World world, Entity entity, Velocity velocity, Position spot) {
    int rank = Upgrade.BUMPERS.rank(world);
    if (rank > 0
        && world.has(entity, Hot.class)
        && world.get(entity, Hot.class).ticks() < KICKED_UNTIL_TICK) {
      world.set(
          entity,
          Velocity.towards(
              Arena.direction(velocity), Math.max(velocity.speed(), KICK_SPEED + 130 * rank)));
      Effects.of(world).ring(spot, 70, Arena.GOLD);
    }
  }
}
