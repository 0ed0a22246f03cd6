package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Keys;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Troubles;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;

/** The track's title, a race's countdown, and pictures of the keys that are wanted just now. */
final class Hints {
  private static final int TITLE_TICKS = 50;

  /** Rewinding is pointed out on so many tracks, for so long after a loss. */
  private static final int TAUGHT_TRACKS = 3;

  private static final int REGRET_TICKS = 150;

  private Hints() {}

  static void draw(World world, Graphics graphics) {
    Stage stage = Stage.of(world);
    boolean ready = stage.phase() == Phase.READY;
    boolean race = InputState.seats(world) > 1;
    if (race && ready) {
      int count = 3 - Math.min(2, 3 * stage.ticks() / Stage.COUNTDOWN);
      Ink.disc(graphics, Shot.WIDTH / 2, Shot.HEIGHT / 2, 76, Palette.CREAM);
      graphics.ring(Shot.WIDTH / 2, Shot.HEIGHT / 2, 62, 12, Palette.COBALT);
      graphics.text(
          String.valueOf(count),
          Shot.WIDTH / 2,
          Shot.HEIGHT / 2 + 4,
          100,
          Align.CENTER,
          Palette.INK);
    } else if (!race && (ready || stage.ticks() < TITLE_TICKS)) {
      String title = Course.of(world).track().title();
      double leaving =
          ready || graphics.display().reducedMotion()
              ? 0
              : Curves.ramp(stage.ticks(), 20, TITLE_TICKS);
      if (!title.isEmpty()) {
        banner(graphics, title, 670 + 110 * leaving, 40);
      }
    }
    if (race || graphics.isWatched()) {
      return;
    } else if (ready) {
      go(graphics);
    } else if (Troubles.isStuck(world)) {
      prompt(graphics, Keys.MENU, "Skip this track", 670);
    } else if (stage.number() <= TAUGHT_TRACKS && stage.number() > 0 && regrets(world)) {
      prompt(graphics, Keys.REWIND, "", 670);
    }
  }

  static void banner(Graphics graphics, String text, double y, double size) {
    double width = Math.min(1000, graphics.textWidth(text, size));
    Ink.label(graphics, Shot.WIDTH / 2, y, width + 70, 1.6 * size);
    Ink.fitted(graphics, text, Shot.WIDTH / 2, y + 1, size, width, Palette.INK);
  }

  /** The key that drives, nudging a pointing arrow along. */
  private static void go(Graphics graphics) {
    double nudge = graphics.display().reducedMotion() ? 0 : 5 * Maths.sin(5 * graphics.seconds());
    graphics.push();
    graphics.translate(700, 290);
    graphics.scale(1.7);
    Ink.key(graphics, Keys.DRIVE, 0, 0);
    for (int i = 0; i < 3; i++) {
      double x = 22 + 20 * i + nudge;
      Ink.tube(graphics, Ink.line(x, -11, x + 11, 0).lineTo(x, 11), 5, Palette.GOLD);
    }
    graphics.pop();
  }

  /** With no words, it shows the sign for rewinding. */
  private static void prompt(Graphics graphics, Action action, String words, double y) {
    double key = Ink.keyWidth(graphics, action);
    double rest = words.isEmpty() ? 44 : graphics.textWidth(words, 28);
    double left = (Shot.WIDTH - key - 14 - rest) / 2;
    Ink.label(graphics, Shot.WIDTH / 2, y, key + rest + 60, 66);
    Ink.key(graphics, action, left + key, y - 1);
    if (words.isEmpty()) {
      backwards(graphics, left + key + 36, y, 15);
    } else {
      graphics.text(words, left + key + 14, y, 28, Align.LEFT, Palette.INK);
    }
  }

  static void backwards(Graphics graphics, double x, double y, double size) {
    for (int i = 1; i >= 0; i--) {
      double tip = x + 1.3 * size * (i - 1);
      Ink.shape(
          graphics,
          new Path2D().polygon(tip, y, tip + 1.4 * size, y - size, tip + 1.4 * size, y + size),
          Palette.GOLD);
    }
  }

  private static boolean regrets(World world) {
    for (Entity entity : world.query(Piece.class).entities()) {
      Piece piece = world.get(entity, Piece.class);
      if (piece.isLost() && piece.ticks() < REGRET_TICKS) {
        return true;
      }
    }
    return false;
  }
}
