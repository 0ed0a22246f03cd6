package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Entity;

/**
 * One hit on a rock or an enemy.
 *
 * @param heading where it sends fragments
 * @param speed how fast
 * @param damage what it takes from an enemy
 * @param shatters whether a rock splits in three
 * @param chain the chain that it adds to
 */
public record Blow(double heading, double speed, int damage, boolean shatters, Entity chain) {
  public static final double BLAST_SPEED = 520;
  public static final int BLAST_DAMAGE = 8;
}
