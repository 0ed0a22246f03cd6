package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;

/**
 * Closes the joins between abutting solids to rays and points. Overlap is strict, so what lies on a
 * join is in neither solid, though it would be inside one large one.
 */
final class Joins {
  private static final int ALL_QUARTERS = 15;

  /** The solid at which {@link #firstOnRay} found a join. */
  int solid;

  private final World world;
  private final Shapes shapes;

  /** For each solid that the ray grazes: its index, its side, and from when to when. */
  private final DoubleList grazes = new DoubleList();

  Joins(World world, Shapes shapes) {
    this.world = world;
    this.shapes = shapes;
  }

  void startRay() {
    grazes.size = 0;
  }

  /** Notes a shape that a ray has missed, if it would hit it when moved a hair that way. */
  void missed(int index, double x, double y, double dx, double dy) {
    double offsetX = x - shapes.x(index);
    double offsetY = y - shapes.y(index);
    double side = Math.signum(offsetX * dy - offsetY * dx);
    double aside = side * Body.HAIR / Math.max(Body.HAIR, Maths.length(dx, dy));
    offsetX -= dy * aside;
    offsetY += dx * aside;
    double enters = sweep(index, offsetX, offsetY, dx, dy);
    if (enters <= 1 && isSolidBox(index)) {
      grazes.add(index, side, enters, 1 - sweep(index, offsetX + dx, offsetY + dy, -dx, -dy));
    }
  }

  /** When the ray first grazes solids on both sides at once, or {@link Geometry#MISS}. */
  double firstOnRay() {
    double[] values = grazes.values;
    double first = Geometry.MISS;
    for (int a = 0; a < grazes.size; a += 4) {
      for (int b = 0; b < grazes.size && values[a + 2] <= first; b += 4) {
        int index = Lattice.whole(values[a]);
        if (values[a + 1] != values[b + 1]
            && values[b + 2] <= values[a + 2]
            && values[a + 2] < values[b + 3]
            && (values[a + 2] < first || index < solid)) {
          first = values[a + 2];
          solid = index;
        }
      }
    }
    return first;
  }

  /** Of the candidates in a list, the first solid on a join that a point lies on, or -1. */
  int at(double x, double y, IntList candidates, int from) {
    int quarters = 0;
    int first = -1;
    for (int i = from; i < candidates.size; i++) {
      int index = candidates.values[i];
      int covered = quartersCovered(index, x, y);
      if (covered == ALL_QUARTERS) {
        return -1;
      }
      quarters |= covered;
      first = covered != 0 && (first < 0 || index < first) ? index : first;
    }
    return quarters == ALL_QUARTERS ? first : -1;
  }

  /** Where a ray hits a corner, turns the normal to the face that other solids leave open. */
  void faceOutwards(int index, double dx, double dy, IntList candidates, int from, Contact hit) {
    int own = quartersCovered(index, hit.x, hit.y);
    if (Integer.bitCount(own) != 1) {
      return;
    }
    int quarters = 0;
    for (int i = from; i < candidates.size; i++) {
      quarters |= quartersCovered(candidates.values[i], hit.x, hit.y);
    }
    int quarter = Integer.numberOfTrailingZeros(own);
    double outX = (quarter & 1) == 0 ? 1 : -1;
    double outY = (quarter & 2) == 0 ? 1 : -1;
    boolean openX = (quarters & (1 << (quarter ^ 1))) == 0 && dx * outX < 0;
    boolean openY = (quarters & (1 << (quarter ^ 2))) == 0 && dy * outY < 0;
    if (openX != openY) {
      hit.normalX = openX ? outX : 0;
      hit.normalY = openX ? 0 : outY;
    }
  }

  /** A bit for each quarter around a point that a solid box fills: 1 is right, and 2 is below. */
  private int quartersCovered(int index, double x, double y) {
    int covered = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
      double offsetX = x + ((quarter & 1) == 0 ? -Body.SLACK : Body.SLACK) - shapes.x(index);
      double offsetY = y + ((quarter & 2) == 0 ? -Body.SLACK : Body.SLACK) - shapes.y(index);
      if (Geometry.overlaps(offsetX, offsetY, shapes.coreX(index), shapes.coreY(index), 0)) {
        covered |= 1 << quarter;
      }
    }
    return covered != 0 && isSolidBox(index) ? covered : 0;
  }

  private double sweep(int index, double offsetX, double offsetY, double dx, double dy) {
    return Geometry.sweep(offsetX, offsetY, dx, dy, shapes.coreX(index), shapes.coreY(index), 0);
  }

  private boolean isSolidBox(int index) {
    Entity entity = world.entityAt(index);
    return shapes.radius(index) == 0 && entity != null && world.has(entity, Solid.class);
  }
}
