package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.app.internal.runtime.sim.Simulation;

/** A session's inputs as a saved run holds them, for as long as playing them again stays quick. */
final class SavedInputs {
  /** A fifth of what a browser stores for a whole site. */
  private static final int MOST_BYTES = 750_000;

  /** An hour. */
  private static final int MOST_QUICK_TICKS = 216_000;

  /** The time to play a run again follows the sum of its entities over its ticks. */
  private static final double MOST_WORK = 40_000_000;

  private final InputLog log;
  private final boolean patient;
  private double work;

  /** A {@code patient} one is kept however slow it is, so that the run's replay stays whole. */
  SavedInputs(Simulation simulation, boolean patient) {
    this.patient = patient;
    log = simulation.inputLog();
    simulation.onInput(frames -> work += simulation.world.entityCount());
  }

  boolean isWhole() {
    return log.holds(log.ticks())
        && log.bytes() <= MOST_BYTES
        && (patient || (work <= MOST_WORK && log.ticks() < MOST_QUICK_TICKS));
  }

  String toText() {
    return log.tape(log.ticks()).toText();
  }
}
