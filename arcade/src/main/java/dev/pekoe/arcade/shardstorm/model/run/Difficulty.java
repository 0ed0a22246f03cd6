package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.ecs.World;

/** How hard a run is. */
public enum Difficulty {
  // Label, pace, crowding, enemies, repair.
  EASY("Easy", 0.75, 0.85, 0.8, 3),
  NORMAL("Normal", 1, 1, 1, 1),
  HARD("Hard", 1.45, 1.25, 1.4, 0);

  public final String label;

  /** Multiplies the speed of rocks and enemies. */
  public final double pace;

  /** Multiplies the number of rocks, and the health of bosses. */
  public final double crowding;

  /** Multiplies the number of enemies. */
  public final double enemies;

  /** The hits of shield that come back after a wave with no boss. */
  public final int repair;

  Difficulty(String label, double pace, double crowding, double enemies, int repair) {
    this.enemies = enemies;
    this.label = label;
    this.pace = pace;
    this.crowding = crowding;
    this.repair = repair;
  }

  public static Difficulty in(World world) {
    return values()[Options.DIFFICULTY.in(world) - 1];
  }

  /** Whether an enemy has armour, which stops plain shots. */
  public boolean armours(Kind kind) {
    return (kind == Kind.ANVIL || kind == Kind.WARDEN) && this != EASY;
  }
}
