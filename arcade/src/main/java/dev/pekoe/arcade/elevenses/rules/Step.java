package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.ecs.GameSystem;

/**
 * The event that the bodies move in this tick.
 *
 * @param live false while the best moment is played again
 */
record Step(boolean live) {
  /** A system that runs only on such ticks. */
  static GameSystem only(GameSystem system) {
    return world -> {
      if (!world.events(Step.class).isEmpty()) {
        system.run(world);
      }
    };
  }

  /** A system that runs only on such ticks of a try. */
  static GameSystem onlyLive(GameSystem system) {
    return world -> {
      if (world.events(Step.class).contains(new Step(true))) {
        system.run(world);
      }
    };
  }
}
