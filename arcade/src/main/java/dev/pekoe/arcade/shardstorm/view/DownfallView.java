package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.hazards.Hulk;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Easing;
import dev.pekoe.motion.Position;

/** Draws the light that breaks out of a dying boss, with more rays at each stage. */
final class DownfallView {
  private static final int RAYS_PER_STAGE = 2;

  private DownfallView() {}

  static void draw(World world, Graphics graphics) {
    if (Phase.in(world) != Phase.DOWNFALL) {
      return;
    }
    int ticks = world.state(Run.class).ticks();
    double done = (double) ticks / Hulk.LAST_TICK;
    graphics.alpha(Math.min(0.6, 4 * done));
    graphics.fill(0x05020c);
    for (Entity hulk : world.query(Hulk.class).entities()) {
      Position at = graphics.at(hulk);
      graphics.glow(true);
      for (int ray = 0; ray < RAYS_PER_STAGE * Hulk.STAGES.size(); ray++) {
        double grown = Easing.OUT.at((ticks - Hulk.STAGES.get(ray / RAYS_PER_STAGE)) / 25.0);
        double turn = graphics.display().reducedMotion() ? 0 : 0.3 * done;
        drawRay(graphics, at, 2.4 * ray + turn, (700 + 130 * (ray % 3)) * grown);
      }
      double glow = 380 + 500 * done * done;
      graphics.alpha(0.4 + 0.6 * done);
      graphics.image("assets/shardstorm/things.json#glow", at.x(), at.y(), glow, glow, 0);
      graphics.glow(false);
      // A ring closes on it, and it goes as the ring arrives.
      graphics.alpha(done);
      graphics.ring(at.x(), at.y(), 100 + 800 * (1 - done * done), 4, Palette.WHITE);
    }
    graphics.alpha(1);
  }

  private static void drawRay(Graphics graphics, Position from, double direction, double length) {
    if (length > 0) {
      Position middle = Geometry.ahead(from, direction, length / 2);
      graphics.alpha(0.8);
      graphics.image(
          "assets/shardstorm/things.json#ray",
          middle.x(),
          middle.y(),
          length,
          length / 5,
          direction);
    }
  }
}
