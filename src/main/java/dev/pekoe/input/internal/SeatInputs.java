package dev.pekoe.input.internal;

import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.StateWriter;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.ecs.internal.state.KeepsObjects;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import dev.pekoe.ecs.internal.state.StateInput;
import dev.pekoe.ecs.internal.state.StateOutput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The frames of the running tick, one for each seat, which {@code InputState} shows to systems. */
public final class SeatInputs implements Stateful, KeepsObjects {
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
              + ", numbered from 0. Set the number with GameInfo.seats.");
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

  /**
   * Kept so that a player who takes over after a seek releases what was held on that tick. Input is
   * what a run is made from, so it is no part of the hash.
   */
  @Override
  public void save(StateWriter writer) {
    StateBuffer out = (StateBuffer) writer;
    out.keep(frames, 0);
    out.keep(before, 0);
  }

  @Override
  public void restore(StateReader reader) {
    StateCursor in = (StateCursor) reader;
    frames = in.readKept();
    before = in.readKept();
  }

  @Override
  public boolean rewinds() {
    return false;
  }

  @Override
  @SuppressWarnings("unchecked") // It keeps only lists of frames.
  public void writeKept(Object kept, StateOutput out) {
    out.bytes.block(TapeWriter.bytesOf(List.of((List<InputFrame>) kept), seats()));
  }

  @Override
  public Object readKept(StateInput in) {
    return TapeReader.read(in.bytes.block(), 1).get(0);
  }
}
