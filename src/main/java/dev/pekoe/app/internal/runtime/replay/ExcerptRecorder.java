package dev.pekoe.app.internal.runtime.replay;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.ecs.World;
import java.util.function.BooleanSupplier;

/** Plays an excerpt as a run of its own, with the same starting data, a few ticks at a time. */
public final class ExcerptRecorder {
  private final Excerpt excerpt;
  private final Session session;
  private final ReplayRecorder recorder;

  public ExcerptRecorder(RunConfig whole, Excerpt excerpt) {
    this.excerpt = excerpt;
    RunConfig run =
        RunConfig.of(whole.game(), excerpt.seed(), excerpt.options(), false).withData(whole.data());
    session = Session.withData(run.game(), run.seed(), run.options(), run.data());
    recorder = new ReplayRecorder(run, session);
    session.playedBy(excerpt.player());
  }

  /** Plays a tick, and more while there is time. Returns whether the excerpt has ended. */
  public boolean goOn(BooleanSupplier hasTime) {
    while (!hasEnded()) {
      session.simulation().run(1, session.simulation().seats, TickMode.FAST_FORWARD);
      if (!hasTime.getAsBoolean()) {
        break;
      }
    }
    return hasEnded();
  }

  /** Plays whatever is left at once, and returns the recorder of the whole excerpt. */
  public ReplayRecorder finished() {
    goOn(() -> true);
    return recorder;
  }

  private boolean hasEnded() {
    World world = session.world();
    return session.isOver()
        || excerpt.done().test(world)
        || world.tick() >= ReplayRecorder.LONGEST_EXCERPT;
  }
}
