package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds living entities by place and layer. Ask after detection, which makes the index. */
final class Nearby {
  private Nearby() {}

  static List<Entity> all(World world, Position centre, double radius, int layers) {
    List<Entity> found = new ArrayList<>();
    Space.of(world).inCircle(centre.x(), centre.y(), radius, layers, found::add);
    found.removeIf(entity -> !world.isAlive(entity));
    return found;
  }

  static @Nullable Entity nearest(World world, Position centre, double radius, int layers) {
    Entity nearest = Space.of(world).nearest(centre.x(), centre.y(), radius, layers);
    return nearest != null && world.isAlive(nearest) ? nearest : null;
  }
}
