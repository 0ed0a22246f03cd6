package dev.pekoe.input;

import dev.pekoe.math.Internal;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;

/**
 * Collects what a player or a bot does between ticks. A press waits for the next tick however short
 * it was, so it counts exactly once whether a frame runs no ticks or several.
 */
public final class Controls {
  private final List<Action> actions;
  private final List<Command> commands = new ArrayList<>();

  /** How far short of full strength each action is. */
  private final int[] slack = new int[InputFrame.MAX_ACTIONS];

  private int down;
  private int pressed;

  private boolean anyKey;
  private final List<Pointer> clicks = new ArrayList<>();
  private Pointer pointer = InputFrame.IDLE.pointer();
  private double wheel;

  /** Controls for a game with the given actions. */
  @Internal("the session, in app, makes them")
  public Controls(List<Action> actions) {
    this.actions = List.copyOf(actions);
  }

  /** Turns an action on or off, until told otherwise. */
  public void hold(Action action, boolean on) {
    push(action, on ? 1 : 0);
  }

  /** Holds an action as a stick does, with a strength from 0, which is off, to 1. */
  public void push(Action action, double strength) {
    int steps = Maths.round(Maths.clamp(strength, 0, 1) * InputFrame.FULL);
    boolean on = steps > 0;
    int place = action.placeAmong(actions);
    slack[place] = on ? InputFrame.FULL - steps : 0;
    int bit = 1 << place;
    pressed |= on ? bit & ~down : 0;
    down = on ? down | bit : down & ~bit;
  }

  /** Presses an action for one tick. */
  public void tap(Action action) {
    pressed |= action.bitAmong(actions);
  }

  /** Notes that some key went down. */
  public void pressAnyKey() {
    anyKey = true;
  }

  /** Moves the pointer, in world units. */
  public void point(double x, double y) {
    pointer = new Pointer(x, y, pointer.held(), false, 0);
  }

  /** Presses or releases the pointer's button. Each click gets a tick, at the place it was made. */
  public void holdPointer(boolean on) {
    if (on && !pointer.held()) {
      clicks.add(pointer);
    }
    pointer = new Pointer(pointer.x(), pointer.y(), on, false, 0);
  }

  /** Turns the wheel. */
  public void turnWheel(double notches) {
    wheel += notches;
  }

  /** Sends a command with the next tick. */
  public void send(Command command) {
    commands.add(command);
  }

  /** The input for the tick that follows the one which had {@code last}. */
  @Internal("the session, in app, takes each tick's input")
  public InputFrame take(InputFrame last) {
    int held = down | pressed;
    boolean clicked = !clicks.isEmpty();
    Pointer place = clicked ? clicks.remove(0) : pointer;
    InputFrame frame =
        new InputFrame(
            held,
            pressed,
            last.held() & (~held | pressed),
            strengths(),
            anyKey,
            new Pointer(place.x(), place.y(), pointer.held() || clicked, clicked, wheel),
            List.copyOf(commands));

    pressed = 0;
    anyKey = false;
    wheel = 0;
    commands.clear();
    return frame;
  }

  private List<Integer> strengths() {
    for (int partial = 0; partial < actions.size(); partial++) {
      if (slack[partial] > 0) {
        List<Integer> strengths = new ArrayList<>();
        for (int i = 0; i < actions.size(); i++) {
          strengths.add(InputFrame.FULL - slack[i]);
        }
        return strengths;
      }
    }
    return List.of();
  }
}
