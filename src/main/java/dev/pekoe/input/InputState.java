package dev.pekoe.input;

import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.GridPointer;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.SeatInputs;
import dev.pekoe.input.internal.SentCommand;
import dev.pekoe.internal.Internal;
import java.util.ArrayList;
import java.util.List;

/**
 * One player's input for this tick, as systems read it. Each player in a run has a <i>seat</i>,
 * numbered from 0.
 */
public final class InputState {
  private final List<Action> actions;
  private final SeatInputs inputs;
  private final int seat;

  /**
   * The first seat's input, in a game with the given actions.
   *
   * @hidden
   */
  @Internal("the simulation, in app, makes one")
  public InputState(List<Action> actions, SeatInputs inputs) {
    this(actions, inputs, 0);
  }

  private InputState(List<Action> actions, SeatInputs inputs, int seat) {
    this.actions = actions;
    this.inputs = inputs;
    this.seat = seat;
  }

  /** Returns the input of the first seat, which is the only one in a single-player game. */
  public static InputState of(World world) {
    return world.service(InputState.class);
  }

  /** Returns the input of a seat, numbered from 0. Throws if the run has no such seat. */
  public static InputState of(World world, int seat) {
    InputState first = of(world);
    first.inputs.requireSeat(seat);
    return new InputState(first.actions, first.inputs, seat);
  }

  /** Returns the number of seats in the run. */
  public static int seats(World world) {
    return of(world).inputs.seats();
  }

  /** Whether an action is being held. */
  public boolean held(Action action) {
    return (inputs.frame(seat).held() & action.bitAmong(actions)) != 0;
  }

  /** Whether an action was pressed on this tick. */
  public boolean pressed(Action action) {
    return (inputs.frame(seat).pressed() & action.bitAmong(actions)) != 0;
  }

  /** Whether an action was released on this tick. */
  public boolean released(Action action) {
    return (inputs.released(seat) & action.bitAmong(actions)) != 0;
  }

  /** How far an action is pushed, from 0 to 1. A key gives either 0 or 1. */
  public double strength(Action action) {
    if (!held(action)) {
      return 0;
    }
    List<Integer> strengths = inputs.frame(seat).strengths();
    int place = action.placeAmong(actions);
    return place < strengths.size() ? (double) strengths.get(place) / InputFrame.FULL : 1;
  }

  /** Combines two opposite actions into a value from -1 to 1. */
  public double axis(Action negative, Action positive) {
    return strength(positive) - strength(negative);
  }

  /** Whether any key was pressed on this tick, even one that is not bound to an action. */
  public boolean anyKeyPressed() {
    return inputs.frame(seat).anyKey();
  }

  /**
   * Returns the pointer, with its position rounded to 1/256 of a world unit. The mouse belongs to
   * the first seat.
   */
  public Pointer pointer() {
    GridPointer at = inputs.readPointer(seat);
    return new Pointer(
        at.worldX(), at.worldY(), at.held(), at.pressed(), at.notches(), at.view() - 1);
  }

  /**
   * Returns the commands that on-screen controls sent for this tick. They belong to the first seat.
   */
  public List<Command> commands() {
    List<Command> commands = new ArrayList<>();
    for (SentCommand sent : inputs.frame(seat).commands()) {
      commands.add(new Command(sent.ownName(), sent.value()));
    }
    return commands;
  }
}
