package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.State;

/**
 * Set while the opening hides the first room from a player, and until the key that skips it is up.
 * No take starts meanwhile.
 */
public record Prologue(boolean skipped) implements State {
  /** How long the opening lasts if no one skips it. */
  public static final int TICKS = 690;
}
