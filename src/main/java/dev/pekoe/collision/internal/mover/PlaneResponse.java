package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Sweep} does at the solids that it touches: it slides, bounces, walks or is crushed.
 * Sliding is bouncing with no restitution.
 *
 * <p>{@link PlaneSolver} clips the desired step so that it goes into none of them. Where they leave
 * no step at all, the body is crushed: the solid that advances fastest is ignored from then on, and
 * the others hold it.
 */
final class PlaneResponse {
  private static final int MAX_BOUNCES = 128;

  /** Rounds of reflection between the sides of a corner, after which the body only slides. */
  private static final int MAX_REFLECTION_ROUNDS = 4;

  /** Set once {@code Response.walk} has run. */
  @Nullable Walking walking;

  private final BodyPool bodies;
  private final Sweep sweep;
  private final PlaneSolver planes;
  private int bounces;

  /** The way that a moving solid last shoved the body, and how far it has gone since. */
  private double shovedX;

  private double shovedY;
  private double sinceShove;
  private boolean pinched;

  PlaneResponse(BodyPool bodies, Sweep sweep, PlaneSolver planes) {
    this.bodies = bodies;
    this.sweep = sweep;
    this.planes = planes;
  }

  void beginMove() {
    bounces = 0;
    sinceShove = Double.POSITIVE_INFINITY;
    pinched = false;
  }

  void noteTravel(double distance) {
    sinceShove += distance;
  }

  /**
   * Responds to the solids that it touches. The step is then the one that {@link #planes} allows.
   */
  void solve(@Nullable RowPusher pusher) {
    Walking walker = sweep.body.walks ? walking : null;
    double cameDx = sweep.dx;
    double cameDy = sweep.dy;
    while (true) {
      if (pusher != null) {
        pusher.noteContacts(sweep, planes);
      }
      respondToPlanes(walker);
      if (walker != null) {
        walker.clipStep(planes, sweep.desiredX, sweep.desiredY);
      }
      if (!planes.solve(
              walker == null ? sweep.desiredX : walker.x,
              walker == null ? sweep.desiredY : walker.y,
              false)
          && ((pusher != null && pusher.pushConflictingSolid(sweep, planes))
              || crushByConflictingSolids())) {
        cameDx = sweep.dx;
        cameDy = sweep.dy;
        continue;
      }
      CollisionPlane corner = planes.cornerInTheWay();
      if (corner == null) {
        break;
      }
      corner.chooseFace(stopsAtFirstFace(corner));
      // It meets the faces again, now that it has a floor.
      if (walker != null && Walking.isFloor(corner.normalY)) {
        sweep.dx = cameDx;
        sweep.dy = cameDy;
      }
    }
    if (walker != null && isLiftedBackwards()) {
      planes.allowedX = 0;
      planes.allowedY = 0;
    }
    double allowedX = planes.allowedX;
    double allowedY = planes.allowedY;
    if (sweep.live
        && walker == null
        && bounces < MAX_BOUNCES
        && planes.solve(sweep.dx, sweep.dy, true)) {
      double share = planes.allowedX == sweep.dx && planes.allowedY == sweep.dy ? 1 : speedShare();
      sweep.dx = share * planes.allowedX;
      sweep.dy = share * planes.allowedY;
    }
    planes.allowedX = allowedX;
    planes.allowedY = allowedY;
  }

  /** Whether a slope's lift would send a walker back up an overhang, instead of stopping it. */
  private boolean isLiftedBackwards() {
    boolean backwards =
        sweep.desiredY >= 0
            && planes.allowedY < -Tolerance.TOUCH
            && planes.allowedX * Math.signum(sweep.desiredX) < -Tolerance.TOUCH;
    for (int i = 0; backwards && i < planes.size(); i++) {
      backwards = planes.get(i).advance() <= 0;
    }
    return backwards;
  }

  /**
   * How much of the solved velocity the body keeps. A closing wedge shoots a body out at many times
   * its own speed, which only a powered solid can pay for. Any other just moves the body along.
   */
  private double speedShare() {
    double most = 0;
    for (int i = 0; i < planes.size(); i++) {
      CollisionPlane plane = planes.get(i);
      if (plane.surfaceSpeed() > 0) {
        if (!(plane.solid instanceof Body solid && solid.unpowered)) {
          return 1;
        }
        most = Math.max(most, Math.max(plane.surfaceSpeed(), Maths.length(sweep.dx, sweep.dy)));
      }
    }
    double speed = Maths.length(planes.allowedX, planes.allowedY);
    return most > 0 && speed > most ? most / speed : 1;
  }

