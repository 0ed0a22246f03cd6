package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.hazards.Boss;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.run.Chain;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.ui.Numerals;

/** Draws the strip above the arena: the score, the wave, the shield and the rewind. */
public final class Hud {
  private static final double MARGIN = 88;
  private static final double MIDDLE = Arena.WIDTH / 2;
  private static final double SHIELD_X = 1380;
  private static final double METER_WIDTH = 280;
  private static final double METER_X = Arena.WIDTH - MARGIN - METER_WIDTH / 2;
  private static final double CAPTION_Y = 26;
  private static final double BAR_Y = 55;
  private static final int CAPTION = 0xa9b8e6;
  private static final int TRACK = 0x232d52;
  private static final int DULL_GREEN = 0x3f8f6a;

  private Hud() {}

  public static void draw(World world, Graphics graphics) {
    graphics.onScreen();
    Banners.draw(world, graphics);
    graphics.alpha(1);
    drawScore(world, graphics);
    drawWave(world, graphics);
    drawShield(graphics, Ship.hull(world).shield());
    drawCharge(graphics, world.state(Charge.class).ticks(), world.dt());
  }

  private static void drawScore(World world, Graphics graphics) {
    String score = Numerals.grouped(world.state(Tally.class).score());
    graphics.text(score, MARGIN, 40, 50, Align.LEFT, Palette.WHITE);
    int longest = 0;
    for (Entity chain : world.query(Chain.class).entities()) {
      longest = Math.max(longest, world.get(chain, Chain.class).links());
    }
    if (longest > 1) {
      graphics.text("CHAIN ×" + longest, 480, 40, 30, Align.LEFT, Palette.GOLD);
    }
  }

  /** A boss's name and health take the place of the wave's. */
  private static void drawWave(World world, Graphics graphics) {
    int wave = world.state(Run.class).wave();
    String title = "WAVE " + wave + (wave <= Waves.LAST ? " / " + Waves.LAST : "");
    double share = Progress.share(world);
    int color = Palette.ORANGE;
    for (Entity boss : world.query(Boss.class).entities()) {
      Foe foe = world.get(boss, Foe.class);
      title = foe.kind().title;
      share = (double) foe.health() / Waves.fullHealth(world, foe.kind());
      color = Palette.PINK;
    }
    graphics.text(title, MIDDLE, CAPTION_Y, 26, Align.CENTER, CAPTION);
    bar(graphics, MIDDLE, 420, share, color);
  }

  private static void drawShield(Graphics graphics, int shield) {
    String caption = shield == 0 ? "NO SHIELD" : "SHIELD";
    int color = shield == 0 ? Palette.PINK : CAPTION;
    graphics.text(caption, SHIELD_X, CAPTION_Y, 22, Align.CENTER, color);
    for (int i = 0; i < Hull.FULL_SHIELD; i++) {
      bar(graphics, SHIELD_X + 60 * (i - 1), 52, i < shield ? 1 : 0, Palette.CYAN);
    }
  }

  private static void drawCharge(Graphics graphics, int charge, double dt) {
    String caption = "REWIND " + Numerals.oneDecimal(charge * dt);
    int color = charge >= Charge.LEAST_ESCAPE ? Palette.GREEN : DULL_GREEN;
    graphics.text(caption, METER_X, CAPTION_Y, 22, Align.CENTER, CAPTION);
    bar(graphics, METER_X, METER_WIDTH, (double) charge / Charge.FULL, color);
    // The mark is the charge that can undo a fatal hit.
    double mark = METER_X - METER_WIDTH / 2 + METER_WIDTH * Charge.LEAST_ESCAPE / Charge.FULL;
    graphics.box(mark, BAR_Y, 3, 20, Palette.WHITE);
  }

  private static void bar(Graphics graphics, double x, double width, double share, int color) {
    graphics.box(x, BAR_Y, width, 12, TRACK);
    if (share > 0) {
      graphics.box(x - width * (1 - share) / 2, BAR_Y, width * share, 12, color);
    }
  }
}
