package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.app.GameOver;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Keys;
import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.arcade.elevenses.model.Records;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;

/** The tea party: a cup on the table for each track, and each track's plate with its medal. */
final class Ending {
  private static final double FLOOR = 120;
  private static final int TICKS_A_CUP = 14;
  private static final int CONFETTI = 36;

  /** How faint the plate of a track that was never finished is. */
  private static final double SKIPPED = 0.35;

  private Ending() {}

  static void draw(World world, Graphics graphics) {
    Course garden = Course.of(world, 1);
    Pose table = garden.ground().table();
    double floor = table.y() + table.height() / 2;
    double width = Screen.width(graphics);
    double height = Screen.height(graphics);
    Camera camera = new Camera(table.x(), floor - FLOOR - 30, 1.3);
    double time = graphics.display().reducedMotion() ? 0 : graphics.seconds();
    int cups =
        graphics.display().reducedMotion()
            ? Tracks.COUNT
            : Math.min(Tracks.COUNT, Stage.of(world).ticks() / TICKS_A_CUP);
    graphics.view(
        ElevensesView.whole(graphics, 0),
        camera,
        () -> {
          Shot shot = new Shot(graphics, garden, camera, width, height, time, 0);
          Backdrop.draw(shot);
          Sheet.GARDEN.draw(graphics, "0", table.x() + 430, floor);
          Sheet.GARDEN.draw(graphics, "6", table.x() - 440, floor);
          TrackView.table(graphics, table, Mood.GLAD);
          GroundView.draw(shot);
          pyramid(graphics, table, cups, time);
          for (int seat = 0; seat < 2; seat++) {
            double hop = 26 * Math.max(0, Maths.sin(6.9 * time + Math.PI * seat));
            graphics.push();
            graphics.translate(table.x() + (seat == 0 ? -300 : 300), floor);
            graphics.scale(seat == 0 ? 1 : -1, 1);
            Servant.ofSeat(seat)
                .draw(graphics, Posture.cheering(0, 0, hop, 10 + hop), Mood.GLAD, false);
            graphics.pop();
          }
        });
    graphics.onScreen();
    for (int i = 0; i < CONFETTI && time > 0; i++) {
      double x = width * Curves.scatter(i, 14) + 20 * Maths.sin(2 * time + i);
      double y = Maths.wrap(height * Curves.scatter(i, 15) + (70 + i) * time, -20, height);
      Sheet.THINGS.draw(graphics, i % 3 == 0 ? "star" : "leaf", x, y, 0.8, i + 2 * time);
    }
    graphics.font(Palette.FONT);
    Hints.banner(graphics, "Tea is served", 84, 68);
    double step = Math.min(83, (width - 24) / Tracks.COUNT);
    for (int number = 1; number <= cups; number++) {
      double x = width / 2 + step * (number - (Tracks.COUNT + 1) / 2.0);
      graphics.alpha(Records.of(world).best(number) == null ? SKIPPED : 1);
      graphics.image(ElevensesView.iconOf(world, number), x, height - 48, step, step / 1.2, 0);
    }
    graphics.alpha(1);
    // A phone has a button that says so.
    if (cups == Tracks.COUNT && !Thumbs.areInUse(graphics) && !world.hasState(GameOver.class)) {
      Hints.offer(graphics, Keys.DRIVE, "Carry on", height - 128);
    }
  }

  private static void pyramid(Graphics graphics, Pose table, int cups, double time) {
    int cup = 0;
    for (int row = 0; row < 5; row++) {
      for (int i = 0; i < 5 - row && cup < cups; i++, cup++) {
        double x = table.x() - 160 + 36 * i + 18 * row + 0.8 * row * Maths.sin(3 * time);
        Pose pose = Pose.standing(Look.CUP, x, table.top() - 24 * row, 30, 24);
        China.draw(graphics, new Prop(pose, 2 * cup, null, null), 0);
      }
    }
    if (cups == Tracks.COUNT) {
      Pose pot =
          Pose.standing(
              Look.TEAPOT, table.x() - 88 + 4 * Maths.sin(3 * time), table.top() - 120, 50, 42);
      China.draw(graphics, new Prop(pot, 0, null, null), 0);
    }
  }
}
