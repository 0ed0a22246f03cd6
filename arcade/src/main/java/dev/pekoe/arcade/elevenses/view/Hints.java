package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Keys;
import dev.pekoe.arcade.elevenses.model.Options;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.arcade.elevenses.model.Troubles;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.ui.Numerals;

/** The track's title, a race's countdown, and pictures of the keys that are wanted just now. */
final class Hints {
  private static final int TITLE_TICKS = 50;

  /** The controls are pointed out on so many tracks. */
  private static final int TAUGHT_TRACKS = 3;

  /** Rewinding is pointed out for so long after a loss. */
  private static final int REGRET_TICKS = 150;

  /** Leaning is pointed out once a jump has lasted so long. */
  private static final int FLYING_TICKS = 12;

  /** Braking is pointed out from so far before a dumb waiter, above so great a speed. */
  private static final double WARNING_DISTANCE = 900;

  private static final double HASTY = 200;

  /** Leaning rocks the trolley by less than this. */
  private static final double SET_OFF = 40;

  /** How far above the lower edge the title and the prompts are. */
  private static final double FOOT = 50;

  private Hints() {}

  static void draw(World world, Graphics graphics) {
    Stage stage = Stage.of(world);
    boolean ready = stage.phase() == Phase.READY;
    boolean race = InputState.seats(world) > 1;
    double middle = Screen.width(graphics) / 2;
    double height = Screen.height(graphics);
    if (race && ready) {
      int count = 3 - Math.min(2, 3 * stage.ticks() / Stage.COUNTDOWN);
      Ink.disc(graphics, middle, height / 2, 76, Palette.CREAM);
      graphics.ring(middle, height / 2, 62, 12, Palette.COBALT);
      graphics.text(String.valueOf(count), middle, height / 2 + 4, 100, Align.CENTER, Palette.INK);
    } else if (!race && (ready || stage.ticks() < TITLE_TICKS)) {
      String number = stage.number() > 0 ? stage.number() + ". " : "";
      String title = number + Course.of(world).track().title();
      double leaving =
          ready || graphics.display().reducedMotion()
              ? 0
              : Curves.ramp(stage.ticks(), 20, TITLE_TICKS);
      graphics.push();
      graphics.translate(Thumbs.coverCorners(graphics) ? Thumbs.OFF_CENTRE : 0, 0);
      if (!title.isEmpty()) {
        banner(graphics, title, height - FOOT + 110 * leaving, 40);
      }
      if (Options.DAILY.in(world) == 1 && Options.OWN_TRACK.in(world) == null) {
        daily(graphics, world.seed(), height - FOOT - 58 + 168 * leaving);
      }
      graphics.pop();
    }
    if (graphics.isWatched() || (race && Thumbs.areInUse(graphics))) {
      return;
    } else if (!race) {
      prompt(world, graphics);
    } else if (ready && graphics.ownSeat() >= 0) {
      legend(graphics, -1, 120);
    } else if (ready) {
      legend(graphics, 0, 0);
      legend(graphics, 1, height / 2);
    }
  }

  private static void prompt(World world, Graphics graphics) {
    Stage stage = Stage.of(world);
    Entity entity = Trolley.of(world, 0);
    Trolley trolley = world.get(entity, Trolley.class);
    double x = world.get(entity, Position.class).x();
    double speed = world.has(entity, Velocity.class) ? world.get(entity, Velocity.class).dx() : 0;
    double middle = Screen.width(graphics) / 2;
    double foot = Screen.height(graphics) - FOOT;
    boolean taught = stage.number() <= TAUGHT_TRACKS;
    if (x < Course.of(world).ground().startX() + SET_OFF && !Button.DRIVE.isIn(trolley.buttons())) {
      go(graphics);
      if (taught && !Thumbs.areInUse(graphics)) {
        // Beside the key that drives, or where that is too tight, under it.
        boolean under = Screen.isNarrow(graphics.screenSize());
        double right = Math.min(middle + 470, 2 * middle - 150);
        double top = Screen.height(graphics) / 2 + (under ? 10 : -110);
        KeyPrompt.BRAKE.draw(graphics, right, top);
        KeyPrompt.LEAN.draw(graphics, right, top + 84);
      }
    } else if (stage.ticks() < TITLE_TICKS) {
      return;
    } else if (nearsLift(Course.of(world), x) && speed > HASTY) {
      KeyPrompt.BRAKE.draw(graphics, middle, foot);
    } else if (Troubles.isStuck(world)) {
      offer(graphics, Keys.MENU, "Skip this track", foot);
    } else if (taught && regrets(world)) {
      KeyPrompt.REWIND.draw(graphics, middle, foot);
    } else if (taught && trolley.airTicks() >= FLYING_TICKS) {
      KeyPrompt.LEAN.draw(graphics, middle, foot);
    }
  }

