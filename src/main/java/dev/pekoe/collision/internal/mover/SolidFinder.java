package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.broadphase.StaticTable;
import dev.pekoe.collision.internal.broadphase.StaticTables;
import dev.pekoe.collision.internal.broadphase.TurnedColliders;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.tiles.TileGrids;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the solids that are in an area at any time in the tick. Most stay near to where the broad
 * phase has them, and a margin covers those. The paths of the others go in a {@link BoxIndex}, so
 * that one fast solid does not widen every search.
 */
public final class SolidFinder {
  /** Up to this many, looking at each is quicker than asking the index. */
  private static final int FEW = 12;

  /** The margin is at most this many half sizes of the smallest solid that moves. */
  private static final double MAX_MARGIN = 4;

  private static final int NOBODY = -1;

  public final TileGrids tiles;

  /** A body that counts as a solid for now, because it is pushing the one that moves. */
  @Nullable Body pusher;

  /** If set, it sees each solid that may be in the area, and can change it before it is tested. */
  @Nullable Consumer<Body> onCandidate;

  private final BodyPool bodies;
  private final ShapeStore shapes;
  private final IntList firstFew = new IntList();
  private IntList found = new IntList();
  private BoxIndex moving = new BoxIndex();
  private final Aabb covered = new Aabb();

  /** The entity and the area that {@link #found} is for. Most moves ask several times. */
  private int foundFor = NOBODY;

  private final Aabb searched = new Aabb();
  private int count;
  private int layers;
  private int tileLayers;
  private boolean kinematic;

  /** The furthest that any solid is, at any time in the tick, from where the index has it. */
  private double drift;

  /** The same among those that are not in {@link #moving}, or -1 if every one that moves is. */
  private double margin;

  private double smallest;

  SolidFinder(BodyPool bodies, TileGrids tiles) {
    this.tiles = tiles;
    this.bodies = bodies;
    shapes = bodies.shapes;
  }

  void register(World world) {
    count = 0;
    layers = 0;
    tileLayers = tiles.refresh();
    drift = 0;
    margin = -1;
    smallest = Double.POSITIVE_INFINITY;
    kinematic = false;
    firstFew.size = 0;
    moving.clear();
    foundFor = NOBODY;
    for (Table table : world.query(Position.class, Solid.class).tables()) {
      StaticTable still = StaticTables.find(bodies.staticSolids, table);
      if (still == null) {
        bodies.register(table, BodyPool.SOLID);
        add(table, 0, table.size());
      } else {
        still.compareMotion();
        count += still.cleanCount();
        layers |= still.cleanLayers();
        for (int i = 0; i < still.dirtyRows.size; i++) {
          add(table, still.dirtyRows.values[i], still.dirtyRows.values[i] + 1);
        }
      }
    }
    firstFew.sort(0, null);
    // Those that an earlier system has moved, or that glide, are not where a velocity says.
    for (int i = 0; i < bodies.loadedCount(); i++) {
      if (bodies.is(bodies.loaded(i).index, BodyPool.SOLID)) {
        moved(bodies.at(bodies.loaded(i).index));
      }
    }
  }

  private void add(Table table, int from, int to) {
    PositionColumns position = PositionColumns.of(table);
    VelocityColumns velocity = table.has(Velocity.class) ? VelocityColumns.of(table) : null;
    for (int row = from; row < to; row++) {
      int index = table.index(row);
      if (bodies.is(index, BodyPool.SOLID)) {
        layers |= shapes.layers(index);
        if (count++ < FEW) {
          firstFew.add(index);
        }
        double dx = velocity == null ? 0 : velocity.dx[row];
        double dy = velocity == null ? 0 : velocity.dy[row];
        double x = position.x[row];
        double y = position.y[row];
        double far = noteDrift(index, x, y, (Math.abs(dx) + Math.abs(dy)) * bodies.dt);
        if (far > 0 && !coverByMargin(index, far)) {
          covered.setSwept(
              x - dx * bodies.dt,
              y - dy * bodies.dt,
              x,
              y,
              shapes.halfWidth(index),
              shapes.halfHeight(index));
          moving.cover(index, covered);
        }
      }
    }
  }

  void releaseMemory() {
    found = new IntList();
    moving = new BoxIndex();
  }

  public boolean any() {
    return tileLayers != 0 || anyEntities();
  }

  /** Whether any solid moves that the running system does not stop. */
  boolean anyKinematic() {
    return kinematic;
  }

  int count() {
    return count;
  }

  double drift() {
    return drift;
  }

  /** How far apart two solids can start, and still affect each other in this tick. */
  double reach() {
    return 2 * drift + NearbySolids.NEAR;
  }

  /** Whether anything but tiles is solid. */
  boolean anyEntities() {
    return count > 0 || bodies.broadPhase.sync.turned != null;
  }

