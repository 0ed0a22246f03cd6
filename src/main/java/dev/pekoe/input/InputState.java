package dev.pekoe.input;

import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.Restorable;
import dev.pekoe.ecs.internal.StateVisitor;
import dev.pekoe.math.Internal;
import java.util.List;

/** This tick's input, as systems read it. */
public final class InputState implements Restorable {
  private final List<Action> actions;
  private InputFrame frame = InputFrame.IDLE;

  /** Idle input for a game with the given actions. */
  @Internal("the session, in app, makes one")
  public InputState(List<Action> actions) {
    this.actions = List.copyOf(actions);
  }

  /** That of a world. */
  public static InputState of(World world) {
    return world.service(InputState.class);
  }

  /** Sets the input for the coming tick. The engine calls this. */
  @Internal("the session, in app, feeds it")
  public void load(InputFrame frame) {
    this.frame = frame;
  }

  /** The input of the running tick, or of the last one. */
  @Internal("the session builds each frame on the last")
  public InputFrame frame() {
    return frame;
  }

  /** Whether an action is on. */
  public boolean held(Action action) {
    return (frame.held() & action.bitAmong(actions)) != 0;
  }

  /** Whether an action came on this tick. */
  public boolean pressed(Action action) {
    return (frame.pressed() & action.bitAmong(actions)) != 0;
  }

  /** Whether an action went off this tick. */
  public boolean released(Action action) {
    return (frame.released() & action.bitAmong(actions)) != 0;
  }

  /** How far an action is pushed, from 0 to 1. A key gives one or the other. */
  public double strength(Action action) {
    if (!held(action)) {
      return 0;
    }
    return frame.strengths().isEmpty()
        ? 1
        : (double) frame.strengths().get(action.placeAmong(actions)) / InputFrame.FULL;
  }

  /** From -1 to 1, from two opposite actions. */
  public double axis(Action negative, Action positive) {
    return strength(positive) - strength(negative);
  }

  /** Whether any key went down this tick, bound to an action or not. */
  public boolean anyKeyPressed() {
    return frame.anyKey();
  }

  /** The pointer, in world units. */
  public Pointer pointer() {
    return frame.pointer();
  }

  /** What the controls on screen sent for this tick. */
  public List<Command> commands() {
    return frame.commands();
  }

  /** Saved so that a player who takes over after a seek releases what was held on that tick. */
  @Override
  @Internal("it implements Restorable, which is internal")
  public Saved save() {
    InputFrame saved = frame;
    return new Saved() {
      @Override
      public void restore() {
        frame = saved;
      }

      @Override
      public double bytes() {
        return 0;
      }
    };
  }

  /** Input is what a run is made from, and no part of its state. */
  @Override
  @Internal("it implements Restorable, which is internal")
  public void reveal(StateVisitor visitor) {}

  @Override
  @Internal("it implements Restorable, which is internal")
  public boolean rewinds() {
    return false;
  }
}
