package dev.pekoe.math;

/**
 * Easing curves, which map progress from 0 to 1 so that a change starts or stops gradually. {@link
 * #IN}, {@link #OUT} and {@link #IN_OUT} are cubic.
 */
public enum Easing {
  /** Constant speed. */
  LINEAR,
  /** Starts slowly. */
  IN,
  /** Stops slowly. */
  OUT,
  /** Starts and stops slowly. */
  IN_OUT,
  /** Overshoots the end by about 10%, then settles. */
  OUT_BACK,
  /** Pulls back by about 10% before it starts. */
  IN_BACK,
  /** Pulls back at the start, and overshoots at the end. */
  IN_OUT_BACK,
  /** Starts slowly on a quadratic curve, which is gentler than {@link #IN}. */
  IN_QUAD,
  /** Stops slowly on a quadratic curve. */
  OUT_QUAD,
  /** Starts and stops slowly on a quadratic curve. */
  IN_OUT_QUAD,
  /** Starts slowly on a quartic (fourth-power) curve. */
  IN_QUART,
  /** Stops slowly on a quartic curve. */
  OUT_QUART,
  /** Starts and stops slowly on a quartic curve. */
  IN_OUT_QUART,
  /** Starts slowly on a quintic (fifth-power) curve. */
  IN_QUINT,
  /** Stops slowly on a quintic curve. */
  OUT_QUINT,
  /** Starts and stops slowly on a quintic curve. */
  IN_OUT_QUINT,
  /** Starts slowly on a sine curve, which is the gentlest. */
  IN_SINE,
  /** Stops slowly on a sine curve. */
  OUT_SINE,
  /** Starts and stops slowly on a sine curve. */
  IN_OUT_SINE,
  /** Starts slowly on an exponential curve, which is the sharpest. */
  IN_EXPO,
  /** Stops slowly on an exponential curve. */
  OUT_EXPO,
  /** Starts and stops slowly on an exponential curve. */
  IN_OUT_EXPO,
  /** Starts slowly on a circular arc. */
  IN_CIRC,
  /** Stops slowly on a circular arc. */
  OUT_CIRC,
  /** Starts and stops slowly on circular arcs. */
  IN_OUT_CIRC,
  /** Oscillates more and more widely around the start, then snaps to the end. */
  IN_ELASTIC,
  /** Overshoots the end, and oscillates to rest like a spring. */
  OUT_ELASTIC,
  /** Oscillates at both ends. */
  IN_OUT_ELASTIC,
  /** Bounces higher and higher off the start, then reaches the end. */
  IN_BOUNCE,
  /** Bounces to rest like a dropped ball. */
  OUT_BOUNCE,
  /** Bounces at both ends. */
  IN_OUT_BOUNCE;

  private static final double OVERSHOOT = 1.70158;

  /** The curve's value at {@code progress}, which is clamped to [0, 1]. */
  public double at(double progress) {
    double done = Maths.clamp(progress, 0, 1);
    double left = 1 - done;
    return switch (this) {
      case LINEAR -> done;
      case IN -> done * done * done;
      case OUT -> 1 - left * left * left;
      case IN_OUT -> done < 0.5 ? 4 * done * done * done : 1 - 4 * left * left * left;
      case OUT_BACK -> 1 + left * left * (OVERSHOOT * done - left);
      case IN_BACK -> 1 - OUT_BACK.at(left);
      case IN_OUT_BACK -> done < 0.5 ? IN_BACK.at(2 * done) / 2 : 1 - IN_BACK.at(2 * left) / 2;
      default -> EasingCurves.at(ordinal() - IN_QUAD.ordinal(), done);
    };
  }
}
