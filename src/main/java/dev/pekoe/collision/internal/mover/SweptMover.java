package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.math.Maths;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sweeps one body through a tick again, from where it started, in straight segments between solids.
 * Sliders and bouncers both use it.
 *
 * <p>At the start of each segment, every solid nearby is either touching or clear. {@link
 * PlaneResponse} turns the step away from those that touch, and the segment ends at the first clear
 * one that it reaches, so no solid is ever left out.
 *
 * <p>The desired step stays the same for the whole tick, and a segment also ends where a face does.
 * That is how a body finds a gap, wherever the ticks fall.
 */
public final class SweptMover {
  private static final int MAX_SEGMENTS = 4096;

  private final BodyPool bodies;
  private final NearbySolids nearby;
  private final Crushes crushes;
  private final Depenetration depenetration;
  private final PlaneSolver planes = new PlaneSolver();
  private final Sweep sweep;
  private final PlaneResponse response;
  private final Manifold contact = new Manifold();

  /** The step of the present segment, as if it lasted a whole tick. */
  private double stepX;

  private double stepY;

  public SweptMover(BodyPool bodies, NearbySolids nearby, Crushes crushes) {
    this.bodies = bodies;
    this.nearby = nearby;
    this.crushes = crushes;
    depenetration = new Depenetration(nearby);
    sweep = new Sweep(nearby, crushes);
    response = new PlaneResponse(bodies, sweep, planes);
  }

  /** Null until {@link #startWalking}. */
  @Nullable Walking walking() {
    return response.walking;
  }

  @Nullable Bounds bounds() {
    return nearby.bounds;
  }

  /** From now on, bodies with {@code Footing} walk. */
  void startWalking() {
    if (response.walking == null) {
      response.walking = new Walking(nearby);
    }
  }

  /** Moves a body through the whole tick. */
  public void move(Body next) {
    move(next, null);
  }

  /** With a pusher, a body that is driven into solid sliders goes on, for them to give way. */
  void move(Body next, @Nullable RowPusher pusher) {
    if (pusher != null) {
      pusher.beginMove(next);
    }
    Walking walking = walking();
    next.hasMoved = true;
    next.waiting = false;
    sweep.onGround = walking != null && next.walks && walking.carry(next);
    next.release();
    if (start(next, true, 0, next.startX, next.startY, next.stepX, next.stepY)) {
      crushes.renew(sweep.body, nearby, sweep.x, sweep.y);
      depenetrate();
      finish(sweep.onGround, pusher);
    }
  }

  void moveAgain(Body next) {
    next.undoMove();
    crushes.dropAfter(next, -1);
    move(next);
  }

  /** Whether a body has ended inside a solid that is not crushing it. */
  boolean endsInsideSolid(Body next) {
    nearby.begin(next, next.x, next.y, 0, 0);
    crushes.ignoreCrushers(next, nearby);
    return nearby.firstContaining(next.x, next.y, 1, Tolerance.INSIDE) != null;
  }

  /** Moves a body through the rest of the tick again, after an impact with another body. */
  public void resume(Body next, double from, double velocityX, double velocityY, int met) {
    double fromX = Path.xAt(next, from);
    double fromY = Path.yAt(next, from);
    next.dx = velocityX;
    next.dy = velocityY;
    next.path.dropAfter(from);
    next.path.add(from, fromX, fromY, velocityX, velocityY, met, false);
    crushes.dropAfter(next, from);
    start(next, true, from, fromX, fromY, velocityX * bodies.dt, velocityY * bodies.dt);
    crushes.ignoreCrushers(sweep.body, nearby);
    finish(false, null);
  }

  /** Moves a body by as much as other bodies have pushed it, as far as the solids allow. */
  public void applyPush(Body next) {
    if (start(next, false, 0, next.endX, next.endY, next.x - next.endX, next.y - next.endY)) {
      crushes.ignoreCrushers(sweep.body, nearby);
      if (run(null)) {
        sweep.body.x = sweep.x;
        sweep.body.y = sweep.y;
      }
    }
  }

  /** Whether the solids that a body has ended against leave it no step at all in a direction. */
  boolean isHeld(Body next, double wayX, double wayY) {
    start(next, false, 0, next.x, next.y, wayX, wayY);
    crushes.ignoreCrushers(sweep.body, nearby);
    planes.gather(sweep.body, sweep.x, sweep.y, 1, false, nearby.solids);
    response.solve(null);
    return planes.allowedX * wayX + planes.allowedY * wayY < Tolerance.TOUCH;
  }

  /** Returns false if nothing is near. */
  private boolean start(
      Body next, boolean isLive, double from, double atX, double atY, double byX, double byY) {
    sweep.body = next;
    sweep.live = isLive;
    sweep.time = from;
    sweep.x = atX;
    sweep.y = atY;
    sweep.dx = next.dx;
    sweep.dy = next.dy;
    sweep.desiredX = byX;
    sweep.desiredY = byY;
    stepX = byX;
    stepY = byY;
    response.beginMove();
    nearby.begin(next, sweep.x, sweep.y, byX, byY);
    // Response.confine moves a body without looking, so it must have nothing left to do.
    if (next.collidesWithEdges || nearby.mayMeetSolids()) {
      nearby.addEdges(sweep.x, sweep.y, false);
    }
    return !nearby.solids.isEmpty();
  }

