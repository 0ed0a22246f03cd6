package dev.pekoe.collision.internal.bounce;

import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.mover.Body;
import dev.pekoe.collision.internal.mover.BodyPool;
import dev.pekoe.collision.internal.mover.NearbySolids;
import dev.pekoe.collision.internal.mover.Path;
import dev.pekoe.collision.internal.mover.ResponseContext;
import dev.pekoe.collision.internal.mover.Restitution;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the constraints of this tick's islands, by a flood fill from the bodies that were
 * disturbed. Detection cannot list them: the crates of a stack fall as one, and only touch.
 */
final class IslandBuilder {
  /**
   * A dense elastic crowd is one great island. Past this many constraints, its pairs are left to
   * bounce.
   */
  private static final int MAX_ELASTIC_CONSTRAINTS = 1000;

  /** A body's slot is its place here, plus one. */
  final List<Body> members = new ArrayList<>();

  /** A pool, of which the first {@link #constraintCount} are in use. */
  final List<ContactConstraint> constraints = new ArrayList<>();

  int constraintCount;

  private final ResponseContext context;
  private final BodyPool bodies;
  private final Manifold contact = new Manifold();
  private final IntList queue = new IntList();

  /** By slot, less one: whether it is queued, and whether it has a constraint with another body. */
  private final IntList queued = new IntList();

  private final IntList inContact = new IntList();

  /**
   * The constraints of each member, as linked lists: its newest, and for each constraint the one
   * before it.
   */
  private final IntList newest = new IntList();

  private final IntList before = new IntList();

  IslandBuilder(ResponseContext context) {
    this.context = context;
    bodies = context.bodies;
  }

  void clear() {
    members.clear();
    constraintCount = 0;
    queue.size = 0;
    queued.size = 0;
    inContact.size = 0;
    newest.size = 0;
    before.size = 0;
  }

  void consider(Body body) {
    if (body.islandSlot == 0) {
      members.add(body);
      body.islandSlot = members.size();
      queued.add(0);
      inContact.add(0);
      newest.add(-1);
    }
    if (queued.values[body.islandSlot - 1] == 0) {
      queued.values[body.islandSlot - 1] = 1;
      queue.add(body.islandSlot - 1);
    }
  }

  /** Looks around each queued body. Returns whether that gave new constraints. */
  boolean grow() {
    int known = constraintCount;
    for (int i = 0; i < queue.size; i++) {
      int member = queue.values[i];
      constrainToBodies(members.get(member));
      queued.values[member] = 0;
      // One that touches no other body has been dealt with, or is left to Response.confine.
      if (inContact.values[member] != 0) {
        constrainToWalls(members.get(member));
      }
    }
    queue.size = 0;
    return constraintCount > known;
  }

  private void constrainToBodies(Body body) {
    if (body.restitution == 1 && constraintCount > MAX_ELASTIC_CONSTRAINTS) {
      return;
    }
    IntList near = context.neighbours.of(body, Restitution.reach(body, body), true);
    for (int i = 0; i < near.size; i++) {
      Body other = bodies.at(near.values[i]);
      Body low = body.index < other.index ? body : other;
      Body high = body.index < other.index ? other : body;
      if (context.neighbours.isClose(other) && !hasConstraint(high, low) && meet(low, high)) {
        markInContact(low);
        markInContact(high);
        add(low.islandSlot, low, high);
      }
    }
  }

  private void markInContact(Body body) {
    if (body.islandSlot == 0 || inContact.values[body.islandSlot - 1] == 0) {
      consider(body);
      inContact.values[body.islandSlot - 1] = 1;
      context.gravity.track(body.index, bodies.shapes.generations[body.index]);
    }
  }

  /** The side is the one on which their paths met, so a row keeps its order at any speed. */
  private boolean meet(Body a, Body b) {
    double time = Path.firstOverlap(a, b, 0, Tolerance.INSIDE);
    if (time <= 1) {
      double offsetX = Path.xAt(b, time) - Path.xAt(a, time);
      return measure(a, b, offsetX, Path.yAt(b, time) - Path.yAt(a, time));
    }
    return meetWhenPushed(a, b, b.x - a.x, b.y - a.y, Restitution.reach(a, b));
  }

  private boolean meetWhenPushed(PlacedShape a, Body b, double nowX, double nowY, double reach) {
    double fromX = b.endX - a.endX;
    double fromY = b.endY - a.endY;
    double share = a.sweep(b, fromX, fromY, nowX - fromX, nowY - fromY, Tolerance.INSIDE);
    if (share <= 1) {
      return measure(a, b, fromX + (nowX - fromX) * share, fromY + (nowY - fromY) * share);
    }
    return measure(a, b, nowX, nowY) && contact.depth > -reach;
  }

  /** Leaves the offset in the contact's point. */
  private boolean measure(Shape a, Body b, double offsetX, double offsetY) {
    contact.x = offsetX;
    contact.y = offsetY;
    return a.face(b, offsetX, offsetY, contact);
  }

  private void constrainToWalls(Body body) {
    NearbySolids nearby = context.nearby;
    nearby.begin(body, body.endX, body.endY, body.x - body.endX, body.y - body.endY);
    nearby.addEdges(body.endX, body.endY, true);
    context.crushes.ignoreCrushers(body, nearby);
    for (int i = 0; i < nearby.solids.size(); i++) {
      PlacedShape wall = nearby.solids.get(i);
      if (!hasConstraint(body, wall)
          && meetWhenPushed(
              wall, body, body.x - wall.endX, body.y - wall.endY, NearbySolids.NEAR)) {
        ContactConstraint constraint = add(ContactConstraint.WALL, wall, body);
        constraint.minSeparation += wall.endX * constraint.normalX + wall.endY * constraint.normalY;
        constraint.solid = wall.isEdge() ? null : wall;
      }
    }
  }

  private ContactConstraint add(int fromSlot, PlacedShape from, Body to) {
    if (constraintCount == constraints.size()) {
      constraints.add(new ContactConstraint());
    }
    before.add(newest.values[to.islandSlot - 1]);
    newest.values[to.islandSlot - 1] = constraintCount;
    ContactConstraint constraint = constraints.get(constraintCount++);
    constraint.from = fromSlot;
    constraint.first = from;
    constraint.to = to.islandSlot;
    constraint.normalX = contact.normalX;
    constraint.normalY = contact.normalY;
    constraint.minSeparation =
        contact.x * contact.normalX + contact.y * contact.normalY + contact.depth;
    constraint.solid = null;
    constraint.active = true;
    constraint.pushed = false;
    return constraint;
  }

  private boolean hasConstraint(Body to, PlacedShape from) {
    int at = to.islandSlot == 0 ? -1 : newest.values[to.islandSlot - 1];
    while (at >= 0 && !from.equals(constraints.get(at).first)) {
      at = before.values[at];
    }
    return at >= 0;
  }
}
