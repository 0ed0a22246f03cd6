package dev.pekoe.arcade.shardstorm.model;

import dev.pekoe.ecs.Component;

/** Where a wall was struck, and how hard, from 0 to 1. */
public record Ripple(boolean upright, double strength) implements Component {
  public static final double SECONDS = 0.6;

  /** What meets a wall more slowly leaves no ripple. */
  public static final double LEAST_SPEED = 60;

  public static final double FULL_STRENGTH_SPEED = 600;
}
