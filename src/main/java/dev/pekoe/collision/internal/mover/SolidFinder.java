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

/** Finds the solids that are in an area at any time in the tick. */
public final class SolidFinder {
  /** Up to this many, looking at each is quicker than asking the index. */
  private static final int FEW = 12;

  /** Fewer solid sliders than this search for their neighbours one by one. */
  private static final int MIN_CROWD = 32;

  private static final int NOBODY = -1;

  public final TileGrids tiles;
  final MovingSolids moving;

  /** A body that counts as a solid for now, because it is pushing the one that moves. */
  @Nullable Body pusher;

  /** If set, it sees each solid that may be in the area, and can change it before it is tested. */
  @Nullable Consumer<Body> onCandidate;

  private final BodyPool bodies;
  private final ShapeStore shapes;
  private final IntList firstFew = new IntList();
  private IntList found = new IntList();
  private final Aabb covered = new Aabb();

  /** The entity and the area that {@link #found} is for. Most moves ask several times. */
  private int foundFor = NOBODY;

  private final Aabb searched = new Aabb();
  private int count;
  private int layers;
  private int tileLayers;
  private List<Table> tables = List.of();

  /** Null unless this run has a crowd of solid sliders. */
  private @Nullable SolidNeighbours lists;

  /** Runs whenever a solid goes or looks further than {@link #lists} allow for. */
  private @Nullable Runnable onSurprise;

  SolidFinder(BodyPool bodies, TileGrids tiles) {
    this.tiles = tiles;
    this.bodies = bodies;
    shapes = bodies.shapes;
    moving = new MovingSolids(bodies);
  }

  void register(World world) {
    count = 0;
    layers = 0;
    tileLayers = tiles.refresh();
    firstFew.size = 0;
    moving.clear();
    foundFor = NOBODY;
    lists = null;
    onSurprise = null;
    tables = world.query(Position.class, Solid.class).tables();
    for (Table table : tables) {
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
        moving.add(index, position.x[row], position.y[row], dx, dy);
      }
    }
  }

  /** Whether to list the neighbours of all solids is quicker than for some sliders to search. */
  boolean suitsLists(int sliders) {
    return sliders >= MIN_CROWD && 4 * sliders >= count && moving.drift <= moving.smallest;
  }

  /** Answers from lists for the rest of the run where it can, unless this returns false. */
  boolean useLists(SolidNeighbours neighbours, Runnable surprised) {
    lists = neighbours.list(tables, moving.drift) ? neighbours : null;
    onSurprise = surprised;
    foundFor = NOBODY;
    return lists != null;
  }

  void releaseMemory() {
    found = new IntList();
    moving.paths = new BoxIndex();
  }

  public boolean any() {
    return tileLayers != 0 || anyEntities();
  }

  /** Whether any solid moves that the running system does not stop. */
  boolean anyKinematic() {
    return moving.kinematic;
  }

  int count() {
    return count;
  }

  double drift() {
    return moving.drift;
  }

  /** How far apart two solids can start, and still affect each other in this tick. */
  double reach() {
    return 2 * moving.drift + NearbySolids.NEAR;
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
    foundFor = NOBODY;
    moving.moved(solid);
    if (lists != null
        && bodies.is(solid.index, BodyPool.SOLID)
        && !lists.moved(solid.index, solid.shiftBounds(covered), reach())) {
      surprise();
    }
  }

  private void surprise() {
    if (onSurprise != null) {
      onSurprise.run();
    }
  }

  /** Adds those that an entity may meet, in entity order, and then the tiles. */
  public void find(int self, Aabb area, List<PlacedShape> out) {
    findAllButTiles(self, area, out);
    if (tileLayers != 0) {
      tiles.findSolid(self, shapes.layers(self), shapes.mask(self), area, out);
    }
  }

  /** Whether an entity may meet a tile or a turned collider in an area. The list is for working. */
  boolean mayMeetNonBodies(int self, Aabb area, List<PlacedShape> scratch) {
    scratch.clear();
    if (tileLayers != 0) {
      tiles.findSolid(self, shapes.layers(self), shapes.mask(self), area, scratch);
    }
    return !scratch.isEmpty() || bodies.broadPhase.sync.turned != null;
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
    if (moving.margin >= 0) {
      candidates(self, area);
    } else {
      foundFor = NOBODY;
      found.size = 0;
      bodies.visits += moving.paths.query(area, found);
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
    double extra = 4 * NearbySolids.NEAR;
    searched.setSwept(area.left, area.top, area.right, area.bottom, extra, extra);
    found.size = 0;
    if (lists != null && bodies.is(self, BodyPool.SOLID) && lists.covers(self, searched)) {
      bodies.visits += lists.find(self, searched, found);
    } else {
      surprise();
      search(self);
    }
    foundFor = self;
    found.sort(0, null);
    return found;
  }

  private void search(int self) {
    moving.query(searched, count, layers, found);
    int[] indexes = found.values;
    int kept = 0;
    for (int i = 0; i < found.size; i++) {
      if (indexes[i] != self && bodies.is(indexes[i], BodyPool.SOLID)) {
        indexes[kept++] = indexes[i];
      }
    }
    found.size = kept;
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
