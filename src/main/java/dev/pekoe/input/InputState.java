package dev.pekoe.input;

import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.GridPointer;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.SeatInputs;
import dev.pekoe.input.internal.SentCommand;
import dev.pekoe.internal.Internal;
import java.util.ArrayList;
import java.util.List;

/** This tick's input from one seat, as systems read it. A seat is one player's place in a run. */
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

  /** The first seat's input, which is all of it in a game for one. */
  public static InputState of(World world) {
    return world.service(InputState.class);
  }

  /** The input of a seat, from 0. Throws if the run has no such seat. */
  public static InputState of(World world, int seat) {
    InputState first = of(world);
    first.inputs.requireSeat(seat);
    return new InputState(first.actions, first.inputs, seat);
  }

  /** How many seats a run has. */
  public static int seats(World world) {
    return of(world).inputs.seats();
  }

  /** Whether an action is on. */
  public boolean held(Action action) {
    return (inputs.frame(seat).held() & action.bitAmong(actions)) != 0;
  }

  /** Whether an action came on this tick. */
  public boolean pressed(Action action) {
    return (inputs.frame(seat).pressed() & action.bitAmong(actions)) != 0;
  }

  /** Whether an action went off this tick. */
  public boolean released(Action action) {
    return (inputs.released(seat) & action.bitAmong(actions)) != 0;
  }

  /** How far an action is pushed, from 0 to 1. A key gives one or the other. */
  public double strength(Action action) {
    if (!held(action)) {
      return 0;
    }
    List<Integer> strengths = inputs.frame(seat).strengths();
    int place = action.placeAmong(actions);
    return place < strengths.size() ? (double) strengths.get(place) / InputFrame.FULL : 1;
  }

  /** From -1 to 1, from two opposite actions. */
  public double axis(Action negative, Action positive) {
    return strength(positive) - strength(negative);
  }

  /** Whether any key went down this tick, bound to an action or not. */
  public boolean anyKeyPressed() {
    return inputs.frame(seat).anyKey();
  }

  /** The pointer, in world units, to the nearest 256th. The mouse belongs to the first seat. */
  public Pointer pointer() {
    GridPointer at = inputs.readPointer(seat);
    return new Pointer(
        at.worldX(), at.worldY(), at.held(), at.pressed(), at.notches(), at.view() - 1);
  }

  /** What the controls on screen sent for this tick. Those belong to the first seat. */
  public List<Command> commands() {
    List<Command> commands = new ArrayList<>();
    for (SentCommand sent : inputs.frame(seat).commands()) {
      commands.add(new Command(sent.ownName(), sent.value()));
    }
    return commands;
  }
}
