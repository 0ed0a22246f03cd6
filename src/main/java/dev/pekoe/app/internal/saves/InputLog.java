package dev.pekoe.app.internal.saves;

import dev.pekoe.app.internal.sim.Simulation;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeWriter;
import java.util.ArrayList;
import java.util.List;

/** Every input of a session since its start, for as long as playing them again stays quick. */
public final class InputLog {
  /** A day at the usual rate, which is as long as a replay can be. */
  public static final int MOST_TICKS = 5_184_000;

  /** A fifth of what a browser stores for a whole site. */
  private static final int MOST_BYTES = 750_000;

  /** An hour. */
  private static final int MOST_QUICK_TICKS = 216_000;

  /** The time to play a run again follows the sum of its entities over its ticks. */
  private static final double MOST_WORK = 40_000_000;

  private static final int MOST_HELD_BACK = 600;

  private final Simulation simulation;
  private final TapeWriter tape;

  /** Held back until written, since by then it is known whether those ticks read the pointer. */
  private final List<List<InputFrame>> recent = new ArrayList<>();

  private final boolean patient;
  private double work;

  /** A {@code patient} one is kept however slow it is, so that the run's replay stays whole. */
  InputLog(Simulation simulation, boolean patient) {
    this.patient = patient;
    this.simulation = simulation;
    tape = new TapeWriter(simulation.seats.count());
    simulation.onInput(this::add);
  }

  private void add(List<InputFrame> frames) {
    work += simulation.world.entityCount();
    if (recent.size() >= MOST_HELD_BACK) {
      flush();
    }
    if (isWhole()) {
      recent.add(frames);
    }
  }

  boolean isWhole() {
    int ticks = tape.ticks() + recent.size();
    return tape.size() <= MOST_BYTES
        && (patient ? ticks < MOST_TICKS : work <= MOST_WORK && ticks < MOST_QUICK_TICKS);
  }

  private void flush() {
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
