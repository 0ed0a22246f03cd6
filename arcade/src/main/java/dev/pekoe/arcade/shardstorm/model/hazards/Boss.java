package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;

/** How many moves a boss has finished, and for how long it has been on the present one. */
public record Boss(int step, int ticks) implements Component {
  public static final double ROAM_SPEED = 130;
  public static final double HIVE_ROAM_SPEED = 70;
  public static final int SHARDS = 30;

  /** The Anvil backs off to this distance, for a run-up. */
  public static final double ANVIL_STANDOFF = 480;

  /** Multiplies the damage that it takes after a crash. */
  public static final int DAMAGE_WHEN_STUNNED = 2;

  public static final double CHARGE_SPEED = 820;
  public static final int CHARGE_RUN_UP_TICKS = 15;

  /** Of each pair of numbers, the second is for a boss below half its health. */
  public static final int CRASH_BOLTS = 6;

  public static final int CRASH_BOLTS_ENRAGED = 10;
  public static final double CRASH_BOLT_SPEED = 260;

  public static final int SPIRAL_ARMS = 3;
  public static final int SPIRAL_ARMS_ENRAGED = 5;
  public static final int SPIRAL_PERIOD_TICKS = 15;
  public static final double SPIRAL_BOLT_SPEED = 240;

  public static final int BROOD_PER_TICK = 2;
  public static final int BROOD_PER_TICK_ENRAGED = 3;
  public static final int BROOD_DELAY_TICKS = 40;
  public static final int MOST_MITES = 400;

  public static final int RING_PERIOD_TICKS = 70;
  public static final int RING_PERIOD_TICKS_ENRAGED = 50;

  /** The places round a ring. Three of them are its gap. */
  public static final int RING_PLACES = 36;

  public static final double RING_BOLT_SPEED = 230;

  public static final double GATHER_RADIUS = 620;
  public static final double ORBIT_RADIUS = 250;
  public static final double ORBIT_SPEED = 260;
  public static final double FLING_SPEED = 480;

  public static final double BEAM_HALF_WIDTH = 16;

  /** Radians a second. */
  public static final double BEAM_SWEEP = 0.5;
}
