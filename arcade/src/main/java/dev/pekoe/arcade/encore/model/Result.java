package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.State;
import org.jspecify.annotations.Nullable;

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

  /** The same, set against a record from elsewhere too, such as another tab's. */
  public Result against(@Nullable Best other) {
    boolean quicker = other != null && (ticksBefore == 0 || other.ticks() < ticksBefore);
    return other != null && quicker ? new Result(run, other.ticks()) : this;
  }
}
