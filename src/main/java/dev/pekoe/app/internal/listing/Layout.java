package dev.pekoe.app.internal.listing;

import dev.pekoe.input.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One set of controls. A game that has several lets the player choose.
 *
 * @param name what the settings call it
 * @param hints its controls
 * @param pointing the action that is held while the mouse aims, if it does
 * @param forSeats whether it is for runs of several seats, which have no other
 */
public record Layout(String name, List<Hint> hints, @Nullable Action pointing, boolean forSeats) {
  /** Whether gamepads and touch have its controls too. */
  public boolean suitsPads() {
    return pointing == null && !forSeats;
  }
}
