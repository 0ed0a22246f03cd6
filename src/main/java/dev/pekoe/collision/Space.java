package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Asks what is where. A query's mask picks the layers to look at, and dead entities are skipped.
 * Results come in entity order, and nothing is allocated for them.
 *
 * <p>After {@link Collisions#detect}, queries see the colliders as it did. Before it, the first
 * query of a tick indexes the world as it then stands.
 */
public final class Space {
  /** Receives the cells of the index. */
  @FunctionalInterface
  public interface CellVisitor {
    /** Handles one cell, given by its top left corner and its size. */
    void visit(double left, double top, double width, double height);
  }

  /** A ray is followed in pieces about this many cells long. */
  private static final int CELLS_PER_PIECE = 4;

  private final World world;
  private final BroadPhase broadPhase;
  private final Shapes shapes;

  /** Used as a stack, so that a visitor can make queries of its own. */
  private final IntList found = new IntList();

  private final Contact gap = new Contact();
  private final Joins joins;
  private final Solids solids;
  private @Nullable Clearance clearance;
  private int best;
  private double bestScore;

  Space(World world, BroadPhase broadPhase, Solids solids) {
    this.solids = solids;
    this.world = world;
    this.broadPhase = broadPhase;
    shapes = broadPhase.shapes;
    joins = new Joins(world, shapes);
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
    return ray(fromX, fromY, toX, toY, mask, gap);
  }

  /**
   * The first entity on a line, or null. On a hit, {@code hit} gets the point, the share of the
   * line travelled, and the normal that points out of the shape. A ray that starts inside hits at
   * 0.
   */
  public @Nullable Entity ray(
      double fromX, double fromY, double toX, double toY, int mask, Contact hit) {
    Limits.requireArgument(toX, "end x");
    Limits.requireArgument(toY, "end y");
    start(fromX, fromY, 1);
    joins.startRay();
    for (int i = 0; i < broadPhase.gridCount(); i++) {
      if ((broadPhase.grid(i).layers & mask) != 0) {
        follow(broadPhase.grid(i), fromX, fromY, toX - fromX, toY - fromY, mask);
      }
    }
    if (fromX == toX && fromY == toY) {
      int base = found.size;
      probe(fromX, fromY, 0, 0, mask);
      int onJoin = joins.at(fromX, fromY, found, base);
      best = best < 0 ? onJoin : best;
      bestScore = 0;
      found.size = base;
    }
    double atJoin = joins.firstOnRay();
    if (atJoin < bestScore) {
      consider(joins.solid, atJoin);
    }
    Tiles tiles = solids.tiles;
    TileContact tile =
        tiles == null ? null : tiles.ray(world, fromX, fromY, toX - fromX, toY - fromY, mask);
    if (tiles != null && tile != null) {
      consider(tile.grid().index(), tiles.score);
      tile = best == tile.grid().index() ? tile : null;
    }
    if (best >= 0) {
      hit.x = Maths.lerp(fromX, toX, bestScore);
      hit.y = Maths.lerp(fromY, toY, bestScore);
      hit.time = bestScore;
      hit.tile = tile;
    }
    if (tile != null) {
      hit.normalX = tile.normalX();
      hit.normalY = tile.normalY();
      hit.depth = 0;
    } else if (best >= 0) {
      separate(best, hit.x, hit.y, hit);
      int base = found.size;
      probe(hit.x, hit.y, 0, 0, mask);
      joins.faceOutwards(best, toX - fromX, toY - fromY, found, base, hit);
      found.size = base;
    }
    return world.entityAt(best);
  }

  /** The entity whose edge is closest to a point and at most {@code within} from it, or null. */
  public @Nullable Entity nearest(double x, double y, double within, int mask) {
    Limits.requireExtent(within, "distance");
    start(x, y, within);
    for (int i = 0; i < broadPhase.gridCount(); i++) {
      if ((broadPhase.grid(i).layers & mask) != 0) {
        widen(broadPhase.grid(i), x, y, mask);
      }
    }
    Tiles tiles = solids.tiles;
    Entity grid = tiles == null ? null : tiles.nearest(world, x, y, bestScore, mask);
    if (tiles != null && grid != null) {
      consider(grid.index(), tiles.score);
    }
    return world.entityAt(best);
  }

  /** The tiles that overlap the box centred on (x, y), grid by grid and row by row. */
  public List<TileContact> tilesInBox(double x, double y, double width, double height, int mask) {
    Limits.requireArgument(x, "x");
    Limits.requireArgument(y, "y");
    Limits.requireExtent(width, "width");
    Limits.requireExtent(height, "height");
    Tiles tiles = solids.tiles;
    return tiles == null ? List.of() : tiles.inBox(world, x, y, width / 2, height / 2, mask);
  }

  /**
   * Whether an entity could be at a place without being inside a solid that stops it, or outside
   * the bounds that confine it. A {@link OneWay} solid is never in the way.
   */
  public boolean fits(Entity entity, double x, double y) {
    if (clearance == null) {
      clearance = new Clearance();
    }
    return clearance.fits(world, solids, entity, x, y);
  }

  /**
   * Visits each cell of the index that holds a shape. It is for drawing only: any release may have
   * other cells, or none.
   */
  public void forEachCell(CellVisitor visitor) {
    broadPhase.refresh(world);
    for (int i = 0; i < broadPhase.gridCount(); i++) {
      Grid grid = broadPhase.grid(i);
      Lattice lattice = grid.lattice;
      double lastLeft = Double.NaN;
      double lastTop = Double.NaN;
      for (int item = 0; item < grid.count; item++) {
        int at = 4 * grid.index(item);
        double column = Lattice.cell(lattice.unitsX(shapes.areas[at] - shapes.areas[at + 2]));
        double row = Lattice.cell(lattice.unitsY(shapes.areas[at + 1] - shapes.areas[at + 3]));
        double left = lattice.originX + column * lattice.cellWidth;
        double top = lattice.originY + row * lattice.cellHeight;
        if (left != lastLeft || top != lastTop) {
          visitor.visit(left, top, lattice.cellWidth, lattice.cellHeight);
        }
        lastLeft = left;
        lastTop = top;
      }
    }
  }

  private void start(double x, double y, double worstScore) {
    Limits.requireArgument(x, "x");
    Limits.requireArgument(y, "y");
    broadPhase.refresh(world);
    best = -1;
    bestScore = worstScore;
  }

  void overlapping(
      double x,
      double y,
      double coreX,
      double coreY,
      double radius,
      int mask,
      Consumer<Entity> visitor) {
    start(x, y, 0);
    int base = found.size;
    probe(x, y, coreX + radius, coreY + radius, mask);
    int onJoin = coreX + coreY + radius == 0 ? joins.at(x, y, found, base) : -1;
    int end = base;
    for (int i = base; i < found.size; i++) {
      int index = found.values[i];
      if (index == onJoin
          || Geometry.overlaps(
              shapes.x(index) - x,
              shapes.y(index) - y,
              shapes.coreX(index) + coreX,
              shapes.coreY(index) + coreY,
              shapes.radius(index) + radius)) {
        found.values[end++] = index;
      }
    }
    found.size = end;
    Tiles tiles = solids.tiles;
    if (tiles != null) {
      tiles.overlapping(world, x, y, coreX, coreY, radius, mask, found);
    }
    end = found.size;
    found.sort(base, null);
    try {
      for (int i = base; i < end; i++) {
        // An earlier visit may have despawned it.
        Entity entity = world.entityAt(found.values[i]);
        if (entity != null
            && (shapes.has(entity.index(), entity.generation())
                || (tiles != null && tiles.has(entity)))) {
          visitor.accept(entity);
        }
      }
    } finally {
      found.size = base;
    }
  }

  private void follow(Grid grid, double x, double y, double dx, double dy, int mask) {
    double cells = Math.abs(dx) / grid.lattice.cellWidth + Math.abs(dy) / grid.lattice.cellHeight;
    // With more pieces than shapes, one probe of the whole line is cheaper.
    int pieces =
        cells / CELLS_PER_PIECE > grid.count ? 1 : Maths.floor(cells / CELLS_PER_PIECE) + 1;
    int base = found.size;
    for (int piece = 0; piece < pieces && piece <= bestScore * pieces; piece++) {
      double middle = (piece + 0.5) / pieces;
      double reachX = Math.abs(dx) / pieces * 0.51 + Body.SLACK;
      double reachY = Math.abs(dy) / pieces * 0.51 + Body.SLACK;
      grid.probe(
          x + dx * middle - reachX,
          y + dy * middle - reachY,
          x + dx * middle + reachX,
          y + dy * middle + reachY,
          found);
      for (int i = base; i < found.size; i++) {
        int index = found.values[i];
        if (isWanted(index, mask)) {
          double time =
              Geometry.sweep(
                  x - shapes.x(index),
                  y - shapes.y(index),
                  dx,
                  dy,
                  shapes.coreX(index),
                  shapes.coreY(index),
                  shapes.radius(index));
          if (time <= 1) {
            consider(index, time);
          } else {
            joins.missed(index, x, y, dx, dy);
          }
        }
      }
      found.size = base;
    }
  }

  /** Adds the wanted shapes that may overlap or touch a box to {@link #found}. */
  private void probe(double x, double y, double halfWidth, double halfHeight, int mask) {
    double reachX = halfWidth + Body.SLACK;
    double reachY = halfHeight + Body.SLACK;
    int end = found.size;
    broadPhase.probe(x - reachX, y - reachY, x + reachX, y + reachY, mask, found);
    for (int i = end; i < found.size; i++) {
      if (isWanted(found.values[i], mask)) {
        found.values[end++] = found.values[i];
      }
    }
    found.size = end;
  }

  /** Looks in ever larger boxes, until one holds the answer or the whole grid. */
  private void widen(Grid grid, double x, double y, int mask) {
    Extent extent = grid.extent;
    double whole =
        Math.max(
            Math.max(x - extent.left, extent.right - x),
            Math.max(y - extent.top, extent.bottom - y));
    int base = found.size;
    double reach = Math.min(grid.lattice.cellWidth, grid.lattice.cellHeight) / 2;
    do {
      reach = Math.min(2 * reach, bestScore);
      grid.probe(x - reach, y - reach, x + reach, y + reach, found);
      for (int i = base; i < found.size; i++) {
        if (isWanted(found.values[i], mask)) {
          separate(found.values[i], x, y, gap);
          consider(found.values[i], Math.max(0, -gap.depth));
        }
      }
      found.size = base;
    } while (reach < bestScore && reach < whole);
  }

  private void separate(int index, double x, double y, Contact out) {
    Geometry.separate(
        x - shapes.x(index),
        y - shapes.y(index),
        shapes.coreX(index),
        shapes.coreY(index),
        shapes.radius(index),
        out);
  }

  private void consider(int index, double score) {
    if (score < bestScore || (score == bestScore && (best < 0 || index < best))) {
      best = index;
      bestScore = score;
    }
  }

  private boolean isWanted(int index, int mask) {
    if ((shapes.layers(index) & mask) == 0) {
      return false;
    }
    Entity entity = world.entityAt(index);
    return entity != null && shapes.has(index, entity.generation());
  }
}
