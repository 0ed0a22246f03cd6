package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Rewinding;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** Draws the words over the arena: a wave's title, a hint, a rewind or a fatal hit. */
final class Banners {
  private static final double MIDDLE = Arena.WIDTH / 2;

  private static final int SCAN_LINES = 9;

  private Banners() {}

  static void draw(World world, Graphics graphics) {
    Run run = world.state(Run.class);
    if (world.hasState(Rewinding.class)) {
      Rewinding rewinding = world.state(Rewinding.class);
      drawRewinding(graphics, rewinding.ticks());
      if (rewinding.reason() == Rewinding.Reason.PRACTICE && !graphics.isWatched()) {
        Lettering.line(
            graphics,
            "This one is free. Later ones use the meter, top right",
            250,
            34,
            Palette.WHITE);
      }
    } else if (world.hasState(Doom.class)) {
      drawDoom(world, graphics);
    } else if (run.phase() == Phase.CLEARED) {
      Titles.drawCleared(world, graphics);
    } else if (run.phase() == Phase.FINALE) {
      FinaleView.draw(world, graphics);
    } else if (run.phase() == Phase.LOST) {
      drawLoss(world, graphics);
    } else if (run.phase() == Phase.FIGHT) {
      Titles.drawOpening(world, graphics);
      if (!graphics.isWatched()) {
        drawHint(graphics, Hints.prompt(world, graphics::label));
        MouseOffer.draw(world, graphics);
      }
    }
  }

  /** It has no backing, which would hide rocks. */
  private static void drawHint(Graphics graphics, String hint) {
    graphics.alpha(1);
    Lettering.outline(graphics, hint, Arena.WIDTH / 2, 990, 36, Palette.WHITE);
  }

  /** Says why no rewind was offered, if none was. */
  private static void drawLoss(World world, Graphics graphics) {
    Charge charge = world.state(Charge.class);
    if (!charge.canEscape() && world.state(Run.class).ticks() < Phase.LOST_TICKS) {
      graphics.alpha(1);
      Lettering.line(graphics, "NOT ENOUGH REWIND", 270, 72, Palette.PINK);
      Lettering.line(
          graphics,
          "An escape takes 1.0, and the meter had " + charge.seconds(),
          345,
          38,
          Palette.WHITE);
    }
  }

  static void drawRewinding(Graphics graphics, int ticks) {
    graphics.alpha(0.2 * Math.min(1, ticks / 10.0));
    graphics.fill(0x6a3df0);
    if (!graphics.display().reducedMotion()) {
      graphics.alpha(0.1);
      for (int line = 0; line < SCAN_LINES; line++) {
        double y = Maths.wrap(line * 131 - ticks * (5 + line), 0, Arena.HEIGHT);
        graphics.box(MIDDLE, y, Arena.WIDTH, 3 + line % 3 * 7, Palette.VIOLET);
      }
    }
    graphics.alpha(0.9);
    graphics.text("<< REWIND", MIDDLE, 180, 64, Align.CENTER, 0xe6dcff);
  }

  private static void drawDoom(World world, Graphics graphics) {
    double left = (double) world.state(Doom.class).ticksLeft() / Doom.TICKS;
    Ship doomed = Ship.of(world, world.state(Doom.class).seat());
    Position ship = doomed.at();
    graphics.alpha(0.55 * Math.min(1, 12 * (1 - left)));
    graphics.fill(0x12041c);
    graphics.alpha(1);

    // The words keep to the half of the screen that the ship is not in.
    double y = ship.y() > Arena.CENTRE.y() ? 270 : 780;
    String advice = "Go back one second with " + Hints.keys(world, graphics::label, Keys.REWIND);
    graphics.text("FATAL HIT", MIDDLE, y, 96, Align.CENTER, Palette.PINK);

    graphics.box(MIDDLE, y + 150, 700 * left, 10, Palette.VIOLET);
    if (!graphics.isWatched()) {
      graphics.text(advice, MIDDLE, y + 96, 46, Align.CENTER, Palette.WHITE);
      graphics.text(
          "Green shards refill the rewind", MIDDLE, y + 196, 30, Align.CENTER, Palette.GREEN);
    }

    graphics.inWorld();
    double up = -Math.PI / 2;
    double angle = doomed.heading() - up;
    graphics.arc(ship.x(), ship.y(), 96, 10, up, up + Maths.TAU * left, Palette.VIOLET);
    graphics.image(
        Ship.image(doomed.seat), ship.x(), ship.y(), Ship.DRAWN_SIZE, Ship.DRAWN_SIZE, angle);
    graphics.onScreen();
  }
}
