package dev.pekoe.input;

import dev.pekoe.math.Internal;
import java.util.List;

/**
 * All input for one tick. Actions are bits, in the order that the game lists them.
 *
 * @param held the actions that are on
 * @param pressed those that came on
 * @param released those that went off
 * @param strengths how far each action is pushed, up to {@link #FULL}; empty unless some action is
 *     only partly on
 * @param anyKey whether a key went down, bound or not
 * @param pointer the pointer
 * @param commands what the controls on screen sent
 */
@Internal("it carries a tick's input between input, app and web")
public record InputFrame(
    int held,
    int pressed,
    int released,
    List<Integer> strengths,
    boolean anyKey,
    Pointer pointer,
    List<Command> commands) {
  /** The most actions that a game may have. */
  public static final int MAX_ACTIONS = 32;

  /**
   * The strength of a key, or of a stick at its edge. Whole steps keep a run the same everywhere.
   */
  public static final int FULL = 255;

  /** A tick without input. */
  public static final InputFrame IDLE =
      new InputFrame(0, 0, 0, List.of(), false, new Pointer(0, 0, false, false, 0), List.of());

  /** Whether the player did something new on this tick. */
  public boolean startsAnything() {
    return pressed != 0
        || anyKey
        || pointer.pressed()
        || pointer.wheel() != 0
        || !commands.isEmpty();
  }
}