  private void depenetrate() {
    if (nearby.firstContaining(sweep.x, sweep.y, 0, Tolerance.INSIDE) == null) {
      return;
    }
    if (depenetration.find(sweep.body, sweep.x, sweep.y)) {
      sweep.x = depenetration.x;
      sweep.y = depenetration.y;
      sweep.addTurn(Path.NOBODY, false);
    } else {
      crushByContainingSolids();
    }
  }

  private void finish(boolean keepsToGround, @Nullable RowPusher pusher) {
    if (!nearby.crushers.isEmpty()) {
      easeOut(pusher);
    }
    if (pusher != null) {
      pusher.closeUpToJam(sweep);
    }
    run(pusher);
    Walking walking = walking();
    sweep.time = 1;
    // No floor falls away by more than the body has gone along it.
    double reach = 1.05 * Math.abs(sweep.body.startDx) * bodies.dt + NearbySolids.NEAR;
    if (keepsToGround
        && walking != null
        && walking.groundUnder(sweep.body, sweep.x, sweep.y, 1, reach) != null) {
      sweep.y += walking.drop > Tolerance.TOUCH ? walking.drop : 0;
      sweep.dy = 0;
      sweep.addTurn(Path.NOBODY, false);
    }
    crushByContainingSolids();
    // Going back and forth on a straight path would change the last bit.
    if (sweep.body.path.size() > 0) {
      sweep.body.endX = sweep.x;
      sweep.body.endY = sweep.y;
      sweep.body.x = sweep.x;
      sweep.body.y = sweep.y;
      sweep.body.dx = sweep.dx;
      sweep.body.dy = sweep.dy;
    }
  }

  /** A crushed body goes no deeper of its own accord, and comes out as soon as it has room. */
  private void easeOut(@Nullable RowPusher pusher) {
    List<Crushes.Crush> own = crushes.of(sweep.body);
    for (Crushes.Crush crush : own) {
      sweep.stopAgainst(crush.normalX(), crush.normalY());
      if (pusher != null) {
        pusher.noteEasing(sweep.body, crush);
      }
    }
    crushes.easingStep(sweep.body, own, sweep.x, sweep.y, sweep.time, contact);
    sweep.desiredX += contact.x;
    sweep.desiredY += contact.y;
    sweep.addTurn(Path.NOBODY, false);
  }

  private void crushByContainingSolids() {
    for (PlacedShape solid = nearby.firstContaining(sweep.x, sweep.y, sweep.time, Tolerance.INSIDE);
        solid != null;
        solid = nearby.firstContaining(sweep.x, sweep.y, sweep.time, Tolerance.INSIDE)) {
      solid.separate(
          sweep.body, sweep.x - solid.xAt(sweep.time), sweep.y - solid.yAt(sweep.time), contact);
      sweep.crushBy(solid, contact.normalX, contact.normalY);
    }
  }

  /** Returns whether anything turned the body. */
  private boolean run(@Nullable RowPusher pusher) {
    boolean turned = false;
    for (int segments = 0; sweep.time < 1 && segments < MAX_SEGMENTS; segments++) {
      planes.gather(
          sweep.body,
          sweep.x,
          sweep.y,
          sweep.solidTime(),
          sweep.live,
          nearby.along(sweep.x, sweep.y, 0, 0));
      response.solve(pusher);
      if (planes.allowedX != stepX || planes.allowedY != stepY) {
        turned = true;
        stepX = planes.allowedX;
        stepY = planes.allowedY;
        sweep.addTurn(Path.NOBODY, false);
      }
      double left = 1 - sweep.time;
      double span =
          timeToImpact(
              Math.min(
                  left,
                  planes.timeOnFaces(sweep.body, sweep.desiredX, sweep.desiredY, stepX, stepY)));
      sweep.x += stepX * span;
      sweep.y += stepY * span;
      response.noteTravel(Maths.length(stepX, stepY) * span);
      sweep.time = span == left ? 1 : sweep.time + span;
    }
    return turned;
  }

  /** For how much of a span of time the step meets no solid that it is not touching now. */
  private double timeToImpact(double span) {
    double share = 1;
    List<PlacedShape> solids = nearby.along(sweep.x, sweep.y, stepX * span, stepY * span);
    for (int i = 0; i < solids.size(); i++) {
      PlacedShape solid = solids.get(i);
      double meets =
          solid.sweep(
              sweep.body,
              sweep.x - solid.xAt(sweep.solidTime()),
              sweep.y - solid.yAt(sweep.solidTime()),
              (sweep.live ? stepX - solid.shiftX : stepX) * span,
              (sweep.live ? stepY - solid.shiftY : stepY) * span,
              0);
      if (meets < share && !planes.has(solid)) {
        share = meets;
      }
    }
    return span * share;
  }
}
