package dev.pekoe.input;

import java.util.List;

/**
 * All input for one tick. Actions are bits, in the order that the game lists them.
 *
 * @param held the actions that are on
 * @param pressed those that came on
 * @param released those that went off
 * @param anyKey whether a key went down, bound or not
 * @param pointer the pointer
 * @param commands what the controls on screen sent
 */
public record InputFrame(
    int held, int pressed, int released, boolean anyKey, Pointer pointer, List<Command> commands) {
  /** The most actions that a game may have. */
  public static final int MAX_ACTIONS = 32;

  /** A tick without input. */
  public static final InputFrame IDLE =
      new InputFrame(0, 0, 0, false, new Pointer(0, 0, false, false, 0), List.of());

  /** Whether the player did something new on this tick. */
  public boolean startsAnything() {
    return pressed != 0
        || anyKey
        || pointer.pressed()
        || pointer.wheel() != 0
        || !commands.isEmpty();
  }
}
