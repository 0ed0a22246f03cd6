package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.GroundPoint;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.arcade.elevenses.view.Palette;
import dev.pekoe.arcade.elevenses.view.TrackView;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.graphics.View;
import dev.pekoe.motion.Position;
import java.util.List;

/** Draws the track as the game does, and the editor's marks over it. */
final class EditorView {
  private static final double POINT_RADIUS = 6;
  private static final double TITLE_SIZE = 16;

  private EditorView() {}

  static void draw(Graphics graphics, Editing editing, boolean withCursor) {
    EditorCamera view = editing.camera;
    Course course = editing.document.course();
    Camera camera = view.camera();
    graphics.view(
        new View(0, 0, 0, view.width(), view.height()),
        camera,
        () -> TrackView.drawAtRest(graphics, course, camera, view.width(), view.height()));
    graphics.onScreen();
    drawLimits(graphics, view);
    drawPoints(graphics, editing);
    int count = course.track().contraptions().size();
    Selection selected = editing.selection();
    if (count > editing.document.settled().track().contraptions().size()) {
      drawFrame(graphics, view, course.track().contraptions().get(count - 1));
    } else if (selected != null && !selected.isPoint()) {
      drawFrame(graphics, view, course.track().contraptions().get(selected.index()));
    }
    if (withCursor && selected == null) {
      drawCursor(graphics, editing.pointer(), editing.isPressed());
    }
    Overview.draw(graphics, view, course);
    drawTitle(graphics, Library.titleOf(course.track()), view.width());
  }

  private static void drawTitle(Graphics graphics, String title, double room) {
    graphics.font(Palette.FONT);
    double size =
        TITLE_SIZE * Math.min(1, (room - 40) / (graphics.textWidth(title, TITLE_SIZE) + 1));
    double y = Overview.HEIGHT + 15;
    Path2D label =
        new Path2D().roundedBox(room / 2, y, graphics.textWidth(title, size) + 20, 24, 8);
    graphics.fill(label, Palette.CREAM);
    graphics.stroke(label, 2, Palette.INK);
    graphics.push();
    // Stacked accents can make a line of any height.
    graphics.clip(label);
    graphics.text(title, room / 2, y, size, Align.CENTER, Palette.INK);
    graphics.pop();
  }

  /** Shades what lies beyond the format's length and height. */
  private static void drawLimits(Graphics graphics, EditorCamera view) {
    Position top = view.toScreen(Track.MOST_X, -Track.MOST_Y);
    Position bottom = view.toScreen(Track.MOST_X, Track.MOST_Y);
    double width = view.width();
    double height = view.height();
    graphics.alpha(0.3);
    graphics.box(top.x() + width, height / 2, 2 * width, height, Palette.RED);
    graphics.box(width / 2, top.y() - height, width, 2 * height, Palette.RED);
    graphics.box(width / 2, bottom.y() + height, width, 2 * height, Palette.RED);
    graphics.alpha(1);
  }

  private static void drawPoints(Graphics graphics, Editing editing) {
    List<GroundPoint> points = editing.document.track().ground();
    for (int i = 0; i < points.size(); i++) {
      Position at = editing.camera.toScreen(points.get(i).x(), points.get(i).y());
      if (at.x() > -20 && at.x() < editing.camera.width() + 20) {
        boolean selected = new Selection(true, i).equals(editing.selection());
        double radius = POINT_RADIUS * (selected ? 1.7 : editing.mode() == Mode.MOVE ? 1 : 0.55);
        double round = points.get(i).smooth() ? radius : 1;
        Path2D shape = new Path2D().roundedBox(at.x(), at.y(), 2 * radius, 2 * radius, round);
        graphics.fill(shape, selected ? Palette.GOLD : Palette.CREAM);
        graphics.stroke(shape, 2, Palette.INK);
      }
    }
  }

  private static void drawFrame(Graphics graphics, EditorCamera view, Contraption it) {
    Extent box = Extent.of(it.parts());
    Position at = view.toScreen(box.x(), box.y());
    double width = box.width() * view.zoom() + 14;
    double height = box.height() * view.zoom() + 14;
    Path2D frame = new Path2D().roundedBox(at.x(), at.y(), width, height, 7);
    if (it.kind() == ContraptionKind.LIFT) {
      // Where it goes to cannot be seen at rest.
      Position end = view.toScreen(box.x() + it.value(2), box.y() - it.value(1));
      frame.moveTo(at.x(), at.y()).lineTo(end.x(), end.y());
      frame.roundedBox(end.x(), end.y(), width, height, 7);
    }
    graphics.stroke(frame, 5, Palette.INK);
    graphics.stroke(frame.dashed(8, 6, 0), 3, Palette.GOLD);
  }

  private static void drawCursor(Graphics graphics, Position at, boolean pressed) {
    Path2D cross = new Path2D().circle(at.x(), at.y(), pressed ? 4 : 9);
    for (int way = -1; way <= 1; way += 2) {
      cross.moveTo(at.x() + 9 * way, at.y()).lineTo(at.x() + 18 * way, at.y());
      cross.moveTo(at.x(), at.y() + 9 * way).lineTo(at.x(), at.y() + 18 * way);
    }
    graphics.stroke(cross, 6, Palette.INK);
    graphics.stroke(cross, 2.5, Palette.GOLD);
  }
}
