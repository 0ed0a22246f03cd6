package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.collision.Bounds;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a free place on the screen for each label of one frame. The first to ask comes first. */
final class Labels {
  private static final int LINE = Caption.HEIGHT + 1;
  private static final int MARGIN = 4;

  /** Every box that has been given out, on the screen. */
  final List<Bounds> taken = new ArrayList<>();

  private final Pen pen;
  private final Camera camera;
  private final boolean surveying;

  /** With no camera of a survey, they go by the one that follows the player. */
  Labels(Pen pen, @Nullable Camera survey) {
    this.pen = pen;
    surveying = survey != null;
    Camera shown = survey != null ? survey : Framing.cameraOf(pen.world());
    camera = new Camera(Maths.round(shown.x()), Maths.round(shown.y()), shown.zoom());
  }

  boolean isZoomedOut() {
    return camera.zoom() < 1;
  }

  /** Where a place in the room is on the screen. */
  Position onScreen(Position place) {
    Position from = camera.toScreen(place);
    return new Position(from.x() + Pen.MIDDLE, from.y() + Pen.HEIGHT / 2.0);
  }

  /** Draws in the screen's units, at their full size, but glides with the room between ticks. */
  void pinned(Runnable drawing) {
    Graphics graphics = pen.graphics();
    graphics.push();
    if (surveying) {
      graphics.onScreen();
    } else {
      graphics.inWorld();
      graphics.translate(camera.x() - Pen.MIDDLE, camera.y() - Pen.HEIGHT / 2.0);
    }
    drawing.run();
    graphics.pop();
  }

  /** Takes the free box that is least far above or below a place, or gives null if none is. */
  @Nullable Bounds claim(Position middle, int width, int height) {
    int left = Maths.round(middle.x() - width / 2.0);
    int wanted = Maths.round(middle.y() - height / 2.0);
    for (int away = 0; away < Pen.HEIGHT; away++) {
      for (int side = -1; side <= 1; side += 2) {
        int top = wanted + side * away;
        if (isFree(left, top, left + width, top + height)) {
          Bounds box = new Bounds(left, top, left + width, top + height);
          taken.add(box);
          return box;
        }
      }
    }
    return null;
  }

  private boolean isFree(int left, int top, int right, int bottom) {
    boolean free = top > Hud.HEIGHT && bottom < Pen.HEIGHT - Timeline.HEIGHT;
    for (Bounds other : taken) {
      free &=
          right < other.left()
              || left > other.right()
              || bottom < other.top()
              || top > other.bottom();
    }
    return free;
  }

  /** Writes on a dark patch about a place on the screen, and gives the patch if there was room. */
  @Nullable Bounds write(String text, Position middle, double mostWidth, int color) {
    List<Caption> lines = Caption.of(pen, text).wrapped(mostWidth);
    int width = 0;
    for (Caption line : lines) {
      width = Math.max(width, line.width() + 2 * MARGIN);
    }
    int height = LINE * lines.size() + MARGIN + 1;
    if (Math.abs(middle.x() - Pen.MIDDLE) > Pen.MIDDLE + width / 2.0
        || Math.abs(middle.y() - Pen.HEIGHT / 2.0) > Pen.HEIGHT / 2.0) {
      return null;
    }
    // It may scroll out of sight with the room, but does not hang over the room's own ends.
    double start = Math.min(0, onScreen(new Position(0, 0)).x());
    double end =
        Math.max(
            Pen.WIDTH, onScreen(new Position(Stage.of(pen.world()).room().map().width(), 0)).x());
    double x = Math.max(start + width / 2.0, Math.min(end - width / 2.0, middle.x()));
    Bounds box = claim(new Position(x, middle.y()), width, height);
    if (box != null) {
      pen.shade(box.left(), box.top(), width, height);
      for (int i = 0; i < lines.size(); i++) {
        lines
            .get(i)
            .draw(
                Maths.floor(Pen.middleOf(box)),
                Maths.round(box.top()) + 3 + LINE * i,
                Align.CENTER,
                color);
      }
    }
    return box;
  }

  /** Writes one line above a place in the room. */
  void writeOver(String text, Position place, int above, int color) {
    Position at = onScreen(place);
    pinned(() -> write(text, new Position(at.x(), at.y() - above), Pen.WIDTH, color));
  }
}
