package dev.pekoe.app.internal.runtime.replay;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.sim.Simulation;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.ecs.SystemFailure;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A replay in a session, which can be played, checked ahead and sought in.
 *
 * <p>The check takes the snapshots that seeking needs. It borrows the very world that is on show,
 * and puts it back afterwards, since a game's own grid of tiles may be tied to one world.
 */
public final class ReplayPlayer {
  public final ReplayBody replayBody;
  public final Session session;
  public final ReplayChecker checker;

  private final Simulation simulation;
  private final Keyframes keyframes;
  private TapeCursor inputs;

  /** Where the check has got to, unless that is where the session is. */
  private Keyframes.@Nullable Place frontier;

  /** What is on show, while the check has the world. */
  private Keyframes.@Nullable Place shown;

  /** For a session on tick 0 of the replay's run. */
  public ReplayPlayer(ReplayBody replayBody, Session session) {
    this.replayBody = replayBody;
    this.session = session;
    simulation = session.simulation();
    checker = new ReplayChecker(replayBody, session);
    inputs = replayBody.inputs();
    keyframes = new Keyframes(session.world(), inputs);
  }

  public int tick() {
    return session.world().tick();
  }

  /** How many ticks can be played. It ends where it is found to go wrong. */
  public int length() {
    return checker.isDone() ? checker.checked() : replayBody.header.ticks();
  }

  /** Plays ticks, with their sounds and effects. Returns how many there were. */
  public int step(int ticks) {
    int from = tick();
    while (tick() - from < ticks && tick() < length()) {
      advance(TickMode.SHOW);
    }
    return tick() - from;
  }

  /** Checks ahead, up to a tick, while there is time. What is on show stays as it is. */
  public void check(int upTo, BooleanSupplier hasTime) {
    if (checker.isDone() || checker.checked() >= upTo) {
      return;
    }
    Keyframes.Place back = here();
    shown = back;
    if (frontier != null) {
      restore(frontier);
    }
    do {
      advance(TickMode.SILENT);
    } while (!checker.isDone() && tick() < upTo && hasTime.getAsBoolean());
    frontier = checker.isDone() ? null : here();
    restore(back);
    shown = null;
  }

  /** Goes to a tick, or as near as there is, in silence. It checks up to there first. */
  public void seek(int wanted) {
    check(wanted, () -> true);
    approach(wanted, () -> true);
  }

  /** Goes towards a tick in silence, while there is time. Returns whether it has got there. */
  public boolean approach(int wanted, BooleanSupplier hasTime) {
    int target = Math.max(0, Math.min(wanted, length()));
    Keyframes.Place start = keyframes.before(target);
    if (target < tick() || start.tick() > tick()) {
      if (frontier == null && !checker.isDone()) {
        frontier = here();
      }
      restore(start);
    }
    while (tick() < Math.min(target, length()) && hasTime.getAsBoolean()) {
      advance(TickMode.SILENT);
    }
    simulation.silence();
    return tick() >= Math.min(target, length());
  }

  /** A tick has failed, by an exception or by a WebAssembly trap that the caller caught. */
  public void fail(String cause) {
    if (checker.isDone()) {
      throw new IllegalStateException("A tick that had been played has now failed: " + cause);
    }
    checker.fail(cause);
    Keyframes.Place back = shown;
    frontier = null;
    restore(back != null ? back : keyframes.before(length()));
    if (back == null) {
      seek(length());
    }
    shown = null;
  }

  private void advance(TickMode mode) {
    boolean first = tick() == checker.checked();
    try {
      simulation.tick(inputs.next(), mode);
    } catch (SystemFailure e) {
      fail(String.valueOf(Objects.requireNonNull(e.getCause()).getMessage()));
      return;
    }
    if (first) {
      frontier = null;
      checker.inspect();
      keyframes.follow(inputs);
    }
  }

  private Keyframes.Place here() {
    return new Keyframes.Place(session.world().snapshot(), inputs.copy());
  }

  private void restore(Keyframes.Place place) {
    simulation.restore(place.snapshot());
    inputs = place.inputs().copy();
  }
}
