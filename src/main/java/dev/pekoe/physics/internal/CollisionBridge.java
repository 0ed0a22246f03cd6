package dev.pekoe.physics.internal;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.TileContact;
import dev.pekoe.collision.internal.broadphase.TurnedColliders;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.geometry.TurnedShape;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.mover.NearbySolids;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;

/** Answers collision's questions about the colliders that physics has taken over. */
final class CollisionBridge implements TurnedColliders {
  /** Queries give polygons this radius, so that no ray or point slips between two parts. */
  private static final double HAIR = 2 * Tolerance.SLOP;

  /** Up to this many fixtures are sorted by insertion, which allocates nothing. */
  private static final int SHORT = 128;

  private final PhysicsWorld physics;
  private List<Fixture> sorted = new ArrayList<>();

  CollisionBridge(PhysicsWorld physics) {
    this.physics = physics;
  }

  void dropCaches() {
    sorted = new ArrayList<>();
  }

  @Override
  public boolean owns(Table table) {
    return Definition.isTurned(table);
  }

  @Override
  public boolean owns(Entity entity) {
    physics.refreshForQuery();
    Body body = physics.bodies.of(entity);
    return body != null && body.definition.turned();
  }

  @Override
  public boolean detect() {
    return physics.events.detect();
  }

  @Override
  public IntList touching() {
    return physics.events.touching;
  }

  @Override
  public int[] generations() {
    return physics.bodies.generations;
  }

  @Override
  public double time(int low, int high) {
    Pair crossed = physics.events.firstCrossed(low, high);
    return crossed == null ? 1 : crossed.time;
  }

  @Override
  public double describe(Entity from, Entity to, Manifold out) {
    return physics.events.describe(bodyOf(from), bodyOf(to), out);
  }

  private Body bodyOf(Entity entity) {
    Body body = physics.bodies.of(entity);
    if (body == null || body.fixtures.length == 0) {
      throw new IllegalArgumentException(
          "There is no contact, since " + entity + " has no collider");
    }
    return body;
  }

  @Override
  public Aabb bounds() {
    physics.refreshForQuery();
    return physics.proxies.bounds;
  }

  @Override
  public int partCount() {
    return physics.proxies.size();
  }

  @Override
  public void find(Aabb area, int mask, List<PlacedShape> out) {
    findSorted(area, mask);
    for (int i = 0; i < sorted.size(); i++) {
      out.add(show(sorted.get(i), HAIR));
    }
  }

  @Override
  public void findSolid(int index, Aabb area, List<PlacedShape> out) {
    findSorted(area, CollisionLayers.ALL);
    Body self = physics.bodies.at(index);
    for (int i = 0; i < sorted.size(); i++) {
      Fixture fixture = sorted.get(i);
      Body body = fixture.body;
      if (body.index != index
          && !body.isSensor()
          && self.mayMeet(body)
          && (!fixture.oneWay || startsAbove(self, fixture))) {
        TurnedShape shape = show(fixture, 0);
        // It moves as its part that is nearest to the one that asks.
        double armX = Maths.clamp(self.x, fixture.left, fixture.right) - body.centreX;
        double armY = Maths.clamp(self.y, fixture.top, fixture.bottom) - body.centreY;
        double x = body.travelTurn * armY - body.travelX;
        double y = -body.travelTurn * armX - body.travelY;
        shape.setShift(x, y, x / physics.dt, y / physics.dt);
        out.add(shape);
      }
    }
  }

  /** A one-way solid of any slope is there only for a body that began the tick over it. */
  private boolean startsAbove(Body self, Fixture solid) {
    Collide found = physics.collide;
    CircleCollider circle = self.definition.circle();
    // Its fixture has a skin, which its collider has not.
    double ownRadius = circle == null ? 0 : circle.radius();
    if (self.fixtures.length > 0) {
      found.at(solid, self.fixtures[0], 1);
    }
    return self.fixtures.length > 0
        && found.worldNormalY() < -0.5
        && found.gap + self.fixtures[0].radius - ownRadius > -NearbySolids.NEAR;
  }

  private void findSorted(Aabb area, int mask) {
    physics.refreshForQuery();
    physics.proxies.find(area, mask);
    sorted.clear();
    List<Fixture> near = physics.proxies.near;
    for (int i = 0; i < near.size(); i++) {
      Fixture fixture = near.get(i);
      Entity entity = physics.world.entityAt(fixture.body.index);
      if (fixture.body.definition.turned()
          && (fixture.body.definition.layers() & mask) != 0
          && entity != null
          && entity.generation() == fixture.body.generation) {
        int place = sorted.size();
        while (place > 0 && near.size() <= SHORT && fixture.isBefore(sorted.get(place - 1))) {
          place--;
        }
        sorted.add(place, fixture);
      }
    }
    if (near.size() > SHORT) {
      sorted.sort((a, b) -> a.isBefore(b) ? -1 : b.isBefore(a) ? 1 : 0);
    }
  }

  private static TurnedShape show(Fixture fixture, double leastRadius) {
    Body body = fixture.body;
    TurnedShape shape = fixture.shown;
    if (shape == null) {
      shape = new TurnedShape(fixture.count);
      shape.index = body.index;
      shape.generation = body.generation;
      shape.piece = Maths.floor(fixture.part);
      fixture.shown = shape;
    }
    for (int i = 0; i < fixture.count; i++) {
      double x = fixture.corners[Fixture.STRIDE * i];
      double y = fixture.corners[Fixture.STRIDE * i + 1];
      shape.setCorner(
          i,
          body.centreX + body.cos * x - body.sin * y,
          body.centreY + body.sin * x + body.cos * y);
    }
    shape.finish(Math.max(leastRadius, fixture.radius));
    return shape;
  }

  @Override
  public void glide(Entity solid, double byX, double byY) {
    physics.pending.add(solid.index(), -solid.generation(), byX).add(byY, 0);
  }

  @Override
  public List<TileContact> tilesMet(Entity entity) {
    return BodyQueries.tilesMet(physics, physics.bodies.at(entity.index()));
  }
}
