package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.app.internal.runtime.sim.Simulation;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.graphics.Display;
import dev.pekoe.graphics.Effects;
import dev.pekoe.input.internal.TapePlayback;
import dev.pekoe.input.internal.TapeReader;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Brings a session back to the moment at which a run was saved, by playing its inputs again. It
 * starts from the beginning, and skips ahead if a snapshot arrives.
 */
final class FastForward {
  /** Few enough to look at the time often. */
  private static final int TICKS_AT_A_TIME = 10;

  /** An hour. */
  private static final int MOST_TICKS = 216_000;

  /** The time that ticks take follows the sum of their entities. */
  private static final double MOST_WORK = 40_000_000;

  /** About a second. A browser's database can hang, and then never answers. */
  private static final int MOST_FRAMES_AWAITED = 60;

  final SavedRun saved;

  /** Whether a snapshot may have changed the session, and so may be the cause of a failure. */
  boolean skipped;

  private final Session session;
  private final byte[] tape;
  private final @Nullable Shortcut shortcut;
  private TapePlayback inputs;
  private int frames;
  private int ticks;
  private double work;

  /** For a session on tick 0. Throws if the inputs are damaged. */
  FastForward(SavedRun saved, Session session, @Nullable Shortcut shortcut) {
    this.saved = saved;
    this.session = session;
    this.shortcut = shortcut;
    tape = TapeReader.bytesOf(saved.inputs());
    inputs = new TapePlayback(tape, InputLog.MOST_TICKS);
    Effects.of(session.world()).adapt(new Display(0, true, false, false));
    if (shortcut != null) {
      shortcut.fetch();
    }
  }

  /** From 0 to 1. */
  double progress() {
    return inputs.progress();
  }

  /** Whether to leave most of a frame to storage. A later answer is still used. */
  boolean awaitsSnapshot() {
    return shortcut != null && shortcut.isAwaited() && frames < MOST_FRAMES_AWAITED;
  }

  /** A game with replays is played through however long that takes, so its replay stays whole. */
  boolean isTooLong() {
    return session.info().listing().replays == null && (ticks > MOST_TICKS || work > MOST_WORK);
  }

  /** Plays on while there is time. Returns whether it is there, and throws if it is elsewhere. */
  boolean goOn(BooleanSupplier hasTime) {
    frames++;
    skipAhead();
    Simulation simulation = session.simulation();
    do {
      for (int i = 0; i < TICKS_AT_A_TIME && !isAtEnd(); i++) {
        simulation.tick(inputs.next(), TickMode.FAST_FORWARD);
        work += session.world().entityCount();
        ticks++;
      }
      simulation.silence();
    } while (!isAtEnd() && !isTooLong() && hasTime.getAsBoolean());
    if (isAtEnd() && !session.world().hashOfPresent().equals(saved.check())) {
      throw new IllegalStateException("Replaying the saved inputs does not give the saved hash");
    } else if (isAtEnd() && shortcut != null && !shortcut.isWhole()) {
      throw new IllegalStateException("The saved inputs end too soon after the snapshot");
    }
    return isAtEnd();
  }

  private void skipAhead() {
    if (shortcut != null && !skipped) {
      // Set first, since a WebAssembly trap passes every catch in Java.
      skipped = true;
      TapePlayback rest = shortcut.take(tape);
      skipped = rest != null;
      inputs = rest != null ? rest : inputs;
    }
  }

  private boolean isAtEnd() {
    return !inputs.hasNext() || session.isOver();
  }
}
