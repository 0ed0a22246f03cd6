package dev.pekoe.collision;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A grid for tests, which also knows the outline of each of its shapes in the world. */
final class Cells implements TileGrid {
  final List<Path2D> outlines = new ArrayList<>();

  private final double left;
  private final double top;
  private final double width;
  private final double height;
  private final int columns;
  private final List<List<TileShape>> shapes = new ArrayList<>();

  Cells(double left, double top, double cellWidth, double cellHeight, int columns, int rows) {
    this.left = left;
    this.top = top;
    width = cellWidth;
    height = cellHeight;
    this.columns = columns;
    shapes.addAll(Collections.nCopies(columns * rows, List.of()));
  }

  /** Cells of 16 from the origin. See {@link #put} for the signs. */
  static Cells of(String... lines) {
    Cells cells = new Cells(0, 0, 16, 16, lines[0].length(), lines.length);
    for (int row = 0; row < lines.length; row++) {
      for (int column = 0; column < lines[row].length(); column++) {
        cells.put(column, row, lines[row].charAt(column));
      }
    }
    return cells;
  }

  Cells filled() {
    for (int i = 0; i < shapes.size(); i++) {
      put(i % columns, i / columns, '#');
    }
    return this;
  }

  /** A box, a one-way ledge, the four half cells, the two parts of a gentle slope, or a diamond. */
  void put(int column, int row, char sign) {
    double[] corners =
        switch (sign) {
          case '#' -> new double[] {0, 0, 1, 0, 1, 1, 0, 1};
          case '/' -> new double[] {0, 1, 1, 0, 1, 1};
          case 'L' -> new double[] {0, 0, 0, 1, 1, 1};
          case 'F' -> new double[] {0, 0, 1, 0, 0, 1};
          case '7' -> new double[] {0, 0, 1, 0, 1, 1};
          case 'a' -> new double[] {0, 1, 1, 0.5, 1, 1};
          case 'b' -> new double[] {0, 0.5, 1, 0, 1, 1, 0, 1};
          case '*' -> new double[] {0.5, 0, 1, 0.25, 0.5, 1, 0, 0.5};
          default -> new double[0];
        };
    List<TileShape> cell = sign == '-' ? List.of(TileShape.oneWay(0, 0, width, 4)) : List.of();
    if (corners.length > 0) {
      Path2D outline = new Path2D.Double();
      for (int at = 0; at < corners.length; at += 2) {
        corners[at] *= width;
        corners[at + 1] *= height;
        double x = left + column * width + corners[at];
        double y = top + row * height + corners[at + 1];
        if (at == 0) {
          outline.moveTo(x, y);
        }
        outline.lineTo(x, y);
      }
      outline.closePath();
      outlines.add(outline);
      cell = List.of(TileShape.polygon(corners));
    }
    shapes.set(row * columns + column, cell);
  }

  /** Whether a shape is deeper than a tolerance in any tile, by the JDK's geometry. */
  boolean overlaps(Oracle.Shape shape, double tolerance) {
    double halfX = Math.max(1e-7, shape.halfWidth() - tolerance);
    double halfY = Math.max(1e-7, shape.halfHeight() - tolerance);
    for (Path2D outline : outlines) {
      if (outline.intersects(shape.x() - halfX, shape.y() - halfY, 2 * halfX, 2 * halfY)
          && (!shape.round() || distance(outline, shape.x(), shape.y()) < halfX)) {
        return true;
      }
    }
    return false;
  }

  static double distance(Path2D outline, double x, double y) {
    double least = outline.contains(x, y) ? 0 : Double.POSITIVE_INFINITY;
    Point2D last = outline.getCurrentPoint();
    double[] at = new double[6];
    for (PathIterator edges = outline.getPathIterator(null); !edges.isDone(); edges.next()) {
      Point2D next =
          edges.currentSegment(at) == PathIterator.SEG_CLOSE
              ? outline.getCurrentPoint()
              : new Point2D.Double(at[0], at[1]);
      least = Math.min(least, next.distance(x, y));
      if (!next.equals(last)) {
        least = Math.min(least, new Line2D.Double(last, next).ptSegDist(x, y));
      }
      last = next;
    }
    return least;
  }

  @Override
  public double cellWidth() {
    return width;
  }

  @Override
  public double cellHeight() {
    return height;
  }

  @Override
  public int columns() {
    return columns;
  }

  @Override
  public int rows() {
    return shapes.size() / columns;
  }

  @Override
  public double originX() {
    return left;
  }

  @Override
  public double originY() {
    return top;
  }

  @Override
  public List<TileShape> shapesAt(int column, int row) {
    return shapes.get(row * columns + column);
  }
}
