package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;

/** Dust in the air indoors, and snow on the roof. Each speck's place follows from the time. */
final class Weather {
  private static final int SPECKS = 36;

  private Weather() {}

  static void draw(Pen pen) {
    if (pen.isCalm()) {
      return;
    }
    boolean snow = Stage.of(pen.world()).room().chapter() == Rooms.CHAPTERS;
    double seconds = pen.graphics().seconds();
    Position origin = Framing.onScreen(pen.world(), new Position(0, 0));
    Rng random = new Rng(1);
    for (int i = 0; i < SPECKS * pen.graphics().display().detail(); i++) {
      double nearness = random.between(0.4, 0.9);
      double sway = 6 * Maths.sin(seconds * nearness + i);
      double x =
          random.between(0, Pen.WIDTH) + sway + nearness * (origin.x() - seconds * (snow ? 9 : 2));
      double y =
          random.between(0, Pen.HEIGHT) + nearness * (origin.y() + seconds * (snow ? 22 : -3));
      pen.graphics().alpha(snow ? 0.7 * nearness : 0.22 + 0.2 * Maths.sin(seconds + 2 * i));
      pen.box(
          Maths.wrap(x, 0, Pen.WIDTH),
          Maths.wrap(y, 0, Pen.HEIGHT),
          1,
          1,
          snow ? 0xe6ecff : 0xffd8a0);
    }
    pen.graphics().alpha(1);
  }
}
