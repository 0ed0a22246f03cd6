package dev.pekoe.physics.internal;

import dev.pekoe.collision.Contact;
import dev.pekoe.collision.TileContact;
import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.broadphase.ColliderKind;
import dev.pekoe.collision.internal.broadphase.PairFilter;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Geometry;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.tiles.TileCache;
import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Queries with any shape, which see every collider and tile. */
public final class BodyQueries {
  private final PhysicsWorld physics;
  private final Collide found;
  private final Body probe = new Body(-1);
  private final List<Fixture> near = new ArrayList<>();

  public BodyQueries(PhysicsWorld physics, Shape shape, Position at) {
    this.physics = physics;
    found = physics.collide;
    Limits.requireArgument(at.x(), "x");
    Limits.requireArgument(at.y(), "y");
    FixtureBuilder builder = new FixtureBuilder("a query");
    builder.add(shape, "Shape");
    builder.finish(probe, 0, 0);
    probe.place(at.x(), at.y(), 0);
    physics.refreshForQuery();
  }

  public List<Entity> overlapping(int mask) {
    IntList indexes = new IntList();
    for (Fixture own : probe.fixtures) {
      own.measure(0);
      for (Fixture other : findNear(physics, own, mask, true, near)) {
        found.at(other, own, 0);
        if (found.gap < 0) {
          indexes.add(other.body.index);
        }
      }
    }
    indexes.sort(0, null);
    List<Entity> entities = new ArrayList<>();
    for (int i = 0; i < indexes.size; i++) {
      if (i == 0 || indexes.values[i] != indexes.values[i - 1]) {
        entities.add(Objects.requireNonNull(physics.world.entityAt(indexes.values[i])));
      }
    }
    return entities;
  }

  public @Nullable Entity cast(Position to, int mask, Contact hit) {
    Limits.requireArgument(to.x(), "end x");
    Limits.requireArgument(to.y(), "end y");
    probe.travelX = to.x() - probe.x;
    probe.travelY = to.y() - probe.y;
    Fixture first = null;
    double earliest = Geometry.MISS;
    Manifold manifold = new Manifold();
    for (Fixture own : probe.fixtures) {
      own.measure(Tolerance.INSIDE);
      for (Fixture other : findNear(physics, own, mask, true, near)) {
        // Bodies stand still for a cast.
        Body body = other.body;
        double travelX = body.travelX;
        double travelY = body.travelY;
        double travelTurn = body.travelTurn;
        body.travelFor(0);
        double time = found.timeOfImpact(other, own, Tolerance.INSIDE);
        boolean leaves =
            found.gap > -Tolerance.INSIDE
                && probe.travelX * found.worldNormalX() + probe.travelY * found.worldNormalY() >= 0;
        if (!leaves
            && (time < earliest || (time == earliest && first != null && other.isBefore(first)))) {
          earliest = time;
          first = other;
          ContactEvents.place(found, body, 0, 1, manifold);
        }
        body.travelX = travelX;
        body.travelY = travelY;
        body.travelTurn = travelTurn;
      }
    }
    if (first == null) {
      return null;
    }
    hit.set(
        manifold, earliest, first.tile == null ? null : TileCache.describe(first.tile, manifold));
    return physics.world.entityAt(first.body.index);
  }

  /** The tiles that a body overlaps, and the solid ones that it has touched. */
  static List<TileContact> tilesMet(PhysicsWorld physics, Body body) {
    List<TileContact> met = new ArrayList<>();
    Manifold manifold = new Manifold();
    Collide found = physics.collide;
    for (Fixture own : body.fixtures) {
      for (Fixture tile :
          findNear(physics, own, body.definition.mask(), false, new ArrayList<>())) {
        PlacedShape cell = Objects.requireNonNull(tile.tile);
        Entity grid = Objects.requireNonNull(cell.grid);
        boolean stops = body.rigid && !body.isSensor() && tile.body.isSolid();
        found.at(tile, own, 0);
        boolean known = false;
        for (TileContact other : met) {
          known |=
              other.column() == cell.column && other.row() == cell.row && other.grid().equals(grid);
        }
        if (!known
            && (found.gap < 0 || (stops && physics.pairs.isTouching(tile, own)))
            && (ColliderKind.layersOf(physics.world, grid).mask() & body.definition.layers()) != 0
            && !PairFilter.ignores(physics.world, body.index, grid.index())) {
          ContactEvents.place(found, tile.body, 0, 1, manifold);
          met.add(TileCache.describe(cell, manifold));
        }
      }
    }
    return met;
  }

  private static List<Fixture> findNear(
      PhysicsWorld physics, Fixture own, int mask, boolean entitiesToo, List<Fixture> out) {
    Aabb area = new Aabb().setSwept(own.left, own.top, own.right, own.bottom, 0, 0);
    out.clear();
    if (entitiesToo) {
      physics.proxies.find(area, mask);
      for (Fixture fixture : physics.proxies.near) {
        if ((fixture.body.definition.layers() & mask) != 0
            && physics.world.isAlive(fixture.body.entity())) {
          out.add(fixture);
        }
      }
    }
    for (TileCache grid : physics.tiles.source.grids) {
      grid.refresh();
      if ((grid.layers & mask) != 0) {
        physics.tiles.find(grid, physics.bodies.at(grid.entity.index()), area, out);
      }
    }
    return out;
  }
}
