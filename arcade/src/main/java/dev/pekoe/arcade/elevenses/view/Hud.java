package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.bot.Rival;
import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.arcade.elevenses.model.Result;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is laid over one seat's view: the watch, the pieces left, and the way to the table. */
final class Hud {
  private static final double ROW = 46;
  private static final double TALLY_STEP = 40;
  private static final double TALLY_ROOM = 400;

  /** The room that the watch and the tally take at the ends of the top row. */
  private static final double WATCH_END = 330;

  private static final double TALLY_END = 550;
  private static final double NAME_END = 160;
  private static final double SECOND_ROW = ROW + 72;

  /** The line from the start to the table. */
  private record Route(double left, double right, double y) {}

  private Hud() {}

  static void draw(Shot shot, World world, int seat, @Nullable Rival rival) {
    Graphics graphics = shot.graphics();
    Attempt attempt = Attempt.of(world, seat);
    if (attempt.rewinding()) {
      Rewinding.sign(shot);
    }
    graphics.push();
    boolean half = shot.isHalf();
    double scale = half ? 0.75 : Maths.lerp(1, 1.25, Curves.ramp(shot.height(), 760, 1000));
    graphics.translate(half ? NAME_END : 0, 0);
    graphics.scale(scale);
    // Pause may lie over the right end of a split screen.
    double spare = half && !Screen.isTall(graphics.screenSize()) ? NAME_END : 0;
    double width = (shot.width() - (half ? NAME_END : 0) - spare) / scale;
    int lost = tally(shot, world, seat, width);
    watch(graphics, attempt, lost);
    boolean oneRow = width - WATCH_END - TALLY_END >= 150;
    double indent = InputState.seats(world) > 1 && !half ? NAME_END + 40 : 50;
    Route route =
        oneRow
            ? new Route(WATCH_END, width - TALLY_END, ROW)
            : new Route(indent, width - 80, SECOND_ROW);
    route(shot, world, seat, rival, route);
    if (InputState.seats(world) > 1 && !half) {
      name(graphics, seat, oneRow ? 170 : 96, oneRow ? ROW + 58 : SECOND_ROW);
    }
    graphics.pop();
    if (half) {
      name(graphics, seat, 88, 0.75 * ROW);
    }
    Result result = attempt.result();
    if (result != null && InputState.seats(world) > 1) {
      Hints.banner(graphics, result.inWords(), shot.height() - 50, 28);
    }
  }

  /** The end card names the winner by number. */
  private static void name(Graphics graphics, int seat, double x, double y) {
    Ink.label(graphics, x, y, 130, 38);
    Ink.fitted(graphics, "Player " + (seat + 1), x, y + 1, 26, 110, Palette.COBALT);
  }

  private static void watch(Graphics graphics, Attempt attempt, int lost) {
    int ticks = attempt.clock();
    // The clock runs on in a rewind, and so turns the colour of a penalty.
    int color = attempt.rewinding() ? Palette.RED : Palette.INK;
    Ink.label(graphics, 150, ROW, 170, 50);
    graphics.text(Result.seconds(ticks), 220, ROW + 2, ticks < 6000 ? 40 : 32, Align.RIGHT, color);
    Sheet.THINGS.draw(graphics, "watch", 58, ROW + 10);
    double angle = Maths.TAU * ticks / 600;
    graphics.line(
        58, ROW + 10, 58 + 21 * Maths.sin(angle), ROW + 10 - 21 * Maths.cos(angle), 3, Palette.RED);
    graphics.circle(58, ROW + 10, 4, Palette.INK);
    if (lost > 0) {
      String penalty = "+" + lost * Result.PENALTY_TICKS / 60;
      graphics.outlinedText(penalty, 246, ROW + 2, 36, Align.LEFT, Palette.RED, 4, Palette.CREAM);
    }
  }

  /** Draws each piece, with a cross over those that are lost, and returns how many are. */
  private static int tally(Shot shot, World world, int seat, double right) {
    Graphics graphics = shot.graphics();
    List<Pose> pieces = shot.course().track().load().pieces(0, 0);
    double step = Math.min(TALLY_STEP, TALLY_ROOM / pieces.size());
    double width = step * pieces.size() + 30;
    double left = right - 24 - width + 15 + step / 2;
    Ink.label(graphics, right - 24 - width / 2, ROW, width, 50);
    List<Entity> lost = Trolley.chargedFor(world, seat);
    for (Entity entity : world.query(Piece.class).entities()) {
      Part part = world.get(entity, Part.class);
      if (part.seat() != seat) {
        continue;
      }
      boolean gone = lost.contains(entity);
      double x = left + step * part.number();
      double scale = Math.min(0.9, (step - (part.height() > 20 ? 14 : 6)) / part.width());
      Pose icon = new Pose(part.look(), 0, 0, 0, part.width(), part.height());
      graphics.alpha(gone ? 0.25 : 1);
      Sheet.THINGS.draw(graphics, China.frameOf(icon, part.number()), x, ROW, scale, 0);
      graphics.alpha(1);
      if (gone) {
        graphics.stroke(
            Ink.line(x - 9, ROW - 9, x + 9, ROW + 9).moveTo(x + 9, ROW - 9).lineTo(x - 9, ROW + 9),
            4,
            Palette.RED);
      }
    }
    return lost.size();
  }

  private static void route(Shot shot, World world, int seat, @Nullable Rival rival, Route route) {
    Graphics graphics = shot.graphics();
    double y = route.y();
    double own = alongRoute(shot, world, seat, route);
    Ink.tube(graphics, Ink.line(route.left(), y, route.right(), y), 8, Palette.CREAM);
    graphics.stroke(Ink.line(route.left(), y, own, y), 8, 0xd98a44);
    Sheet.THINGS.draw(graphics, "teapot", route.right() + 26, y, 0.7, 0);
    if (rival != null) {
      Ink.disc(graphics, alongRoute(shot, rival.world(), 0, route), y, 10, TrolleyView.GHOST);
    } else if (InputState.seats(world) > 1) {
      Servant.ofSeat(1 - seat)
          .head(graphics, Mood.KEEN, alongRoute(shot, world, 1 - seat, route), y + 12, 0.45);
    }
    Servant.ofSeat(seat).head(graphics, Mood.CALM, own, y + 17, 0.62);
  }

  private static double alongRoute(Shot shot, World world, int seat, Route route) {
    Ground ground = shot.ground();
    double x = world.get(Trolley.of(world, seat), Position.class).x();
    double share = (x - ground.startX()) / (ground.finishX() - ground.startX());
    return Maths.lerp(route.left(), route.right(), Maths.clamp(share, 0, 1));
  }
}
