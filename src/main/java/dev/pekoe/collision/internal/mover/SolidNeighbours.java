package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.broadphase.HierarchicalGrid;
import dev.pekoe.collision.internal.broadphase.PairBuffer;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Table;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.VelocityColumns;
import java.util.List;

/**
 * For each solid in a crowd, a list of the solids around it. Each slider searches its surroundings
 * several times in a tick, and one search for all pairs is far cheaper than those.
 *
 * <p>Each solid has a <i>home</i>, which is the box around its path with some room to spare. Two
 * solids are listed if their homes are within {@link #range} of each other. The few that leave
 * their homes go in a {@link BoxIndex}.
 */
final class SolidNeighbours extends PairBuffer {
  /** With more than this in the average list, a search of the grids is as quick. */
  private static final double MAX_NEIGHBOURS = 3;

  /** A solid's list holds all that are at home within this distance of its own. */
  private double range;

  private final BodyPool bodies;
  private final HierarchicalGrid grids;
  private final IntList members = new IntList();
  private final BoxIndex strays = new BoxIndex();

  /** By entity index: the centre and half sizes of its home, grown by half of the range. */
  private double[] areas = {};

  /** By entity index: where its newest link ends, or 0. A link is a solid, and the link before. */
  private final IntList newest = new IntList();

  private final IntList links = new IntList();

  /** The sum of the areas, and the box around their centres. */
  private double covered;

  private final Aabb extent = new Aabb();

  SolidNeighbours(BodyPool bodies) {
    this.bodies = bodies;
    grids = new HierarchicalGrid(bodies.shapes);
  }

  /**
   * Lists the solids of some tables, before any has moved by more than {@code drift}. Returns false
   * if they are too tightly packed for that to help.
   */
  boolean list(List<Table> tables, double drift) {
    // A solid that is stopped at once has drifted twice as far, and a search reaches twice that.
    range = 4 * drift + 16 * NearbySolids.NEAR;
    if (areas.length != 4 * bodies.roles.length) {
      areas = new double[4 * bodies.roles.length];
    }
    members.size = 0;
    covered = 0;
    for (Table table : tables) {
      for (int row = 0, rows = table.size(); row < rows; row++) {
        if (bodies.is(table.index(row), BodyPool.SOLID)) {
          add(table.index(row), row, drift + NearbySolids.NEAR + range / 2);
        }
      }
    }
    // Two boxes of a size overlap if one's centre is in four times the other's area.
    if (4 * covered
        > MAX_NEIGHBOURS * (extent.right - extent.left) * (extent.bottom - extent.top)) {
      return false;
    }
    newest.zeros(bodies.roles.length);
    links.size = 0;
    strays.clear();
    clear();
    grids.count = 0;
    grids.add(areas, members);
    grids.findPairs(areas, 0, this);
    flush(0);
    bodies.visits += members.size + tested;
    return true;
  }

  private void add(int index, int row, double spare) {
    members.add(index);
    double x;
    double y;
    double stepX;
    double stepY;
    if (bodies.isLoaded(index)) {
      Body solid = bodies.at(index);
      x = solid.waiting ? solid.x : solid.endX;
      y = solid.waiting ? solid.y : solid.endY;
      stepX = solid.waiting ? solid.x - solid.startX : solid.shiftX;
      stepY = solid.waiting ? solid.y - solid.startY : solid.shiftY;
    } else {
      PositionColumns position = bodies.columnsOf(index).position;
      VelocityColumns velocity = bodies.columnsOf(index).velocity;
      x = position.x[row];
      y = position.y[row];
      stepX = velocity == null ? 0 : velocity.dx[row] * bodies.dt;
      stepY = velocity == null ? 0 : velocity.dy[row] * bodies.dt;
    }
    areas[4 * index] = x - stepX / 2;
    areas[4 * index + 1] = y - stepY / 2;
    areas[4 * index + 2] = bodies.shapes.halfWidth(index) + Math.abs(stepX) / 2 + spare;
    areas[4 * index + 3] = bodies.shapes.halfHeight(index) + Math.abs(stepY) / 2 + spare;
    covered += 4 * areas[4 * index + 2] * areas[4 * index + 3];
    if (members.size == 1) {
      extent.setSwept(x, y, x, y, 0, 0);
    } else if (x < extent.left || x > extent.right || y < extent.top || y > extent.bottom) {
      extent.include(x, y);
    }
  }

  @Override
  protected void test(int[] pairs, int end) {
    int[] out = links.reserve(2 * end);
    for (int at = 0; at < end; at++) {
      out[links.size++] = pairs[at ^ 1];
      out[links.size++] = newest.values[pairs[at]];
      newest.values[pairs[at]] = links.size;
    }
  }

  boolean isAlone(int index) {
    return newest.values[index] == 0;
  }

  /** Whether a solid's list can answer for an area. The margin is for rounding. */
  boolean covers(int index, Aabb area) {
    return isWithin(index, area, range / 2 - NearbySolids.NEAR);
  }

  /** Adds the solids that may be in an area that a list covers. Returns how many it has tested. */
  int find(int index, Aabb area, IntList out) {
    int tested = 0;
    for (int end = newest.values[index]; end != 0; end = links.values[end - 1]) {
      tested++;
      if (homeTouches(links.values[end - 2], area)) {
        out.add(links.values[end - 2]);
      }
    }
    return tested + (strays.size == 0 ? 0 : strays.query(area, out));
  }

  /**
   * Notes the box that a solid now covers, which this may change. Returns whether it is at home,
   * and the lists also cover a search with some reach around any solid's path.
   */
  boolean moved(int index, Aabb box, double reach) {
    if (isWithin(index, box, -range / 2)) {
      return reach <= range - 8 * NearbySolids.NEAR;
    }
    strays.cover(index, box);
    return false;
  }

  private boolean homeTouches(int index, Aabb box) {
    double halfWidth = areas[4 * index + 2] - range / 2;
    double halfHeight = areas[4 * index + 3] - range / 2;
    return box.right >= areas[4 * index] - halfWidth
        && box.left <= areas[4 * index] + halfWidth
        && box.bottom >= areas[4 * index + 1] - halfHeight
        && box.top <= areas[4 * index + 1] + halfHeight;
  }

  private boolean isWithin(int index, Aabb box, double extra) {
    double halfWidth = areas[4 * index + 2] + extra;
    double halfHeight = areas[4 * index + 3] + extra;
    return box.left >= areas[4 * index] - halfWidth
        && box.right <= areas[4 * index] + halfWidth
        && box.top >= areas[4 * index + 1] - halfHeight
        && box.bottom <= areas[4 * index + 1] + halfHeight;
  }
}
