package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.math.Maths;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sweeps one body through a tick again, from where it started, in straight segments between solids.
 * Sliding is bouncing with no restitution, so both use this.
 *
 * <p>At the start of each segment, every solid nearby is either touching or clear. {@link
 * PlaneSolver} clips the desired step so that it goes into none that touch, and the segment ends at
 * the first clear one that it reaches. So no solid is ever left out. Where the touching ones leave
 * no step at all, the body is crushed: the one that advances fastest is ignored from then on, and
 * the others hold it.
 *
 * <p>The desired step stays the same for the whole tick, and a segment also ends where a face does.
 * That is how a body finds a gap, wherever the ticks fall.
 */
public final class SweptMover {
  private static final int MAX_SEGMENTS = 4096;
  private static final int MAX_BOUNCES = 128;

  /** Rounds of reflection between the sides of a corner, after which the body only slides. */
  private static final int MAX_REFLECTION_ROUNDS = 4;

  /** Set once {@code Response.walk} has run. */
  @Nullable Walking walking;

  /** Set for the mover of sliders. */
  @Nullable PushChains chains;

  /** The same, but only during a move that may push others. */
  private @Nullable PushChains pushing;

  private final BodyPool bodies;
  private final NearbySolids nearby;
  private final Crushes crushes;
  private final Depenetration depenetration;
  private final PlaneSolver planes = new PlaneSolver();
  private final Manifold contact = new Manifold();
  private Body body = new Body();

  /** False while a body is only being shifted among solids that have ended their tick. */
  private boolean live;

  private double time;
  private double x;
  private double y;
  private double dx;
  private double dy;

  /** The step that it would make in a whole tick with nothing in the way, and the one it makes. */
  private double desiredX;

  private double desiredY;
  private double stepX;
  private double stepY;
  private int bounces;

  /** The way that a moving solid last shoved it, and how far it has gone since. */
  private double shovedX;

  private double shovedY;
  private double sinceShove;
  private boolean pinched;

  /** Whether it is a walker that set out from the ground. */
  private boolean onGround;

  public SweptMover(BodyPool bodies, NearbySolids nearby, Crushes crushes) {
    this.bodies = bodies;
    this.nearby = nearby;
    this.crushes = crushes;
    depenetration = new Depenetration(nearby);
  }

  /** Moves a body through the whole tick. */
  public void move(Body next) {
    next.hasMoved = true;
    next.waiting = false;
    onGround = walking != null && next.walks && walking.carry(next);
    next.release();
    if (start(next, true, 0, next.startX, next.startY, next.stepX, next.stepY)) {
      crushes.renew(body, nearby, x, y);
      depenetrate();
      finish(onGround);
    }
  }

