package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.graphics.Align;
import dev.pekoe.maps.MapObject;
import dev.pekoe.maps.MapProperties;
import dev.pekoe.maps.Terrain;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;

/** Draws a map's {@code hint} objects, each while the number of echoes is one that it is for. */
final class Hints {
  private static final int LINE = Caption.HEIGHT + 1;
  private static final int MARGIN = 4;

  private Hints() {}

  static void draw(Pen pen) {
    int echoes = Takes.of(pen.world()).echoes().size();
    for (MapObject hint : Terrain.of(pen.world()).map().objects("hint")) {
      MapProperties properties = hint.properties();
      if (echoes >= properties.integer("minEchoes", 0)
          && echoes <= properties.integer("maxEchoes", Takes.MOST_ECHOES)) {
        draw(pen, properties.text("says", ""), hint.position(), hint.width());
      }
    }
  }

  private static void draw(Pen pen, String text, Position middle, double mostWidth) {
    List<Caption> lines = Caption.of(pen, text).wrapped(mostWidth);
    int width = 0;
    for (Caption line : lines) {
      width = Math.max(width, line.width() + 2 * MARGIN);
    }
    int height = LINE * lines.size() + MARGIN + 1;
    // A long name for a key can make it wider than its maker planned.
    double room = Terrain.of(pen.world()).map().width();
    int left = Maths.round(Math.max(0, Math.min(room - width, middle.x() - width / 2.0)));
    int top = Maths.round(middle.y() - height / 2.0);
    pen.shade(left, top, width, height);
    for (int i = 0; i < lines.size(); i++) {
      lines.get(i).draw(left + width / 2, top + 3 + LINE * i, Align.CENTER, Palette.PAPER);
    }
  }
}
