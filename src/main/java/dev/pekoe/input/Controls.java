package dev.pekoe.input;

import dev.pekoe.input.internal.GridPointer;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.SentCommand;
import dev.pekoe.internal.Internal;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Collects the input of a player, a bot or a test between ticks. Even a very short press is kept
 * for the next tick, so it counts exactly once, however many ticks a frame runs.
 */
public final class Controls {
  private final List<Action> actions;
  private final List<SentCommand> commands = new ArrayList<>();

  /** How far short of full strength each action is. */
  private final int[] slack = new int[InputFrame.MAX_ACTIONS];

  private int down;
  private int pressed;

  private boolean anyKey;
  private final List<GridPointer> clicks = new ArrayList<>();
  private final ToIntFunction<String> controlIds;
  private double pointerX;
  private double pointerY;
  private int pointerView = Pointer.NO_VIEW;
  private boolean pointerHeld;
  private double wheel;

  /**
   * Controls for a game with the given actions, and the ids of its controls on screen by name.
   *
   * @hidden
   */
  @Internal("the seats, in app, make them")
  public Controls(List<Action> actions, ToIntFunction<String> controlIds) {
    this.actions = List.copyOf(actions);
    this.controlIds = controlIds;
  }

  /** Holds or releases an action. It stays that way until you change it. */
  public void hold(Action action, boolean on) {
    push(action, on ? 1 : 0);
  }

  /** Holds an action with an analogue strength, as a stick does, from 0 (released) to 1. */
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

  /** Reports a key press, for {@link InputState#anyKeyPressed}. */
  public void pressAnyKey() {
    anyKey = true;
  }

  /** Moves the pointer, in world units. */
  public void point(double x, double y) {
    point(x, y, Pointer.NO_VIEW);
  }

  /** Moves the pointer to a position in world units, inside the {@code View} with this id. */
  public void point(double x, double y, int view) {
    if (view < Pointer.NO_VIEW || view > Pointer.LAST_VIEW) {
      throw new IllegalArgumentException("No view has the id " + view);
    }
    pointerX = x;
    pointerY = y;
    pointerView = view;
  }

  /**
   * The id of the view that the pointer is in.
   *
   * @hidden
   */
  @Internal("the simulation, in app, keeps a drag in its view")
  public int pointerView() {
    return pointerView;
  }

  /**
   * Whether the pointer's button is down.
   *
   * @hidden
   */
  @Internal("the simulation, in app, keeps a drag in its view")
  public boolean isPointerHeld() {
    return pointerHeld;
  }

  /**
   * Presses or releases the pointer's button. Each click is delivered on a tick of its own, at the
   * position where it was made.
   */
  public void holdPointer(boolean on) {
    if (on && !pointerHeld) {
      clicks.add(GridPointer.of(pointerX, pointerY, true, true, 0).in(pointerView + 1));
    }
    pointerHeld = on;
  }

  /** Turns the mouse wheel. Positive notches are towards the player. */
  public void turnWheel(double notches) {
    wheel += notches;
  }

  /** Sends a command with the next tick. */
  public void send(Command command) {
    int id = controlIds.applyAsInt(command.name());
    commands.add(new SentCommand(id, command.value(), id == SentCommand.OWN ? command.name() : ""));
  }

  /**
   * Whether something new has been done since the last tick.
   *
   * @hidden
   */
  @Internal("the seats, in app, ask whether a player takes over from history")
  public boolean hasNews() {
    return pressed != 0 || anyKey || !clicks.isEmpty() || wheel != 0 || !commands.isEmpty();
  }

  /**
   * The input for the coming tick.
   *
   * @hidden
   */
  @Internal("the seats, in app, take each tick's frame")
  public InputFrame take() {
    GridPointer click = clicks.isEmpty() ? null : clicks.remove(0);
    GridPointer pointer =
        click == null
            ? GridPointer.of(pointerX, pointerY, pointerHeld, false, wheel).in(pointerView + 1)
            : GridPointer.of(click.worldX(), click.worldY(), true, true, wheel).in(click.view());
    InputFrame frame =
        new InputFrame(
            down | pressed, pressed, strengths(), anyKey, pointer, List.copyOf(commands));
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
