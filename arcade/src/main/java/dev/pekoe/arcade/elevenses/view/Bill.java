package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Attempts;
import dev.pekoe.arcade.elevenses.model.Commands;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Keys;
import dev.pekoe.arcade.elevenses.model.Medal;
import dev.pekoe.arcade.elevenses.model.Moment;
import dev.pekoe.arcade.elevenses.model.Result;
import dev.pekoe.arcade.elevenses.model.Slowed;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result, as a tea shop's bill, beside the film of the run's best moment. */
final class Bill {
  private static final double X = 1040;
  private static final double WIDTH = 410;
  private static final double LEFT = X - WIDTH / 2 + 34;
  private static final double RIGHT = X + WIDTH / 2 - 34;
  private static final double FIRST_BUTTON = 490;
  private static final double BUTTON_STEP = 66;
  private static final double FILM = 50;

  /** On a phone the touch controls are its buttons, which leaves room to enlarge it. */
  private static final double TOUCH_SCALE = 1.1;

  /**
   * One way on.
   *
   * @param label its words
   * @param action the key that does the same
   * @param command what a click sends
   */
  private record Exit(String label, Action action, String command) {}

  private Bill() {}

  private static List<Exit> exits(World world) {
    Exit again = new Exit("Try again", Keys.RETRY, Commands.RETRY);
    if (InputState.seats(world) > 1) {
      return List.of();
    }
    return Stage.of(world).number() == 0
        ? List.of(new Exit("Finish", Keys.DRIVE, Commands.NEXT), again)
        : List.of(
            new Exit("Carry on", Keys.DRIVE, Commands.NEXT),
            again,
            new Exit("All tracks", Keys.MENU, Commands.TRACKS));
  }

  /** What a click at a place on the screen sends, or null. */
  static @Nullable Command commandAt(World world, Position at) {
    List<Exit> exits = exits(world);
    int row = Maths.round((at.y() - FIRST_BUTTON) / BUTTON_STEP);
    boolean hit = Math.abs(at.x() - X) < WIDTH / 2 && row >= 0 && row < exits.size();
    return hit ? new Command(exits.get(row).command(), 0) : null;
  }

  static void draw(World world, Graphics graphics) {
    film(world, graphics);
    graphics.push();
    if (!graphics.display().reducedMotion()) {
      double ticks = Stage.of(world).ticks() + Shot.sinceTick(world, graphics);
      graphics.translate(1000 * Curves.ramp(ticks, 10, -10), 0);
    }
    boolean touch = Thumbs.areInUse(graphics);
    if (touch) {
      graphics.translate((1 - TOUCH_SCALE) * Shot.WIDTH, -20);
      graphics.scale(TOUCH_SCALE);
    }
    List<Exit> exits = touch ? List.of() : exits(world);
    double bottom = FIRST_BUTTON + BUTTON_STEP * (exits.size() - 1) + 60;
    Ink.label(graphics, X, (34 + bottom) / 2, WIDTH, bottom - 34);
    Ink.fitted(graphics, Course.of(world).track().title(), X, 82, 36, RIGHT - LEFT, Palette.COBALT);
    rule(graphics, 114);
    Result result = Attempt.of(world, 0).result();
    if (InputState.seats(world) > 1) {
      race(world, graphics);
    } else if (result != null) {
      sums(graphics, result);
      verdict(world, graphics, result);
    }
    for (int i = 0; i < exits.size(); i++) {
      button(graphics, exits.get(i), FIRST_BUTTON + BUTTON_STEP * i, i == 0);
    }
    graphics.pop();
  }

  /** Sprocket holes and a caption say that this is a replay. */
  private static void film(World world, Graphics graphics) {
    double wound =
        graphics.display().reducedMotion() ? 0 : Maths.wrap(160 * graphics.seconds(), 0, 56);
    for (double y = FILM / 2; y < Shot.HEIGHT; y += Shot.HEIGHT - FILM) {
      graphics.box(Shot.WIDTH / 2, y, Shot.WIDTH, FILM, Palette.INK);
      for (double x = -wound; x < Shot.WIDTH + 30; x += 56) {
        graphics.roundedBox(x, y, 28, 20, 5, 0xe9dcc4);
      }
    }
    Moment moment = world.state(Moment.class);
    String caption = moment.kind().caption(Attempt.of(world, moment.seat()).result());
    double width = graphics.textWidth(caption, 44) + 110;
    Ink.label(graphics, 420, 640, width, 72);
    Ink.shape(
        graphics,
        new Path2D().polygon(446 - width / 2, 626, 470 - width / 2, 640, 446 - width / 2, 654),
        Palette.RED);
    graphics.text(caption, 442, 641, 44, Align.CENTER, Palette.INK);
  }

