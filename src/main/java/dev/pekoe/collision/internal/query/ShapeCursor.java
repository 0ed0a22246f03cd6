package dev.pekoe.collision.internal.query;

import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.broadphase.AabbTree;
import dev.pekoe.collision.internal.broadphase.BroadPhase;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.broadphase.TurnedColliders;
import dev.pekoe.collision.internal.broadphase.UniformGrid;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.tiles.TileCache;
import dev.pekoe.collision.internal.tiles.TileGrids;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hands a query the shapes of a world, one grid at a time: first the grids of the broad phase, then
 * any turned colliders, and then the grids of tiles. Entities and tiles come in one form, so each
 * query is written once for both. A one-way shape comes as its whole box.
 */
public final class ShapeCursor {
  /** A query is slow once it has cost this much in one grid. Handing it one shape costs 1. */
  private static final double SLOW = 128;

  /** What a grid's rough test of one shape costs, and each search of it. */
  private static final double TEST_COST = 1.0 / 16;

  private static final double SEARCH_COST = 2;

  /** All that the shapes of the current grid can cover. */
  Aabb bounds = new Aabb();

  double cellWidth;
  double cellHeight;

  /** How many shapes the current grid holds. A grid of tiles does not know, and has infinity. */
  double shapeCount;

  private final World world;
  final BroadPhase broadPhase;
  private final ShapeStore shapes;
  private final TileGrids tiles;
  private final IntList nearEntities;
  private final TreeSearch treeSearch = new TreeSearch();
  private final List<PlacedShape> nearTiles = new ArrayList<>();
  private final PlacedShape entityShape = new PlacedShape();
  private @Nullable TileCache tileGrid;

  /** The turned colliders, while they are the current grid, and whether they have yet to be. */
  private @Nullable TurnedColliders turned;

  /** What the present query has cost in the current grid. */
  private double cost;

  private boolean turnedToCome;
  private int mask;
  private int gridNumber;
  private int tileGridNumber;
  private int position;

  public ShapeCursor(World world, BroadPhase broadPhase, TileGrids tiles) {
    this.world = world;
    this.broadPhase = broadPhase;
    this.tiles = tiles;
    shapes = broadPhase.shapes;
    nearEntities = broadPhase.newQueryList();
  }

  /** Goes back to before the first grid. Only shapes on a layer in the mask will come. */
  public void begin(int layers) {
    broadPhase.incremental(world).refresh();
    mask = layers;
    gridNumber = 0;
    turnedToCome = true;
    tileGridNumber = 0;
  }

  /** Like {@link #begin}, but leaves out the entities. */
  public void beginWithTiles(int layers) {
    mask = layers;
    gridNumber = Integer.MAX_VALUE;
    turnedToCome = false;
    tileGridNumber = 0;
  }

  boolean nextGrid() {
    return nextEntityGrid() || nextTurned() || nextTileGrid();
  }

  boolean nextEntityGrid() {
    while (gridNumber != Integer.MAX_VALUE && gridNumber < broadPhase.grids().count) {
      UniformGrid grid = broadPhase.grids().get(gridNumber++);
      if ((grid.layers & mask) != 0 && grid.count > 0) {
        bounds = grid.extent;
        return enter(null, grid.hash.cellWidth, grid.hash.cellHeight, grid.count);
      }
    }
    return false;
  }

  /** They have grids of their own, and so are searched as one cell. */
  private boolean nextTurned() {
    TurnedColliders all = broadPhase.sync.turned;
    if (all == null || !turnedToCome) {
      return false;
    }
    turnedToCome = false;
    bounds = all.bounds();
    double cells = Math.max(64, Math.sqrt(all.partCount()));
    double width = (bounds.right - bounds.left) / cells + 1;
    enter(null, width, (bounds.bottom - bounds.top) / cells + 1, cells);
    turned = all;
    return true;
  }