  boolean mayMeet(int index) {
    return (shapes.mask(index) & (layers | tileLayers)) != 0
        || bodies.broadPhase.sync.turned != null;
  }

  void moved(Body solid) {
    double step = Math.abs(solid.shiftX) + Math.abs(solid.shiftY);
    double far = noteDrift(solid.index, solid.endX, solid.endY, step);
    foundFor = NOBODY;
    if ((far > 0 || bodies.is(solid.index, BodyPool.DYNAMIC))
        && bodies.is(solid.index, BodyPool.SOLID)
        && !coverByMargin(solid.index, far)) {
      moving.cover(solid.index, solid.shiftBounds(covered));
    }
  }

  /** The first few never use the margin, since one solid's size says little about the others'. */
  private boolean coverByMargin(int index, double far) {
    double size = Math.min(shapes.halfWidth(index), shapes.halfHeight(index));
    smallest = size < smallest ? size : smallest;
    boolean covers = moving.size >= FEW && far <= MAX_MARGIN * smallest;
    margin = covers && far > margin ? far : margin;
    return covers;
  }

  /** Returns the furthest that the solid is from where the broad phase has it. */
  private double noteDrift(int index, double x, double y, double step) {
    double far = Math.abs(x - shapes.x(index)) + Math.abs(y - shapes.y(index)) + step;
    drift = far > drift ? far : drift;
    kinematic |= step > 0 && !bodies.is(index, BodyPool.DYNAMIC);
    return far;
  }

  /** Adds those that an entity may meet, in entity order, and then the tiles. */
  public void find(int self, Aabb area, List<PlacedShape> out) {
    findAllButTiles(self, area, out);
    if (tileLayers != 0) {
      tiles.findSolid(self, shapes.layers(self), shapes.mask(self), area, out);
    }
  }

  void findAllButTiles(int self, Aabb area, List<PlacedShape> out) {
    findEntities(self, area, out);
    if (pusher != null && !out.contains(pusher)) {
      out.add(pusher);
    }
    TurnedColliders turned = bodies.broadPhase.sync.turned;
    if (turned != null) {
      turned.findSolid(self, area, out);
    }
  }

  void findEntities(int self, Aabb area, List<PlacedShape> out) {
    IntList candidates = count > FEW ? candidates(self, area) : firstFew;
    for (int i = 0, last = -1; i < candidates.size; i++) {
      int index = candidates.values[i];
      if (index != last && isInTheWay(index, self, area)) {
        out.add(bodies.at(index));
      }
      last = index;
    }
  }

  /** Whether the area has a solid that the running system moves. Call it once those have moved. */
  boolean anySliderIn(int self, Aabb area) {
    if (margin >= 0) {
      candidates(self, area);
    } else {
      foundFor = NOBODY;
      found.size = 0;
      bodies.visits += moving.query(area, found);
    }
    for (int i = 0; i < found.size; i++) {
      if (bodies.is(found.values[i], BodyPool.DYNAMIC) && isInTheWay(found.values[i], self, area)) {
        return true;
      }
    }
    return false;
  }

  /** They are sorted, since ties go to the first and must not depend on an index's layout. */
  private IntList candidates(int self, Aabb area) {
    if (foundFor == self && searched.contains(area)) {
      return found;
    }
    foundFor = self;
    double extra = 4 * NearbySolids.NEAR;
    searched.setSwept(area.left, area.top, area.right, area.bottom, extra, extra);
    found.size = 0;
    if (count > moving.size || margin >= 0) {
      double by = margin > 0 ? margin : 0;
      bodies.broadPhase.query(
          searched.left - by,
          searched.top - by,
          searched.right + by,
          searched.bottom + by,
          layers,
          found);
    }
    bodies.visits += found.size;
    bodies.visits += moving.query(searched, found);
    int[] indexes = found.values;
    int kept = 0;
    for (int i = 0; i < found.size; i++) {
      if (indexes[i] != self && bodies.is(indexes[i], BodyPool.SOLID)) {
        indexes[kept++] = indexes[i];
      }
    }
    found.size = kept;
    found.sort(0, null);
    return found;
  }

  private boolean isInTheWay(int index, int self, Aabb area) {
    if (index == self || !bodies.is(index, BodyPool.SOLID) || !shapes.layersMatch(self, index)) {
      return false;
    }
    Body solid = bodies.at(index);
    if (onCandidate != null) {
      onCandidate.accept(solid);
    }
    bodies.visits++;
    return solid.shiftBounds(covered).intersects(area)
        && bodies.stops(solid, self)
        && !waitsOn(solid, self);
  }

  /** A solid that walks does not block the one that it stands on, which is about to carry it. */
  private boolean waitsOn(Body solid, int self) {
    return solid.walks
        && solid.waiting
        && !bodies.at(self).waiting
        && solid.startsAbove(bodies.at(self));
  }
}
