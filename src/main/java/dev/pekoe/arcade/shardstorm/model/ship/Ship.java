package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;

/** Finds the player's ship, and says how it stands. */
public final class Ship {
  /** Well inside the drawing, so that no hit looks unfair. */
  public static final double RADIUS = 15;

  public static final double DRAWN_SIZE = 72;
  public static final String IMAGE = "assets/player_ship.png";

  /** The share of its speed that it keeps as it comes off a wall. */
  public static final double WALL_BOUNCE = 0.7;

  private Ship() {}

  public static Entity entity(World world) {
    return world.single(Helm.class);
  }

  public static Position position(World world) {
    return Geometry.at(world, entity(world));
  }

  public static Velocity velocity(World world) {
    return world.get(entity(world), Velocity.class);
  }

  /** Where the nose points. The drawing points up. */
  public static double heading(World world) {
    return world.get(entity(world), Rotation.class).angle() - Math.PI / 2;
  }

  public static Helm helm(World world) {
    return world.get(entity(world), Helm.class);
  }

  public static Hull hull(World world) {
    return world.get(entity(world), Hull.class);
  }

  public static Cannon cannon(World world) {
    return world.get(entity(world), Cannon.class);
  }
}
