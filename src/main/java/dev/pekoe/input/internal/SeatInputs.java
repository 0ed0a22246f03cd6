package dev.pekoe.input.internal;

import dev.pekoe.ecs.internal.Restorable;
import dev.pekoe.ecs.internal.StateVisitor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The frames of the running tick, one for each seat, which {@code InputState} shows to systems. */
public final class SeatInputs implements Restorable {
  /** Gives the present name of the control with an id, or null if there is no such control. */
  private final IntFunction<@Nullable String> controlNames;

  private List<InputFrame> frames;
  private List<InputFrame> before;
  private boolean pointerRead;

  public SeatInputs(int seats, IntFunction<@Nullable String> controlNames) {
    this.controlNames = controlNames;
    frames = Collections.nCopies(seats, InputFrame.IDLE);
    before = frames;
  }

  public int seats() {
    return frames.size();
  }

  public void requireSeat(int seat) {
    if (seat < 0 || seat >= seats()) {
      throw new IllegalArgumentException(
          "There is no seat "
              + seat
              + ": this run has "
              + seats()
              + ", counted from 0. GameInfo.seats sets that.");
    }
  }

  /**
   * Sets the coming tick's input. Commands get their names now, before a system moves things on.
   */
  public void load(List<InputFrame> next) {
    before = frames;
    frames = next;
    for (int seat = 0; seat < next.size(); seat++) {
      if (!next.get(seat).commands().isEmpty()) {
        frames = new ArrayList<>(frames);
        frames.set(seat, named(next.get(seat)));
      }
    }
  }

  private InputFrame named(InputFrame frame) {
    List<SentCommand> named = new ArrayList<>();
    for (SentCommand sent : frame.commands()) {
      String name = sent.id() == SentCommand.OWN ? sent.ownName() : controlNames.apply(sent.id());
      if (name != null) {
        named.add(new SentCommand(sent.id(), sent.value(), name));
      }
    }
    return frame.withCommands(named);
  }

  public InputFrame frame(int seat) {
    return frames.get(seat);
  }

  public int released(int seat) {
    return before.get(seat).held() & (~frame(seat).held() | frame(seat).pressed());
  }

  public GridPointer readPointer(int seat) {
    pointerRead = true;
    return frame(seat).pointer();
  }

  /** Until a game has looked at the pointer, a record of its run can leave the pointer out. */
  public boolean wasPointerRead() {
    return pointerRead;
  }

  /** Saved so that a player who takes over after a seek releases what was held on that tick. */
  @Override
  public Saved save() {
    List<InputFrame> savedFrames = frames;
    List<InputFrame> savedBefore = before;
    return new Saved() {
      @Override
      public void restore() {
        frames = savedFrames;
        before = savedBefore;
      }

      @Override
      public double bytes() {
        return 0;
      }
    };
  }

  /** Input is what a run is made from, and no part of its state. */
  @Override
  public void reveal(StateVisitor visitor) {}

  @Override
  public boolean rewinds() {
    return false;
  }
}
