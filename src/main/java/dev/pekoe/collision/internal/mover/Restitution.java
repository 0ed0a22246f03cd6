package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.Tolerance;

/**
 * How fast a body leaves what it hits. Gravity here is the speed that any steady force adds in a
 * tick.
 */
public final class Restitution {
  /** A body that arrives with no more than this many ticks of gravity is resting, not falling. */
  private static final double RESTING_TICKS = 2.5;

  /** Bodies are near within this share of their size. */
  private static final double REACH = 1.0 / 16;

  private Restitution() {}

  /**
   * The impulse of an impact, per unit of reduced mass. {@link #massShare} splits it between two.
   */
  public static double impulse(double restitution, double closingSpeed) {
    return (1 + restitution) * closingSpeed;
  }

  /** The distance within which two bodies may be resting on each other. */
  public static double reach(Body a, Body b) {
    return REACH * Math.min(a.size(), b.size());
  }

  public static boolean rests(double speed, double gravity) {
    return speed <= RESTING_TICKS * gravity;
  }

  /**
   * The speed away from a wall, for an impact at a share of the tick.
   *
   * <p>The game added the whole tick's gravity before the move, though after the impact it should
   * slow the body. Left so, that error gives or takes energy at each bounce: an elastic ball would
   * wander in height, and another would hop for ever. So this works from the energy that whole
   * ticks conserve exactly, in which the speed counts half a tick of gravity higher.
   */
  static double offWall(double speed, double restitution, double gravity, double time) {
    if (gravity == 0 || restitution == 0) {
      return speed * restitution;
    }
    double rest = 2 * gravity * speed * (1 - time);
    double atWall = (speed + gravity / 2) * (speed + gravity / 2) - rest;
    double atEnd = restitution * (restitution * atWall - rest);
    return Math.sqrt(Math.max(0, atEnd)) + gravity / 2;
  }

  /**
   * The restitution off an advancing solid that itself bounces. That solid loses nothing, so a full
   * bounce would feed a closed room energy without end. The body leaves no faster than it came, or
   * than the solid's mass would send it from rest.
   */
  static double offUnpowered(Body body, Body solid, double speed, double surfaceSpeed) {
    double fromRest = (1 + body.wallRestitution) * massShare(body, solid) * surfaceSpeed;
    double most = Math.max(Math.abs(speed - surfaceSpeed), fromRest);
    return most <= surfaceSpeed ? 0 : Math.min(body.wallRestitution, (most - surfaceSpeed) / speed);
  }

  /** Whether two bodies that close along a normal are in resting contact, and so do not bounce. */
  public static boolean restOnEachOther(
      Body a, Body b, double normalX, double normalY, double speed, double dt) {
    if (Math.min(a.restitution, b.restitution) == 1) {
      double gravity = Math.max(a.gravityInto(-normalX, -normalY), b.gravityInto(normalX, normalY));
      return rests(speed, gravity);
    }
    // A stack that has just been placed has no estimate of gravity yet, but it does move as one.
    double together = (b.stepX - a.stepX) * normalX + (b.stepY - a.stepY) * normalY;
    return rests(speed, Math.max(a.gravity(), b.gravity()))
        || (Math.abs(together) < Tolerance.TOUCH && speed * dt < reach(a, b));
  }

  /** The share of a push between two bodies that the first one takes. */
  public static double massShare(Body a, Body b) {
    return b.mass / (a.mass + b.mass);
  }
}
