package dev.pekoe.physics.internal;

import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.internal.broadphase.GridLevels;
import dev.pekoe.collision.internal.broadphase.HierarchicalGrid;
import dev.pekoe.collision.internal.broadphase.PairBuffer;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The broad phase: collision's grids, over a fat box for each fixture. A pair is listed for as long
 * as its fat boxes overlap, so the grids are searched only when a fixture has left its own.
 *
 * <p>Fixtures that have stayed in their boxes are in grids that last. The rest are in grids that
 * are built again for each search. One that has left a lasting grid leaves a harmless entry behind.
 */
final class Proxies extends PairBuffer {
  /** A fat box has this share of its body's size to spare, and room for this many more steps. */
  private static final double SPARE = 0.1;

  private static final double STEPS_AHEAD = 3;
  private static final int LASTING = 0;
  private static final int LOOSE = 1;
  private static final int ESCAPED = 2;

  /** When under one in this many has escaped, it is quicker to search around each. */
  private static final int FEW = 6;

  private static final int CROWD = 150;

  /** The box around all fat boxes so far. */
  final Aabb bounds = new Aabb();

  /** What {@link #find} has found. */
  final List<Fixture> near = new ArrayList<>();

  private final PhysicsWorld physics;
  private final ShapeStore layers = new ShapeStore();
  private final HierarchicalGrid grids = new HierarchicalGrid(layers);
  private final IntList free = new IntList();
  private final IntList loose = new IntList();
  private final IntList escaped = new IntList();
  private final IntList scratch = new IntList();
  private @Nullable Fixture[] fixtures = {};

  /** By proxy: the centre and half sizes of its fat box, and the same as of the last search. */
  private double[] areas = {};

  private double[] oldAreas = {};
  private int[] states = {};
  private int[] marks = {};
  private int mark;
  private int count;
  private int lastingGrids;

  /** How many fixtures have been put in grids again, though they had not moved. */
  private int wasted;

  /** How many entries of the lasting grids are of fixtures that have moved on. */
  private int leftBehind;

  /**
   * Whether a dense crowd is on the move. The grids are then searched on each step anyway, and room
   * to spare would only bring pairs that come and go.
   */
  private boolean churning;

  /** Grids of the escaped fixtures, for queries until the next search. Null if there are none. */
  private @Nullable GridLevels levels;

  /** How many fixtures searches have put in grids. Tests hold it to a bound. */
  int indexed;

  Proxies(PhysicsWorld physics) {
    this.physics = physics;
  }

  /** Sets the boxes of a body's fixtures, for its present pose and travel. */
  void measure(Body body) {
    double margin = body.dynamic ? physics.margin(body.size) : 0;
    for (Fixture fixture : body.fixtures) {
      if (!fixture.measure(margin) || fixture.proxy < 0) {
        refit(fixture);
      }
    }
  }

  private void refit(Fixture fixture) {
    Body body = fixture.body;
    double size =
        body.dynamic || body.hasVelocity() ? Math.min(body.size, 4 * fixture.depth + 4) : 0;
    double spare = (churning ? SPARE / 8 : SPARE) * size;
    double most = churning ? 0 : size;
    double aheadX = Maths.clamp(body.vx * physics.dt * STEPS_AHEAD, -most, most);
    double aheadY = Maths.clamp(body.vy * physics.dt * STEPS_AHEAD, -most, most);
    // Centres and half sizes round, so no box may be exactly tight.
    spare +=
        Tolerance.INSIDE + Tolerance.roundingAt(Math.abs(fixture.left) + Math.abs(fixture.top));
    Aabb fat = fixture.fat;
    fat.left = fixture.left - spare + (aheadX < 0 ? aheadX : 0);
    fat.right = fixture.right + spare + (aheadX > 0 ? aheadX : 0);
    fat.top = fixture.top - spare + (aheadY < 0 ? aheadY : 0);
    fat.bottom = fixture.bottom + spare + (aheadY > 0 ? aheadY : 0);
    if (!bounds.contains(fat)) {
      bounds.include(fat.left, fat.top);
      bounds.include(fat.right, fat.bottom);
    }
    if (fixture.proxy < 0) {
      add(fixture);
    }
    int proxy = fixture.proxy;
    areas[4 * proxy] = (fat.left + fat.right) / 2;
    areas[4 * proxy + 1] = (fat.top + fat.bottom) / 2;
    areas[4 * proxy + 2] = (fat.right - fat.left) / 2 + Tolerance.TOUCH;
    areas[4 * proxy + 3] = (fat.bottom - fat.top) / 2 + Tolerance.TOUCH;
    if (states[proxy] == LASTING) {
      leftBehind++;
      loose.add(proxy);
    }
    if (states[proxy] != ESCAPED) {
      states[proxy] = ESCAPED;
      escaped.add(proxy);
    }
    if (levels != null) {
      levels.add(proxy);
    }
  }

  private void add(Fixture fixture) {
    fixture.proxy = free.size > 0 ? free.values[--free.size] : count++;
    if (count > fixtures.length) {
      fixtures = Arrays.copyOf(fixtures, 2 * count);
      areas = Arrays.copyOf(areas, 8 * count);
      oldAreas = Arrays.copyOf(oldAreas, 8 * count);
      states = Arrays.copyOf(states, 2 * count);
      marks = Arrays.copyOf(marks, 2 * count);
    }
    fixtures[fixture.proxy] = fixture;
    Definition definition = fixture.body.definition;
    layers.setLayers(fixture.proxy, definition.layers(), definition.mask());
    // It overlapped nothing before.
    oldAreas[4 * fixture.proxy + 2] = Double.NEGATIVE_INFINITY;
  }

