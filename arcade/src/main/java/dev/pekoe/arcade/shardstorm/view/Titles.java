package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Twist;
import dev.pekoe.arcade.shardstorm.model.run.Wave;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;

/** Draws the words that open and close a wave. */
final class Titles {
  private static final int OPENING_TICKS = 230;
  private static final int BAND = 0x04060f;

  private Titles() {}

  static void drawOpening(World world, Graphics graphics) {
    Run run = world.state(Run.class);
    Wave wave = Waves.in(world);
    boolean endless = run.wave() == Waves.LAST + 1;
    double age =
        (double) run.ticks() / (endless || run.wave() == 1 ? 2 * OPENING_TICKS : OPENING_TICKS);
    if (age >= 1) {
      return;
    }
    graphics.alpha(opacity(age));
    if (run.wave() == 1) {
      drawFirst(world, graphics, wave);
      return;
    }
    String above = endless ? "BEYOND THE STORM" : wave.sector().title + " – WAVE " + run.wave();
    int color = wave.hasBoss() ? Palette.PINK : Palette.WHITE;

    Lettering.line(graphics, above, 108, 30, wave.sector().color);
    Lettering.line(graphics, endless ? "ENDLESS" : wave.name(), 162, 72, color);
    Lettering.line(graphics, news(run.wave()), 216, 28, Palette.WHITE);
  }

  /** It keeps above the ring of rocks. A Daily has its date and its twist there. */
  private static void drawFirst(World world, Graphics graphics, Wave wave) {
    Twist twist = Twist.in(world);
    if (twist == Twist.NONE) {
      Lettering.line(
          graphics, wave.sector().title + " – " + wave.name(), 118, 50, wave.sector().color);

    } else {
      Lettering.line(graphics, Reports.daily(world), 118, 50, Palette.GOLD);
      Lettering.line(graphics, twist.effect, 170, 32, Palette.WHITE);
    }
  }

  static void drawCleared(World world, Graphics graphics) {
    Run run = world.state(Run.class);
    Wave wave = Waves.in(world);
    double age = (double) run.ticks() / Phase.clearedTicks(world);
    if (wave.hasBoss()) {
      graphics.alpha(0.5 * opacity(age));
      graphics.box(Arena.WIDTH / 2, 300, Arena.WIDTH, 230, BAND);
      graphics.alpha(opacity(age));
      Lettering.line(graphics, wave.name() + " FALLS", 270, 110, Palette.GOLD);
      Lettering.line(
          graphics, wave.sector().title + " is behind you", 365, 38, wave.sector().color);
    } else {
      graphics.alpha(opacity(age));
      Lettering.line(graphics, "WAVE CLEAR", 250, 90, Palette.CYAN);
    }
  }

  /** What the endless waves change. Anything else that is new has a label of its own. */
  private static String news(int number) {
    if (number == Waves.LAST + 1) {
      return "Lightning falls, ever faster, and only a boss's fall restores your shield";
    }
    return number > Waves.LAST
        ? "Endless wave " + (number - Waves.LAST) + ": faster, fuller, and with wider lightning"
        : "";
  }

  /** A title's age runs from 0 to 1. */
  private static double opacity(double age) {
    return Maths.clamp(Math.min(12 * age, 5 * (1 - age)), 0, 1);
  }
}
