package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hands a query the shapes of a world, one grid at a time: first the grids of the broad phase, and
 * then those of tiles. Entities and tiles come in one form, so each query is written once for both.
 * A one-way shape comes as its whole box.
 */
final class ShapeCursor {
  /** Grids of tiles are numbered from here. */
  private static final int TILES = 1 << 30;

  /** All that the shapes of the current grid can cover. */
  final Area bounds = new Area();

  double cellWidth;
  double cellHeight;

  /** How many shapes the current grid holds. A grid of tiles does not know, and has infinity. */
  double shapeCount;

  private final World world;
  private final BroadPhase broadPhase;
  private final Shapes shapes;
  private final Solids solids;
  private final IntList nearEntities = new IntList();
  private final List<Body> nearTiles = new ArrayList<>();
  private final Body entityShape = new Body();
  private @Nullable TileBodies tileGrid;
  private int mask;
  private int gridNumber;
  private int position;

  ShapeCursor(World world, BroadPhase broadPhase, Solids solids) {
    this.world = world;
    this.broadPhase = broadPhase;
    this.solids = solids;
    shapes = broadPhase.shapes;
  }

  /** Goes back to before the first grid. Only shapes on a layer in the mask will come. */
  void begin(int layers) {
    broadPhase.refresh(world);
    mask = layers;
    gridNumber = -1;
  }

  /** Like {@link #begin}, but leaves out the entities. */
  void beginWithTiles(int layers) {
    mask = layers;
    gridNumber = TILES - 1;
  }

  boolean nextGrid() {
    if (gridNumber < TILES - 1) {
      Grids grids = broadPhase.grids();
      while (++gridNumber < grids.count) {
        Grid grid = grids.get(gridNumber);
        if ((grid.layers & mask) != 0) {
          Extent extent = grid.extent;
          bounds.span(extent.left, extent.top, extent.right, extent.bottom, 0, 0);
          return enter(null, grid.lattice.cellWidth, grid.lattice.cellHeight, grid.count);
        }
      }
      gridNumber = TILES - 1;
    }
    Tiles tiles = solids.tiles;
    while (tiles != null && ++gridNumber - TILES < tiles.grids.size()) {
      TileBodies grid = tiles.grids.get(gridNumber - TILES);
      if (grid.isOn(world, mask)) {
        Area whole = grid.whole();
        bounds.span(whole.left, whole.top, whole.right, whole.bottom, 0, 0);
        return enter(grid, grid.cellWidth, grid.cellHeight, Double.POSITIVE_INFINITY);
      }
    }
    return false;
  }

  private boolean enter(@Nullable TileBodies grid, double width, double height, double count) {
    tileGrid = grid;
    cellWidth = width;
    cellHeight = height;
    shapeCount = count;
    return true;
  }

  /** Selects the shapes of the current grid that overlap or touch an area, and maybe some more. */
  void find(Area area) {
    position = 0;
    nearEntities.size = 0;
    if (tileGrid != null) {
      nearTiles.clear();
      tileGrid.find(area, true, nearTiles);
    } else {
      broadPhase
          .grids()
          .get(gridNumber)
          .probe(area.left, area.top, area.right, area.bottom, nearEntities);
    }
  }

  /** The next selected shape, or null. A tile may be kept, but all entities share one object. */
  @Nullable Body next() {
    if (tileGrid != null) {
      return position < nearTiles.size() ? nearTiles.get(position++) : null;
    }
    while (position < nearEntities.size) {
      int index = nearEntities.values[position++];
      Entity entity = (shapes.layers(index) & mask) == 0 ? null : world.entityAt(index);
      if (entity != null && shapes.has(index, entity.generation())) {
        return shapeOf(index);
      }
    }
    return null;
  }

  Body shapeOf(int index) {
    entityShape.index = index;
    entityShape.endX = shapes.x(index);
    entityShape.endY = shapes.y(index);
    entityShape.coreX = shapes.coreX(index);
    entityShape.coreY = shapes.coreY(index);
    entityShape.radius = shapes.radius(index);
    return entityShape;
  }

  /** Whether a shape forms one piece with the solids that it abuts. A round entity does not. */
  boolean joinsSolids(Body shape) {
    Entity entity = world.entityAt(shape.index);
    return (shape.grid != null || shape.radius == 0)
        && entity != null
        && world.has(entity, Solid.class);
  }
}