  private static void sums(Graphics graphics, Result result) {
    item(graphics, "Time", Result.seconds(result.ticks()), 150, 30, Palette.INK);
    if (result.lost() == 0) {
      item(graphics, "Breakages", "None!", 192, 30, Palette.GREEN);
    } else {
      String penalty = "+" + Result.seconds(result.total() - result.ticks());
      item(graphics, "Breakages × " + result.lost(), penalty, 192, 30, Palette.RED);
    }
    rule(graphics, 224);
    item(graphics, "Total", Result.seconds(result.total()), 266, 52, Palette.INK);
  }

  private static void verdict(World world, Graphics graphics, Result result) {
    int number = Stage.of(world).number();
    int before = world.state(Attempts.class).totalBefore();
    Medal medal = number == 0 ? Medal.FINISHED : Tracks.medalFor(number, result);
    double pinned =
        graphics.display().reducedMotion() ? 1 : Curves.ramp(Stage.of(world).ticks(), 8, 16);
    graphics.alpha(pinned);
    Sheet.THINGS.draw(
        graphics, "medal " + medal.ordinal(), LEFT + 50, 364, 1.75 + 2 * (1 - pinned), -0.12);
    graphics.alpha(1);
    double x = X + 56;
    double room = 226;
    Ink.fitted(
        graphics,
        nameOf(medal) + (medal == Medal.GOLD ? "!" : ""),
        x,
        338,
        42,
        room,
        Palette.COBALT);
    if (before > 0) {
      String best =
          result.total() < before
              ? "A new best, by " + Result.seconds(before - result.total())
              : "Your best is " + Result.seconds(before);
      Ink.fitted(
          graphics, best, x, 412, 24, room, result.total() < before ? Palette.GREEN : Palette.INK);
    }
    String aim = result.served() + " of " + result.load() + " pieces";
    if (number > 0 && medal != Medal.GOLD) {
      Medal next = Medal.values()[medal.ordinal() + 1];
      int pieces = Tracks.piecesFor(number, next, result.load());
      aim =
          result.served() < pieces
              ? nameOf(next) + " needs " + pieces + " of " + result.load()
              : nameOf(next) + " at " + Result.seconds(Tracks.target(number, next));
    }
    Ink.fitted(
        graphics, Slowed.isOn(world) ? "At a lowered speed" : aim, x, 380, 24, room, Palette.INK);
  }

  private static String nameOf(Medal medal) {
    return switch (medal) {
      case FINISHED -> "Served";
      case BRONZE -> "Bronze";
      case SILVER -> "Silver";
      case GOLD -> "Gold";
    };
  }

  private static void race(World world, Graphics graphics) {
    int winner = world.state(Attempts.class).winner();
    for (int seat = 0; seat < 2; seat++) {
      Result result = Attempt.of(world, seat).result();
      double y = 196 + 150 * seat;
      Servant.ofSeat(seat)
          .head(graphics, seat == winner ? Mood.GLAD : Mood.WORRIED, LEFT + 44, y + 44, 1.4);
      graphics.text("Player " + (seat + 1), X + 16, y - 54, 24, Align.CENTER, Palette.COBALT);
      graphics.text(
          result == null ? "Too late" : Result.seconds(result.total()),
          X + 16,
          y - 12,
          46,
          Align.CENTER,
          Palette.INK);
      if (result != null) {
        graphics.text(
            result.served() + " served", X + 16, y + 30, 26, Align.CENTER, Palette.COBALT);
      }
      if (seat == winner) {
        Sheet.THINGS.draw(graphics, "medal 3", RIGHT - 34, y - 6, 1.3, 0.12);
      }
    }
  }

  private static void item(
      Graphics graphics, String name, String value, double y, double size, int color) {
    graphics.text(name, LEFT, y, size, Align.LEFT, Palette.INK);
    graphics.text(value, RIGHT, y, size, Align.RIGHT, color);
  }

  private static void rule(Graphics graphics, double y) {
    graphics.stroke(Ink.line(LEFT, y, RIGHT, y).dashed(1, 9, 0), 3, Palette.COBALT);
  }

  private static void button(Graphics graphics, Exit exit, double y, boolean chief) {
    Ink.shape(
        graphics,
        new Path2D().roundedBox(X, y, RIGHT - LEFT, BUTTON_STEP - 10, 12),
        chief ? Palette.COBALT : 0xe4ecf8);
    graphics.text(
        exit.label(), LEFT + 20, y + 1, 30, Align.LEFT, chief ? Palette.CREAM : Palette.INK);
    Ink.key(graphics, exit.action(), RIGHT - 10, y - 1);
  }
}
