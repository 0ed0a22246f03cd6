package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.collision.Bounds;
import dev.pekoe.maps.MapObject;
import dev.pekoe.maps.MapProperties;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** Draws a map's {@code hint} objects, each while the number of echoes is one that it is for. */
final class Hints {
  private static final int ARROW_ROWS = 4;

  private Hints() {}

  static void draw(Pen pen, Labels labels) {
    Room room = Stage.of(pen.world()).room();
    int echoes = Takes.of(pen.world()).echoes().size();
    for (MapObject hint : room.map().objects("hint")) {
      MapProperties properties = hint.properties();
      if (echoes >= properties.integer("minEchoes", 0)
          && echoes <= properties.integer("maxEchoes", Takes.MOST_ECHOES)) {
        labels.pinned(() -> draw(pen, labels, room, hint));
      }
    }
  }

  private static void draw(Pen pen, Labels labels, Room room, MapObject hint) {
    String text = hint.properties().text("says", "");
    Bounds box = labels.write(text, labels.onScreen(hint.position()), hint.width(), Palette.PAPER);
    for (Position spot : Spots.of(room, hint)) {
      Position at = labels.onScreen(spot);
      int x = Maths.round(at.x());
      int feet = Maths.round(at.y());
      if (box != null) {
        Position from =
            new Position(
                Maths.clamp(x, box.left() + 4, box.right() - 4),
                Maths.clamp(feet - 18, box.top(), box.bottom()));
        pen.dots(from, new Position(x, feet - 18), 3, 0, 1, Palette.PAPER);
      }
      drawSpot(pen, x, feet);
    }
  }

  /** A cross of tape, as actors stand on, under an arrow. */
  private static void drawSpot(Pen pen, int x, int feet) {
    int top = feet - 15 + Maths.round(Maths.sin(5 * pen.showSeconds()));
    for (int edge = 1; edge >= 0; edge--) {
      int color = edge == 1 ? Palette.INK : Palette.PAPER;
      for (int row = 0; row < ARROW_ROWS; row++) {
        int half = ARROW_ROWS - 1 - row + edge;
        pen.box(x - half, top + row - edge, 2 * half + 1, 1 + 2 * edge, color);
      }
      for (int along = -2; along <= 2; along++) {
        for (int side = -1; side <= 1; side += 2) {
          pen.box(
              x + along - edge, feet - 4 + side * along - edge, 1 + 2 * edge, 1 + 2 * edge, color);
        }
      }
    }
  }
}
