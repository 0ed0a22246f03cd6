package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.Component;

/** What breaks leaves shards, which charge the rewind. */
public record Shard() implements Component {
  public static final double SECONDS = 9;
  public static final double PULL_RANGE = 170;

  /** With a magnet, and between waves. */
  public static final double FAR_PULL_RANGE = 520;

  public static final double PULL_SPEED = 800;
  public static final double PICK_UP_RANGE = 34;
  public static final int POINTS = 10;

  /** Ticks of rewind. */
  public static final int CHARGE = 2;

  public static final int CHARGE_WITH_MAGNET = 3;
}
