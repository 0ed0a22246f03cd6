package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.PlacedShape;

/**
 * How far a body has got in the move that {@link SweptMover} is making, and where it is heading.
 */
final class Sweep {
  Body body = new Body();

  /** False while a body is only being shifted among solids that have ended their tick. */
  boolean live;

  double time;
  double x;
  double y;
  double dx;
  double dy;

  /** The step that it would make in a whole tick with nothing in the way. */
  double desiredX;

  double desiredY;

  /** Whether it is a walker that set out from the ground. */
  boolean onGround;

  private final NearbySolids nearby;
  private final Crushes crushes;

  Sweep(NearbySolids nearby, Crushes crushes) {
    this.nearby = nearby;
    this.crushes = crushes;
  }

  /** The time at which to look at the solids. */
  double solidTime() {
    return live ? time : 1;
  }

  /** Removes the part of its desired step, and of its velocity, that goes against a normal. */
  void stopAgainst(double normalX, double normalY) {
    double step = Math.min(0, desiredX * normalX + desiredY * normalY);
    double speed = Math.min(0, dx * normalX + dy * normalY);
    desiredX -= step * normalX;
    desiredY -= step * normalY;
    dx -= speed * normalX;
    dy -= speed * normalY;
  }

  /** Records that a solid crushes the body, which ignores that solid from now on. */
  void crushBy(PlacedShape solid, double normalX, double normalY) {
    crushes.add(body, solid, normalX, normalY, time);
    nearby.ignoreCrusher(solid);
    stopAgainst(normalX, normalY);
    addTurn(solid.index, false);
  }

  void addTurn(int met, boolean bounced) {
    if (live) {
      body.path.add(time, x, y, dx, dy, Math.max(met, Path.NOBODY), bounced && met >= 0);
    }
  }
}
