package dev.pekoe.collision;

/** How fast a body leaves what it hits. A pull is the speed that a steady force adds in a tick. */
final class Rebound {
  /** A body that arrives with no more than this many ticks of pull is resting, not falling. */
  private static final double RESTING_TICKS = 2.5;

  private Rebound() {}

  static boolean rests(double speed, double pull) {
    return speed <= RESTING_TICKS * pull;
  }

  /**
   * The speed away from a wall, for an impact at a share of the tick.
   *
   * <p>The game added the whole tick's pull before the move, though after the impact it should slow
   * the body. Left so, that error gives or takes energy at each bounce: an elastic ball would
   * wander in height, and another would hop for ever. So this works from the energy that whole
   * ticks keep exactly, in which the speed counts half a pull higher.
   */
  static double offWall(double speed, double restitution, double pull, double time) {
    if (pull == 0 || restitution == 0) {
      return speed * restitution;
    }
    double rest = 2 * pull * speed * (1 - time);
    double atWall = (speed + pull / 2) * (speed + pull / 2) - rest;
    double atEnd = restitution * (restitution * atWall - rest);
    return Math.sqrt(Math.max(0, atEnd)) + pull / 2;
  }

  /**
   * The restitution off an advancing solid that itself bounces. That solid loses nothing, so a full
   * bounce would feed a closed room energy without end. The body leaves no faster than it came, or
   * than the solid's mass would send it from rest.
   */
  static double offUnpowered(Body body, Body solid, double speed, double surfaceSpeed) {
    double fromRest = (1 + body.wallRestitution) * share(body, solid) * surfaceSpeed;
    double most = Math.max(Math.abs(speed - surfaceSpeed), fromRest);
    return most <= surfaceSpeed ? 0 : Math.min(body.wallRestitution, (most - surfaceSpeed) / speed);
  }

  /** Whether two bodies that close along a normal only lean on each other. */
  static boolean lean(Body a, Body b, double normalX, double normalY, double speed, double dt) {
    if (Math.min(a.restitution, b.restitution) == 1) {
      double pull = Math.max(a.pullAgainst(-normalX, -normalY), b.pullAgainst(normalX, normalY));
      return rests(speed, pull);
    }
    // A stack that has just been placed has shown no pull yet, but it does move as one.
    double together = (b.stepX - a.stepX) * normalX + (b.stepY - a.stepY) * normalY;
    return rests(speed, Math.max(a.pull(), b.pull()))
        || (Math.abs(together) < Body.HAIR && speed * dt < Piles.reach(a, b));
  }

  /** The share of a push between two bodies that the first one takes. */
  static double share(Body a, Body b) {
    return b.mass / (a.mass + b.mass);
  }
}
