package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Footing;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.SolidGeometry;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.DoubleList;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves the solids that are themselves stopped by solids, such as crates. They go before other
 * bodies, so that those see where they truly went.
 *
 * <p>Each waits at its start until its turn. One goes after those that may carry it and those that
 * it follows, which is a depth-first search with a stack of its own, since a row can be any length.
 * Where that leaves a choice, the one that is furthest along its way goes first.
 *
 * <p>No order suits every meeting, so a move that has ended badly is made a second time. {@link
 * PushChains} asks for more such moves when a kinematic solid drives a row.
 */
public final class SolidBodies {
  private final BodyPool bodies;
  private final SolidFinder solids;
  private final Crushes crushes;
  private final List<Body> waiting = new ArrayList<>();
  private final IntList order = new IntList();
  private final List<Body> stack = new ArrayList<>();
  private final List<PlacedShape> found = new ArrayList<>();
  private final List<Body> near = new ArrayList<>();
  private final List<Crushes.Crush> jams = new ArrayList<>();
  private final DoubleList shifts = new DoubleList();
  private final Aabb area = new Aabb();
  private double[] ranks = new double[0];

  SolidBodies(BodyPool bodies, SolidFinder solids, Crushes crushes) {
    this.bodies = bodies;
    this.solids = solids;
    this.crushes = crushes;
  }

  /** Puts the solids of some tables back at their starts, unless they have already moved. */
  void hold(List<Table> tables) {
    for (Table table : tables) {
      for (int row = 0; table.has(Solid.class) && row < table.size(); row++) {
        if (bodies.is(table.index(row), BodyPool.SOLID) && !bodies.at(table.index(row)).hasMoved) {
          bodies.at(table.index(row)).holdAtStart();
        }
      }
    }
  }

  /** Moves the solids of some tables. Those that walk stay at their starts, unless asked for. */
  public void move(List<Table> tables, SweptMover mover, boolean walkers) {
    hold(tables);
    waiting.clear();
    order.size = 0;
    near.clear();
    for (Table table : tables) {
      boolean moves = table.has(Solid.class) && (walkers || !table.has(Footing.class));
      for (int row = 0; moves && row < table.size(); row++) {
        if (bodies.is(table.index(row), BodyPool.SOLID) && bodies.at(table.index(row)).waiting) {
          Body solid = bodies.at(table.index(row));
          solid.due = true;
          order.add(waiting.size());
          waiting.add(solid);
        }
      }
    }
    if (ranks.length < order.size) {
      ranks = new double[2 * order.size];
    }
    for (int i = 0; i < order.size; i++) {
      ranks[i] = -lead(waiting.get(i));
    }
    order.sort(0, ranks);
    for (int i = 0; i < order.size; i++) {
      stack.add(waiting.get(order.values[i]));
      moveStack(mover);
    }
    // A one-way solid has no sides to keep out those that went after it.
    for (int i = 0; order.size > 1 && i < order.size; i++) {
      Body solid = waiting.get(order.values[i]);
      if (solid.isOneWay() && mover.endsInsideSolid(solid)) {
        mover.moveAgain(solid);
        publishMove(solid);
      }
    }
  }

  /** Moves a slider that is no solid. Returns whether it has pushed any, and so moved for good. */
  boolean tryRelay(Body body, SweptMover mover) {
    mover.moveAndPush(body);
    if (mover.chains == null || !mover.chains.passOn(body, stack)) {
      return false;
    }
    publishMove(body);
    moveStack(mover);
    return true;
  }

  private void moveStack(SweptMover mover) {
    while (!stack.isEmpty()) {
      Body solid = stack.get(stack.size() - 1);
      if (!solid.waiting) {
        stack.remove(stack.size() - 1);
      } else if (order.size == 1 || !pushPredecessors(solid, mover.walking)) {
        solid.due = false;
        moveOne(solid, mover);
      }
    }
  }

  private void moveOne(Body body, SweptMover mover) {
    PushChains chains = mover.chains;
    int known = crushes.latest.size();
    moveAheadOfPusher(body, mover);
    boolean solid = bodies.is(body.index, BodyPool.SOLID);
    boolean crossed = false;
    jams.clear();
    for (int i = known; solid && i < crushes.latest.size(); i++) {
      Crushes.Crush crush = crushes.latest.get(i);
      if (bodies.is(crush.solid(), BodyPool.DYNAMIC)) {
        Body by = bodies.at(crush.solid());
        if (by.equals(body.push.pusher)
            || (chains != null && isPeer(by, body) && chains.isJam(crush))) {
          jams.add(crush);
        } else {
          crossed |= !body.isOneWay() && isPeer(by, body);
        }
      }
    }
    if (crossed && jams.isEmpty()) {
      moveAfterPeers(body, mover);
    }
    publishMove(body);
    if (chains != null) {
      // Those ahead end on top of the stack, so the row settles from its far end.
      chains.passBack(body, jams, stack);
      chains.passOn(body, stack);
    }
  }

