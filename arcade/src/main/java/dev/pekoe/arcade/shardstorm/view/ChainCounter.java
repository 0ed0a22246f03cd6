package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.run.Chain;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Twist;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.ui.Numerals;

/** Draws one counter, for the longest chain that is running. It grows, and jumps at each link. */
final class ChainCounter {
  private static final double MARGIN = 170;

  private ChainCounter() {}

  static void draw(World world, Graphics graphics) {
    Entity longest = null;
    int most = 1;
    for (Entity entity : world.query(Chain.class).entities()) {
      if (world.get(entity, Chain.class).links() > most) {
        longest = entity;
        most = world.get(entity, Chain.class).links();
      }
    }
    if (longest == null || Phase.in(world) == Phase.DOWNFALL) {
      return;
    }
    Chain chain = world.get(longest, Chain.class);
    double idle = Chain.SECONDS - world.get(longest, Lifetime.class).seconds();
    double jump = graphics.display().reducedMotion() ? 0 : Math.max(0, 0.25 - 1.5 * idle);
    double size = chain.gold() ? Math.min(130, 26 + 14 * Math.sqrt(most)) : 34;
    Position at = clearOfShips(world, graphics, graphics.at(longest));
    double x = Maths.clamp(at.x(), MARGIN, Arena.WIDTH - MARGIN);
    double y = Maths.clamp(at.y(), MARGIN / 2, Arena.HEIGHT - MARGIN);
    // Even at its brightest, a rock shows through it.
    graphics.alpha(0.9 * Math.min(1, chain.gold() ? 2 * (Chain.SECONDS - idle) : 3 - 4 * idle));
    Lettering.write(
        graphics, "×" + most, x, y, size * (1 + jump), chain.gold() ? Palette.GOLD : Palette.WHITE);
    if (chain.gold() && !Options.areTricks(world)) {
      String points = "+" + Numerals.grouped(chain.points() * Twist.in(world).stake());
      String caption = chain.shared() ? "TOGETHER " + points : points;
      Lettering.write(graphics, caption, x, y + 0.6 * size + 14, 20 + size / 10, Palette.WHITE);
    }
    graphics.alpha(1);
  }

  private static Position clearOfShips(World world, Graphics graphics, Position wanted) {
    Position at = wanted;
    for (Ship ship : Ship.all(world)) {
      Position centre = graphics.at(ship.entity);
      if (Geometry.distance(centre, at) < MARGIN) {
        at = Geometry.ahead(centre, Geometry.direction(centre, at), MARGIN);
      }
    }
    return at;
  }
}
