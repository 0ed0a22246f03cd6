package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Footing;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.SolidGeometry;
import dev.pekoe.collision.internal.lists.DoubleList;
import dev.pekoe.ecs.Table;
import dev.pekoe.internal.WholeProgram;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves the solids that are themselves stopped by solids, such as crates. They go before other
 * bodies, so that those see where they really went.
 *
 * <p>Each waits at its start until {@link MoveOrder} gives it its turn. No order suits every
 * meeting, so a move that has ended badly is made a second time. {@link PushChains} asks for more
 * such moves when a kinematic solid drives a row.
 */
public final class SolidBodies {
  final MoveOrder order;

  private final BodyPool bodies;
  private final SolidFinder solids;
  private final Crushes crushes;
  private final List<Crushes.Crush> jams = new ArrayList<>();

  /** The area that the moving body could reach when it set out. */
  private final Aabb reach = new Aabb();

  /** The peers that stand still while a body moves again, and the shifts that they had. */
  private final List<Body> frozen = new ArrayList<>();

  private final DoubleList shifts = new DoubleList();
  private final Aabb covered = new Aabb();
  private @Nullable LoneSliders lone;

  SolidBodies(BodyPool bodies, SolidFinder solids, Crushes crushes) {
    this.bodies = bodies;
    this.solids = solids;
    this.crushes = crushes;
    order = new MoveOrder(bodies, solids);
  }

  /** Puts the solids of some tables back at their starts, unless they have already moved. */
  void hold(List<Table> tables) {
    for (Table table : tables) {
      for (int row = 0, rows = table.has(Solid.class) ? table.size() : 0; row < rows; row++) {
        if (bodies.is(table.index(row), BodyPool.SOLID) && !bodies.at(table.index(row)).hasMoved) {
          bodies.at(table.index(row)).holdAtStart();
        }
      }
    }
  }

  /** Moves the solids of some tables, and lets none of them push another. */
  public void move(List<Table> tables, SweptMover mover) {
    move(tables, mover, null, true);
  }

  /** Moves the solids of some tables. Those that walk stay at their starts, unless asked for. */
  void move(List<Table> tables, SweptMover mover, @Nullable PushChains chains, boolean walkers) {
    hold(tables);
    order.clear(walkers);
    for (Table table : tables) {
      boolean moves = walkers || !table.has(Footing.class);
      for (int row = 0, rows = table.has(Solid.class) ? table.size() : 0; row < rows; row++) {
        if (bodies.is(table.index(row), BodyPool.SOLID)) {
          Body solid = bodies.at(table.index(row));
          order.add(solid, moves && solid.waiting);
        }
      }
    }
    if (WholeProgram.combines(Solid.class, Slide.class) && solids.suitsLists(order.moverCount())) {
      lone = lone == null ? new LoneSliders(bodies, solids, this) : lone;
      lone.setAside(mover.bounds());
    }
    order.sort();
    while (order.startTurn()) {
      moveStack(mover, chains);
    }
    if (lone != null) {
      lone.putBack();
    }
    // A one-way solid has no sides to keep out those that went after it.
    for (int i = 0; order.moverCount() > 1 && i < order.size(); i++) {
      Body solid = order.get(i);
      if (solid.isOneWay() && mover.endsInsideSolid(solid)) {
        mover.moveAgain(solid);
        publishMove(solid);
      }
    }
  }

  /** Moves a slider that is not solid. Returns whether it has pushed any, and so moved for good. */
  boolean tryRelay(Body body, SweptMover mover, PushChains chains) {
    mover.move(body, chains.pusher);
    if (!chains.passOn(body, order)) {
      return false;
    }
    publishMove(body);
    moveStack(mover, chains);
    return true;
  }

  private void moveStack(SweptMover mover, @Nullable PushChains chains) {
    for (Body next = order.next(mover.walking());
        next != null;
        next = order.next(mover.walking())) {
      moveOne(next, mover, chains);
    }
  }

  private void moveOne(Body body, SweptMover mover, @Nullable PushChains chains) {
    int known = crushes.latest.size();
    order.reachOf(body, reach);
    moveAheadOfPusher(body, mover, chains == null ? null : chains.pusher);
    boolean solid = bodies.is(body.index, BodyPool.SOLID);
    boolean crossed = false;
    jams.clear();
    for (int i = known; solid && i < crushes.latest.size(); i++) {
      Crushes.Crush crush = crushes.latest.get(i);
      if (bodies.is(crush.solid(), BodyPool.DYNAMIC)) {
        Body by = bodies.at(crush.solid());
        if (by.equals(body.push.pusher)
            || (chains != null && isPeer(by, body) && chains.pusher.isJam(crush))) {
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
      chains.passBack(body, jams, order);
      chains.passOn(body, order);
    }
  }

  /** The body that pushes it counts as a whole box, even one that is one-way or not solid. */
  private void moveAheadOfPusher(Body body, SweptMover mover, @Nullable RowPusher rows) {
    Body pusher = body.push.pusher;
    if (pusher == null || !pusher.push.pushing) {
      mover.move(body, rows);
      return;
    }
    SolidGeometry geometry = pusher.geometry;
    pusher.geometry = null;
    solids.pusher = pusher;
    mover.move(body, rows);
    solids.pusher = null;
    pusher.geometry = geometry;
  }

  /**
   * A body that has walked into the path of a peer is not crushed, since the peer was there first.
   * It moves again, while each peer that it comes near stands at the end of its own move.
   */
  private void moveAfterPeers(Body solid, SweptMover mover) {
    solids.onCandidate = order.moverCount() == 1 ? null : other -> freezeIfPeer(other, solid);
    mover.moveAgain(solid);
    solids.onCandidate = null;
    double[] was = shifts.values;
    for (int i = 0; i < frozen.size(); i++) {
      frozen.get(i).setShift(was[4 * i], was[4 * i + 1], was[4 * i + 2], was[4 * i + 3]);
      frozen.get(i).frozen = false;
    }
    frozen.clear();
    shifts.size = 0;
  }

  private void freezeIfPeer(Body other, Body solid) {
    if (!other.frozen && isPeer(other, solid) && other.shiftBounds(covered).intersects(reach)) {
      other.frozen = true;
      frozen.add(other);
      shifts.add(other.shiftX, other.shiftY, other.surfaceDx, other.surfaceDy);
      other.setShift(0, 0, 0, 0);
    }
  }

  private boolean isPeer(Body other, Body solid) {
    return bodies.is(other.index, BodyPool.DYNAMIC) && !Follower.ridesOn(solid, other);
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
}
