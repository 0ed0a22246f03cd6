package dev.pekoe.physics.internal;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.graphics.Graphics;
import org.jspecify.annotations.Nullable;

/** What the inspector asks of physics. A game that has only one of the two carries none of it. */
public final class PhysicsInspection {
  private final PhysicsWorld physics;

  public PhysicsInspection(PhysicsWorld physics) {
    this.physics = physics;
  }

  public boolean isTurned(Table table) {
    return Definition.isTurned(table);
  }

  /** Draws the turned shapes and the joints. Returns false if there were too many. */
  public boolean draw(Graphics graphics, int most) {
    DebugDrawing drawing = new DebugDrawing(physics, graphics);
    boolean all = drawing.shapes(false, most);
    drawing.joints();
    drawing.tileContacts();
    return all;
  }

  /** Gives a shape the size that holds a turned collider. Returns false for any other entity. */
  public boolean readExtent(Entity entity, Shape out) {
    physics.refreshForQuery();
    Body body = physics.bodies.of(entity);
    if (body == null || !body.definition.turned() || body.fixtures.length == 0) {
      return false;
    }
    double across = 0;
    double down = 0;
    for (Fixture fixture : body.fixtures) {
      for (int way = -1; way <= 1; way += 2) {
        across = Math.max(across, fixture.reach(way, 0) - way * body.x);
        down = Math.max(down, fixture.reach(0, way) - way * body.y);
      }
    }
    out.setSize(across, down, 0);
    return true;
  }

  /** The smallest turned collider within a distance of a point, or null. */
  public @Nullable Entity entityAt(double x, double y, double within) {
    physics.refreshForQuery();
    physics.proxies.find(new Aabb().setSwept(x, y, x, y, within, within));
    Body best = null;
    for (Fixture fixture : physics.proxies.near) {
      Body body = fixture.body;
      double localX = body.cos * (x - body.centreX) + body.sin * (y - body.centreY);
      double localY = body.cos * (y - body.centreY) - body.sin * (x - body.centreX);
      if (body.definition.turned()
          && physics.collide.distance(fixture, localX, localY) < within
          && (best == null || body.size < best.size)) {
        best = body;
      }
    }
    return best == null ? null : best.entity();
  }
}
