package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Boss;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.run.Twist;
import dev.pekoe.arcade.shardstorm.model.run.Wave;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.replay.Ghost;
import dev.pekoe.ui.Numerals;
import java.util.List;

/** Draws the strip above the arena, and the upgrades beside it. */
public final class Hud {
  private static final double MIDDLE = Arena.WIDTH / 2;
  private static final double MARGIN = 88;
  private static final double SHIELD_X = 1430;
  private static final double METER_X = 1700;
  private static final double METER_WIDTH = 264;
  private static final double CAPTION_Y = 26;
  private static final double BAR_Y = 55;
  private static final double ICON = 62;
  private static final int CAPTION = 0xc4cdee;
  private static final int TRACK = 0x2c3458;
  private static final int DULL_GREEN = 0x3f8f6a;

  private Hud() {}

  public static void draw(World world, Graphics graphics) {
    if (!graphics.isWatched()) {
      HazardLabels.draw(world, graphics);
    }
    graphics.onScreen();
    Banners.draw(world, graphics);
    if (Phase.in(world).isDawn()) {
      return;
    }
    graphics.alpha(1);
    drawScore(world, graphics);
    drawWave(world, graphics);
    drawShields(graphics, Ship.all(world));
    drawCharge(graphics, world.state(Charge.class), Hints.isRefused(world));
    Ship.all(world).forEach(ship -> drawUpgrades(graphics, ship));
    if (Twist.in(world) != Twist.NONE) {
      graphics.text(Reports.daily(world), MARGIN + 16, 1044, 22, Align.LEFT, Palette.GOLD);
    }
  }

  /** The moment at which the best score falls. */
  public static void celebrateBest(World world) {
    Effects effects = Effects.of(world);
    Position corner = new Position(400, 330);
    effects.popUp(corner, "NEW BEST!", 96, Palette.GOLD);
    effects.burst(corner, new Burst(120, 900, 8, 1.5, Palette.GOLD));
    effects.ring(corner, 600, Palette.GOLD);
    effects.flash(Palette.GOLD);
    Sound.CLEAR.note(world, corner, 7);
  }

  private static void drawScore(World world, Graphics graphics) {
    int score = world.state(Tally.class).score();
    Ghost rival = Ghost.rival(world);
    int best = graphics.bestScore();
    boolean beaten = best > 0 && score > best;
    graphics.text(
        Numerals.grouped(score), MARGIN, 40, 50, Align.LEFT, beaten ? Palette.GOLD : Palette.WHITE);
    if (rival != null) {
      drawPace(graphics, score, rival, rival.at(world.tick()).state(Tally.class).score());
    } else if (best > 0) {
      String caption = beaten ? "NEW BEST" : "BEST " + Numerals.grouped(best);
      graphics.text(caption, 540, CAPTION_Y, 22, Align.CENTER, beaten ? Palette.GOLD : CAPTION);
      bar(graphics, 540, BAR_Y, 190, Math.min(1, (double) score / best), Palette.GOLD);
    }
  }

  /** The bar runs to the rival's final score, and a notch shows what they had by now. */
  private static void drawPace(Graphics graphics, int score, Ghost rival, int theirs) {
    double end = Math.max(1, rival.points());
    int color = score >= theirs ? Palette.GOLD : Palette.PINK;
    String gap =
        Numerals.grouped(Math.abs(score - theirs)) + (score >= theirs ? " AHEAD" : " BEHIND");
    String target = (score > end ? "YOU BEAT " : "TO BEAT: ") + Numerals.grouped(rival.points());
    graphics.text(target, 540, CAPTION_Y, 22, Align.CENTER, score > end ? Palette.GOLD : CAPTION);
    if (score <= end) {
      Lettering.write(graphics, gap, 250, 106, 26, color);
    }
    bar(graphics, 540, BAR_Y, 190, Math.min(1, score / end), color);
    graphics.box(540 + 190 * (Math.min(1, theirs / end) - 0.5), BAR_Y, 5, 26, Palette.WHITE);
  }