  void remove(Fixture fixture) {
    fixture.retired = true;
    if (fixture.proxy >= 0) {
      fixtures[fixture.proxy] = null;
      free.add(fixture.proxy);
      fixture.proxy = -1;
    }
  }

  int capacity() {
    return fixtures.length;
  }

  int size() {
    return count - free.size;
  }

  /**
   * Does as much of an {@link #update} as {@link #find} needs. Its cost follows the fixtures that
   * have escaped since the last call, and the pairs are left to the next update.
   */
  void updateForQueries() {
    if (levels == null && escaped.size > 0) {
      levels = new GridLevels();
      for (int i = 0; i < escaped.size; i++) {
        levels.add(escaped.values[i]);
      }
    }
    if (levels != null) {
      levels.commit(grids, areas, proxy -> fixtures[proxy] != null);
    }
  }

  /** Lists the pairs that have begun to overlap. */
  void update() {
    if (escaped.size > 0) {
      levels = null;
      indexed += loose.size;
      wasted += loose.size - escaped.size + 2 * leftBehind;
      if (wasted > 4 * count) {
        settle();
      }
      grids.count = lastingGrids;
      grids.add(areas, loose);
      clear();
      boolean few = escaped.size * FEW < loose.size;
      churning = !few && loose.size > CROWD && physics.pairs.awake.size > loose.size;
      if (few) {
        offerNeighbours();
      } else {
        grids.findPairs(areas, lastingGrids, this);
      }
      flush(0);
      for (int i = 0; i < escaped.size; i++) {
        int proxy = escaped.values[i];
        states[proxy] = LOOSE;
        for (int at = 4 * proxy; at < 4 * proxy + 4; at++) {
          oldAreas[at] = areas[at];
        }
        Fixture fixture = fixtures[proxy];
        if (fixture != null) {
          physics.tiles.offerPairs(fixture);
        }
      }
      escaped.size = 0;
    }
    physics.pairs.mergeOffered();
  }

  private void offerNeighbours() {
    for (int i = 0; i < escaped.size; i++) {
      scratch.size = 0;
      for (int grid = 0; grid < grids.count; grid++) {
        if ((grids.get(grid).layers & layers.mask(escaped.values[i])) != 0) {
          grids.get(grid).query(areas, escaped.values[i], scratch);
        }
      }
      for (int found = 0; found < scratch.size; found++) {
        offer(escaped.values[i], scratch.values[found]);
      }
    }
  }

  private void settle() {
    wasted = 0;
    leftBehind = 0;
    loose.size = 0;
    scratch.size = 0;
    for (int proxy = 0; proxy < count; proxy++) {
      if (states[proxy] == ESCAPED) {
        loose.add(proxy);
      } else {
        states[proxy] = LASTING;
        if (fixtures[proxy] != null) {
          scratch.add(proxy);
        }
      }
    }
    grids.count = 0;
    grids.add(areas, scratch);
    lastingGrids = grids.count;
  }

  @Override
  protected void test(int[] pairs, int end) {
    int[] known = states;
    for (int at = 0; at < end; at += 2) {
      int a = pairs[at];
      int b = pairs[at + 1];
      if ((known[a] | known[b]) >= ESCAPED && !overlap(oldAreas, a, b) && overlap(areas, a, b)) {
        Fixture first = fixtures[a];
        Fixture second = fixtures[b];
        if (first != null && second != null && first.body.index != second.body.index) {
          physics.pairs.offer(first, second);
        }
      }
    }
  }

  private static boolean overlap(double[] boxes, int a, int b) {
    return Math.abs(boxes[4 * a] - boxes[4 * b]) < boxes[4 * a + 2] + boxes[4 * b + 2]
        && Math.abs(boxes[4 * a + 1] - boxes[4 * b + 1]) < boxes[4 * a + 3] + boxes[4 * b + 3];
  }

  /** Whether a pair could be dropped, and would be found again when it is next needed. */
  boolean areApart(Fixture a, Fixture b) {
    return (a.proxy >= 0 && b.proxy >= 0)
        ? !overlap(oldAreas, a.proxy, b.proxy)
        : !a.fat.intersects(b.fat);
  }

  /** Fills {@link #near} with the fixtures whose boxes meet an area, in no fixed order. */
  void find(Aabb area) {
    find(area, CollisionLayers.ALL);
  }

  /** The same, but it may leave out fixtures that are on no layer in a mask. */
  void find(Aabb area, int mask) {
    near.clear();
    scratch.size = 0;
    for (int i = 0; i < grids.count; i++) {
      if (mask == CollisionLayers.ALL || (grids.get(i).layers & mask) != 0) {
        grids.get(i).query(area.left, area.top, area.right, area.bottom, scratch);
      }
    }
    mark++;
    for (int i = 0; i < scratch.size; i++) {
      int proxy = scratch.values[i];
      Fixture fixture = fixtures[proxy];
      if (fixture != null && marks[proxy] != mark && fixture.isIn(area)) {
        marks[proxy] = mark;
        near.add(fixture);
      }
    }
  }
}
