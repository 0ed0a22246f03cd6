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
import dev.pekoe.graphics.ScreenSize;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result, as a tea shop's bill, with the film of the run's best moment. */
final class Bill {
  /** The middle of a column, and the edges of its text. */
  private static final double X = BillLayout.COLUMN / 2;

  private static final double LEFT = BillLayout.PADDING;
  private static final double RIGHT = BillLayout.COLUMN - BillLayout.PADDING;
  private static final double FILM = 50;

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
  static @Nullable Command commandAt(World world, Position at, ScreenSize screen) {
    List<Exit> exits = exits(world);
    int button = new BillLayout(screen, exits.size(), false).buttonAt(at);
    return button < 0 ? null : new Command(exits.get(button).command(), 0);
  }

  /** The part of the screen, from its top left corner, that the bill leaves free. */
  static ScreenSize roomForFilm(World world, Graphics graphics) {
    return layOut(world, graphics).roomForFilm();
  }

  private static BillLayout layOut(World world, Graphics graphics) {
    return new BillLayout(
        graphics.screenSize(),
        Thumbs.areInUse(graphics) ? 0 : exits(world).size(),
        InputState.seats(world) > 1);
  }

  static void draw(World world, Graphics graphics) {
    BillLayout layout = layOut(world, graphics);
    film(world, graphics, layout.roomForFilm());
    graphics.push();
    if (!graphics.display().reducedMotion()) {
      double ticks = Stage.of(world).ticks() + Shot.sinceTick(world, graphics);
      graphics.translate(1000 * Curves.ramp(ticks, 10, -10), 0);
    }
    layout.enter(graphics);
    double width = layout.width();
    Ink.label(graphics, width / 2, layout.height() / 2, width, layout.height());
    String title = Course.of(world).track().title();
    Ink.fitted(graphics, title, width / 2, 48, 36, width - 2 * LEFT, Palette.COBALT);
    rule(graphics, 80, width - LEFT);
    for (int part = 0; part < 2; part++) {
      graphics.push();
      graphics.translate(layout.part(part).x(), layout.part(part).y());
      drawPart(world, graphics, part);
      graphics.pop();
    }
    for (int i = 0; i < layout.buttons(); i++) {
      button(graphics, exits(world).get(i), layout.button(i), layout.buttonWidth(), i == 0);
    }
    graphics.pop();
  }

  /** A race has a part for each player. One player has the sums, and then the verdict. */
  private static void drawPart(World world, Graphics graphics, int part) {
    Result result = Attempt.of(world, 0).result();
    if (InputState.seats(world) > 1) {
      racer(world, graphics, part);
    } else if (result != null && part == 0) {
      sums(graphics, result);
    } else if (result != null) {
      verdict(world, graphics, result);
    }
  }

  /** Sprocket holes and a caption say that this is a replay. */
  private static void film(World world, Graphics graphics, ScreenSize room) {
    double width = Screen.width(graphics);
    double wound =
        graphics.display().reducedMotion() ? 0 : Maths.wrap(160 * graphics.seconds(), 0, 56);
    for (double y : new double[] {FILM / 2, room.height() - FILM / 2}) {
      graphics.box(width / 2, y, width, FILM, Palette.INK);
      for (double x = -wound; x < width + 30; x += 56) {
        graphics.roundedBox(x, y, 28, 20, 5, 0xe9dcc4);
      }
    }
    Moment moment = world.state(Moment.class);
    String caption = moment.kind().caption(Attempt.of(world, moment.seat()).result());
    double wide = graphics.textWidth(caption, 44) + 110;
    double x = room.width() / 2;
    double y = room.height() - (Screen.isTall(graphics.screenSize()) ? 46 : 80);
    double left = x + 26 - wide / 2;
    Ink.label(graphics, x, y, wide, 72);
    Ink.shape(
        graphics, new Path2D().polygon(left, y - 14, left + 24, y, left, y + 14), Palette.RED);
    graphics.text(caption, x + 22, y + 1, 44, Align.CENTER, Palette.INK);
  }