  /** A boss's health takes the place of the wave's progress. */
  private static void drawWave(World world, Graphics graphics) {
    int number = world.state(Run.class).wave();
    Wave wave = Waves.in(world);
    String title = "WAVE " + number + (number <= Waves.LAST ? "/" + Waves.LAST : "");
    double share = wave.hasBoss() ? 1 - Progress.share(world) : Progress.share(world);
    for (Entity boss : world.query(Boss.class).entities()) {
      Foe foe = world.get(boss, Foe.class);
      share = (double) foe.health() / Waves.fullHealth(world, foe.kind());
    }
    int breaksLeft = Maths.round(Math.ceil((1 - share) * Waves.quota(world)));
    String meaning = wave.hasBoss() ? "HEALTH" : breaksLeft + " TO GO";
    graphics.text(meaning, MIDDLE + 200, BAR_Y, 18, Align.LEFT, CAPTION);
    graphics.text(title + " – " + wave.name(), MIDDLE, CAPTION_Y, 26, Align.CENTER, CAPTION);
    bar(graphics, MIDDLE, BAR_Y, 380, share, wave.hasBoss() ? Palette.PINK : wave.sector().color);
  }

  /** Two ships have a row each. */
  private static void drawShields(Graphics graphics, List<Ship> ships) {
    boolean bare = ships.size() == 1 && ships.get(0).hull().shield() == 0;
    graphics.text(
        bare ? "NO SHIELD" : "SHIELD",
        SHIELD_X,
        CAPTION_Y - 3 * (ships.size() - 1),
        22,
        Align.CENTER,
        bare ? Palette.PINK : CAPTION);
    for (Ship ship : ships) {
      double y = BAR_Y + 19 * (ship.seat - (ships.size() - 1) / 2.0);
      for (int i = 0; i < Hull.FULL_SHIELD; i++) {
        bar(
            graphics,
            SHIELD_X + 60 * (i - 1),
            y,
            52,
            i < ship.hull().shield() ? 1 : 0,
            ship.color());
      }
      if (ships.size() > 1) {
        graphics.text(
            Integer.toString(ship.seat + 1), SHIELD_X - 104, y, 18, Align.CENTER, ship.color());
      }
    }
  }

  private static void drawCharge(Graphics graphics, Charge charge, boolean refused) {
    String caption =
        "REWIND " + (refused && charge.ticks() == 0 ? "EMPTY" : charge.seconds() + " SEC");
    int color = charge.canEscape() ? Palette.GREEN : DULL_GREEN;
    graphics.text(caption, METER_X, CAPTION_Y, 22, Align.CENTER, refused ? Palette.PINK : CAPTION);
    bar(graphics, METER_X, BAR_Y, METER_WIDTH, (double) charge.ticks() / Charge.FULL, color);
    if (refused) {
      graphics.outline(METER_X, BAR_Y, METER_WIDTH + 12, 24, 3, Palette.PINK);
    }
    // The mark is the charge that can undo a fatal hit.
    double mark = METER_X - METER_WIDTH / 2 + METER_WIDTH * Charge.LEAST_ESCAPE / Charge.FULL;
    graphics.box(mark, BAR_Y, 3, 20, Palette.WHITE);
  }

  /** The first ship's go down the left margin, and the second's down the right. */
  private static void drawUpgrades(Graphics graphics, Ship ship) {
    double x = ship.seat == 0 ? MARGIN / 2 - 4 : Arena.WIDTH - MARGIN / 2 + 4;
    double y = 116;
    for (Upgrade upgrade : Upgrade.values()) {
      if (ship.rank(upgrade) > 0) {
        graphics.image(upgrade.icon, x, y, ICON, ICON, 0);
        if (ship.rank(upgrade) > 1) {
          Lettering.write(graphics, "II", x + 24, y + 20, 20, Palette.WHITE);
        }
        y += ICON + 3;
      }
    }
  }

  private static void bar(
      Graphics graphics, double x, double y, double width, double share, int color) {
    graphics.box(x, y, width, 12, TRACK);
    if (share > 0) {
      graphics.box(x - width * (1 - share) / 2, y, width * share, 12, color);
    }
  }
}
