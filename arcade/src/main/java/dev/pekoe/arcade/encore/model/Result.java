package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.State;

/**
 * How the room was just cleared. It is set from {@link Phase#CLEARED} until the next take.
 *
 * @param run this visit's figures
 * @param ticksBefore the best time before it, or 0 if there was none
 */
public record Result(Best run, int ticksBefore) implements State {
  public boolean isNewBest() {
    return ticksBefore == 0 || run.ticks() < ticksBefore;
  }
}
