package dev.pekoe.input.internal;

import java.util.List;

/**
 * One seat's input for one tick, in whole numbers. Actions are bits, in the order that the game
 * lists them.
 *
 * @param held the actions that are on
 * @param pressed those that came on
 * @param strengths how far each action is pushed, up to {@link #FULL}; empty unless some action is
 *     only partly on
 * @param anyKey whether a key went down, bound or not
 * @param pointer the pointer
 * @param commands what the controls on screen sent
 */
public record InputFrame(
    int held,
    int pressed,
    List<Integer> strengths,
    boolean anyKey,
    GridPointer pointer,
    List<SentCommand> commands) {
  public static final int MAX_ACTIONS = 32;
  public static final int MAX_SEATS = 4;

  /** The strength of a key, or of a stick at its edge. */
  public static final int FULL = 255;

  public static final InputFrame IDLE =
      new InputFrame(0, 0, List.of(), false, GridPointer.NONE, List.of());

  /** The frame that follows if nothing changes. */
  public InputFrame continued() {
    return new InputFrame(held, 0, strengths, false, pointer.continued(), List.of());
  }

  public InputFrame withoutPointer() {
    return new InputFrame(held, pressed, strengths, anyKey, GridPointer.NONE, commands);
  }

  public InputFrame withCommands(List<SentCommand> others) {
    return new InputFrame(held, pressed, strengths, anyKey, pointer, others);
  }
}
