package dev.pekoe.math;

/** Curves from 0 to 1 that make a change start or stop gently. */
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
  OUT_BACK;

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
    };
  }
}
