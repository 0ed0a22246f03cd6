package dev.pekoe.arcade.elevenses.model;

/** The numbers that make the trolley what it is. Speeds are a second, and turns are radians. */
public final class Feel {
  public static final double GRAVITY = 780;

  public static final double TOP_SPEED = 760;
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
  public static final double SPARED_SHARE = 0.4;

  public static final double MOST_SPARED = 1500;

  /**
   * A stack would fall once it began to lean. So a piece is pulled back over its place on the tray,
   * by this much for each unit that it is out, which makes the stack sway instead.
   */
  public static final double RIGHTING = 32;

  /** The same for each radian that it has tipped. */
  public static final double UNTIPPING = 100;

  /** On a slope, its place is this share of the way from square with the tray to plumb. */
  public static final double PLUMB_SHARE = 0.4;

  /** That pull fades to nothing between these distances, and the piece is on its own. */
  public static final double FIRM_SWAY = 32;

  public static final double WIDEST_SWAY = 72;

  /** The share of its speed across the tray that such a piece loses each second. */
  public static final double SETTLING = 3.2;

  /** How much of the righting and the settling is left at top speed, and at the top of a stack. */
  public static final double LEFT_AT_SPEED = 0.45;

  public static final double LEFT_AT_THE_TOP = 0.8;

  /** As a jump begins, a stack opens: what lifts a piece, for each unit that it is stacked high. */
  public static final double LOFT = 2;

  public static final int LOFT_TICKS = 22;

  /** What then presses it back to the tray, as a share of gravity. */
  public static final double CLING = 0.25;

  /** From this speed on, down is outwards in a loop. */
  public static final double LOOP_SPEED = 380;

  private Feel() {}
}
