package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.Tolerance;
import java.util.ArrayList;
import java.util.List;

/**
 * Lets a sweep go on into solid sliders when a kinematic solid, such as a piston, drives the body
 * against them. It lists the ones that were entered, and {@link PushChains} then has them give way.
 */
final class RowPusher {
  /** A row needs two more moves a body. The limit ends the rounds of a tangled heap. */
  static final int MAX_RETRIES = 32;

  /** Those that the moving body has gone into, in the order that it met them. */
  final List<Body> pushed = new ArrayList<>();

  private final BodyPool bodies;
  private final SolidFinder solids;
  private final NearbySolids nearby;

  RowPusher(ResponseContext context) {
    bodies = context.bodies;
    solids = context.solids;
    nearby = context.nearby;
  }

  void beginMove(Body body) {
    pushed.clear();
    body.push.beginMove();
  }

  /** Whether a crush is that of a row against a wall, which passes back to the row's pusher. */
  boolean isJam(Crushes.Crush crush) {
    return bodies.is(crush.solid(), BodyPool.DYNAMIC)
        && drives(crush.solid(), crush.normalX(), crush.normalY());
  }

  /** Notes that a crushed body is being eased out of a solid that has driven it. */
  void noteEasing(Body body, Crushes.Crush crush) {
    if (crush.tile() == null && drives(crush.solid(), crush.normalX(), crush.normalY())) {
      body.push.drive(crush.normalX(), crush.normalY());
      body.push.easing = true;
    }
  }

  /** Notes what drives a body, and lets one that is being eased out push what is in its way. */
  void noteContacts(Sweep sweep, PlaneSolver planes) {
    PushState state = sweep.body.push;
    for (int i = planes.size() - 1; i >= 0; i--) {
      CollisionPlane plane = planes.get(i);
      if (drives(plane)) {
        state.drive(plane.normalX, plane.normalY);
      } else if (state.easing
          && state.isDriven(-plane.normalX, -plane.normalY)
          && plane.closing(sweep.desiredX, sweep.desiredY) > Tolerance.ROUNDING
          && givesWay(plane)) {
        push(planes, i, sweep.time);
      }
    }
  }

  /**
   * Call this when the planes leave no step. If one of them can be pushed, the body goes into it as
   * far as it is driven, but not of its own accord, and this returns true.
   */
  boolean pushConflictingSolid(Sweep sweep, PlaneSolver planes) {
    boolean driven = false;
    int number = -1;
    for (int i = 0; i < planes.size(); i++) {
      if (planes.conflicts(planes.get(i))) {
        driven |= drives(planes.get(i));
        number = givesWay(planes.get(i)) ? i : number;
      }
    }
    if (!driven || number < 0) {
      return false;
    }
    sweep.stopAgainst(planes.get(number).normalX, planes.get(number).normalY);
    closeUpToJam(sweep);
    push(planes, number, sweep.time);
    return true;
  }

  /** Lengthens the desired step so that the body reaches the jam ahead of it. */
  void closeUpToJam(Sweep sweep) {
    PushState state = sweep.body.push;
    double shortfall = state.shortfall(sweep.desiredX, sweep.desiredY);
    if (shortfall > 0) {
      sweep.desiredX += shortfall * state.jamX;
      sweep.desiredY += shortfall * state.jamY;
    }
  }

  /** Whether a solid is kinematic, or is itself being driven in a direction. */
  private boolean drives(int solid, double wayX, double wayY) {
    return !bodies.is(solid, BodyPool.DYNAMIC) || bodies.at(solid).push.isDriven(wayX, wayY);
  }

  private boolean drives(CollisionPlane plane) {
    return plane.advance() > Tolerance.ROUNDING
        && drives(plane.solid.index, plane.normalX, plane.normalY);
  }

  private boolean givesWay(CollisionPlane plane) {
    return plane.solid instanceof Body solid
        && bodies.is(solid.index, BodyPool.DYNAMIC)
        && bodies.is(solid.index, BodyPool.SOLID)
        && !solid.push.jammed
        && solid.push.retries < MAX_RETRIES
        && !drives(plane);
  }

  /** Goes into a solid. One that is reached only as the tick ends need not give way. */
  private void push(PlaneSolver planes, int number, double time) {
    if (time == 0 || (1 - time) * solids.drift() > Tolerance.TOUCH) {
      pushed.add((Body) planes.get(number).solid);
    }
    nearby.ignoreCrusher(planes.get(number).solid);
    planes.drop(number);
  }
}
