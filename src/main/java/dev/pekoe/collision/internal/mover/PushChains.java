package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import java.util.ArrayList;
import java.util.List;

/**
 * Passes the push of a kinematic solid, such as a piston, along a row of sliders.
 *
 * <p>A body that would be crushed against a solid slider goes on as if that one were not there,
 * which is the work of {@link RowPusher}. That one then makes its move again, is pushed, and does
 * the same to the next. If the last has no way out it is jammed, and the row moves once more from
 * that end, each as far as the one ahead allows. Only the body at the piston is then crushed.
 * {@link SolidBodies} makes the moves.
 */
final class PushChains {
  final RowPusher pusher;

  private final BodyPool bodies;
  private final SolidFinder solids;
  private final Crushes crushes;
  private final List<Body> pushers = new ArrayList<>();
  private final List<PlacedShape> found = new ArrayList<>();
  private final Aabb area = new Aabb();

  PushChains(ResponseContext context) {
    bodies = context.bodies;
    solids = context.solids;
    crushes = context.crushes;
    pusher = new RowPusher(context);
  }

  /** Has the pushers that crush a body move again, behind it, in place of those crushes. */
  void passBack(Body body, List<Crushes.Crush> jams, MoveOrder order) {
    pushers.clear();
    for (int i = 0; i < jams.size(); i++) {
      Crushes.Crush crush = jams.get(i);
      Body behind = bodies.at(crush.solid());
      body.push.jammed = true;
      // Between two pistons, a jam must not go to and fro. One that is not solid crushes nothing.
      if (!bodies.is(behind.index, BodyPool.SOLID)
          || ((behind.push.pushing || !behind.push.jammed)
              && behind.push.retries < RowPusher.MAX_RETRIES)) {
        double byX = behind.x - behind.startX;
        double byY = behind.y - behind.startY;
        behind.push.jam(
            crush.normalX(), crush.normalY(), byX * crush.normalX() + byY * crush.normalY());
        pushers.add(behind);
        crushes.latest.remove(crush);
      }
    }
    for (int i = 0; i < pushers.size(); i++) {
      retry(pushers.get(i), order);
    }
  }

  /** Has those that a body has just gone into move after it. Returns whether there are any. */
  boolean passOn(Body body, MoveOrder order) {
    List<Body> pushed = pusher.pushed;
    body.push.pushing = !pushed.isEmpty();
    // The first that it met goes first, since a long step reaches past a thin body to the next.
    for (int i = pushed.size() - 1; i >= 0; i--) {
      retry(pushed.get(i), order);
      pushed.get(i).push.pusher = body;
      body.push.notePushed(pushed.get(i).startX - body.startX, pushed.get(i).startY - body.startY);
    }
    return body.push.pushing;
  }

  /** Takes back a body's move, and those that followed from it. It ends on top of the stack. */
  private void retry(Body body, MoveOrder order) {
    List<Body> stack = order.stack;
    int next = stack.size();
    body.push.retries++;
    if (!body.waiting) {
      takeBack(body, order);
    }
    for (; next < stack.size(); next++) {
      Body moved = stack.get(next);
      found.clear();
      solids.findEntities(moved.index, areaOfDependants(moved, order.anyWalks), found);
      for (int i = 0; i < found.size(); i++) {
        Body other = (Body) found.get(i);
        if (dependsOn(other, moved)) {
          takeBack(other, order);
        }
      }
    }
    stack.add(body);
  }

  /** Riders start over a body, and it knows how far away those that it has pushed start. */
  private Aabb areaOfDependants(Body body, boolean anyWalks) {
    body.sweptBounds(solids.reach(), area);
    double aside = Math.max(body.halfWidth(), body.push.furthestPushed) + NearbySolids.NEAR;
    area.left = Math.max(area.left, body.startX - aside);
    area.right = Math.min(area.right, body.startX + aside);
    area.top = anyWalks ? area.top : Math.max(area.top, body.startY - aside);
    area.bottom = Math.min(area.bottom, body.startY + aside);
    return area;
  }

  private boolean dependsOn(Body other, Body body) {
    return other.hasMoved
        && bodies.is(other.index, BodyPool.DYNAMIC)
        && (Follower.ridesOn(other, body)
            || (body.equals(other.push.pusher) && !other.push.jammed));
  }

  private void takeBack(Body body, MoveOrder order) {
    crushes.dropAfter(body, -1);
    body.undoMove();
    body.holdAtStart();
    body.hasMoved = false;
    body.push.beginMove();
    order.reopen(body);
  }
}
