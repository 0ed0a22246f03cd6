package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Wave;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Rewinding;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** Draws the words over the arena: a wave's title, a hint, a rewind or a fatal hit. */
final class Banners {
  private static final double MIDDLE = Arena.WIDTH / 2;
  private static final int TITLE_TICKS = 130;
  private static final int SCAN_LINES = 9;

  private Banners() {}

  static void draw(World world, Graphics graphics) {
    Run run = world.state(Run.class);
    if (world.hasState(Rewinding.class)) {
      drawRewinding(graphics, world.state(Rewinding.class).ticks());
    } else if (world.hasState(Doom.class)) {
      drawDoom(world, graphics);
    } else if (run.phase() == Phase.CLEARED) {
      drawCleared(graphics, (double) run.ticks() / Phase.CLEARED_TICKS);
    } else if (run.phase() == Phase.FIGHT) {
      drawTitle(graphics, run.wave(), Waves.in(world), (double) run.ticks() / TITLE_TICKS);
      drawHint(graphics, Hints.prompt(world, graphics::label), run.ticks());
    }
  }

  /** A banner's age runs from 0 to 1. The first wave has the logo, at once, in place of a title. */
  private static void drawTitle(Graphics graphics, int number, Wave wave, double age) {
    if (age >= 1) {
      return;
    }
    double y = bannerY(age);
    if (number == 1) {
      graphics.alpha(Math.min(1, fadeOut(age)));
      graphics.image("assets/shardstorm/logo.svg", MIDDLE, y + 30, 1100, 275, 0);
    } else {
      graphics.alpha(Math.min(fadeIn(age), fadeOut(age)));
      graphics.text("WAVE " + number, MIDDLE, y, 100, Align.CENTER, Palette.WHITE);
      graphics.text(subtitle(wave), MIDDLE, y + 90, 40, Align.CENTER, Palette.PINK);
    }
  }

  private static void drawCleared(Graphics graphics, double age) {
    if (age < 1) {
      graphics.alpha(Math.min(fadeIn(age), fadeOut(age)));
      graphics.text("WAVE CLEAR", MIDDLE, bannerY(age), 100, Align.CENTER, Palette.CYAN);
    }
  }

  private static String subtitle(Wave wave) {
    if (wave.hasBoss()) {
      return wave.foes().get(0).title;
    }
    return wave.mites() > 0 ? "A SWARM IS COMING" : "";
  }

  private static double bannerY(double age) {
    return 270 - 40 * Easing.OUT_BACK.at(5 * age);
  }

  private static double fadeIn(double age) {
    return 8 * age;
  }

  private static double fadeOut(double age) {
    return 4 * (1 - age);
  }

  private static void drawHint(Graphics graphics, String hint, int ticks) {
    if (!hint.isEmpty()) {
      graphics.alpha(Math.min(1, ticks / 30.0));
      graphics.text(hint, MIDDLE, 985, 34, Align.CENTER, Palette.WHITE);
    }
  }

  private static void drawRewinding(Graphics graphics, int ticks) {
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
    Position ship = Ship.position(world);
    graphics.alpha(0.55 * Math.min(1, 12 * (1 - left)));
    graphics.fill(0x12041c);
    graphics.alpha(1);

    // The words keep to the half of the screen that the ship is not in.
    double y = ship.y() > Arena.CENTRE.y() ? 270 : 780;
    String advice = "Hold " + graphics.label(Keys.REWIND) + " to turn back time";
    graphics.text("FATAL HIT", MIDDLE, y, 96, Align.CENTER, Palette.PINK);
    graphics.text(advice, MIDDLE, y + 96, 46, Align.CENTER, Palette.WHITE);

    graphics.inWorld();
    double up = -Math.PI / 2;
    double angle = Ship.heading(world) - up;
    graphics.arc(ship.x(), ship.y(), 96, 10, up, up + Maths.TAU * left, Palette.VIOLET);
    graphics.image(Ship.IMAGE, ship.x(), ship.y(), Ship.DRAWN_SIZE, Ship.DRAWN_SIZE, angle);
    graphics.onScreen();
  }
}
