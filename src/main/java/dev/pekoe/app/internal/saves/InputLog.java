package dev.pekoe.app.internal.saves;

import dev.pekoe.app.internal.sim.Simulation;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeWriter;
import java.util.ArrayList;
import java.util.List;

/** Every input of a session since its start, for as long as playing them again stays quick. */
public final class InputLog {
  /** An hour at the usual rate. */
  public static final int MOST_TICKS = 216_000;

  /** The time to play a run again follows the sum of its entities over its ticks. */
  private static final double MOST_WORK = 40_000_000;

  private final Simulation simulation;
  private final TapeWriter tape;

  /** Held back until written, since by then it is known whether those ticks read the pointer. */
  private final List<List<InputFrame>> recent = new ArrayList<>();

  private double work;

  InputLog(Simulation simulation) {
    this.simulation = simulation;
    tape = new TapeWriter(simulation.seats.count());
    simulation.onInput(this::add);
  }

  private void add(List<InputFrame> frames) {
    work += simulation.world.entityCount();
    if (isWhole()) {
      recent.add(frames);
    }
  }

  boolean isWhole() {
    return work <= MOST_WORK && tape.ticks() + recent.size() < MOST_TICKS;
  }

  /** Call it between ticks. */
  void flush() {
    for (List<InputFrame> frames : recent) {
      List<InputFrame> needed = new ArrayList<>();
      for (InputFrame frame : frames) {
        needed.add(simulation.inputs.wasPointerRead() ? frame : frame.withoutPointer());
      }
      tape.add(needed);
    }
    recent.clear();
  }

  String toText() {
    flush();
    return tape.toText();
  }
}
