package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.Component;

/**
 * On a dumb waiter's floor.
 *
 * @param ticks how far it is through its trip
 */
public record Lift(int ticks) implements Component {
  /** How long a dumb waiter's trip takes. */
  public static int tripTicks(Contraption lift) {
    return 6 * lift.value(3);
  }
}
