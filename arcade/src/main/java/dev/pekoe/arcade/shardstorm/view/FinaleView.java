package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Trophy;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** Draws the words and the trophies of the scene after the last wave. */
final class FinaleView {
  private static final int FADE_TICKS = 40;

  private FinaleView() {}

  static void draw(World world, Graphics graphics) {
    int ticks = world.state(Run.class).ticks();
    graphics.alpha(1 - ticks / 90.0);
    graphics.fill(0x03120f);
    appear(graphics, ticks, 40);
    Lettering.line(graphics, "THE STORM IS BROKEN", 190, 104, Palette.GOLD);
    for (Trophy trophy : Trophy.ALL) {
      double grown = Easing.OUT_BACK.at(appear(graphics, ticks, trophy.tick()));
      double size = 250 * (graphics.display().reducedMotion() ? 1 : grown);
      Position at = trophy.at();
      graphics.image(
          "assets/shardstorm/things.json#" + trophy.icon(), at.x(), at.y(), size, size, 0);
      Lettering.write(graphics, trophy.words(), at.x(), at.y() + 160, 34, Palette.WHITE);
    }
    appear(graphics, ticks, Trophy.LAST_WORDS_TICK);
    Lettering.line(
        graphics, "For the first time, you can see the way home", 730, 42, Palette.WHITE);
    graphics.alpha(1);
  }

  /** Fades what follows in from a tick on. Returns how far that has come, from 0 to 1. */
  private static double appear(Graphics graphics, int ticks, int from) {
    double share = Maths.clamp((double) (ticks - from) / FADE_TICKS, 0, 1);
    graphics.alpha(share);
    return share;
  }
}
