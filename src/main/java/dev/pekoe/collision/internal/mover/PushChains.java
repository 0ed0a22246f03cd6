package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import java.util.ArrayList;
import java.util.List;

/**
 * Passes the push of a kinematic solid, such as a piston, along a row of sliders.
 *
 * <p>A body that would be crushed against a solid slider goes on as if that one were not there.
 * That one then makes its move again, is pushed, and does the same to the next. If the last has no
 * way out it is jammed, and the row moves once more from that end, each as far as the one ahead
 * allows. Only the body at the piston is then crushed. {@link SolidBodies} makes the moves, from
 * its stack.
 */
final class PushChains {
  /** A row needs two more moves a body. The limit ends the rounds of a tangled heap. */
  private static final int MAX_RETRIES = 32;

  private final BodyPool bodies;
  private final SolidFinder solids;
  private final Crushes crushes;
  private final NearbySolids nearby;

  /** Those that the moving body has gone into, and that must now give way. */
  private final List<Body> pushed = new ArrayList<>();

  private final List<Body> pushers = new ArrayList<>();
  private final List<PlacedShape> found = new ArrayList<>();
  private final Aabb area = new Aabb();

  PushChains(ResponseContext context) {
    bodies = context.bodies;
    solids = context.solids;
    crushes = context.crushes;
    nearby = context.nearby;
  }

  void beginMove(Body body) {
    pushed.clear();
    body.push.beginMove();
  }

  /** Whether a solid is kinematic, or is itself being driven in a direction. */
  private boolean drives(int solid, double wayX, double wayY) {
    return !bodies.is(solid, BodyPool.DYNAMIC) || bodies.at(solid).push.isDriven(wayX, wayY);
  }

  private boolean drives(CollisionPlane plane) {
    return plane.advance() > Tolerance.ROUNDING
        && drives(plane.solid.index, plane.normalX, plane.normalY);
  }

  /** Notes that a crushed body is being eased out of a solid that has driven it. */
  void noteEasing(Body body, Crushes.Crush crush) {
    if (crush.tile() == null && drives(crush.solid(), crush.normalX(), crush.normalY())) {
      body.push.drive(crush.normalX(), crush.normalY());
      body.push.easing = true;
    }
  }

  /** Notes what drives a body, and lets one that is being eased out push what is in its way. */
  void noteContacts(Body body, PlaneSolver planes, double desiredX, double desiredY, double time) {
    for (int i = planes.size() - 1; i >= 0; i--) {
      CollisionPlane plane = planes.get(i);
      if (drives(plane)) {
        body.push.drive(plane.normalX, plane.normalY);
      } else if (body.push.easing
          && body.push.isDriven(-plane.normalX, -plane.normalY)
          && plane.closing(desiredX, desiredY) > Tolerance.ROUNDING
          && givesWay(plane)) {
        push(planes, i, time);
      }
    }
  }

  /** After the planes have left no step: the number of one that can be pushed, or -1. */
  int pushable(PlaneSolver planes) {
    boolean driven = false;
    int number = -1;
    for (int i = 0; i < planes.size(); i++) {
      if (planes.conflicts(planes.get(i))) {
        driven |= drives(planes.get(i));
        number = givesWay(planes.get(i)) ? i : number;
      }
    }
    return driven ? number : -1;
  }

  private boolean givesWay(CollisionPlane plane) {
    return plane.solid instanceof Body solid
        && bodies.is(solid.index, BodyPool.DYNAMIC)
        && bodies.is(solid.index, BodyPool.SOLID)
        && !solid.push.jammed
        && solid.push.retries < MAX_RETRIES
        && !drives(plane);
  }

  /** Goes into a solid. One that is reached only as the tick ends has nothing to give way to. */
  void push(PlaneSolver planes, int number, double time) {
    if (time == 0 || (1 - time) * solids.drift() > Tolerance.TOUCH) {
      pushed.add((Body) planes.get(number).solid);
    }
    nearby.ignoreCrusher(planes.get(number).solid);
    planes.drop(number);
  }

  /** Whether a crush is that of a row against a wall, which its pusher must answer for. */
  boolean isJam(Crushes.Crush crush) {
    return bodies.is(crush.solid(), BodyPool.DYNAMIC)
        && drives(crush.solid(), crush.normalX(), crush.normalY());
  }

  /** Has the pushers that crush a body move again, behind it, in place of those crushes. */
  void passBack(Body body, List<Crushes.Crush> jams, List<Body> stack) {
    pushers.clear();
    for (int i = 0; i < jams.size(); i++) {
      Crushes.Crush crush = jams.get(i);
      Body pusher = bodies.at(crush.solid());
      body.push.jammed = true;
      // Between two pistons, a jam must not go to and fro. One that is no solid crushes nothing.
      if (!bodies.is(pusher.index, BodyPool.SOLID)
          || ((pusher.push.pushing || !pusher.push.jammed) && pusher.push.retries < MAX_RETRIES)) {
        double byX = pusher.x - pusher.startX;
        double byY = pusher.y - pusher.startY;
        pusher.push.jam(
            crush.normalX(), crush.normalY(), byX * crush.normalX() + byY * crush.normalY());
        pushers.add(pusher);
        crushes.latest.remove(crush);
      }
    }
    for (int i = 0; i < pushers.size(); i++) {
      retry(pushers.get(i), stack);
    }
  }

  /** Has those that a body has just gone into move after it. Returns whether there are any. */
  boolean passOn(Body body, List<Body> stack) {
    body.push.pushing = !pushed.isEmpty();
    // The first that it met goes first, since a long step reaches past a thin body to the next.
    for (int i = pushed.size() - 1; i >= 0; i--) {
      retry(pushed.get(i), stack);
      pushed.get(i).push.pusher = body;
    }
    return body.push.pushing;
  }

  /** Takes back a body's move, and those that followed from it. It ends on top of the stack. */
  private void retry(Body body, List<Body> stack) {
    int next = stack.size();
    body.push.retries++;
    if (!body.waiting) {
      takeBack(body, stack);
    }
    for (; next < stack.size(); next++) {
      Body moved = stack.get(next);
      double reach = 2 * solids.drift() + NearbySolids.NEAR;
      found.clear();
      solids.findEntities(moved.index, moved.sweptBounds(reach, area), found);
      for (int i = 0; i < found.size(); i++) {
        Body other = (Body) found.get(i);
        if (dependsOn(other, moved)) {
          takeBack(other, stack);
        }
      }
    }
    stack.add(body);
  }

  private boolean dependsOn(Body other, Body body) {
    return other.hasMoved
        && bodies.is(other.index, BodyPool.DYNAMIC)
        && (SolidBodies.ridesOn(other, body)
            || (body.equals(other.push.pusher) && !other.push.jammed));
  }

  private void takeBack(Body body, List<Body> stack) {
    crushes.dropAfter(body, -1);
    body.undoMove();
    body.holdAtStart();
    body.hasMoved = false;
    body.due = true;
    body.push.beginMove();
    stack.add(body);
  }
}
