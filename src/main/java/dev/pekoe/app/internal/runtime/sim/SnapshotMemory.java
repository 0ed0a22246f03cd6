package dev.pekoe.app.internal.runtime.sim;

import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.internal.state.Held;
import java.util.HashMap;
import java.util.Map;

/** The memory that a set of snapshots takes. What several of them share is counted once. */
public final class SnapshotMemory {
  private final Map<Held, Integer> sharers = new HashMap<>();
  private double bytes;

  public double bytes() {
    return bytes;
  }

  public void add(Snapshot snapshot) {
    count(snapshot.contents(), 1);
  }

  public void remove(Snapshot snapshot) {
    count(snapshot.contents(), -1);
  }

  private void count(Held held, int change) {
    int before = sharers.getOrDefault(held, 0);
    if (before + change == 0) {
      sharers.remove(held);
    } else {
      sharers.put(held, before + change);
    }
    if (before == 0 || before + change == 0) {
      bytes += change * held.bytes();
      for (Held shared : held.shared()) {
        count(shared, change);
      }
    }
  }
}