  private static void sums(Graphics graphics, Result result) {
    item(graphics, "Time", Result.seconds(result.ticks()), 36, 30, Palette.INK);
    if (result.lost() == 0) {
      item(graphics, "Breakages", "None!", 78, 30, Palette.GREEN);
    } else {
      String penalty = "+" + Result.seconds(result.total() - result.ticks());
      item(graphics, "Breakages × " + result.lost(), penalty, 78, 30, Palette.RED);
    }
    rule(graphics, 110, RIGHT);
    item(graphics, "Total", Result.seconds(result.total()), 150, 52, Palette.INK);
  }

  private static void verdict(World world, Graphics graphics, Result result) {
    int number = Stage.of(world).number();
    int before = world.state(Attempts.class).totalBefore();
    Medal medal = number == 0 ? Medal.FINISHED : Tracks.medalFor(number, result);
    double pinned =
        graphics.display().reducedMotion() ? 1 : Curves.ramp(Stage.of(world).ticks(), 8, 16);
    graphics.alpha(pinned);
    Sheet.THINGS.draw(
        graphics, "medal " + medal.ordinal(), LEFT + 50, 78, 1.75 + 2 * (1 - pinned), -0.12);
    graphics.alpha(1);
    double x = X + 56;
    double room = 226;
    Ink.fitted(
        graphics,
        nameOf(medal) + (medal == Medal.GOLD ? "!" : ""),
        x,
        46,
        42,
        room,
        Palette.COBALT);
    if (before > 0) {
      String best =
          result.total() < before
              ? "A new best, by " + Result.seconds(before - result.total())
              : "Your best is " + Result.seconds(before);
      Ink.fitted(
          graphics, best, x, 124, 26, room, result.total() < before ? Palette.GREEN : Palette.INK);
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
        graphics, Slowed.isOn(world) ? "At a lowered speed" : aim, x, 90, 26, room, Palette.INK);
  }

  private static String nameOf(Medal medal) {
    return switch (medal) {
      case FINISHED -> "Served";
      case BRONZE -> "Bronze";
      case SILVER -> "Silver";
      case GOLD -> "Gold";
    };
  }

  private static void racer(World world, Graphics graphics, int seat) {
    boolean won = world.state(Attempts.class).winner() == seat;
    Result result = Attempt.of(world, seat).result();
    Servant.ofSeat(seat).head(graphics, won ? Mood.GLAD : Mood.WORRIED, LEFT + 44, 130, 1.4);
    graphics.text("Player " + (seat + 1), X + 16, 32, 24, Align.CENTER, Palette.COBALT);
    String total = result == null ? "Too late" : Result.seconds(result.total());
    graphics.text(total, X + 16, 74, 46, Align.CENTER, Palette.INK);
    if (result != null) {
      graphics.text(result.served() + " served", X + 16, 116, 26, Align.CENTER, Palette.COBALT);
    }
    if (won) {
      Sheet.THINGS.draw(graphics, "medal 3", RIGHT - 34, 80, 1.3, 0.12);
    }
  }

  private static void item(
      Graphics graphics, String name, String value, double y, double size, int color) {
    graphics.text(name, LEFT, y, size, Align.LEFT, Palette.INK);
    graphics.text(value, RIGHT, y, size, Align.RIGHT, color);
  }

  private static void rule(Graphics graphics, double y, double right) {
    graphics.stroke(Ink.line(LEFT, y, right, y).dashed(1, 9, 0), 3, Palette.COBALT);
  }

  private static void button(
      Graphics graphics, Exit exit, Position at, double width, boolean chief) {
    Ink.shape(
        graphics,
        new Path2D().roundedBox(at.x(), at.y(), width, BillLayout.BUTTON_HEIGHT, 12),
        chief ? Palette.COBALT : 0xe4ecf8);
    graphics.text(
        exit.label(),
        at.x() - width / 2 + 20,
        at.y() + 1,
        30,
        Align.LEFT,
        chief ? Palette.CREAM : Palette.INK);
    Ink.key(graphics, exit.action(), at.x() + width / 2 - 10, at.y() - 1);
  }
}
