package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Paint;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;

/** The ground, its gaps, and the walls at its ends. */
final class GroundView {
  private static final double SCALLOP = 30;
  private static final double COBBLE = 24;
  private static final double BUSH = 56;

  /** How far below its lower edge a gap is quite dark. */
  private static final double DEPTH = 230;

  private GroundView() {}

  /** Goes under whatever is in a gap. */
  static void gaps(Shot shot) {
    for (Ground.Stretch gap : shot.ground().stretches()) {
      if (gap.surface() == Surface.GAP && shows(shot, gap)) {
        double top = Math.max(gap.first().y(), gap.last().y());
        double bottom = Math.max(top, shot.bottom());
        int color = shot.scenery().depths;
        Path2D pit =
            new Path2D()
                .polygon(
                    gap.first().x(),
                    top,
                    gap.last().x(),
                    top,
                    gap.last().x(),
                    bottom,
                    gap.first().x(),
                    bottom);
        shot.graphics()
            .fill(pit, Paint.linear(0, top, 0, top + DEPTH).stop(0, color, 0).stop(1, color));
        if (shot.isDecorated() && !shot.scenery().isIndoors()) {
          farBank(shot, gap, top, bottom);
        }
      }
    }
  }

  /**
   * The other side of a ravine. It is dim and has no outline, so that nobody takes it for ground.
   */
  private static void farBank(Shot shot, Ground.Stretch gap, double top, double bottom) {
    double left = Math.max(gap.first().x(), shot.left() - BUSH);
    double right = Math.min(gap.last().x(), shot.right() + BUSH);
    Graphics graphics = shot.graphics();
    Scenery scenery = shot.scenery();
    graphics.fill(bank(left, right, top + 56, bottom), scenery.foreground);
    graphics.fill(bank(left, right, top + 80, bottom), soil(shot));
    graphics.fill(
        bank(left, right, top + 56, bottom),
        Paint.linear(0, top + 30, 0, top + 1.3 * DEPTH)
            .stop(0, scenery.depths, 0.45)
            .stop(1, scenery.depths));
  }

  private static Path2D bank(double left, double right, double top, double bottom) {
    Path2D bank = new Path2D().moveTo(left, Math.max(top, bottom)).lineTo(left, top);
    for (int i = Maths.floor(left / BUSH); BUSH * i < right; i++) {
      double from = Math.max(left, BUSH * i);
      double to = Math.min(right, BUSH * (i + 1));
      bank.curveTo(
          (from + to) / 2, top - (to - from) * (0.3 + 0.5 * Curves.scatter(i, 8)), to, top);
    }
    return bank.lineTo(right, Math.max(top, bottom)).close();
  }

  static void draw(Shot shot) {
    List<Position> island = new ArrayList<>();
    List<Ground.Stretch> surfaces = new ArrayList<>();
    for (Ground.Stretch stretch : shot.ground().stretches()) {
      if (stretch.surface() == Surface.GAP) {
        island(shot, island, surfaces);
      } else if (shows(shot, stretch)) {
        island.addAll(visible(shot, stretch));
        surfaces.add(stretch);
      }
    }
    island(shot, island, surfaces);
    wall(shot, shot.ground().left(), -1);
    wall(shot, shot.ground().right(), 1);
  }

  private static boolean shows(Shot shot, Ground.Stretch stretch) {
    return stretch.last().x() > shot.left() && stretch.first().x() < shot.right();
  }

  /** Its corners in view, and one more at each side. */
  private static List<Position> visible(Shot shot, Ground.Stretch stretch) {
    List<Position> corners = stretch.corners();
    int from = 0;
    while (corners.get(from + 1).x() < shot.left()) {
      from++;
    }
    int to = from + 1;
    while (to + 1 < corners.size() && corners.get(to).x() < shot.right()) {
      to++;
    }
    return corners.subList(from, to + 1);
  }

  /** Draws the ground between two gaps, and empties both lists. */
  private static void island(Shot shot, List<Position> corners, List<Ground.Stretch> surfaces) {
    if (corners.isEmpty()) {
      return;
    }
    Graphics graphics = shot.graphics();
    Position first = corners.get(0);
    Position last = corners.get(corners.size() - 1);
    double bottom = shot.bottom();
    for (Position corner : corners) {
      bottom = Math.max(bottom, corner.y());
    }
    Path2D outline = along(corners).lineTo(last.x(), bottom).lineTo(first.x(), bottom).close();
    graphics.fill(outline, soil(shot));
    for (Ground.Stretch stretch : surfaces) {
      surface(shot, stretch.surface(), visible(shot, stretch));
    }
    graphics.stroke(outline, 3, Palette.INK);
    for (Ground.Stretch stretch : surfaces) {
      if (stretch.surface() == Surface.COBBLES && shot.camera().zoom() > 0.25) {
        cobbles(shot, stretch);
      }
    }
    corners.clear();
    surfaces.clear();
  }

  private static Paint soil(Shot shot) {
    return shot.isDecorated()
        ? Paint.repeating(shot.scenery().soil)
        : Paint.linear(0, 0, 0, 1)
            .stop(
                0, shot.graphics().display().highContrast() ? Palette.INK : shot.scenery().depths);
  }

  private static Path2D along(List<Position> corners) {
    Path2D path = new Path2D().moveTo(corners.get(0).x(), corners.get(0).y());
    for (int i = 1; i < corners.size(); i++) {
      path.lineTo(corners.get(i).x(), corners.get(i).y());
    }
    return path;
  }

