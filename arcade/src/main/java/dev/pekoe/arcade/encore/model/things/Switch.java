package dev.pekoe.arcade.encore.model.things;

import dev.pekoe.ecs.Component;

/**
 * A plate that is on while a performer or a crate is on it.
 *
 * @param channel what it powers. A channel has power while all its switches and locks are on
 * @param linger for how many ticks it stays on after it has been left
 * @param ticksLeft how many of those remain
 */
public record Switch(int channel, int linger, int ticksLeft) implements Component {
  /** Long enough that a stumble does not flicker a door, and too short to run anywhere. */
  public static final int LEAST_LINGER = 4;

  public boolean isOn() {
    return ticksLeft > 0;
  }
}
