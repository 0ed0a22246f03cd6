package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.arcade.shardstorm.model.arena.Material;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;

/** Where a volatile rock or a core has broken. It goes off in a moment, and adds to its chain. */
public record Flare(Material material, Entity chain) implements Component {
  public static final double SECONDS = 0.13;

  public static final double BLAST_RADIUS = 250;
  public static final double BLAST_SPEED = 480;
  public static final int DAMAGE = 6;

  /** A core draws in the rocks within this distance, and arcs to them. */
  public static final double CORE_REACH = 340;

  public static final double CORE_PULL_SPEED = 170;

  /** The share of the way to that speed that a rock goes in a tick. */
  public static final double CORE_GRIP = 0.025;

  public static final double ARC_SPEED = 640;
}
