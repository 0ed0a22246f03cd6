package dev.pekoe.arcade.elevenses.model;

/** The numbers that make the trolley what it is. Speeds are a second, and turns are radians. */
public final class Feel {
  public static final double GRAVITY = 980;

  public static final double TOP_SPEED = 640;
  public static final double REVERSE_SPEED = 240;

  /** What the wheels add or take away, each second, on level floor. */
  public static final double ACCELERATION = 480;

  public static final double BRAKING = 700;
  public static final double COASTING = 110;

  /** The springs: swings a second, their damping, and how far they travel either way. */
  public static final double SPRING_FREQUENCY = 2.8;

  public static final double SPRING_DAMPING = 0.6;
  public static final double SPRING_TRAVEL = 16;

  /** A lean on the ground, as a share of the torque that would lift a wheel. */
  public static final double GROUND_LEAN = 0.75;

  /** A lean in the air: the spin that it reaches, and the share of that which it gains a second. */
  public static final double AIR_SPIN = 2.0;

  public static final double AIR_LEAN = 5;

  /** The share of its spin that the trolley loses each second in the air, with no lean. */
  public static final double AIR_STEADYING = 3;

  /**
   * Real crockery would topple at a third of this trolley's acceleration. So a piece that is aboard
   * is spared this share of the sideways force, up to a limit that a crash goes past.
   */
  public static final double SPARED_SHARE = 0.6;

  public static final double MOST_SPARED = 1500;

  /** The share of its speed across the tray that such a piece loses each second. */
  public static final double SETTLING = 3;

  /** What presses it to the tray in the air, as a share of gravity. */
  public static final double CLING = 0.25;

  /** From this speed on, down is outwards in a loop. */
  public static final double LOOP_SPEED = 380;

  private Feel() {}
}
