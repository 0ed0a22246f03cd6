package dev.pekoe.input;

import java.util.List;

/**
 * Something that a player can do, such as firing.
 *
 * @param name what the player is shown; unique within a game
 * @param keys the keys that do it, by position, as in {@code KeyboardEvent.code}
 */
public record Action(String name, List<String> keys) {
  /** An action on keys such as {@code "KeyW"}, {@code "ArrowUp"} or {@code "Space"}. */
  public Action(String name, String... keys) {
    this(name, List.of(keys));
  }

  /** This action's bit in an {@link InputFrame}. */
  int bitAmong(List<Action> actions) {
    for (int i = 0; i < actions.size(); i++) {
      if (actions.get(i).name.equals(name)) {
        return 1 << i;
      }
    }
    throw new IllegalArgumentException("The action \"" + name + "\" is not in the game's GameInfo");
  }
}
