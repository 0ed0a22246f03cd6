package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.ship.Cannon;
import dev.pekoe.arcade.shardstorm.model.ship.Helm;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Rewinding;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Wreck;
import dev.pekoe.arcade.shardstorm.model.tricks.Attempt;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Pointer;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** Draws what surrounds the ship: its guide, its flame, its shield and the glow of its gun. */
final class ShipView {
  private static final double SHIELD_RADIUS = 50;
  private static final double UP = -Math.PI / 2;

  private ShipView() {}

  static void drawUnder(World world, Graphics graphics, Ship ship) {
    if (Phase.in(world) == Phase.LOST) {
      return;
    }
    Position at = graphics.at(ship.entity);
    boolean aims = !Options.areTricks(world) || Attempt.of(world).step() == Attempt.Step.AIMING;
    if (aims && Phase.in(world) == Phase.FIGHT && !world.hasState(Rewinding.class)) {
      new Guide(world, graphics, ship).draw();
    }
    if (!Phase.in(world).isDawn()) {
      // A dark disc with a white rim sets the ship apart from any sky.
      graphics.alpha(0.6);
      graphics.circle(at.x(), at.y(), SHIELD_RADIUS - 6, 0x000000);
      graphics.ring(at.x(), at.y(), SHIELD_RADIUS - 6, 2, Palette.WHITE);
    }
    graphics.alpha(1);
    Helm helm = ship.helm();
    if (helm.thrust() > 0) {
      double length = helm.thrust() * (80 + 14 * Maths.sin(60 * graphics.seconds()));
      Position flame = Geometry.ahead(at, helm.course(), -10 - 0.4 * length);
      graphics.image(
          "assets/shardstorm/foes.json#shot", flame.x(), flame.y(), length, 44, helm.course());
    }
  }

  static void drawOver(World world, Graphics graphics, Ship ship) {
    if (Phase.in(world) == Phase.LOST) {
      return;
    }
    Position at = graphics.at(ship.entity);
    drawShield(graphics, at, ship.hull(), ship.color());
    drawMuzzle(graphics, Geometry.ahead(at, ship.heading(), 38), ship.cannon());
    if (ship.input().held(Keys.POINT)) {
      Pointer pointer = ship.input().pointer();
      graphics.ring(
          pointer.x(), pointer.y(), 20, 3, ship.cannon().isGold() ? Palette.GOLD : ship.color());
    }
    if (ship.isDown()) {
      drawWreck(graphics, at, world.get(ship.entity, Wreck.class), ship.color());
    }
    if (Ship.all(world).size() > 1) {
      String label = ship.seat == graphics.ownSeat() ? "YOU" : Integer.toString(ship.seat + 1);
      Lettering.write(graphics, label, at.x(), at.y() + 74, 26, ship.color());
    }
  }

  private static void drawWreck(Graphics graphics, Position at, Wreck wreck, int color) {
    double revived = Maths.TAU * wreck.revival() / Wreck.REVIVAL_TICKS;
    graphics.alpha(0.1);
    graphics.circle(at.x(), at.y(), Wreck.REVIVAL_RADIUS, color);
    graphics.alpha(1);
    graphics.ring(at.x(), at.y(), Wreck.REVIVAL_RADIUS, 3, color);
    graphics.arc(at.x(), at.y(), Wreck.REVIVAL_RADIUS, 14, UP, UP + revived, color);
    Lettering.write(graphics, "REVIVE", at.x(), at.y() - 74, 30, color);
  }

  private static void drawShield(Graphics graphics, Position at, Hull hull, int color) {
    double safety = Math.min(1, (double) hull.safeTicks() / Hull.SAFE_TICKS);
    if (safety > 0) {
      graphics.alpha(0.1 + 0.3 * safety);
      graphics.circle(at.x(), at.y(), SHIELD_RADIUS, color);
    }
    graphics.alpha(0.5 + safety);
    for (int i = 0; i < hull.shield(); i++) {
      double start = i * Maths.TAU / Hull.FULL_SHIELD + 0.8 * graphics.seconds();
      graphics.arc(at.x(), at.y(), SHIELD_RADIUS, 3, start, start + 1.7, color);
    }
    graphics.alpha(1);
    double bitten = Maths.TAU * hull.bites() / Hull.BITES_PER_HIT;
    graphics.arc(at.x(), at.y(), SHIELD_RADIUS + 10, 7, UP, UP + bitten, Palette.WHITE);
  }

  private static void drawMuzzle(Graphics graphics, Position nose, Cannon cannon) {
    if (cannon.idleTicks() <= 3) {
      graphics.circle(nose.x(), nose.y(), 15 - 3 * cannon.idleTicks(), 0xe8fcff);
    } else if (cannon.isGold()) {
      graphics.circle(nose.x(), nose.y(), 5 * cannon.focus(), Palette.GOLD);
    }
  }
}