  /** Its pusher has sides for it, even one that is one-way or no solid. */
  private void moveAheadOfPusher(Body body, SweptMover mover) {
    Body pusher = body.push.pusher;
    if (pusher == null || !pusher.push.pushing) {
      mover.moveAndPush(body);
      return;
    }
    SolidGeometry geometry = pusher.geometry;
    pusher.geometry = null;
    solids.pusher = pusher;
    mover.moveAndPush(body);
    solids.pusher = null;
    pusher.geometry = geometry;
  }

  /** One that has walked into the path of a peer is not crushed: the peer was there first. */
  private void moveAfterPeers(Body solid, SweptMover mover) {
    near.removeIf(other -> !isPeer(other, solid));
    shifts.size = 0;
    for (Body peer : near) {
      shifts.add(peer.shiftX, peer.shiftY, peer.surfaceDx, peer.surfaceDy);
      peer.setShift(0, 0, 0, 0);
    }
    mover.moveAgain(solid);
    double[] was = shifts.values;
    for (int i = 0; i < near.size(); i++) {
      near.get(i).setShift(was[4 * i], was[4 * i + 1], was[4 * i + 2], was[4 * i + 3]);
    }
  }

  private boolean isPeer(Body other, Body solid) {
    return bodies.is(other.index, BodyPool.DYNAMIC) && !ridesOn(solid, other);
  }

  /** Lets other bodies see a solid go straight from its start to where it has ended. */
  public void publishMove(Body solid) {
    boolean straight =
        solid.path.size() == 0 && !solid.walks && solid.x == solid.endX && solid.y == solid.endY;
    solid.endX = solid.x;
    solid.endY = solid.y;
    if (straight) {
      solid.setShift(solid.stepX, solid.stepY, solid.startDx, solid.startDy);
    } else {
      double byX = solid.x - solid.startX;
      double byY = solid.y - solid.startY;
      solid.setShift(byX, byY, byX / bodies.dt, byY / bodies.dt);
    }
    solids.moved(solid);
  }

  private static double lead(Body body) {
    return body.startX * Math.signum(body.stepX) + body.startY * Math.signum(body.stepY);
  }

  /**
   * Returns whether there were any. What is under it always goes first, and that order has no
   * cycles. Any other can have, so it is asked for only once.
   */
  private boolean pushPredecessors(Body body, @Nullable Walking walking) {
    double reach = 2 * solids.drift() + NearbySolids.NEAR;
    area.setSwept(
        body.startX,
        body.startY,
        body.x,
        body.y,
        body.halfWidth() + reach,
        body.halfHeight() + reach);
    near.clear();
    found.clear();
    solids.findEntities(body.index, area, found);
    for (int i = 0; i < found.size(); i++) {
      near.add((Body) found.get(i));
    }
    int before = stack.size();
    boolean anyDue = false;
    for (int i = 0; i < near.size(); i++) {
      Body other = near.get(i);
      anyDue |= other.due;
      if (other.waiting && ridesOn(body, other)) {
        stack.add(other);
      }
    }
    if (stack.size() == before && body.due && anyDue) {
      body.due = false;
      PlacedShape ground = walking != null && body.walks ? walking.groundAtStart(body) : null;
      double stepX = ground == null ? body.stepX : body.stepX + ground.shiftX;
      stepX = body.push.jamX == 0 ? stepX : body.push.jamX;
      for (int i = 0; i < near.size(); i++) {
        Body other = near.get(i);
        if (other.due && goesAfter(body, stepX, ground != null, other)) {
          stack.add(other);
        }
      }
    }
    return stack.size() > before;
  }

  static boolean ridesOn(Body upper, Body lower) {
    return mayRide(upper, lower) && isInLine(upper, lower);
  }

  private static boolean mayRide(Body upper, Body lower) {
    return upper.walks && upper.startsAbove(lower) && upper.startY < lower.startY;
  }

  private static boolean goesAfter(Body body, double stepX, boolean grounded, Body other) {
    boolean inLine = isInLine(body, other);
    if (mayRide(other, body)) {
      return !inLine && other.stepX != 0 && follows(body, stepX, other);
    } else if (mayRide(body, other)) {
      boolean bothStand = grounded && body.stepX == 0 && other.stepX == 0;
      return bothStand
          ? stepX * (other.startX - body.startX) > 0
          : !follows(other, other.stepX, body);
    } else if (inLine) {
      double way = other.startY - body.startY;
      double stepY = body.push.jamY == 0 ? body.stepY : body.push.jamY;
      return stepY * way > 0 && other.stepY * way >= 0;
    }
    return follows(body, stepX, other);
  }

  /** Whether it heads along x for one that can stop it, and that is not coming to meet it. */
  private static boolean follows(Body body, double stepX, Body other) {
    double way = other.startX - body.startX;
    return !other.isOneWay() && stepX * way > 0 && other.stepX * way >= 0;
  }

  /** Whether one starts over the other. */
  private static boolean isInLine(Body a, Body b) {
    return Math.abs(a.startX - b.startX) < a.halfWidth() + b.halfWidth() - Tolerance.SLOP;
  }
}
