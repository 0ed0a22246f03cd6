package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.graphics.Tween;
import dev.pekoe.math.Easing;

/** What the rules give an entity to be drawn with. */
final class Looks {
  private Looks() {}

  static Sprite sprite(String name, double size) {
    return new Sprite("assets/shardstorm/" + name, size, size);
  }

  /** Makes an entity that has just landed grow into place. */
  static void grow(World world, Entity entity, int layer) {
    world.add(entity, new Appearance(0.3, 1, layer));
    world.add(entity, new Tween(Tween.Target.SCALE, 0.3, 1, 0.3, Easing.OUT_BACK));
  }
}
