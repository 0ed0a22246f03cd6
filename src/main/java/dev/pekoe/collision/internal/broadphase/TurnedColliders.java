package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.TileContact;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import java.util.List;

/**
 * The colliders that physics has taken over: rigid bodies, and whatever else is turned or is no box
 * or circle. They are in no {@link ShapeStore}, and each stage of collision asks for them here. A
 * game without physics has no such object.
 */
public interface TurnedColliders {
  boolean owns(Table table);

  boolean owns(Entity entity);

  /** Finds this tick's pairs. Returns false if they are surely those of the last call. */
  boolean detect();

  /** The pairs with a turned collider that touch: two indexes each, in order. */
  IntList touching();

  /** By index, the generation of every entity with a collider, turned or not. */
  int[] generations();

  /** The share of the tick at which one of those pairs met. */
  double time(int low, int high);

  /** Fills a manifold for two entities, of which one at least is turned, and returns that share. */
  double describe(Entity from, Entity to, Manifold out);

  /** A box around them all. */
  Aabb bounds();

  /** At least the number of their convex parts. */
  int partCount();

  /** Adds the convex parts in an area that are on a layer in a mask, in entity order. */
  void find(Aabb area, int mask, List<PlacedShape> out);

  /** Adds the parts in an area that can stop an entity, with the moves that they have just made. */
  void findSolid(int index, Aabb area, List<PlacedShape> out);

  /** The tiles that a turned collider overlaps or rests against. */
  List<TileContact> tilesMet(Entity entity);

  /** Notes that a solid has been moved by something other than its velocity. */
  void glide(Entity solid, double byX, double byY);
}