  private boolean nextTileGrid() {
    while (tileGridNumber < tiles.grids.size()) {
      TileCache grid = tiles.grids.get(tileGridNumber++);
      grid.refresh();
      if ((grid.layers & mask) != 0) {
        bounds = grid.bounds;
        return enter(grid, grid.cellWidth, grid.cellHeight, Double.POSITIVE_INFINITY);
      }
    }
    return false;
  }

  private boolean enter(@Nullable TileCache grid, double width, double height, double count) {
    tileGrid = grid;
    turned = null;
    cost = 0;
    cellWidth = width;
    cellHeight = height;
    shapeCount = count;
    return true;
  }

  /**
   * Like {@link #find(Aabb)}, for an area that is the whole or a part of what a query wants. If the
   * query is proving slow in a grid that has earned a tree, this instead selects all of the grid's
   * shapes that can matter to the target, and returns true.
   */
  boolean find(Aabb area, TreeSearch.Target target) {
    if (tileGrid != null || turned != null) {
      find(area);
      return false;
    }
    UniformGrid grid = broadPhase.grids().get(gridNumber - 1);
    double width = Math.min(area.right, bounds.right) - Math.max(area.left, bounds.left);
    double height = Math.min(area.bottom, bounds.bottom) - Math.max(area.top, bounds.top);
    double tests = width < 0 || height < 0 ? 0 : grid.queryCost(width, height);
    // About a quarter of the shapes that are tested pass.
    if (cost + tests / 4 > SLOW && AabbTree.isWorthHaving(grid)) {
      clearSelection();
      treeSearch.begin(AabbTree.of(grid, shapes), target, mask);
      return true;
    }
    find(area);
    double added = SEARCH_COST + TEST_COST * tests + nearEntities.size;
    grid.slowQueryCost += cost + tests / 4 > SLOW ? added : 0;
    cost += added;
    return false;
  }

  private void clearSelection() {
    position = 0;
    nearEntities.size = 0;
    nearTiles.clear();
    treeSearch.end();
  }

  /** Selects the shapes of the current grid that overlap or touch an area, and maybe some more. */
  void find(Aabb area) {
    clearSelection();
    if (turned != null) {
      turned.find(area, mask, nearTiles);
    } else if (tileGrid != null) {
      tileGrid.find(area, true, nearTiles);
    } else {
      broadPhase
          .grids()
          .get(gridNumber - 1)
          .query(area.left, area.top, area.right, area.bottom, nearEntities);
    }
  }

  /** The next selected shape, or null. All upright colliders share one object. */
  @Nullable PlacedShape next() {
    if (tileGrid != null || turned != null) {
      if (position < nearTiles.size()) {
        return nearTiles.get(position++);
      }
      // The shapes must not outlive their entities for want of another query.
      clearSelection();
      return null;
    }
    while (position < nearEntities.size || selectNextLeaf()) {
      int index = nearEntities.values[position++];
      Entity entity = (shapes.layers(index) & mask) == 0 ? null : world.entityAt(index);
      if (entity != null
          && shapes.has(index, entity.generation())
          && broadPhase.incremental(world).isCurrent(gridNumber - 1, index)) {
        return shapeOf(index);
      }
    }
    return null;
  }

  private boolean selectNextLeaf() {
    position = 0;
    nearEntities.size = 0;
    return treeSearch.nextLeaf(nearEntities);
  }

  PlacedShape shapeOf(int index) {
    entityShape.index = index;
    entityShape.endX = shapes.x(index);
    entityShape.endY = shapes.y(index);
    entityShape.setSize(shapes.coreX(index), shapes.coreY(index), shapes.radius(index));
    return entityShape;
  }

  /** Whether a shape forms one piece with the solids that it abuts. A round entity does not. */
  boolean joinsSolids(PlacedShape shape) {
    Entity entity = world.entityAt(shape.index);
    return (shape.grid != null || (shape.radius == 0 && !shape.turned))
        && entity != null
        && world.has(entity, Solid.class);
  }
}
