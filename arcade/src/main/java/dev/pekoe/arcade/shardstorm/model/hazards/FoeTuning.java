package dev.pekoe.arcade.shardstorm.model.hazards;

/** The numbers of the saucers and the mine. A wave's pace multiplies the speeds. */
public final class FoeTuning {
  public static final double DRIFTER_SPEED = 120;
  public static final int DRIFTER_PERIOD_TICKS = 55;
  public static final int DRIFTER_BOLTS = 3;
  public static final double DRIFTER_BOLT_SPEED = 280;

  public static final double HUNTER_SPEED = 230;

  /** The distance at which it circles the ship. */
  public static final double HUNTER_RANGE = 520;

  public static final int HUNTER_PERIOD_TICKS = 140;

  /** It shows its line of fire for this long before it fires. */
  public static final int HUNTER_WARNING_TICKS = 40;

  /** And for this long the line no longer follows the ship. */
  public static final int HUNTER_LOCKED_TICKS = 12;

  public static final double HUNTER_BOLT_SPEED = 560;

  public static final double WARDEN_SPEED = 70;

  /** The distance at which it stops. */
  public static final double WARDEN_RANGE = 420;

  public static final int WARDEN_PERIOD_TICKS = 130;

  /** It shows its lines of fire for this long before it fires. */
  public static final int WARDEN_WARNING_TICKS = 40;

  /** Radians between its three bolts. */
  public static final double WARDEN_FAN = 0.3;

  public static final double WARDEN_BOLT_SPEED = 230;

  public static final double MINE_SPEED = 45;
  public static final double MINE_TRIGGER_RADIUS = 170;
  public static final double MINE_HARM_RADIUS = 150;
  public static final double MINE_THROW_RADIUS = 320;

  /** What its blast counts as towards a wave's quota. */
  public static final double MINE_BREAKS = 2;

  public static final double COMET_SPEED = 820;

  private FoeTuning() {}
}
