package dev.pekoe.app.internal.runtime.sim;

import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeMark;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.input.internal.TapeWriter;
import dev.pekoe.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Every input of a run from its start, kept as a tape. Past its limits it only counts ticks. */
public final class InputLog {
  /** A day at the usual rate. */
  public static final int MOST_TICKS = 5_184_000;

  /** About five hours of a mouse that never rests, or a day of keys many times over. */
  public static final int MOST_BYTES = 8 << 20;

  private final int seats;
  private final BooleanSupplier pointerRead;
  private TapeWriter tape;
  private int ticks;

  /** The newest tick's. Only once it has run is it known whether the game reads the pointer. */
  private @Nullable List<InputFrame> pending;

  /** The pointer is left out until {@code pointerRead} holds. */
  public InputLog(int seats, BooleanSupplier pointerRead) {
    this.seats = seats;
    this.pointerRead = pointerRead;
    tape = new TapeWriter(seats);
  }

  public int ticks() {
    return ticks;
  }

  public int bytes() {
    return tape.size();
  }

  /** Whether it has kept the inputs up to a tick. */
  public boolean holds(int tick) {
    return tick <= tape.ticks() + (pending == null ? 0 : 1);
  }

  /** Adds the frames that follow a tick. A tick that is run again, after a seek, adds nothing. */
  public void add(int afterTick, List<InputFrame> frames) {
    if (afterTick != ticks) {
      return;
    }
    flush();
    if (holds(ticks++) && ticks <= MOST_TICKS && tape.size() <= MOST_BYTES) {
      pending = frames;
    }
  }

  /** The place on the tape before the tick that is about to run, or null past the limits. */
  public @Nullable TapeMark markBefore(int tick) {
    return tape.ticks() == tick ? tape.mark() : null;
  }

  /** Replaces its contents with the start of a tape, when a run goes on from a snapshot. */
  public void skipTo(byte[] whole, TapeMark mark) {
    tape = new TapeWriter(whole, mark);
    pending = null;
    ticks = mark.ticks();
  }

  /** Forgets the ticks after one. */
  void truncate(int tick) {
    if (tick < ticks) {
      tape = holds(tick) ? tape(tick) : tape;
      pending = null;
      ticks = tick;
    }
  }

  /** The inputs up to a tick that it {@link #holds}. Only read them. */
  public TapeWriter tape(int upTo) {
    if (upTo > tape.ticks()) {
      flush();
    }
    if (upTo == tape.ticks()) {
      return tape;
    }
    TapeWriter shorter = new TapeWriter(seats);
    Lists.slice(TapeReader.read(tape.toBytes(), MOST_TICKS), 0, upTo).forEach(shorter::add);
    return shorter;
  }

  private void flush() {
    List<InputFrame> frames = pending;
    pending = null;
    if (frames != null) {
      tape.add(pointerRead.getAsBoolean() ? frames : withoutPointers(frames));
    }
  }

  private static List<InputFrame> withoutPointers(List<InputFrame> frames) {
    List<InputFrame> without = new ArrayList<>(frames.size());
    for (InputFrame frame : frames) {
      without.add(frame.withoutPointer());
    }
    return without;
  }
}
