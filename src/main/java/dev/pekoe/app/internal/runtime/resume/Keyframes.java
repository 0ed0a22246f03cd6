package dev.pekoe.app.internal.runtime.resume;

import dev.pekoe.app.Rewind;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run's recent keyframes, and which of them can be stored.
 *
 * <p>A keyframe is normally stored without the moments of its rewind buffer. It is <i>ready</i>
 * once the game has let all of those moments go, and it is dropped if the game goes back to one
 * first.
 */
final class Keyframes {
  /** If none has become ready for this long, the newest is stored with its rewind buffer. */
  private static final double LONGEST_WAIT_SECONDS = 8;

  /** On {@code tick}, the game went back to the moment of {@code shownTick}. */
  private record Jump(int tick, int shownTick) {}

  private final World world;
  private final @Nullable Rewind rewind;
  private final List<Keyframe> waiting = new ArrayList<>();
  private final List<Jump> jumps = new ArrayList<>();
  private @Nullable Keyframe ready;

  Keyframes(World world) {
    this.world = world;
    rewind = world.hasService(Rewind.class) ? Rewind.of(world) : null;
  }

  /** Call it between each tick and the next. */
  void follow() {
    int shown = rewind == null ? Integer.MAX_VALUE : rewind.tickShownOn(world.tick());
    if (shown != Integer.MAX_VALUE) {
      jumps.add(new Jump(world.tick(), shown));
      waiting.removeIf(key -> shown <= key.tick() && key.tick() < world.tick());
    }
    int earliest = rewind == null ? Integer.MAX_VALUE : rewind.earliestTick();
    while (!waiting.isEmpty() && waiting.get(0).tick() < earliest) {
      ready = waiting.remove(0);
    }
  }

  void add(Keyframe key) {
    waiting.removeIf(this::isOld);
    waiting.add(key);
  }

  /** Starts over from a keyframe that was read from storage, and so is ready. */
  void skipTo(Keyframe key) {
    waiting.clear();
    jumps.clear();
    ready = key;
  }

  boolean isRewindWhole() {
    return rewind == null || !rewind.lacksMoments();
  }

  /** The newest one from which the present can be reached, or null if there is none yet. */
  @Nullable Keyframe newest() {
    return waiting.isEmpty() ? ready : waiting.get(waiting.size() - 1);
  }

  /** The newest one from which the present and any future can be reached. */
  @Nullable Keyframe toStore() {
    boolean old = ready == null || isOld(ready);
    if (old && !waiting.isEmpty()) {
      Keyframe last = waiting.get(waiting.size() - 1);
      return new Keyframe(last.snapshot, last.mark, last.notes, true);
    }
    return ready;
  }

  private boolean isOld(Keyframe key) {
    return (world.tick() - key.tick()) * world.dt() > LONGEST_WAIT_SECONDS;
  }

  /** The last tick, up to a limit, that a snapshot of {@code start} reaches without its buffer. */
  int reachOf(int start, int limit) {
    for (Jump jump : jumps) {
      if (jump.shownTick <= start && jump.tick > start) {
        return Math.min(limit, jump.tick - 1);
      }
    }
    return limit;
  }
}
