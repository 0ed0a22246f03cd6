package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.Component;

/** What breaks leaves shards, which charge the rewind. */
public record Shard() implements Component {
  public static final double SECONDS = 9;
  public static final double PULL_RANGE = 170;

  /** With a magnet, and between waves. */
  public static final double FAR_PULL_RANGE = 3 * PULL_RANGE;

  public static final double PULL_SPEED = 800;
  public static final double PICK_UP_RANGE = 34;
  public static final int POINTS = 10;

  /** Ticks of rewind. */
  public static final int CHARGE = 1;

  /** Each link past a plain shot's limit spills one. Any other last piece has this chance to. */
  public static final double CHANCE = 0.3;
}
