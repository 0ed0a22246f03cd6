package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.broadphase.ColliderKind;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The moves that tweens and {@code Response.glide} have made, and response has yet to follow. */
public final class Glides {
  private record Glide(Entity solid, double byX, double byY, int tick) {}

  private List<Glide> pending = new ArrayList<>();

  public void add(Entity solid, double byX, double byY, int tick) {
    // A game with no response would gather them for ever.
    if (!pending.isEmpty() && pending.get(0).tick() < tick - 1) {
      pending.clear();
    }
    pending.add(new Glide(solid, byX, byY, tick));
  }

  /**
   * Whether a body at a place would be inside a solid as that was before its glide. Until response
   * has run, its riders are still there.
   */
  public boolean contain(World world, Entity body, Position at) {
    Shape own = new Shape();
    Shape other = new Shape();
    Manifold contact = new Manifold();
    Map<Entity, Position> starts = starts(world);
    for (Glide glide : pending) {
      Entity solid = glide.solid();
      Position from = starts.get(solid);
      if (from != null
          && stops(world, solid, body)
          && ColliderKind.read(world, solid, other)
          && ColliderKind.read(world, body, own)) {
        other.separate(own, at.x() - from.x(), at.y() - from.y(), contact);
        if (contact.depth > Tolerance.INSIDE) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean stops(World world, Entity solid, Entity body) {
    if (solid.equals(body)
        || !world.isAlive(solid)
        || !world.has(solid, Solid.class)
        || world.has(solid, OneWay.class)) {
      return false;
    }
    CollisionLayers a = ColliderKind.layersOf(world, solid);
    CollisionLayers b = ColliderKind.layersOf(world, body);
    return (a.mask() & b.layers()) != 0 && (b.mask() & a.layers()) != 0;
  }

  /** Where each solid was before its glides. */
  private Map<Entity, Position> starts(World world) {
    Map<Entity, Position> starts = new LinkedHashMap<>();
    for (Glide glide : pending) {
      Entity solid = glide.solid();
      if (world.isAlive(solid) && world.has(solid, Position.class)) {
        Position at = starts.getOrDefault(solid, world.get(solid, Position.class));
        starts.put(solid, new Position(at.x() - glide.byX(), at.y() - glide.byY()));
      }
    }
    return starts;
  }

  /** Gives each solid its move, and forgets them. */
  void follow(BodyPool bodies, SolidFinder solids, double dt) {
    for (Glide glide : pending) {
      int index = glide.solid().index();
      if (bodies.is(index, BodyPool.SOLID)
          && bodies.shapes.has(index, glide.solid().generation())) {
        bodies.at(index).glide(glide.byX(), glide.byY(), dt);
        solids.moved(bodies.at(index));
      }
    }
    pending.clear();
  }

  void releaseMemory() {
    pending = new ArrayList<>(pending);
  }

  int size() {
    return pending.size();
  }

  void save(StateBuffer out) {
    for (Glide glide : pending) {
      out.writeOwner(glide.solid());
      out.writeDouble("glides along x", glide.byX());
      out.writeDouble("glides along y", glide.byY());
      out.keepInt(glide.tick());
    }
  }

  void restore(StateCursor in, int count) {
    pending.clear();
    while (pending.size() < count) {
      pending.add(new Glide(in.readEntity(), in.readDouble(), in.readDouble(), in.readInt()));
    }
  }
}
