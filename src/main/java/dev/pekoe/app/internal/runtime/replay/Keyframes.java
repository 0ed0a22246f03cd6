package dev.pekoe.app.internal.runtime.replay;

import dev.pekoe.app.Rewind;
import dev.pekoe.app.internal.runtime.sim.SnapshotMemory;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Snapshots along a replay, from which any tick is a short play away.
 *
 * <p>A game's {@link Rewind} buffer holds hundreds of worlds, which would make each snapshot too
 * large. So a snapshot is taken without them. It then serves only for ticks by which the game has
 * let all of those moments go, and is dropped if the game goes back to one.
 */
final class Keyframes {
  private static final double MOST_BYTES = 96.0 * 1024 * 1024;
  private static final int FIRST_SPACING = 60;

  /** After so many snapshots in a row that serve for nothing yet, a whole one is taken. */
  private static final int MOST_WAITING = 15;

  /** A world, and the place in the inputs that goes with it. */
  record Place(Snapshot snapshot, TapeCursor inputs) {
    int tick() {
      return snapshot.tick();
    }
  }

  private record Key(Place place, int servesFrom) {}

  private final World world;
  private final @Nullable Rewind rewind;
  private final List<Key> keys = new ArrayList<>();
  private final List<Place> waiting = new ArrayList<>();
  private final SnapshotMemory memory = new SnapshotMemory();
  private int spacing = FIRST_SPACING;

  /** For a world on tick 0. */
  Keyframes(World world, TapeCursor inputs) {
    this.world = world;
    rewind = world.hasService(Rewind.class) ? Rewind.of(world) : null;
    keep(new Place(world.snapshot(), inputs.copy()));
  }

  /** Call it after each tick that is played for the first time. */
  void follow(TapeCursor inputs) {
    if (Maths.remainder(world.tick(), spacing) == 0) {
      if (rewind == null || waiting.size() >= MOST_WAITING) {
        waiting.clear();
        keep(new Place(world.snapshot(), inputs.copy()));
      } else {
        waiting.add(new Place(world.snapshot(StateBuffer.Scope.WITHOUT_MOMENTS), inputs.copy()));
      }
    }
    if (rewind != null) {
      int shown = rewind.tickShownOn(world.tick());
      // A snapshot of this very tick was taken after that.
      waiting.removeIf(place -> shown <= place.tick() && place.tick() < world.tick());
      while (!waiting.isEmpty() && waiting.get(0).tick() < rewind.earliestTick()) {
        keep(waiting.remove(0));
      }
    }
  }

  /** The latest place from which a tick can be reached. */
  Place before(int tick) {
    int place = keys.size() - 1;
    while (keys.get(place).servesFrom() > tick) {
      place--;
    }
    return keys.get(place).place();
  }

  private void keep(Place place) {
    keys.add(new Key(place, world.tick()));
    memory.add(place.snapshot());
    if (memory.bytes() > MOST_BYTES && keys.size() > 2) {
      thin();
    }
  }

  private void thin() {
    for (int place = 1; place < keys.size(); place++) {
      memory.remove(keys.remove(place).place().snapshot());
    }
    spacing = Math.min(2 * spacing, ReplayHeader.MOST_TICKS);
  }
}
