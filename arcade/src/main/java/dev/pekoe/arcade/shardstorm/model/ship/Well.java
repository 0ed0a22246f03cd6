package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.Component;

/** A gravity well, which draws in what is within its reach. */
public record Well(int seat, double reach) implements Component {
  public static final double SECONDS = 2;
  public static final double REACH = 264;
  public static final double REACH_PER_RANK = 88;
  public static final double PULL_SPEED = 230;

  /** The share of the way to that speed that a thing goes in a tick. */
  public static final double GRIP = 0.03;

  public static final double GRIP_ON_MITES = 0.15;

  /** It swallows the mites that come this near, and every bolt in its reach. */
  public static final double MOUTH_RADIUS = 50;

  public static final double BURST_RADIUS = 150;
}
