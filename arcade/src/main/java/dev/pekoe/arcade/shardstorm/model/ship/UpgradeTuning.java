package dev.pekoe.arcade.shardstorm.model.ship;

/** The numbers of the upgrades that have no record of their own. */
public final class UpgradeTuning {
  /** Multiplies how long a shot lasts. */
  public static final double RICOCHET_LIFE = 1.6;

  public static final double RICOCHET_RANGE = 700;

  /** Radians that a shot turns by as it comes off a target. */
  public static final double RICOCHET_GLANCE = 1.9;

  /** Radians between the shots of a fan. */
  public static final double SPREAD_FAN = 0.16;

  public static final double SEEKER_RANGE = 420;

  /** Radians a second. */
  public static final double SEEKER_TURN_PER_RANK = 3.5;

  public static final int SEEKER_DAMAGE_PER_RANK = 3;
  public static final double SEEKER_SPLASH_PER_RANK = 0.25;

  /** Radians a second. */
  public static final double LODESTONE_TURN_PER_RANK = 0.9;

  /** A fragment looks for rocks in a circle this far ahead of it. */
  public static final double LODESTONE_AHEAD = 220;

  public static final double LODESTONE_RADIUS = 170;

  /** The torch is a row of flames behind the ship. */
  public static final int TORCH_FLAMES_PER_RANK = 2;

  public static final double TORCH_SPACING = 64;
  public static final double TORCH_RADIUS = 34;
  public static final int TORCH_PERIOD_TICKS = 4;
  public static final int TORCH_DAMAGE = 1;

  /** The second torch throws a fan of splinters this often. */
  public static final int TORCH_SPLINTER_TICKS = 3 * TORCH_PERIOD_TICKS;

  public static final int TORCH_SPLINTERS = 3;

  /** Added by the second pierce. It takes a plain shot past what armour stops. */
  public static final int PIERCE_DAMAGE = 1;

  public static final double ARC_RANGE = 260;
  public static final int ARC_DAMAGE = 2;

  /** A shorter rewind ends in no blast. */
  public static final int ECHO_LEAST_TICKS = 20;

  public static final double ECHO_RADIUS = 216;
  public static final double ECHO_RADIUS_PER_RANK = 72;

  public static final double BUMPER_SPEED = 520;
  public static final double BUMPER_SPEED_PER_RANK = 130;

  /** The chain that mends the shield, at each rank. */
  public static final int MEND_LINKS = 25;

  public static final int MEND_LINKS_AT_TOP_RANK = 12;

  public static final int BUMPER_SPLINTERS_PER_RANK = 2;
  public static final int SHATTER_SPLINTERS = 3;
  public static final double MAGNET_RANGE = 480;

  /** Ticks of rewind for a shard, with the second magnet. */
  public static final int MAGNET_CHARGE = 2;

  /** Ticks of rewind for a wave, with the second echo. */
  public static final int ECHO_CHARGE = 60;

  private UpgradeTuning() {}
}
