package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.app.internal.runtime.sim.RecordedInput;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.graphics.Display;
import dev.pekoe.graphics.Effects;
import dev.pekoe.input.internal.TapeReader;
import java.util.function.BooleanSupplier;

/** Brings a session back to the moment at which a run was saved, by playing its inputs again. */
final class FastForward {
  /** Few enough to look at the time often. */
  private static final int TICKS_AT_A_TIME = 50;

  final SavedRun saved;

  private final Session session;
  private final RecordedInput inputs;

  /** For a session on tick 0. Throws if the inputs are damaged. */
  FastForward(SavedRun saved, Session session) {
    this.saved = saved;
    this.session = session;
    inputs = new RecordedInput(TapeReader.read(saved.inputs(), InputLog.MOST_TICKS));
    Effects.of(session.world()).adapt(new Display(0, true, false, false));
  }

  /** From 0 to 1. */
  double progress() {
    return inputs.progress();
  }

  /** Plays on while there is time. Returns whether it is there, and throws if it is elsewhere. */
  boolean goOn(BooleanSupplier hasTime) {
    do {
      session
          .simulation()
          .run(Math.min(TICKS_AT_A_TIME, inputs.left()), inputs, TickMode.FAST_FORWARD);
    } while (!isAtEnd() && hasTime.getAsBoolean());
    if (isAtEnd() && !session.world().hashOfPresent().equals(saved.check())) {
      throw new IllegalStateException("The saved inputs lead to another moment");
    }
    return isAtEnd();
  }

  private boolean isAtEnd() {
    return inputs.left() == 0 || session.isOver();
  }
}
