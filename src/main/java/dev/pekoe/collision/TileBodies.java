package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One grid in a world. It hands out the tiles of an area as still {@link Body} objects, which is
 * how they meet the same response as entities. Such a body never changes, so it may be kept.
 */
final class TileBodies {
  /** The cells that were asked for lately are kept, in a window of this many by this many. */
  private static final int WINDOW = 128;

  private static final Body[] NONE = new Body[0];

  /** The tiles of one cell, which may be none, and when that was last known to be so. */
  private static final class Kept {
    int column;
    int row;
    int stamp;
    Body[] bodies = NONE;

    /** The same, but each that is one-way is its whole box. */
    Body[] filled = NONE;
  }

  final Entity entity;
  final TileGrid grid;

  /** What the entity's components said at the last {@link #refresh}. A dead one has no layers. */
  int layers;

  int mask;
  int holds;
  boolean solid;
  double cellWidth;
  double cellHeight;

  private final @Nullable Kept[] kept = new Kept[WINDOW * WINDOW];
  private final Area whole = new Area();
  private int edition;

  /** Rises whenever what is kept may be out of date. */
  private int stamp;

  private boolean oneWay;
  private double originX;
  private double originY;
  private double overhang;
  private int firstColumn;
  private int lastColumn;
  private int firstRow;
  private int lastRow;

  TileBodies(Entity entity, TileGrid grid) {
    this.entity = entity;
    this.grid = grid;
  }

  void refresh(World world) {
    layers = 0;
    if (!world.isAlive(entity)) {
      return;
    }
    CollisionLayers own = CollisionLayers.of(world, entity);
    layers = own.layers();
    mask = own.mask();
    solid = world.has(entity, Solid.class);
    if (edition == 0 || edition != grid.edition() || oneWay != world.has(entity, OneWay.class)) {
      stamp++;
    }
    edition = grid.edition();
    oneWay = world.has(entity, OneWay.class);
    holds = oneWay ? world.get(entity, OneWay.class).holds() : CollisionLayers.ALL;
    cellWidth = grid.cellWidth();
    cellHeight = grid.cellHeight();
    originX = grid.originX();
    originY = grid.originY();
    overhang = grid.overhang();
    firstColumn = grid.firstColumn();
    lastColumn = firstColumn + grid.columns() - 1;
    firstRow = grid.firstRow();
    lastRow = firstRow + grid.rows() - 1;
    whole.span(
        originX + firstColumn * cellWidth,
        originY + firstRow * cellHeight,
        originX + (lastColumn + 1) * cellWidth,
        originY + (lastRow + 1) * cellHeight,
        overhang,
        overhang);
  }

  /** Reads its entity, and says whether a query's mask takes it in. */
  boolean isOn(World world, int wanted) {
    refresh(world);
    return (layers & wanted) != 0;
  }

  /** All that its tiles can cover. */
  Area whole() {
    return whole;
  }

  /** Adding 0 turns -0 into 0, which a record would hold unequal. */
  static TileContact describe(Body tile, Contact contact) {
    Entity grid = Objects.requireNonNull(tile.grid);
    return new TileContact(grid, tile.column, tile.row, contact.normalX + 0, contact.normalY + 0);
  }

  boolean meets(int otherLayers, int otherMask) {
    return (layers & otherMask) != 0 && (mask & otherLayers) != 0;
  }

  /** Adds the tiles that may be in an area, row by row. Filled, a one-way tile is a box. */
  void find(Area area, boolean filled, List<Body> out) {
    if (!whole.meets(area)) {
      return;
    }
    int left = cell((area.left - overhang - originX) / cellWidth, firstColumn, lastColumn);
    int right = cell((area.right + overhang - originX) / cellWidth, firstColumn, lastColumn);
    int top = cell((area.top - overhang - originY) / cellHeight, firstRow, lastRow);
    int bottom = cell((area.bottom + overhang - originY) / cellHeight, firstRow, lastRow);
    for (int row = top; row <= bottom && lastRow >= firstRow; row++) {
      for (int column = left; column <= right && lastColumn >= firstColumn; column++) {
        Kept cell = cellAt(column, row);
        for (Body body : filled ? cell.filled : cell.bodies) {
          out.add(body);
        }
      }
    }
  }

  private static int cell(double place, int first, int last) {
    return place <= first ? first : place >= last ? last : Maths.floor(place);
  }

  private Kept cellAt(int column, int row) {
    int slot = (row & (WINDOW - 1)) * WINDOW + (column & (WINDOW - 1));
    Kept cell = kept[slot];
    if (cell == null) {
      cell = new Kept();
      kept[slot] = cell;
    }
    if (cell.stamp != stamp || cell.column != column || cell.row != row) {
      read(cell, column, row);
    }
    return cell;
  }

  private void read(Kept cell, int column, int row) {
    List<TileShape> shapes = grid.shapesAt(column, row);
    if (cell.bodies.length != shapes.size()) {
      cell.bodies = new Body[shapes.size()];
      cell.filled = new Body[shapes.size()];
    }
    for (int piece = 0; piece < cell.bodies.length; piece++) {
      TileShape shape = shapes.get(piece);
      Body body =
          body(cell.bodies[piece], column, row, piece, shape, oneWay ? Ledge.FORM : shape.form);
      cell.bodies[piece] = body;
      cell.filled[piece] =
          body.isOneWay() ? body(cell.filled[piece], column, row, piece, shape, null) : body;
    }
    cell.column = column;
    cell.row = row;
    cell.stamp = stamp;
  }

  /** The body that was kept, if it is still right, so that a tick seldom allocates. */
  private Body body(
      @Nullable Body old, int column, int row, int piece, TileShape shape, @Nullable Form form) {
    double x = originX + column * cellWidth + shape.centreX;
    double y = originY + row * cellHeight + shape.centreY;
    Body body = old;
    if (body == null
        || body.column != column
        || body.row != row
        || body.shape != shape
        || body.form != form
        || body.endX != x
        || body.endY != y) {
      body = new Body();
      body.index = entity.index();
      body.grid = entity;
      body.column = column;
      body.row = row;
      body.piece = piece;
      body.shape = shape;
      body.form = form;
      body.coreX = shape.coreX;
      body.coreY = shape.coreY;
      body.radius = shape.radius;
      body.endX = x;
      body.endY = y;
    }
    return body;
  }
}
