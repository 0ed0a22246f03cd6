package dev.pekoe.collision;

import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.broadphase.BroadPhase;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.broadphase.SpatialHash;
import dev.pekoe.collision.internal.broadphase.UniformGrid;
import dev.pekoe.collision.internal.lists.IndexSorter;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.query.FitQuery;
import dev.pekoe.collision.internal.query.NearestQuery;
import dev.pekoe.collision.internal.query.OverlapQuery;
import dev.pekoe.collision.internal.query.RayCast;
import dev.pekoe.collision.internal.query.ShapeCursor;
import dev.pekoe.collision.internal.tiles.TileGrids;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds entities by their position. Each query's mask selects the layers to search, and despawned
 * entities are skipped. Results come in entity order, without allocating memory.
 *
 * <p>After {@link Collisions#detect}, queries see the colliders where it saw them. Before it, the
 * first query of a tick indexes the world as it is at that point.
 */
public final class Space {
  /** Receives the cells of the index. */
  @FunctionalInterface
  public interface CellVisitor {
    /** Handles one cell, given by its top left corner and its size. */
    void visit(double left, double top, double width, double height);
  }

  private final World world;
  private final BroadPhase broadPhase;
  private final ShapeStore shapes;

  /** Used as a stack, so that a visitor can make queries of its own. */
  private final IntList found;

  private final IndexSorter sorter = new IndexSorter();
  private final Contact unread = new Contact();
  private final TileGrids tiles;
  private final ShapeCursor cursor;
  private final OverlapQuery overlap;

  /** Made when first needed, so that a game carries only the queries that it makes. */
  private @Nullable RayCast rayCast;

  private @Nullable NearestQuery nearest;
  private @Nullable FitQuery fitQuery;

  Space(World world, BroadPhase broadPhase, TileGrids tiles) {
    this.tiles = tiles;
    this.world = world;
    this.broadPhase = broadPhase;
    shapes = broadPhase.shapes;
    found = broadPhase.newQueryList();
    cursor = new ShapeCursor(world, broadPhase, tiles);
    overlap = new OverlapQuery(cursor);
  }

  /** The queries of a world's colliders. */
  public static Space of(World world) {
    return world.service(Space.class);
  }

  /** Visits the entities that a point is inside. */
  public void atPoint(double x, double y, int mask, Consumer<Entity> visitor) {
    overlapping(x, y, 0, 0, 0, mask, visitor);
  }

  /** Visits the entities that overlap the box centred on (x, y). */
  public void inBox(
      double x, double y, double width, double height, int mask, Consumer<Entity> visitor) {
    Limits.requireExtent(width, "width");
    Limits.requireExtent(height, "height");
    overlapping(x, y, width / 2, height / 2, 0, mask, visitor);
  }

  /** Visits the entities that overlap a circle. */
  public void inCircle(double x, double y, double radius, int mask, Consumer<Entity> visitor) {
    Limits.requireExtent(radius, "radius");
    overlapping(x, y, 0, 0, radius, mask, visitor);
  }

  /** The first entity on the line from one point to another, or null. */
  public @Nullable Entity ray(double fromX, double fromY, double toX, double toY, int mask) {
    return ray(fromX, fromY, toX, toY, mask, unread);
  }

  /**
   * Returns the first entity along a line, or null. If there is one, {@code hit} receives the
   * point, the fraction of the line that was travelled, and the normal that points out of the
   * shape. A ray that starts inside a shape hits it at 0.
   */
  public @Nullable Entity ray(
      double fromX, double fromY, double toX, double toY, int mask, Contact hit) {
    Limits.requireArgument(toX, "end x");
    Limits.requireArgument(toY, "end y");
    requirePlace(fromX, fromY);
    if (rayCast == null) {
      rayCast = new RayCast(cursor, overlap);
    }
    int index = rayCast.cast(fromX, fromY, toX, toY, mask);
    if (index >= 0) {
      hit.set(rayCast.hit, rayCast.time, rayCast.tile);
    }
    return world.entityAt(index);
  }

  /** The entity whose edge is closest to a point and at most {@code within} from it, or null. */
  public @Nullable Entity nearest(double x, double y, double within, int mask) {
    Limits.requireExtent(within, "distance");
    requirePlace(x, y);
    if (nearest == null) {
      nearest = new NearestQuery(cursor);
    }
    return world.entityAt(nearest.find(x, y, within, mask));
  }

  /** The tiles that overlap the box centred on (x, y), grid by grid and row by row. */
  public List<TileContact> tilesInBox(double x, double y, double width, double height, int mask) {
    requirePlace(x, y);
    Limits.requireExtent(width, "width");
    Limits.requireExtent(height, "height");
    cursor.beginWithTiles(mask);
    return overlap.tileContacts(x, y, width / 2, height / 2);
  }

  /**
   * Whether an entity could be at a place without being inside a solid that stops it, or outside
   * the bounds that confine it. A {@link OneWay} solid is never in the way.
   */
  public boolean fits(Entity entity, double x, double y) {
    requirePlace(x, y);
    if (fitQuery == null) {
      fitQuery = new FitQuery(world, cursor, tiles);
    }
    return fitQuery.fits(entity, x, y);
  }

  /**
   * Visits each cell of the index that holds a shape. It is for drawing only: any release may have
   * other cells, or none.
   */
  public void forEachCell(CellVisitor visitor) {
    broadPhase.refresh(world);
    for (int i = 0; i < broadPhase.grids().count; i++) {
      UniformGrid grid = broadPhase.grids().get(i);
      SpatialHash hash = grid.hash;
      double lastLeft = Double.NaN;
      double lastTop = Double.NaN;
      for (int item = 0; item < grid.count; item++) {
        int at = 4 * grid.index(item);
        double column = SpatialHash.cell(hash.unitsX(shapes.areas[at] - shapes.areas[at + 2]));
        double row = SpatialHash.cell(hash.unitsY(shapes.areas[at + 1] - shapes.areas[at + 3]));
        double left = hash.originX + column * hash.cellWidth;
        double top = hash.originY + row * hash.cellHeight;
        if (left != lastLeft || top != lastTop) {
          visitor.visit(left, top, hash.cellWidth, hash.cellHeight);
        }
        lastLeft = left;
        lastTop = top;
      }
    }
  }

  private boolean isTurned(Entity entity) {
    return broadPhase.sync.turned != null && broadPhase.sync.turned.owns(entity);
  }

  private static void requirePlace(double x, double y) {
    Limits.requireArgument(x, "x");
    Limits.requireArgument(y, "y");
  }

  private void overlapping(
      double x,
      double y,
      double coreX,
      double coreY,
      double radius,
      int mask,
      Consumer<Entity> visitor) {
    requirePlace(x, y);
    int base = found.size;
    cursor.begin(mask);
    overlap.find(x, y, coreX, coreY, radius, found);
    sorter.sort(found, base, world.indexLimit());
    int end = found.size;
    try {
      for (int i = base; i < end; i++) {
        // An earlier visit may have despawned it.
        Entity entity = world.entityAt(found.values[i]);
        if (entity != null
            && (shapes.has(entity.index(), entity.generation())
                || tiles.has(entity)
                || isTurned(entity))) {
          visitor.accept(entity);
        }
      }
    } finally {
      found.size = base;
    }
  }
}
