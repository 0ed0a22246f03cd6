package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.hazards.Bolt;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Picture;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/**
 * Draws the sprites so that brightness and outline tell what can hurt, whatever its colour: that is
 * solid and has a white rim, and what is harmless is faint and has none.
 */
final class Threats {
  private static final double RIM = 5;
  private static final double HARMLESS_ALPHA = 0.6;

  /** The layers of sprites. Shards and wells are below these, and blades and splinters above. */
  private static final int ROCKS = 0;

  private static final int FOES = 1;
  private static final int SHIPS = 3;

  private static final Picture BOLT =
      new Picture(
          "bolt",
          40,
          40,
          graphics -> {
            graphics.circle(20, 20, 19, 0x000000);
            graphics.circle(20, 20, 15, Palette.PINK);
            graphics.circle(20, 20, 10, Palette.WHITE);
          });

  private Threats() {}

  /** Sparks and rings are at their brightest in the first wave, and where nothing hurts. */
  static double decorationAlpha(World world) {
    return areLive(world) ? Math.max(0.3, 0.9 - 0.1 * world.state(Run.class).wave()) : 1;
  }

  static void drawHarmless(World world, Graphics graphics) {
    graphics.alpha(areLive(world) ? HARMLESS_ALPHA : 1);
    graphics.sprites(Integer.MIN_VALUE, ROCKS - 1);
    graphics.sprites(FOES + 1, SHIPS - 1);
    graphics.alpha(1);
  }

  static void draw(World world, Graphics graphics) {
    if (areLive(world)) {
      drawRims(world, graphics);
    }
    graphics.sprites(ROCKS, FOES);
    graphics.sprites(SHIPS, SHIPS);
    world
        .query(Velocity.class)
        .with(Bolt.class)
        .forEach((bolt, velocity) -> drawBolt(graphics, graphics.at(bolt), velocity));
  }

  private static boolean areLive(World world) {
    return Phase.in(world) == Phase.FIGHT && !Options.areTricks(world);
  }

  /** A rim is the sprite's own silhouette in white, a little larger, behind it. */
  private static void drawRims(World world, Graphics graphics) {
    graphics.push();
    graphics.flash(1);
    world
        .query(Sprite.class, CircleCollider.class)
        .with(Hostile.class)
        .without(Bolt.class)
        .forEach(
            (entity, sprite, circle) -> {
              double grown =
                  world.has(entity, Appearance.class)
                      ? world.get(entity, Appearance.class).scale()
                      : 1;
              double size = grown * sprite.width() * (1 + RIM / circle.radius());
              Position at = graphics.at(entity);
              graphics.image(
                  sprite.assetKey(), at.x(), at.y(), size, size, graphics.angleAt(entity));
            });
    graphics.pop();
  }

  /** Nothing else has a black edge round a white heart. */
  private static void drawBolt(Graphics graphics, Position at, Velocity velocity) {
    Position tail = Geometry.ahead(at, Geometry.direction(velocity), -34);
    graphics.line(tail.x(), tail.y(), at.x(), at.y(), 8, Palette.PINK);
    BOLT.draw(graphics, at.x(), at.y());
  }
}
