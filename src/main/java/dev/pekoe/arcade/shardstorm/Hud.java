package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Bosses.Boss;
import dev.pekoe.arcade.shardstorm.Director.Phase;
import dev.pekoe.arcade.shardstorm.Director.Run;
import dev.pekoe.arcade.shardstorm.Foes.Foe;
import dev.pekoe.arcade.shardstorm.Scoring.Tally;
import dev.pekoe.arcade.shardstorm.TimeTravel.Charge;
import dev.pekoe.arcade.shardstorm.TimeTravel.Doom;
import dev.pekoe.arcade.shardstorm.TimeTravel.Rewinding;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.ui.Numerals;

/** Draws the strip above the arena, and the words over it. */
final class Hud {
  private static final double LEFT = 88;
  private static final double RIGHT = Arena.WIDTH - LEFT;
  private static final double MIDDLE = Arena.WIDTH / 2;
  private static final int CAPTION = 0xa9b8e6;
  private static final int TRACK = 0x232d52;
  private static final int BANNER_TICKS = 130;

  private Hud() {}

  static void draw(World world, Graphics graphics) {
    graphics.onScreen();
    if (world.hasState(Rewinding.class)) {
      drawRewinding(world, graphics);
    } else if (world.hasState(Doom.class)) {
      drawDoom(world, graphics);
    } else {
      drawBanner(world, graphics);
      String prompt = Coach.prompt(world, graphics::label);
      if (!prompt.isEmpty()) {
        graphics.alpha(Math.min(1, world.state(Run.class).ticks() / 30.0));
        graphics.text(prompt, MIDDLE, 985, 34, Align.CENTER, 0xffffff);
      }
    }
    graphics.alpha(1);
    drawScore(world, graphics);
    drawWave(world, graphics);
    drawMeters(world, graphics);
  }

  private static void drawScore(World world, Graphics graphics) {
    graphics.text(
        Numerals.grouped(world.state(Tally.class).score()), LEFT, 40, 50, Align.LEFT, 0xffffff);
    int chain = Scoring.running(world);
    if (chain > 1) {
      graphics.text("CHAIN ×" + chain, 480, 40, 30, Align.LEFT, Arena.GOLD);
    }
  }

  private static void drawWave(World world, Graphics graphics) {
    int wave = world.state(Run.class).wave();
    String title = "WAVE " + wave + (wave <= Wave.LAST ? " / " + Wave.LAST : "");
    double share = Director.cleared(world);
    int color = Arena.ORANGE;
    for (Entity boss : world.query(Boss.class).entities()) {
      Foe foe = world.get(boss, Foe.class);
      title = foe.kind().title;
      share = (double) foe.health() / foe.kind().health(world);
      color = Arena.PINK;
    }
    graphics.text(title, MIDDLE, 26, 26, Align.CENTER, CAPTION);
    bar(graphics, MIDDLE, 55, 420, share, color);
  }

  private static void drawMeters(World world, Graphics graphics) {
    int shield = Harm.hull(world).shield();
    graphics.text(
        shield == 0 ? "NO SHIELD" : "SHIELD",
        1380,
        26,
        22,
        Align.CENTER,
        shield == 0 ? Arena.PINK : CAPTION);
    for (int i = 0; i < Harm.FULL_SHIELD; i++) {
      bar(graphics, 1380 + 60 * (i - 1), 55, 52, i < shield ? 1 : 0, Arena.CYAN);
    }
    int charge = world.state(Charge.class).ticks();
    graphics.text(
        "REWIND " + Numerals.oneDecimal(charge * world.dt()),
        RIGHT - 140,
        26,
        22,
        Align.CENTER,
        CAPTION);
    bar(
        graphics,
        RIGHT - 140,
        55,
        280,
        (double) charge / TimeTravel.FULL_CHARGE,
        charge >= TimeTravel.LEAST_ESCAPE ? Arena.GREEN : 0x3f8f6a);
    // The mark is the charge that can undo a fatal hit.
    graphics.box(
        RIGHT - 280 + 280.0 * TimeTravel.LEAST_ESCAPE / TimeTravel.FULL_CHARGE,
        55,
        3,
        20,
        0xffffff);
  }