  /** The same, but a body that is driven into solid sliders goes on, for them to give way. */
  void moveAndPush(Body next) {
    pushing = chains;
    if (pushing != null) {
      pushing.beginMove(next);
    }
    move(next);
    pushing = null;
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

  /** Moves a body through the rest of the tick anew, after an impact with another body. */
  public void resume(Body next, double from, double velocityX, double velocityY, int met) {
    double fromX = Path.xAt(next, from);
    double fromY = Path.yAt(next, from);
    next.dx = velocityX;
    next.dy = velocityY;
    next.path.dropAfter(from);
    next.path.add(from, fromX, fromY, velocityX, velocityY, met, false);
    crushes.dropAfter(next, from);
    start(next, true, from, fromX, fromY, velocityX * bodies.dt, velocityY * bodies.dt);
    crushes.ignoreCrushers(body, nearby);
    finish(false);
  }

  /** Carries out what other bodies have pushed it by, as far as the solids allow. */
  public void applyPush(Body next) {
    if (start(next, false, 0, next.endX, next.endY, next.x - next.endX, next.y - next.endY)) {
      crushes.ignoreCrushers(body, nearby);
      if (run()) {
        body.x = x;
        body.y = y;
      }
    }
  }

  /** Whether the solids that a body has ended against leave it no step at all in a direction. */
  boolean isHeld(Body next, double wayX, double wayY) {
    start(next, false, 0, next.x, next.y, wayX, wayY);
    crushes.ignoreCrushers(body, nearby);
    planes.gather(body, x, y, 1, false, nearby.solids);
    solvePlanes();
    return planes.allowedX * wayX + planes.allowedY * wayY < Tolerance.TOUCH;
  }

  /** Returns false if nothing is near. */
  private boolean start(
      Body next, boolean isLive, double from, double atX, double atY, double byX, double byY) {
    body = next;
    live = isLive;
    time = from;
    x = atX;
    y = atY;
    dx = next.dx;
    dy = next.dy;
    desiredX = byX;
    desiredY = byY;
    stepX = byX;
    stepY = byY;
    bounces = 0;
    sinceShove = Double.POSITIVE_INFINITY;
    pinched = false;
    nearby.begin(next, x, y, byX, byY);
    // Response.confine moves a body without looking, so it must have nothing left to do.
    if (next.collidesWithEdges || nearby.mayMeetSolids()) {
      nearby.addEdges(x, y, false);
    }
    return !nearby.solids.isEmpty();
  }

  private void depenetrate() {
    if (nearby.firstContaining(x, y, 0, Tolerance.INSIDE) == null) {
      return;
    }
    if (depenetration.find(body, x, y)) {
      x = depenetration.x;
      y = depenetration.y;
      addTurn(Path.NOBODY, false);
    } else {
      crushByContainingSolids();
    }
  }

  private void finish(boolean keepsToGround) {
    if (!nearby.crushers.isEmpty()) {
      easeOut();
    }
    closeUpToJam();
    run();
    time = 1;
    // No floor falls away by more than the body has gone along it.
    double reach = 1.05 * Math.abs(body.startDx) * bodies.dt + NearbySolids.NEAR;
    if (keepsToGround && walking != null && walking.groundUnder(body, x, y, 1, reach) != null) {
      y += walking.drop > Tolerance.TOUCH ? walking.drop : 0;
      dy = 0;
      addTurn(Path.NOBODY, false);
    }
    crushByContainingSolids();
    // Going back and forth on a straight path would change the last bit.
    if (body.path.size() > 0) {
      body.endX = x;
      body.endY = y;
      body.x = x;
      body.y = y;
      body.dx = dx;
      body.dy = dy;
    }
  }

  /** A crushed body goes no deeper of its own accord, and comes out as soon as it has room. */
  private void easeOut() {
    List<Crushes.Crush> own = crushes.of(body);
    for (Crushes.Crush crush : own) {
      stopAgainst(crush.normalX(), crush.normalY());
      if (pushing != null) {
        pushing.noteEasing(body, crush);
      }
    }
    crushes.easingStep(body, own, x, y, time, contact);
    desiredX += contact.x;
    desiredY += contact.y;
    addTurn(Path.NOBODY, false);
  }

  private void crushByContainingSolids() {
    for (PlacedShape solid = nearby.firstContaining(x, y, time, Tolerance.INSIDE);
        solid != null;
        solid = nearby.firstContaining(x, y, time, Tolerance.INSIDE)) {
      solid.separate(body, x - solid.xAt(time), y - solid.yAt(time), contact);
      crushBy(solid, contact.normalX, contact.normalY);
    }
  }

  private void crushBy(PlacedShape solid, double normalX, double normalY) {
    crushes.add(body, solid, normalX, normalY, time);
    nearby.ignoreCrusher(solid);
    stopAgainst(normalX, normalY);
    addTurn(solid.index, false);
  }

  private void stopAgainst(double normalX, double normalY) {
    double step = Math.min(0, desiredX * normalX + desiredY * normalY);
    double speed = Math.min(0, dx * normalX + dy * normalY);
    desiredX -= step * normalX;
    desiredY -= step * normalY;
    dx -= speed * normalX;
    dy -= speed * normalY;
  }

  /** Returns whether anything turned the body. */
  private boolean run() {
    boolean turned = false;
    for (int segments = 0; time < 1 && segments < MAX_SEGMENTS; segments++) {
      planes.gather(body, x, y, solidTime(), live, nearby.along(x, y, 0, 0));
      solvePlanes();
      if (planes.allowedX != stepX || planes.allowedY != stepY) {
        turned = true;
        stepX = planes.allowedX;
        stepY = planes.allowedY;
        addTurn(Path.NOBODY, false);
      }
      double left = 1 - time;
      double span =
          timeToImpact(Math.min(left, planes.timeOnFaces(body, desiredX, desiredY, stepX, stepY)));
      x += stepX * span;
      y += stepY * span;
      sinceShove += Maths.length(stepX, stepY) * span;
      time = span == left ? 1 : time + span;
    }
    return turned;
  }

  /**
   * Responds to the solids that it touches. The step is then the one that {@link #planes} allows.
   */
  private void solvePlanes() {
    Walking walker = body.walks ? walking : null;
    double cameDx = dx;
    double cameDy = dy;
    while (true) {
      if (pushing != null) {
        pushing.noteContacts(body, planes, desiredX, desiredY, time);
      }
      respondToPlanes(walker);
      if (walker != null) {
        walker.clipStep(planes, desiredX, desiredY);
      }
      if (!planes.solve(
              walker == null ? desiredX : walker.x, walker == null ? desiredY : walker.y, false)
          && (pushConflictingSolid() || crushByConflictingSolids())) {
        cameDx = dx;
        cameDy = dy;
        continue;
      }
      CollisionPlane corner = planes.cornerInTheWay();
      if (corner == null) {
        break;
      }
      corner.chooseFace(stopsAtFirstFace(corner));
      // It meets the faces afresh, now that it has a floor.
      if (walker != null && Walking.isFloor(corner.normalY)) {
        dx = cameDx;
        dy = cameDy;
      }
    }
    double allowedX = planes.allowedX;
    double allowedY = planes.allowedY;
    if (live && walker == null && bounces < MAX_BOUNCES && planes.solve(dx, dy, true)) {
      dx = planes.allowedX;
      dy = planes.allowedY;
    }
    planes.allowedX = allowedX;
    planes.allowedY = allowedY;
  }

  /** It goes into that solid only as far as it is driven, and not of its own accord. */
  private boolean pushConflictingSolid() {
    int number = pushing == null ? -1 : pushing.pushable(planes);
    if (pushing == null || number < 0) {
      return false;
    }
    stopAgainst(planes.get(number).normalX, planes.get(number).normalY);
    closeUpToJam();
    pushing.push(planes, number, time);
    return true;
  }

  private void closeUpToJam() {
    double shortfall = pushing == null ? 0 : body.push.shortfall(desiredX, desiredY);
    if (shortfall > 0) {
      desiredX += shortfall * body.push.jamX;
      desiredY += shortfall * body.push.jamY;
    }
  }

  private boolean crushByConflictingSolids() {
    int before = planes.size();
    for (int i = before - 1; i >= 0; i--) {
      CollisionPlane plane = planes.get(i);
      if (planes.crushes(plane)) {
        crushBy(plane.solid, plane.normalX, plane.normalY);
        planes.drop(i);
      }
    }
    if (planes.size() == before) {
      // Only rounding lets solids that do not advance leave no way. Standing still is one.
      planes.allowedX = 0;
      planes.allowedY = 0;
    }
    return planes.size() < before;
  }

  /** Corner to corner, it keeps the larger part of its motion, unless it is pressing at a gap. */
  private boolean stopsAtFirstFace(CollisionPlane corner) {
    if (planes.isHidden(corner, true) != planes.isHidden(corner, false)) {
      return planes.isHidden(corner, false);
    }
    for (int axis = 0; axis < 2; axis++) {
      boolean acrossX = axis == 0;
      if (planes.isGapEntrance(corner, acrossX)) {
        corner.chooseFace(!acrossX);
        return acrossX == (restitutionAt(corner) == 0);
      }
    }
    return corner.closingOnFirst(planes.allowedX, planes.allowedY)
        < corner.closingOnSecond(planes.allowedX, planes.allowedY);
  }

  private void respondToPlanes(@Nullable Walking walker) {
    // A floor takes a walker's weight first, or a steep face beside it would turn that into speed.
    if (walker != null
        && Walking.isAtFootOfSteepFace(planes, desiredX, desiredY, onGround && time == 0)) {
      dy = Math.min(0, dy);
    }
    for (int i = 0; i < planes.size(); i++) {
      CollisionPlane plane = planes.get(i);
      if (plane.closing(desiredX, desiredY) > Tolerance.ROUNDING) {
        snapTo(plane);
        if (walker != null) {
          walker.clipVelocity(plane, dx, dy);
          dx = walker.x;
          dy = walker.y;
        }
        addTurn(plane.solid.index, false);
      }
    }
    boolean reflected = live && walker == null;
    for (int round = 0; reflected && round < MAX_REFLECTION_ROUNDS; round++) {
      reflected = false;
      for (int i = 0; i < planes.size() && bounces < MAX_BOUNCES; i++) {
        reflected |= reflect(planes.get(i));
      }
    }
  }

  /** Takes out what rounding has put between the body and a flat face. */
  private void snapTo(CollisionPlane plane) {
    PlacedShape solid = plane.solid;
    if (plane.normalY == 0) {
      double place =
          solid.xAt(solidTime()) + plane.normalX * (solid.halfWidth() + body.halfWidth());
      x = Math.abs(place - x) < Tolerance.SLOP ? place : x;
    } else if (plane.normalX == 0) {
      double place =
          solid.yAt(solidTime()) + plane.normalY * (solid.halfHeight() + body.halfHeight());
      y = Math.abs(place - y) < Tolerance.SLOP ? place : y;
    }
  }

  /** Bounces off a face that it is going into. Returns whether that changed its desired step. */
  private boolean reflect(CollisionPlane plane) {
    double closing = plane.closing(desiredX, desiredY);
    double speed = speedInto(plane);
    if (closing <= Tolerance.ROUNDING || speed * bodies.dt <= Tolerance.ROUNDING) {
      return false;
    }
    double normalX = plane.normalX;
    double normalY = plane.normalY;
    // Between a solid and a wall with no room to spare, bouncing would gain speed without end.
    pinched |= sinceShove < body.size() && shovedX * normalX + shovedY * normalY < -0.5;
    double gravity = body.gravityInto(normalX, normalY);
    double restitution = restitutionAt(plane);
    boolean bounced = !pinched && !restsOn(plane);
    double kick = speed + Restitution.offWall(speed, restitution, gravity, time);
    dx += kick * normalX;
    dy += kick * normalY;
    addTurn(plane.solid.index, bounced);
    if (plane.advance() > 0) {
      shovedX = normalX;
      shovedY = normalY;
      sinceShove = 0;
    }
    if (restitution > 0) {
      boolean spent = ++bounces == MAX_BOUNCES;
      desiredX = spent ? 0 : desiredX + Restitution.impulse(restitution, closing) * normalX;
      desiredY = spent ? 0 : desiredY + Restitution.impulse(restitution, closing) * normalY;
    }
    return restitution > 0;
  }

  private double speedInto(CollisionPlane plane) {
    return plane.surfaceSpeed() - (dx * plane.normalX + dy * plane.normalY);
  }

  /** In a heap, a body that loses energy rests against the walls as well as on the floor. */
  private boolean restsOn(CollisionPlane plane) {
    return Restitution.rests(
        speedInto(plane),
        body.restitution < 1 ? body.gravity() : body.gravityInto(plane.normalX, plane.normalY));
  }

  private double restitutionAt(CollisionPlane plane) {
    if (pinched || restsOn(plane)) {
      return 0;
    }
    if (plane.surfaceSpeed() > 0 && plane.solid instanceof Body solid && solid.unpowered) {
      return Restitution.offUnpowered(body, solid, speedInto(plane), plane.surfaceSpeed());
    }
    return plane.solid.isEdge() ? body.edgeRestitution : body.wallRestitution;
  }

  /** For how much of a span of time the step meets no solid that it is not touching now. */
  private double timeToImpact(double span) {
    double share = 1;
    List<PlacedShape> solids = nearby.along(x, y, stepX * span, stepY * span);
    for (int i = 0; i < solids.size(); i++) {
      PlacedShape solid = solids.get(i);
      double meets =
          solid.sweep(
              body,
              x - solid.xAt(solidTime()),
              y - solid.yAt(solidTime()),
              (live ? stepX - solid.shiftX : stepX) * span,
              (live ? stepY - solid.shiftY : stepY) * span,
              0);
      if (meets < share && !planes.has(solid)) {
        share = meets;
      }
    }
    return span * share;
  }

  /** The time at which to look at the solids. */
  private double solidTime() {
    return live ? time : 1;
  }

  private void addTurn(int met, boolean bounced) {
    if (live) {
      body.path.add(time, x, y, dx, dy, Math.max(met, Path.NOBODY), bounced && met >= 0);
    }
  }
}