  private static void surface(Shot shot, Surface surface, List<Position> corners) {
    Graphics graphics = shot.graphics();
    Scenery scenery = shot.scenery();
    if (surface == Surface.POLISH) {
      Ink.shape(graphics, band(shot, corners, 24, 0), scenery.polish);
      graphics.stroke(glints(shot, corners), 4, Palette.WHITE);
    } else {
      graphics.fill(band(shot, corners, 23, 16), scenery.trim);
      graphics.fill(
          band(shot, corners, 14, 12), surface == Surface.COBBLES ? scenery.depths : scenery.turf);
    }
  }

  /** A strip under the surface, whose lower edge hangs in scallops. */
  private static Path2D band(Shot shot, List<Position> corners, double depth, double droop) {
    Path2D path = along(corners);
    double step = shot.camera().zoom() > 0.25 ? SCALLOP : 8 * SCALLOP;
    double left = Math.max(corners.get(0).x(), shot.left() - step);
    double x = Math.min(corners.get(corners.size() - 1).x(), shot.right() + step);
    double y = shot.ground().heightAt(x) + depth;
    path.lineTo(x, y);
    while (x > left) {
      double nextX = Math.max(left, step * Maths.floor((x - 0.01) / step));
      double nextY = shot.ground().heightAt(nextX) + depth;
      path.curveTo((x + nextX) / 2, (y + nextY) / 2 + droop * (x - nextX) / step, nextX, nextY);
      x = nextX;
      y = nextY;
    }
    return path.close();
  }

  private static Path2D glints(Shot shot, List<Position> corners) {
    Path2D glints = new Path2D();
    double left = Math.max(shot.left(), corners.get(0).x());
    double right = Math.min(shot.right(), corners.get(corners.size() - 1).x());
    for (int i = Maths.floor(left / 90) + 1; 90 * i + 30 < right; i++) {
      for (int x = 90 * i; x < 90 * i + 20; x += 12) {
        double y = shot.ground().heightAt(x);
        glints.moveTo(x + 9, y + 6).lineTo(x, y + 18);
      }
    }
    return glints;
  }

  private static void cobbles(Shot shot, Ground.Stretch stretch) {
    Path2D stones = new Path2D();
    double start = stretch.first().x() + COBBLE / 2;
    double right = Math.min(shot.right(), stretch.last().x() - COBBLE / 3);
    for (int i = Math.max(0, Maths.floor((shot.left() - start) / COBBLE));
        start + COBBLE * i < right;
        i++) {
      double x = start + COBBLE * i;
      stones.ellipse(x, shot.ground().heightAt(x) + 7, COBBLE, 15 + 5 * Curves.scatter(i, 3));
    }
    Ink.shape(shot.graphics(), stones, shot.scenery().stone);
  }

  private static void wall(Shot shot, double x, int side) {
    double width = side < 0 ? x - shot.left() : shot.right() - x;
    if (width > 0) {
      Path2D wall =
          new Path2D()
              .box(x + side * width / 2, shot.camera().y(), width, shot.bottom() - shot.top());
      shot.graphics().fill(wall, soil(shot));
      shot.graphics().stroke(wall, 3, Palette.INK);
    }
  }

  /** Picks out the top of the ground and the sides of its gaps, which the dark would hide. */
  static void gleam(Shot shot) {
    for (Ground.Stretch stretch : shot.ground().stretches()) {
      if (stretch.surface() != Surface.GAP && shows(shot, stretch)) {
        shot.graphics().stroke(along(visible(shot, stretch)), 2.5, 0xd9885c);
      } else if (shows(shot, stretch)) {
        for (Position edge : List.of(stretch.first(), stretch.last())) {
          double bottom = Math.max(edge.y(), shot.bottom());
          shot.graphics().line(edge.x(), edge.y(), edge.x(), bottom, 2.5, 0xd9885c);
        }
      }
    }
  }

  /** Fills each gap that has a raft in it. Goes over the rafts. */
  static void ponds(Shot shot) {
    for (Ground.Stretch gap : shot.ground().stretches()) {
      if (gap.surface() != Surface.GAP || !shows(shot, gap)) {
        continue;
      }
      for (Contraption it : shot.course().track().contraptions()) {
        if (it.kind() == ContraptionKind.RAFT
            && it.x() >= gap.first().x()
            && it.x() < gap.last().x()) {
          water(
              shot,
              Math.max(shot.left(), gap.first().x()),
              Math.min(shot.right(), gap.last().x()),
              it.y() + 20);
          break;
        }
      }
    }
  }

  private static void water(Shot shot, double left, double right, double level) {
    double time = shot.isLively() ? shot.seconds() : 0;
    Path2D waves = new Path2D().moveTo(left, level);
    for (int i = Maths.floor(left / 16) + 1; 16 * i < right; i++) {
      waves.lineTo(16 * i, level + 3 * Maths.sin(0.8 * i + 3 * time));
    }
    waves.lineTo(right, level);
    Graphics graphics = shot.graphics();
    graphics.stroke(waves, 7, Palette.WHITE);
    double bottom = Math.max(level, shot.bottom());
    graphics.alpha(shot.scenery().isIndoors() ? 0.4 : 0.78);
    graphics.fill(waves.lineTo(right, bottom).lineTo(left, bottom), 0x5cb8dc);
    graphics.alpha(1);
    for (int i = Maths.floor(left / 260); 260 * i < right; i++) {
      double x = 260 * i + 130 + 50 * Maths.sin(0.6 * time + i);
      if (x > left + 30 && x < right - 30 && shot.isDecorated()) {
        graphics.mirror(Maths.cos(0.6 * time + i) < 0, false);
        Sheet.THINGS.draw(graphics, "fish", x, level + 50 + 70 * Curves.scatter(i, 4));
        graphics.mirror(false, false);
      }
    }
  }
}
