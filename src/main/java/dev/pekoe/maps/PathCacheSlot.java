package dev.pekoe.maps;

import dev.pekoe.math.DeterminismExempt;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Holds a cache between searches. A search takes it out, so that threads can share a finder. */
@DeterminismExempt("no answer depends on whether a search finds a cache here")
final class PathCacheSlot {
  private final AtomicReference<@Nullable PathCache> held = new AtomicReference<>();

  @Nullable PathCache take() {
    return held.getAndSet(null);
  }

  void put(PathCache cache) {
    held.set(cache);
  }
}
