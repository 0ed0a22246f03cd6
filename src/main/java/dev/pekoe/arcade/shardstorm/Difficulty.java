package dev.pekoe.arcade.shardstorm;

import dev.pekoe.app.Option;
import dev.pekoe.ecs.World;

/** How hard a run is. */
enum Difficulty {
  EASY("Easy", 0.75, 0.85, 3),
  NORMAL("Normal", 1, 1, 1),
  HARD("Hard", 1.4, 1.25, 1);

  static final Option OPTION = new Option("difficulty", 1, 3, 2);

  final String label;

  /** Multiplies the speed of rocks and enemies. */
  final double pace;

  /** Multiplies the number of rocks, and the health of bosses. */
  final double crowding;

  /** The hits of shield that come back after each wave. */
  final int repair;

  Difficulty(String label, double pace, double crowding, int repair) {
    this.label = label;
    this.pace = pace;
    this.crowding = crowding;
    this.repair = repair;
  }

  static Difficulty in(World world) {
    return values()[OPTION.in(world) - 1];
  }
}
