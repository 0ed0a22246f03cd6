package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.GroundPoint;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;

/** A line that is being drawn. Ground has one height at each x, so going back rubs out. */
final class Stroke {
  /** Closer points would turn the shake of a hand into bumps that spill the load. */
  private static final int SPACING = 48;

  private final List<Position> samples = new ArrayList<>();
  private final double tolerance;
  private Position tip;

  /** The points stay within {@code tolerance} of the line. */
  Stroke(Position start, double tolerance) {
    this.tolerance = tolerance;
    tip = within(start);
    samples.add(tip);
  }

  private static Position within(Position at) {
    return new Position(GroundEdits.clampX(at.x()), GroundEdits.clampY(at.y()));
  }

  void extendTo(Position at) {
    tip = within(at);
    double way = tip.x() < samples.get(0).x() ? -1 : 1;
    while (samples.size() > 1
        && (way * (tip.x() - latest().x()) < 0 || way * (latest().x() - samples.get(0).x()) < 0)) {
      samples.remove(samples.size() - 1);
    }
    if (Math.abs(tip.x() - latest().x()) >= SPACING) {
      samples.add(tip);
    }
  }

  private Position latest() {
    return samples.get(samples.size() - 1);
  }

  /** The few points that give its shape, from left to right. A straight line has only its ends. */
  List<GroundPoint> points(Surface surface, boolean straight) {
    List<Position> line = new ArrayList<>(samples);
    if (line.size() > 1) {
      line.set(line.size() - 1, tip);
    }
    List<Position> kept = new ArrayList<>(List.of(line.get(0)));
    if (line.size() > 1) {
      simplify(line, 0, line.size() - 1, straight ? Double.POSITIVE_INFINITY : tolerance, kept);
    }
    List<GroundPoint> points = new ArrayList<>();
    for (Position at : kept) {
      GroundPoint point =
          new GroundPoint(Maths.round(at.x()), Maths.round(at.y()), !straight, surface);
      points.add(tip.x() < line.get(0).x() ? 0 : points.size(), point);
    }
    return points;
  }

  /** Ramer-Douglas-Peucker, by height. It adds what it keeps after {@code from}. */
  private static void simplify(
      List<Position> line, int from, int to, double tolerance, List<Position> kept) {
    Position start = line.get(from);
    Position end = line.get(to);
    int furthest = -1;
    double most = tolerance;
    for (int i = from + 1; i < to; i++) {
      double share = (line.get(i).x() - start.x()) / (end.x() - start.x());
      double off = Math.abs(line.get(i).y() - Maths.lerp(start.y(), end.y(), share));
      if (off > most) {
        most = off;
        furthest = i;
      }
    }
    if (furthest < 0) {
      kept.add(end);
    } else {
      simplify(line, from, furthest, tolerance, kept);
      simplify(line, furthest, to, tolerance, kept);
    }
  }
}
