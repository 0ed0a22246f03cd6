package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A random level of grids and entities, which also lists its shapes for plain geometry. */
final class MixedLevel {
  /** A tile, which has an outline and a cell's name, or an entity's shape. */
  record Piece(
      Entity entity,
      String cell,
      Path2D outline,
      Oracle.Shape shape,
      CollisionLayers layers,
      boolean solid,
      boolean oneWay) {
    double distance(double x, double y) {
      return outline == null
          ? Math.max(0, Oracle.gap(Oracle.box(x, y, 0, 0), shape))
          : Cells.distance(outline, x, y);
    }

    boolean overlaps(Oracle.Shape other) {
      if (outline == null) {
        return Oracle.gap(other, shape) < 0;
      } else if (other.round() || other.halfWidth() == 0) {
        return distance(other.x(), other.y()) <= other.halfWidth();
      }
      return outline.intersects(
          other.x() - other.halfWidth(),
          other.y() - other.halfHeight(),
          2 * other.halfWidth(),
          2 * other.halfHeight());
    }

    /** The share of a line at which it enters, or infinity. */
    double entry(Position from, Position to) {
      double dx = to.x() - from.x();
      double dy = to.y() - from.y();
      if (distance(from.x(), from.y()) == 0) {
        return 0;
      } else if (outline == null) {
        return Oracle.firstTouch(Oracle.box(from.x(), from.y(), 0, 0), dx, dy, shape);
      }
      List<double[]> corners = new ArrayList<>();
      for (PathIterator path = outline.getPathIterator(null); !path.isDone(); path.next()) {
        double[] corner = new double[6];
        if (path.currentSegment(corner) != PathIterator.SEG_CLOSE) {
          corners.add(corner);
        }
      }
      double first = Double.POSITIVE_INFINITY;
      for (int i = 0; i < corners.size(); i++) {
        double[] a = corners.get(i);
        double[] b = corners.get((i + 1) % corners.size());
        double cross = dx * (b[1] - a[1]) - dy * (b[0] - a[0]);
        double time =
            ((a[0] - from.x()) * (b[1] - a[1]) - (a[1] - from.y()) * (b[0] - a[0])) / cross;
        double along = ((a[0] - from.x()) * dy - (a[1] - from.y()) * dx) / cross;
        first = time >= 0 && time <= 1 && along >= 0 && along <= 1 ? Math.min(first, time) : first;
      }
      return first;
    }
  }

  final Scene scene = new Scene();
  private final List<Piece> pieces = new ArrayList<>();
  private final Random random;
  private final double unit;
  private final double origin;

  MixedLevel(long seed) {
    random = new Random(seed);
    unit = Math.pow(64, random.nextDouble());
    origin = random.nextInt(-1, 2) * Math.pow(1e5, random.nextDouble());
    for (int i = random.nextInt(8, 60); i > 0; i--) {
      boolean grid = random.nextInt(14) == 0 || i == 5;
      Position at = anywhere();
      Cells cells = new Cells(at.x() - 4 * unit, at.y() - 4 * unit, size(), size(), 6, 5);
      Entity entity =
          grid
              ? Collisions.addTiles(scene.world, cells)
              : scene.shape(random.nextBoolean(), at.x(), at.y(), size());
      describe(entity, grid ? cells : null);
    }
    // Enough ticks let the broad phase keep what stands still.
    scene.run(random.nextInt(3) * 6);
    if (random.nextBoolean()) {
      Entity dead = pieces.get(random.nextInt(pieces.size())).entity();
      scene.world.despawn(dead);
      pieces.removeIf(piece -> piece.entity().equals(dead));
    }
  }

  private void describe(Entity entity, Cells cells) {
    CollisionLayers layers = new CollisionLayers(random.nextInt(1, 8), mask());
    boolean solid = random.nextBoolean();
    boolean oneWay = cells == null && random.nextInt(5) == 0;
    scene.world.add(entity, layers);
    if (solid) {
      scene.world.add(entity, new Solid());
    }
    if (oneWay) {
      scene.world.add(entity, new OneWay());
    }
    if (cells == null) {
      pieces.add(
          new Piece(entity, "", null, Oracle.of(scene.world, entity), layers, solid, oneWay));
    }
    for (int cell = 0; cells != null && cell < 30; cell += random.nextInt(1, 4)) {
      int column = cell % 6;
      int row = cell / 6;
      char sign = "##-/LF7ab*".charAt(random.nextInt(10));
      cells.put(column, row, sign);
      double left = cells.originX() + column * cells.cellWidth();
      double top = cells.originY() + row * cells.cellHeight();
      Path2D outline =
          sign == '-'
              ? new Path2D.Double(new Rectangle2D.Double(left, top, cells.cellWidth(), 4))
              : cells.outlines.get(cells.outlines.size() - 1);
      String name = cellOf(new TileContact(entity, column, row, 0, 0));
      pieces.add(new Piece(entity, name, outline, null, layers, solid, sign == '-'));
    }
  }

  static String cellOf(TileContact tile) {
    return tile.grid() + " " + tile.column() + "," + tile.row();
  }

  Entity addBody() {
    Position at = anywhere();
    double speed = size() * random.nextInt(200);
    Entity body =
        scene.shape(
            random.nextBoolean(),
            at.x(),
            at.y(),
            size(),
            new Velocity(speed * random.nextDouble(-1, 1), speed * random.nextDouble(-1, 1)),
            random.nextBoolean() ? new Slide() : new Bounce(1, random.nextDouble()),
            new CollisionLayers(random.nextInt(1, 8), mask()));
    if (random.nextBoolean()) {
      scene.world.add(body, new Fast());
    }
    return body;
  }

  Stream<Piece> on(int mask) {
    return pieces.stream().filter(piece -> (piece.layers().layers() & mask) != 0);
  }

  Position anywhere() {
    return new Position(
        origin + unit * random.nextDouble(80), unit * random.nextDouble(80) - origin);
  }

  /** At least 4, the height of a one-way tile. */
  double size() {
    return unit * 4 * Math.pow(4, random.nextDouble());
  }

  int mask() {
    return random.nextBoolean() ? CollisionLayers.ALL : random.nextInt(8);
  }
}
