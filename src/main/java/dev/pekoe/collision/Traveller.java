package dev.pekoe.collision;

import dev.pekoe.math.Maths;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes one body through a tick again, from where it started, in straight legs between solids.
 * Sliding is bouncing with no restitution, so both use this.
 *
 * <p>At the start of each leg, every solid nearby is either touching or clear. The step is made to
 * go into none that touch, and the leg ends at the first clear one that it reaches. So no solid is
 * ever left out. Where the touching ones leave no step at all, the body is crushed: it gives way to
 * the one that advances fastest, and the others hold it.
 *
 * <p>The body keeps its wish for the whole tick, and a leg also ends where a face does. That is how
 * it finds a gap, wherever the ticks fall.
 */
final class Traveller {
  private static final int MOST_LEGS = 4096;
  private static final int MOST_BOUNCES = 128;

  /** Rounds of reflection between the sides of a corner, after which the body only slides. */
  private static final int MOST_ECHOES = 4;

  /** Set once {@link Response#walk} has run. */
  @Nullable Walking walking;

  private final Bodies bodies;
  private final Surroundings around;
  private final Crushes crushes;
  private final Escape escape;
  private final Touches touches = new Touches();
  private final Contact contact = new Contact();
  private Body body = new Body();

  /** False while a body is only being shifted among solids that have ended their tick. */
  private boolean live;

  private double time;
  private double x;
  private double y;
  private double dx;
  private double dy;

  /** The step that it would make in a whole tick with nothing in the way, and the one it makes. */
  private double wishX;

  private double wishY;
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

  Traveller(Bodies bodies, Surroundings around, Crushes crushes) {
    this.bodies = bodies;
    this.around = around;
    this.crushes = crushes;
    escape = new Escape(around);
  }

  /** Makes a body's whole trip. */
  void travel(Body next) {
    next.travelled = true;
    next.waiting = false;
    onGround = walking != null && next.walks && walking.carry(next);
    next.release();
    if (start(next, true, 0, next.startX, next.startY, next.stepX, next.stepY)) {
      crushes.renew(body, around, x, y);
      leaveSolids();
      finish(onGround);
    }
  }

  void travelAgain(Body next) {
    next.startOver();
    crushes.dropAfter(next, -1);
    travel(next);
  }

  /** Whether a body has ended inside a solid that is not crushing it. */
  boolean endsInsideSolid(Body next) {
    around.begin(next, next.x, next.y, 0, 0);
    crushes.giveWay(next, around);
    return around.around(next.x, next.y, 1, Body.INSIDE) != null;
  }

  /** Makes the rest of a trip anew, after an impact with another body. */
  void resume(Body next, double from, double velocityX, double velocityY, int met) {
    double fromX = Path.xAt(next, from);
    double fromY = Path.yAt(next, from);
    next.dx = velocityX;
    next.dy = velocityY;
    next.path.dropAfter(from);
    next.path.add(from, fromX, fromY, velocityX, velocityY, met, false);
    crushes.dropAfter(next, from);
    start(next, true, from, fromX, fromY, velocityX * bodies.dt, velocityY * bodies.dt);
    crushes.giveWay(body, around);
    finish(false);
  }

  /** Carries out what other bodies have pushed it by, as far as the solids allow. */
  void nudge(Body next) {
    if (start(next, false, 0, next.endX, next.endY, next.x - next.endX, next.y - next.endY)) {
      crushes.giveWay(body, around);
      if (run()) {
        body.x = x;
        body.y = y;
      }
    }
  }

  /** Whether the solids that a body has ended against leave it no step at all in a direction. */
  boolean isHeld(Body next, double wayX, double wayY) {
    start(next, false, 0, next.x, next.y, wayX, wayY);
    crushes.giveWay(body, around);
    touches.gather(body, x, y, 1, false, around.solids);
    turn();
    return touches.allowedX * wayX + touches.allowedY * wayY < Body.HAIR;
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
    wishX = byX;
    wishY = byY;
    stepX = byX;
    stepY = byY;
    bounces = 0;
    sinceShove = Double.POSITIVE_INFINITY;
    pinched = false;
    around.begin(next, x, y, byX, byY);
    // Response.confine moves a body without looking, so it must have nothing left to do.
    if (next.mindsEdges || around.mayMeetSolids()) {
      around.addEdges(x, y, false);
    }
    return !around.solids.isEmpty();
  }

  private void leaveSolids() {
    if (around.around(x, y, 0, Body.INSIDE) == null) {
      return;
    }
    if (escape.find(body, x, y)) {
      x = escape.x;
      y = escape.y;
      note(Path.NOBODY, false);
    } else {
      giveWayToAllAround();
    }
  }