  /** A racer's keys, ahead of their trolley. A seat below 0 has the keys of one player. */
  private static void legend(Graphics graphics, int seat, double top) {
    graphics.push();
    graphics.translate(Screen.width(graphics) - 430, top + 130);
    graphics.scale(0.8);
    for (KeyPrompt prompt : KeyPrompt.values()) {
      int place = prompt.ordinal();
      int row = place / 2;
      prompt.draw(graphics, seat, 340 * (place % 2), 86 * row);
    }
    graphics.pop();
  }

  /** The seed is the date, unless the address has given another. */
  private static void daily(Graphics graphics, int seed, double y) {
    boolean dated = seed >= 2000_01_01 && seed <= 9999_12_31;
    String text = dated ? "Daily track, " + Numerals.date(seed) : "Daily track";
    double middle = Screen.width(graphics) / 2;
    Path2D ribbon = new Path2D().roundedBox(middle, y, graphics.textWidth(text, 28) + 44, 44, 10);
    Ink.shape(graphics, ribbon, Palette.RED);
    graphics.text(text, middle, y + 1, 28, Align.CENTER, Palette.CREAM);
  }

  static void banner(Graphics graphics, String text, double y, double size) {
    double middle = Screen.width(graphics) / 2;
    double width = Math.min(2 * middle - 280, graphics.textWidth(text, size));
    Ink.label(graphics, middle, y, width + 70, 1.6 * size);
    Ink.fitted(graphics, text, middle, y + 1, size, width, Palette.INK);
  }

  /** The key that drives, nudging a pointing arrow along. */
  private static void go(Graphics graphics) {
    double nudge = graphics.display().reducedMotion() ? 0 : 5 * Maths.sin(5 * graphics.seconds());
    graphics.push();
    graphics.translate(
        Screen.width(graphics) / 2 + (Screen.isNarrow(graphics.screenSize()) ? 130 : 60),
        Screen.height(graphics) / 2 - 70);
    graphics.scale(1.7);
    if (Thumbs.areInUse(graphics)) {
      // A picture of the button would be pressed in its place.
      graphics.translate(90, 0);
      graphics.outlinedText("Hold Drive", 4, 0, 30, Align.RIGHT, Palette.INK, 4, Palette.CREAM);
    } else {
      Ink.key(graphics, Keys.DRIVE, 0, 0);
    }
    KeyPrompt.chevrons(graphics, 22 + nudge, 0, 3);
    graphics.pop();
  }

  /** A label with an action's key and what it does just now. */
  static void offer(Graphics graphics, Action action, String words, double y) {
    double key = Ink.keyWidth(graphics, graphics.keyName(action));
    double rest = graphics.textWidth(words, 28);
    double middle = Screen.width(graphics) / 2;
    double left = middle - (key + 14 + rest) / 2;
    Ink.label(graphics, middle, y, key + rest + 60, 66);
    Ink.key(graphics, action, left + key, y - 1);
    graphics.text(words, left + key + 14, y, 28, Align.LEFT, Palette.INK);
  }

  private static boolean nearsLift(Course course, double x) {
    for (Contraption it : course.track().contraptions()) {
      if (it.kind() == ContraptionKind.LIFT
          && x > it.x() - WARNING_DISTANCE
          && x < it.x() + it.value(0) / 2.0) {
        return true;
      }
    }
    return false;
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
