package dev.pekoe.graphics;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.internal.Brush;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.PathData;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;

/**
 * Draws trails. No gradient can follow a curve, so a trail is a few faint ribbons of different
 * lengths over each other. Each is one path, and so is no darker where it crosses itself.
 */
final class TrailRenderer {
  private static final int RIBBONS = 3;
  private static final double RIBBON_ALPHA = 0.4;

  /** Past the turn with this cosine, as at a bounce, a ribbon starts a new figure. */
  private static final double SHARP_TURN = 0.7;

  /** Points that are closer than this have no direction between them. */
  private static final double NEAREST = 1e-6;

  private final Graphics graphics;
  private final PathData path = new PathData();

  /** The middle line of a ribbon, from its head: each point, and half the width there. */
  private double[] xs = new double[0];

  private double[] ys = xs;
  private double[] radii = xs;

  /** The direction from each point to the next. */
  private double[] dxs = xs;

  private double[] dys = xs;
  private int count;

  TrailRenderer(Graphics graphics) {
    this.graphics = graphics;
  }

  void draw(World world) {
    DrawState state = graphics.drawState();
    state.push();
    state.alpha *= RIBBON_ALPHA;
    for (Table table : world.query(Position.class, Trail.class).tables()) {
      for (int row = 0; row < table.size(); row++) {
        Trail trail = TrailColumns.of(table).get(row);
        for (int ribbon = RIBBONS; ribbon > 0; ribbon--) {
          follow(trail, trail.seconds() / world.dt() * ribbon / RIBBONS);
          fill(trail.color());
        }
      }
    }
    state.pop();
  }

  /** Takes the points from the moment being drawn back over a number of ticks. */
  private void follow(Trail trail, double ticks) {
    List<Position> points = trail.points();
    if (xs.length < points.size() + 2) {
      xs = new double[2 * points.size() + 2];
      ys = new double[xs.length];
      radii = new double[xs.length];
      dxs = new double[xs.length];
      dys = new double[xs.length];
    }
    count = 0;
    double head = 1 - graphics.interpolation().progress();
    double tail = Math.min(head + ticks, points.size() - 1);
    for (double age = head; age < tail; age = Math.floor(age) + 1) {
      add(points, age, trail.width() / 2 * (tail - age) / (tail - head));
    }
    if (count > 0) {
      add(points, tail, 0);
    }
  }

  private void add(List<Position> points, double age, double radius) {
    int index = Math.min(Maths.floor(age), points.size() - 2);
    double x = Maths.lerp(points.get(index).x(), points.get(index + 1).x(), age - index);
    double y = Maths.lerp(points.get(index).y(), points.get(index + 1).y(), age - index);
    if (count > 0) {
      double dx = x - xs[count - 1];
      double dy = y - ys[count - 1];
      double length = Math.sqrt(dx * dx + dy * dy);
      if (!(length > NEAREST)) {
        // While the entity stands, its trail thins away.
        radii[count - 1] = radius;
        return;
      }
      dxs[count - 1] = dx / length;
      dys[count - 1] = dy / length;
    }
    xs[count] = x;
    ys[count] = y;
    radii[count++] = radius;
  }

  private void fill(int color) {
    path.clear();
    int first = 0;
    for (int i = 1; i < count; i++) {
      if (i == count - 1 || dxs[i - 1] * dxs[i] + dys[i - 1] * dys[i] < SHARP_TURN) {
        addFigure(first, i);
        first = i;
      }
    }
    double width = path.right - path.left;
    double height = path.bottom - path.top;
    if (!path.isEmpty()
        && graphics.isVisible(path.left + width / 2, path.top + height / 2, width, height)) {
      graphics.surface().path(path, 0, new Brush.Solid(color));
    }
  }

  /** A round head, then down one side and back up the other. */
  private void addFigure(int first, int last) {
    double radius = radii[first];
    double angle = Maths.atan2(dys[first], dxs[first]) + Maths.TAU / 4;
    path.moveTo(xs[first] - dys[first] * radius, ys[first] + dxs[first] * radius);
    path.arc(xs[first], ys[first], radius, radius, angle, angle + Maths.TAU / 2);
    for (int i = first + 1; i <= last; i++) {
      addEdge(i, i == last, -1);
    }
    for (int i = last; i > first; i--) {
      addEdge(i, i == last, 1);
    }
    path.close();
  }

  private void addEdge(int i, boolean last, int side) {
    int next = last ? i - 1 : i;
    double out = side * radii[i] / 2;
    path.lineTo(xs[i] - (dys[i - 1] + dys[next]) * out, ys[i] + (dxs[i - 1] + dxs[next]) * out);
  }
}