  private void finish(boolean keepsToGround) {
    if (!around.crushers.isEmpty()) {
      easeOut();
    }
    run();
    time = 1;
    // No floor falls away by more than the body has gone along it.
    double reach = 1.05 * Math.abs(body.startDx) * bodies.dt + Surroundings.NEAR;
    if (keepsToGround && walking != null && walking.groundUnder(body, x, y, 1, reach) != null) {
      y += walking.drop > Body.HAIR ? walking.drop : 0;
      dy = 0;
      note(Path.NOBODY, false);
    }
    giveWayToAllAround();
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
    }
    crushes.relief(body, own, x, y, time, contact);
    wishX += contact.x;
    wishY += contact.y;
    note(Path.NOBODY, false);
  }

  private void giveWayToAllAround() {
    for (Body solid = around.around(x, y, time, Body.INSIDE);
        solid != null;
        solid = around.around(x, y, time, Body.INSIDE)) {
      solid.separate(body, x - solid.solidX(time), y - solid.solidY(time), contact);
      giveWay(solid, contact.normalX, contact.normalY);
    }
  }

  private void giveWay(Body solid, double normalX, double normalY) {
    crushes.add(body, solid, normalX, normalY, time);
    around.giveWayTo(solid);
    stopAgainst(normalX, normalY);
    note(solid.index, false);
  }

  private void stopAgainst(double normalX, double normalY) {
    double step = Math.min(0, wishX * normalX + wishY * normalY);
    double speed = Math.min(0, dx * normalX + dy * normalY);
    wishX -= step * normalX;
    wishY -= step * normalY;
    dx -= speed * normalX;
    dy -= speed * normalY;
  }

  /** Returns whether anything turned the body. */
  private boolean run() {
    boolean turned = false;
    for (int legs = 0; time < 1 && legs < MOST_LEGS; legs++) {
      touches.gather(body, x, y, clock(), live, around.along(x, y, 0, 0));
      turn();
      if (touches.allowedX != stepX || touches.allowedY != stepY) {
        turned = true;
        stepX = touches.allowedX;
        stepY = touches.allowedY;
        note(Path.NOBODY, false);
      }
      double left = 1 - time;
      double span = clearFor(Math.min(left, touches.holdFor(body, wishX, wishY, stepX, stepY)));
      x += stepX * span;
      y += stepY * span;
      sinceShove += Maths.length(stepX, stepY) * span;
      time = span == left ? 1 : time + span;
    }
    return turned;
  }

  /** Answers the solids that it touches. The step is then the one that {@link #touches} allows. */
  private void turn() {
    Walking gait = body.walks ? walking : null;
    double cameDx = dx;
    double cameDy = dy;
    while (true) {
      meetFaces(gait);
      if (gait != null) {
        gait.aim(touches, wishX, wishY);
      }
      if (!touches.allow(gait == null ? wishX : gait.x, gait == null ? wishY : gait.y, false)
          && giveWayToCrushers()) {
        cameDx = dx;
        cameDy = dy;
        continue;
      }
      Touch corner = touches.cornerInTheWay();
      if (corner == null) {
        break;
      }
      corner.chooseFace(stopsAtFirstFace(corner));
      // It meets the faces afresh, now that it has a floor.
      if (gait != null && Walking.isFloor(corner.normalY)) {
        dx = cameDx;
        dy = cameDy;
      }
    }
    double allowedX = touches.allowedX;
    double allowedY = touches.allowedY;
    if (live && gait == null && bounces < MOST_BOUNCES && touches.allow(dx, dy, true)) {
      dx = touches.allowedX;
      dy = touches.allowedY;
    }
    touches.allowedX = allowedX;
    touches.allowedY = allowedY;
  }

  private boolean giveWayToCrushers() {
    int before = touches.size();
    for (int i = before - 1; i >= 0; i--) {
      Touch touch = touches.get(i);
      if (touches.crushes(touch)) {
        giveWay(touch.solid, touch.normalX, touch.normalY);
        touches.drop(i);
      }
    }
    if (touches.size() == before) {
      // Only rounding lets solids that do not advance leave no way. Standing still is one.
      touches.allowedX = 0;
      touches.allowedY = 0;
    }
    return touches.size() < before;
  }

  /** Corner to corner, it keeps the larger part of its motion, unless it is pressing at a gap. */
  private boolean stopsAtFirstFace(Touch corner) {
    if (touches.isHidden(corner, true) != touches.isHidden(corner, false)) {
      return touches.isHidden(corner, false);
    }
    for (int axis = 0; axis < 2; axis++) {
      boolean acrossX = axis == 0;
      if (touches.isMouth(corner, acrossX)) {
        corner.chooseFace(!acrossX);
        return acrossX == (restitutionAt(corner) == 0);
      }
    }
    return corner.closingOnFirst(touches.allowedX, touches.allowedY)
        < corner.closingOnSecond(touches.allowedX, touches.allowedY);
  }

  private void meetFaces(@Nullable Walking gait) {
    // A floor takes a walker's weight first, or a steep face beside it would turn that into speed.
    if (gait != null && Walking.isAtFootOfSteepFace(touches, wishX, wishY, onGround && time == 0)) {
      dy = Math.min(0, dy);
    }
    for (int i = 0; i < touches.size(); i++) {
      Touch touch = touches.get(i);
      if (touch.closing(wishX, wishY) > Touches.ROUNDING) {
        restOn(touch);
        if (gait != null) {
          gait.stop(touch, dx, dy);
          dx = gait.x;
          dy = gait.y;
        }
        note(touch.solid.index, false);
      }
    }
    boolean reflected = live && gait == null;
    for (int echo = 0; reflected && echo < MOST_ECHOES; echo++) {
      reflected = false;
      for (int i = 0; i < touches.size() && bounces < MOST_BOUNCES; i++) {
        reflected |= strike(touches.get(i));
      }
    }
  }

  /** Takes out what rounding has put between the body and a flat face. */
  private void restOn(Touch touch) {
    Body solid = touch.solid;
    if (touch.normalY == 0) {
      double place = solid.solidX(clock()) + touch.normalX * (solid.halfWidth() + body.halfWidth());
      x = Math.abs(place - x) < Body.SLACK ? place : x;
    } else if (touch.normalX == 0) {
      double place =
          solid.solidY(clock()) + touch.normalY * (solid.halfHeight() + body.halfHeight());
      y = Math.abs(place - y) < Body.SLACK ? place : y;
    }
  }

  /** Bounces off a face that it is going into. Returns whether that changed its wish. */
  private boolean strike(Touch touch) {
    double closing = touch.closing(wishX, wishY);
    double speed = speedInto(touch);
    if (closing <= Touches.ROUNDING || speed * bodies.dt <= Touches.ROUNDING) {
      return false;
    }
    double normalX = touch.normalX;
    double normalY = touch.normalY;
    // Between a solid and a wall with no room to spare, bouncing would gain speed without end.
    pinched |= sinceShove < body.size() && shovedX * normalX + shovedY * normalY < -0.5;
    double pull = body.pullAgainst(normalX, normalY);
    double restitution = restitutionAt(touch);
    boolean bounced = !pinched && !restsOn(touch);
    double kick = speed + Rebound.offWall(speed, restitution, pull, time);
    dx += kick * normalX;
    dy += kick * normalY;
    note(touch.solid.index, bounced);
    if (touch.advance() > 0) {
      shovedX = normalX;
      shovedY = normalY;
      sinceShove = 0;
    }
    if (restitution > 0) {
      boolean spent = ++bounces == MOST_BOUNCES;
      wishX = spent ? 0 : wishX + (1 + restitution) * closing * normalX;
      wishY = spent ? 0 : wishY + (1 + restitution) * closing * normalY;
    }
    return restitution > 0;
  }

  private double speedInto(Touch touch) {
    return touch.surfaceSpeed() - (dx * touch.normalX + dy * touch.normalY);
  }

  /** In a heap, a body that loses energy leans on the walls as well as on the floor. */
  private boolean restsOn(Touch touch) {
    return Rebound.rests(
        speedInto(touch),
        body.restitution < 1 ? body.pull() : body.pullAgainst(touch.normalX, touch.normalY));
  }

  private double restitutionAt(Touch touch) {
    if (pinched || restsOn(touch)) {
      return 0;
    }
    if (touch.solid.unpowered && touch.surfaceSpeed() > 0) {
      return Rebound.offUnpowered(body, touch.solid, speedInto(touch), touch.surfaceSpeed());
    }
    return touch.solid.isEdge() ? body.edgeRestitution : body.wallRestitution;
  }

  /** For how much of a span of time the step meets no solid that it is not touching now. */
  private double clearFor(double span) {
    double share = 1;
    List<Body> solids = around.along(x, y, stepX * span, stepY * span);
    for (int i = 0; i < solids.size(); i++) {
      Body solid = solids.get(i);
      double meets =
          solid.sweep(
              body,
              x - solid.solidX(clock()),
              y - solid.solidY(clock()),
              (live ? stepX - solid.shiftX : stepX) * span,
              (live ? stepY - solid.shiftY : stepY) * span,
              0);
      if (meets < share && !touches.has(solid)) {
        share = meets;
      }
    }
    return span * share;
  }

  /** The time at which to look at the solids. */
  private double clock() {
    return live ? time : 1;
  }

  private void note(int met, boolean bounced) {
    if (live) {
      body.path.add(time, x, y, dx, dy, Math.max(met, Path.NOBODY), bounced && met >= 0);
    }
  }
}
