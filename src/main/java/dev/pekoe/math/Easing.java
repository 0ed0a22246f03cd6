package dev.pekoe.math;

/** Curves from 0 to 1 that make a change start or stop gently. The plain three are cubic. */
public enum Easing {
  /** Constant speed. */
  LINEAR,
  /** Starts slowly. */
  IN,
  /** Stops slowly. */
  OUT,
  /** Starts and stops slowly. */
  IN_OUT,
  /** Overshoots by a tenth, then settles. */
  OUT_BACK,
  /** Draws back by a tenth, then goes. */
  IN_BACK,
  /** Draws back, and overshoots. */
  IN_OUT_BACK,
  /** Starts slowly, by the square, which is gentler than {@link #IN}. */
  IN_QUAD,
  /** Stops slowly, in the same way. */
  OUT_QUAD,
  /** Does both. */
  IN_OUT_QUAD,
  /** Starts slowly, by the fourth power. */
  IN_QUART,
  /** Stops slowly, in the same way. */
  OUT_QUART,
  /** Does both. */
  IN_OUT_QUART,
  /** Starts slowly, by the fifth power. */
  IN_QUINT,
  /** Stops slowly, in the same way. */
  OUT_QUINT,
  /** Does both. */
  IN_OUT_QUINT,
  /** Starts slowly, by a quarter of a wave, the gentlest. */
  IN_SINE,
  /** Stops slowly, in the same way. */
  OUT_SINE,
  /** Does both. */
  IN_OUT_SINE,
  /** Starts slowly, by doubling, the sharpest. */
  IN_EXPO,
  /** Stops slowly, in the same way. */
  OUT_EXPO,
  /** Does both. */
  IN_OUT_EXPO,
  /** Starts slowly, by a quarter of a circle. */
  IN_CIRC,
  /** Stops slowly, in the same way. */
  OUT_CIRC,
  /** Does both. */
  IN_OUT_CIRC,
  /** Swings ever wider, then goes. */
  IN_ELASTIC,
  /** Overshoots, and swings to rest like a spring. */
  OUT_ELASTIC,
  /** Swings at both ends. */
  IN_OUT_ELASTIC,
  /** Bounces ever higher, then goes. */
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
