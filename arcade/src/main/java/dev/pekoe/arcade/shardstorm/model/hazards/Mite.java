package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;

/** One of a swarm. Its bias bends its path to one side, so that a flock splits into streams. */
public record Mite(double bias) implements Component {
  public static final double RADIUS = 5;
  public static final double SPEED = 165;
  public static final double WIDEST_BIAS = 1.3;
  public static final int POINTS = 5;

  /** What its death counts as towards a wave's quota. */
  public static final double BREAKS = 0.04;

  public static final double SHARD_CHANCE = 0.02;

  /**
   * The number of near neighbours that it likes best. It leaves both thinner and thicker crowds.
   */
  public static final int COMFORT = 12;

  /** How strongly it follows its neighbours. */
  public static final double ALIGNMENT = 0.07;

  /** How strongly it seeks a crowd that it likes. */
  public static final double PRESSURE = 0.003;

  /** How strongly it leans towards the ship. */
  public static final double HUNGER = 0.022;

  /** How strongly it turns from a wall, for each unit that it is within the margin. */
  public static final double WALL_FEAR = 0.003;

  public static final double WALL_MARGIN = 70;
}
