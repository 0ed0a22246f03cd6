package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.arena.Obstacle;
import dev.pekoe.arcade.shardstorm.model.arena.Piece;
import dev.pekoe.arcade.shardstorm.model.run.Logbook;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.tricks.Attempt;
import dev.pekoe.arcade.shardstorm.model.tricks.Trick;
import dev.pekoe.arcade.shardstorm.model.tricks.Tricks;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Picture;
import dev.pekoe.motion.Position;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The list of the tables of Trick shots, each with a plan of it and its stars. */
public final class TableList {
  private static final double STRIP = 300;

  private TableList() {}

  public static @Nullable Dialog dialog(World world) {
    Attempt attempt = Attempt.of(world);
    if (attempt.step() != Attempt.Step.CHOOSING) {
      return null;
    }
    List<Dialog.Choice> choices = new ArrayList<>();
    for (int table = 1; table <= Tricks.COUNT; table++) {
      Trick trick = Tricks.get(table);
      int stars = world.state(Logbook.class).starsOf(table);
      Picture plan =
          new Picture(
              trick.name(),
              Arena.WIDTH,
              Arena.HEIGHT + STRIP,
              graphics -> drawPlan(graphics, trick, stars));
      String detail = trick.name() + (stars == 0 ? "" : ", " + counted(stars, "star"));
      choices.add(
          new Dialog.Choice(Integer.toString(table), detail, "")
              .withValue(table)
              .withPicture(plan.dependingOn(stars)));
    }
    return new Dialog("Trick shots", List.of(), choices)
        .withBody(total(world) + " stars")
        .inColumns(4)
        .startingAt(attempt.table() - 1);
  }

  public static List<Widget.Readout> facts(World world) {
    Attempt attempt = Attempt.of(world);
    return List.of(
        new Widget.Readout("Table " + attempt.table(), attempt.trick().name()),
        new Widget.Readout("Stars", total(world)));
  }

  static String counted(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  static String total(World world) {
    int stars = 0;
    for (int table = 1; table <= Tricks.COUNT; table++) {
      stars += world.state(Logbook.class).starsOf(table);
    }
    return stars + " of " + Trick.MOST_STARS * Tricks.COUNT;
  }

  private static void drawPlan(Graphics graphics, Trick trick, int stars) {
    int color = trick.sector().color;
    graphics.alpha(0.16);
    graphics.box(Arena.CENTRE.x(), Arena.CENTRE.y(), Arena.WIDTH, Arena.HEIGHT, color);
    graphics.alpha(1);
    for (Piece piece : trick.pieces()) {
      Obstacle obstacle = piece.standing();
      Position from = obstacle.point(-obstacle.halfLength());
      Position to = obstacle.point(obstacle.halfLength() + 1);
      graphics.line(
          from.x(),
          from.y(),
          to.x(),
          to.y(),
          2 * obstacle.radius(),
          piece.shape() == Piece.Shape.BUMPER ? Palette.GOLD : color);
    }
    for (Trick.Ball ball : trick.balls()) {
      graphics.circle(ball.at().x(), ball.at().y(), ball.size().radius + 12, ball.material().color);
    }
    graphics.image(Ship.image(0), trick.ship().x(), trick.ship().y(), 190, 190, 0);
    Stars.draw(graphics, Arena.CENTRE.x(), Arena.HEIGHT + STRIP / 2 + 10, 120, stars);
  }
}