  private boolean crushByConflictingSolids() {
    int before = planes.size();
    for (int i = before - 1; i >= 0; i--) {
      CollisionPlane plane = planes.get(i);
      if (planes.crushes(plane)) {
        sweep.crushBy(plane.solid, plane.normalX, plane.normalY);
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
        && Walking.isAtFootOfSteepFace(
            planes, sweep.desiredX, sweep.desiredY, sweep.onGround && sweep.time == 0)) {
      sweep.dy = Math.min(0, sweep.dy);
    }
    for (int i = 0; i < planes.size(); i++) {
      CollisionPlane plane = planes.get(i);
      if (plane.closing(sweep.desiredX, sweep.desiredY) > Tolerance.ROUNDING) {
        snapTo(plane);
        if (walker != null) {
          walker.clipVelocity(plane, sweep.dx, sweep.dy);
          sweep.dx = walker.x;
          sweep.dy = walker.y;
        }
        sweep.addTurn(plane.solid.index, false);
      }
    }
    boolean reflected = sweep.live && walker == null;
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
          solid.xAt(sweep.solidTime())
              + plane.normalX * (solid.halfWidth() + sweep.body.halfWidth());
      sweep.x = Math.abs(place - sweep.x) < Tolerance.SLOP ? place : sweep.x;
    } else if (plane.normalX == 0) {
      double place =
          solid.yAt(sweep.solidTime())
              + plane.normalY * (solid.halfHeight() + sweep.body.halfHeight());
      sweep.y = Math.abs(place - sweep.y) < Tolerance.SLOP ? place : sweep.y;
    }
  }

  /** Bounces off a face that it is going into. Returns whether that changed its desired step. */
  private boolean reflect(CollisionPlane plane) {
    double closing = plane.closing(sweep.desiredX, sweep.desiredY);
    double speed = speedInto(plane);
    if (closing <= Tolerance.ROUNDING || speed * bodies.dt <= Tolerance.ROUNDING) {
      return false;
    }
    double normalX = plane.normalX;
    double normalY = plane.normalY;
    // Between a solid and a wall with no room to spare, bouncing would gain speed without end.
    pinched |= sinceShove < sweep.body.size() && shovedX * normalX + shovedY * normalY < -0.5;
    double gravity = sweep.body.gravityInto(normalX, normalY);
    double restitution = restitutionAt(plane);
    boolean bounced = !pinched && !restsOn(plane);
    double kick = speed + Restitution.offWall(speed, restitution, gravity, sweep.time);
    sweep.dx += kick * normalX;
    sweep.dy += kick * normalY;
    sweep.addTurn(plane.solid.index, bounced);
    if (plane.advance() > 0) {
      shovedX = normalX;
      shovedY = normalY;
      sinceShove = 0;
    }
    if (restitution > 0) {
      boolean spent = ++bounces == MAX_BOUNCES;
      sweep.desiredX =
          spent ? 0 : sweep.desiredX + Restitution.impulse(restitution, closing) * normalX;
      sweep.desiredY =
          spent ? 0 : sweep.desiredY + Restitution.impulse(restitution, closing) * normalY;
    }
    return restitution > 0;
  }

  private double speedInto(CollisionPlane plane) {
    return plane.surfaceSpeed() - (sweep.dx * plane.normalX + sweep.dy * plane.normalY);
  }

  /** In a heap, a body that loses energy rests against the walls as well as on the floor. */
  private boolean restsOn(CollisionPlane plane) {
    return Restitution.rests(
        speedInto(plane),
        sweep.body.restitution < 1
            ? sweep.body.gravity()
            : sweep.body.gravityInto(plane.normalX, plane.normalY));
  }

  private double restitutionAt(CollisionPlane plane) {
    if (pinched || restsOn(plane)) {
      return 0;
    }
    if (plane.surfaceSpeed() > 0 && plane.solid instanceof Body solid && solid.unpowered) {
      return Restitution.offUnpowered(sweep.body, solid, speedInto(plane), plane.surfaceSpeed());
    }
    return plane.solid.isEdge() ? sweep.body.edgeRestitution : sweep.body.wallRestitution;
  }
}
