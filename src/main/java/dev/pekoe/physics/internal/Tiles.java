package dev.pekoe.physics.internal;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.tiles.TileCache;
import dev.pekoe.collision.internal.tiles.TileGrids;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Solid tiles as fixtures. Each is made when it is first needed, and kept with its tile. */
final class Tiles {
  /** A part packs a row, a column and a piece. Rows and columns may be negative. */
  private static final double CELLS = 0x1p21;

  private static final double PIECES = 1024;

  /** Whether a grid's entity has changed since the last {@link #refresh}. */
  boolean stale;

  /** Whether any tile may have changed since the last step. */
  boolean changed;

  final TileGrids source;
  private final PhysicsWorld physics;
  private final List<PlacedShape> found = new ArrayList<>();
  private final List<Fixture> near = new ArrayList<>();
  private final Aabb area = new Aabb();
  private List<TileCache> gridsSeen = List.of();
  private int stampsSeen;

  Tiles(PhysicsWorld physics) {
    this.physics = physics;
    source = physics.world.service(TileGrids.class);
  }

  /** If any tile may have changed, looks again at those around each body. */
  @SuppressWarnings("ReferenceEquality") // The list is replaced when it changes.
  void refresh() {
    source.refresh();
    int stamps = 0;
    for (int i = 0; i < source.grids.size(); i++) {
      stamps += source.grids.get(i).stamp();
    }
    if (source.grids != gridsSeen || stamps != stampsSeen || (stale && !gridsSeen.isEmpty())) {
      gridsSeen = source.grids;
      stampsSeen = stamps;
      changed = true;
      physics.pairs.unbound = true;
      physics.pairs.allUnbound = true;
      physics.pairs.stale = true;
      BodyList all = physics.bodies.all;
      for (int i = 0; i < all.size; i++) {
        for (Fixture fixture : all.items[i].fixtures) {
          offerPairs(fixture);
        }
      }
    }
    stale = false;
  }

  void offerPairs(Fixture fixture) {
    if (fixture.body.dynamic && !fixture.body.isSensor() && !source.grids.isEmpty()) {
      near.clear();
      find(fixture.fat, near);
      for (int i = 0; i < near.size(); i++) {
        physics.pairs.offer(fixture, near.get(i));
      }
    }
  }

  /** Adds the solid tiles that meet an area. */
  void find(Aabb within, List<Fixture> out) {
    for (int i = 0; i < source.grids.size(); i++) {
      TileCache grid = source.grids.get(i);
      Body body = physics.bodies.of(grid.entity);
      if (body != null && body.isSolid()) {
        find(grid, body, within, out);
      }
    }
  }

  void find(TileCache grid, Body body, Aabb within, List<Fixture> out) {
    found.clear();
    grid.find(within, false, found);
    for (int i = 0; i < found.size(); i++) {
      Fixture fixture = fixtureOf(body, found.get(i));
      if (fixture.isIn(within)) {
        out.add(fixture);
      }
    }
  }

  /** The tile that a part of a grid's body now is, or null. */
  @Nullable Fixture at(Body body, double part) {
    double cell = Math.floor(part / PIECES);
    double row = Math.floor(cell / CELLS);
    for (int i = 0; body.isSolid() && i < source.grids.size(); i++) {
      TileCache grid = source.grids.get(i);
      if (grid.entity.index() == body.index && grid.entity.generation() == body.generation) {
        PlacedShape tile =
            grid.tileAt(
                Maths.floor(cell - row * CELLS - CELLS / 2),
                Maths.floor(row - CELLS / 2),
                Maths.floor(part - cell * PIECES));
        return tile == null ? null : fixtureOf(body, tile);
      }
    }
    return null;
  }

  /** Folds in the tiles that a body may touch. */
  int digest(Body body, int digest) {
    int result = digest;
    for (int i = 0; i < body.fixtures.length && !source.grids.isEmpty(); i++) {
      Fixture own = body.fixtures[i];
      near.clear();
      find(area.setSwept(own.left, own.top, own.right, own.bottom, 0, 0), near);
      for (int tile = 0; tile < near.size(); tile++) {
        result = near.get(tile).digest(result);
      }
    }
    return result;
  }

  static double part(PlacedShape tile) {
    return ((tile.row + CELLS / 2) * CELLS + (tile.column + CELLS / 2)) * PIECES + tile.piece;
  }

  private static Fixture fixtureOf(Body body, PlacedShape tile) {
    if (tile.fixture instanceof Fixture known && known.body.equals(body)) {
      return known;
    }
    FixtureBuilder.Part outline = FixtureBuilder.outlineOf(tile);
    Fixture fixture = new Fixture(body, part(tile), outline.points(), outline.radius(), 0, 0);
    fixture.tile = tile;
    fixture.oneWay = tile.isOneWay();
    fixture.measure(0);
    fixture.fat.setSwept(fixture.left, fixture.top, fixture.right, fixture.bottom, 0, 0);
    tile.fixture = fixture;
    return fixture;
  }
}