  private static void bar(
      Graphics graphics, double x, double y, double width, double share, int color) {
    graphics.box(x, y, width, 12, TRACK);
    if (share > 0) {
      graphics.box(x - width * (1 - share) / 2, y, width * share, 12, color);
    }
  }

  private static void drawBanner(World world, Graphics graphics) {
    Run run = world.state(Run.class);
    boolean cleared = run.phase() == Phase.CLEARED;
    double age = (double) run.ticks() / (cleared ? Director.CLEARED_TICKS : BANNER_TICKS);
    if (age >= 1 || !(cleared || run.phase() == Phase.FIGHT)) {
      return;
    }
    double y = 270 - 40 * Easing.OUT_BACK.at(5 * age);
    graphics.alpha(Math.min(run.wave() == 1 && !cleared ? 1 : 8 * age, 4 * (1 - age)));
    if (run.wave() == 1 && !cleared) {
      graphics.image("assets/shardstorm/logo.svg", MIDDLE, y + 30, 1100, 275, 0);
      return;
    }
    Wave wave = Wave.in(world);
    graphics.text(
        cleared ? "WAVE CLEAR" : "WAVE " + run.wave(),
        MIDDLE,
        y,
        100,
        Align.CENTER,
        cleared ? Arena.CYAN : 0xffffff);
    String subtitle =
        cleared
            ? ""
            : wave.hasBoss() ? wave.foe(0).title : wave.mites() > 0 ? "A SWARM IS COMING" : "";
    graphics.text(subtitle, MIDDLE, y + 90, 40, Align.CENTER, Arena.PINK);
  }

  private static void drawRewinding(World world, Graphics graphics) {
    int ticks = world.state(Rewinding.class).ticks();
    graphics.alpha(0.2 * Math.min(1, ticks / 10.0));
    graphics.fill(0x6a3df0);
    graphics.alpha(0.1);
    for (int i = 0; i < 9 && !graphics.display().reducedMotion(); i++) {
      graphics.box(
          MIDDLE,
          Maths.wrap(i * 131 - ticks * (5 + i), 0, Arena.HEIGHT),
          Arena.WIDTH,
          3 + i % 3 * 7,
          Arena.VIOLET);
    }
    graphics.alpha(0.9);
    graphics.text("<< REWIND", MIDDLE, 180, 64, Align.CENTER, 0xe6dcff);
  }

  private static void drawDoom(World world, Graphics graphics) {
    double left = (double) world.state(Doom.class).ticksLeft() / TimeTravel.DOOM_TICKS;
    Position ship = Flight.position(world);
    graphics.alpha(0.55 * Math.min(1, 12 * (1 - left)));
    graphics.fill(0x12041c);
    graphics.alpha(1);
    double y = ship.y() > Arena.CENTRE.y() ? 270 : 780;
    graphics.text("FATAL HIT", MIDDLE, y, 96, Align.CENTER, Arena.PINK);
    graphics.text(
        "Hold " + graphics.label(Keys.REWIND) + " to turn back time",
        MIDDLE,
        y + 96,
        46,
        Align.CENTER,
        0xffffff);
    graphics.inWorld();
    graphics.arc(
        ship.x(), ship.y(), 96, 10, -Math.PI / 2, -Math.PI / 2 + Maths.TAU * left, Arena.VIOLET);
    graphics.image(
        "assets/player_ship.png",
        ship.x(),
        ship.y(),
        Flight.DRAWN_SIZE,
        Flight.DRAWN_SIZE,
        Flight.heading(world) + Math.PI / 2);
    graphics.onScreen();
  }
}
