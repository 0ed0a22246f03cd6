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
import org.jspecify.annotations.Nullable;

/** Finds the solids that are in an area at any time in the tick. */
public final class SolidFinder {
  /** Up to this many, looking at each is quicker than asking the index. */
  private static final int FEW = 12;

  public final TileGrids tiles;

  /** A body that counts as a solid for now, because it is pushing the one that moves. */
  @Nullable Body pusher;

  private final BodyPool bodies;
  private final ShapeStore shapes;
  private final IntList firstFew = new IntList();
  private final IntList found = new IntList();
  private final Aabb covered = new Aabb();
  private int count;
  private int layers;
  private int tileLayers;
  private boolean kinematic;

  /** The furthest that any solid is, at any time in the tick, from where the index has it. */
  private double drift;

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
    kinematic = false;
    firstFew.size = 0;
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
        double speed =
            velocity == null ? 0 : Math.abs(velocity.dx[row]) + Math.abs(velocity.dy[row]);
        coverDrift(index, position.x[row], position.y[row], speed * bodies.dt);
      }
    }
  }

  public boolean any() {
    return count > 0 || tileLayers != 0 || bodies.broadPhase.sync.turned != null;
  }

  /** Whether any solid moves that the running system does not stop. */
  boolean anyKinematic() {
    return kinematic;
  }

  double drift() {
    return drift;
  }

  boolean mayMeet(int index) {
    return (shapes.mask(index) & (layers | tileLayers)) != 0
        || bodies.broadPhase.sync.turned != null;
  }

  void moved(Body solid) {
    coverDrift(
        solid.index, solid.endX, solid.endY, Math.abs(solid.shiftX) + Math.abs(solid.shiftY));
  }

  private void coverDrift(int index, double x, double y, double step) {
    double far = Math.abs(x - shapes.x(index)) + Math.abs(y - shapes.y(index)) + step;
    drift = far > drift ? far : drift;
    kinematic |= step > 0 && !bodies.is(index, BodyPool.DYNAMIC);
  }

  /** Adds those that an entity may meet, in entity order, and then the tiles. */
  public void find(int self, Aabb area, List<PlacedShape> out) {
    findEntities(self, area, out);
    if (pusher != null && !out.contains(pusher)) {
      out.add(pusher);
    }
    TurnedColliders turned = bodies.broadPhase.sync.turned;
    if (turned != null) {
      turned.findSolid(self, area, out);
    }
    if (tileLayers != 0) {
      tiles.findSolid(self, shapes.layers(self), shapes.mask(self), area, out);
    }
  }

  void findEntities(int self, Aabb area, List<PlacedShape> out) {
    IntList candidates = firstFew;
    if (count > FEW) {
      found.size = 0;
      bodies.broadPhase.query(
          area.left - drift,
          area.top - drift,
          area.right + drift,
          area.bottom + drift,
          layers,
          found);
      candidates = found;
    }
    int first = out.size();
    for (int i = 0; i < candidates.size; i++) {
      int index = candidates.values[i];
      if (index != self && bodies.is(index, BodyPool.SOLID) && shapes.mayCollide(self, index)) {
        Body solid = bodies.at(index);
        covered.setSwept(
            solid.xAt(0),
            solid.yAt(0),
            solid.endX,
            solid.endY,
            solid.halfWidth(),
            solid.halfHeight());
        if (covered.intersects(area)
            && (solid.holds & shapes.layers(self)) != 0
            && !waitsOn(solid, self)) {
          // Ties go to the first, which must not depend on how the index is laid out.
          int place = out.size();
          while (place > first && out.get(place - 1).index > index) {
            place--;
          }
          out.add(place, solid);
        }
      }
    }
  }

  /** A solid that walks is no ceiling to the one that it stands on, which is about to carry it. */
  private boolean waitsOn(Body solid, int self) {
    return solid.walks
        && solid.waiting
        && !bodies.at(self).waiting
        && solid.startsAbove(bodies.at(self));
  }
}
