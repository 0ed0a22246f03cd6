package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.ship.Cannon;
import dev.pekoe.arcade.shardstorm.model.ship.Helm;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Rewinding;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** Draws what surrounds the ship: its guide, its flame, its shield and the glow of its gun. */
final class ShipView {
  private static final double SHIELD_RADIUS = 50;
  private static final double UP = -Math.PI / 2;

  private ShipView() {}

  static void drawUnder(World world, Graphics graphics) {
    if (Phase.in(world) == Phase.LOST) {
      return;
    }
    Position at = graphics.at(Ship.entity(world));
    if (Phase.in(world) == Phase.FIGHT && !world.hasState(Rewinding.class)) {
      Guide.draw(world, graphics, at);
    }
    graphics.alpha(1);
    Helm helm = Ship.helm(world);
    if (helm.thrust() > 0) {
      double length = helm.thrust() * (80 + 14 * Maths.sin(60 * graphics.seconds()));
      Position flame = Geometry.ahead(at, helm.course(), -10 - 0.4 * length);
      graphics.image(
          "assets/shardstorm/foes.json#shot", flame.x(), flame.y(), length, 44, helm.course());
    }
  }

  static void drawOver(World world, Graphics graphics) {
    if (Phase.in(world) == Phase.LOST) {
      return;
    }
    Position at = graphics.at(Ship.entity(world));
    drawShield(graphics, at, Ship.hull(world));
    drawMuzzle(graphics, Geometry.ahead(at, Ship.heading(world), 38), Ship.cannon(world));
  }

  private static void drawShield(Graphics graphics, Position at, Hull hull) {
    double safety = (double) hull.safeTicks() / Hull.SAFE_TICKS;
    if (safety > 0) {
      graphics.alpha(0.1 + 0.3 * safety);
      graphics.circle(at.x(), at.y(), SHIELD_RADIUS, Palette.CYAN);
    }
    graphics.alpha(0.5 + safety);
    for (int i = 0; i < hull.shield(); i++) {
      double start = i * Maths.TAU / Hull.FULL_SHIELD + 0.8 * graphics.seconds();
      graphics.arc(at.x(), at.y(), SHIELD_RADIUS, 3, start, start + 1.7, Palette.CYAN);
    }
    graphics.alpha(1);
    double bitten = Maths.TAU * hull.bites() / Hull.BITES_PER_HIT;
    graphics.arc(at.x(), at.y(), SHIELD_RADIUS + 10, 7, UP, UP + bitten, Palette.WHITE);
  }

  private static void drawMuzzle(Graphics graphics, Position nose, Cannon cannon) {
    if (cannon.idleTicks() <= 3) {
      graphics.circle(nose.x(), nose.y(), 15 - 3 * cannon.idleTicks(), 0xe8fcff);
    } else if (cannon.isHeavy()) {
      graphics.circle(nose.x(), nose.y(), 5 * cannon.focus(), Palette.GOLD);
    }
  }
}
