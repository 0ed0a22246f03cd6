package dev.pekoe.app.internal.shell.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Long jobs, such as playing a replay through, that are done a little on each frame, in order. */
public final class Backlog {
  private static final double SLICE_MS = 4;

  /** Work that can stop and go on later. */
  public interface Job {
    /** Does some work, and more while there is time. Returns whether it has finished. */
    boolean goOn(BooleanSupplier hasTime);
  }

  private record Entry(Job job, Runnable then) {}

  private final Host host;
  private final List<Entry> entries = new ArrayList<>();

  Backlog(Host host) {
    this.host = host;
  }

  /** Runs {@code then} once the job has finished. A job that fails is logged and dropped. */
  public void add(Job job, Runnable then) {
    entries.add(new Entry(job, then));
  }

  /** Starts a slice of time that is short enough for one frame. It is true until that is up. */
  public BooleanSupplier slice() {
    double until = host.nowMs() + SLICE_MS;
    return () -> host.nowMs() < until;
  }

  void work(BooleanSupplier hasTime) {
    while (!entries.isEmpty()) {
      Entry first = entries.remove(0);
      host.attempt(
          () -> {
            if (first.job().goOn(hasTime)) {
              first.then().run();
            } else {
              entries.add(0, first);
            }
          },
          host::log);
      if (!hasTime.getAsBoolean()) {
        return;
      }
    }
  }
}
