package dev.pekoe.app.internal.listing;

import dev.pekoe.input.Action;
import java.util.List;

/**
 * One entry in the list of controls under a game.
 *
 * @param label what the keys do
 * @param actions the actions whose keys are shown
 */
public record Hint(String label, List<Action> actions) {}
