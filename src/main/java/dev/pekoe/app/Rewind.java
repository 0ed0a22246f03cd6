package dev.pekoe.app;

import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.StateWriter;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import dev.pekoe.internal.Internal;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets the player go back in time as part of the game. Have a system call {@link #record} on each
 * ordinary tick. To go back, call {@link #stepBack} or {@link #show} instead, followed by {@code
 * world.skipRestOfTick()}. The tick count keeps increasing throughout.
 *
 * <p>The buffer has a fixed length and is part of the world's state, so seeking across a rewind
 * gives the same result as playing through it.
 */
public final class Rewind implements Stateful {
  private final World world;
  private final int capacity;
  private final List<Class<? extends State>> spared;

  /** Oldest first. One is null after restoring a snapshot that was taken without them. */
  private final List<@Nullable Snapshot> moments = new ArrayList<>();

  private final Interpolation blend = new Interpolation();

  private int lastShownTick;
  private int lastShownOnTick = -1;

  private Rewind(World world, int capacity, List<Class<? extends State>> spared) {
    this.world = world;
    this.capacity = capacity;
    this.spared = List.copyOf(spared);
  }

  /** A world's rewind buffer. Throws if none was installed. */
  public static Rewind of(World world) {
    return world.service(Rewind.class);
  }

  /**
   * Adds a rewind buffer to a world. Call it in {@code setUp}.
   *
   * @param seconds how far back the player can go
   * @param spared the state records that a rewind leaves alone, such as a meter that it uses up
   */
  public static void install(World world, double seconds, List<Class<? extends State>> spared) {
    int capacity = Maths.round(seconds / world.dt());
    if (capacity < 1) {
      throw new IllegalArgumentException(
          "A rewind must reach back at least one tick, not " + seconds + " s");
    }
    world.addService(new Rewind(world, capacity, spared));
  }

  /**
   * Adds the current moment to the buffer. Call it in a system that has not yet spawned or
   * despawned anything.
   */
  public void record() {
    if (moments.size() == capacity) {
      moments.remove(0);
    }
    moments.add(world.snapshot(StateBuffer.Scope.MOMENT));
  }

  /** How many moments are recorded. */
  public int length() {
    return moments.size();
  }

  /** Empties the buffer. */
  public void clear() {
    moments.clear();
  }

  /**
   * Restores the newest moment and removes it from the buffer. Returns false if the buffer is
   * empty.
   */
  public boolean stepBack() {
    if (moments.isEmpty()) {
      return false;
    }
    goTo(moments.remove(moments.size() - 1));
    return true;
  }

  /**
   * Restores a moment without removing anything from the buffer, for an instant replay. 0 is the
   * newest moment, and {@code length() - 1} is the oldest. A fraction interpolates positions
   * between two moments, so that slow motion is smooth.
   */
  public void show(double momentsAgo) {
    double place = moments.size() - 1 - momentsAgo;
    if (!(momentsAgo >= 0 && place >= 0)) {
      throw new IllegalArgumentException(
          "Cannot show " + momentsAgo + " moments ago: " + moments.size() + " are recorded");
    }
    int earlier = Maths.floor(place);
    goTo(moments.get(earlier));
    if (place > earlier) {
      blend.remember(world);
      goTo(moments.get(earlier + 1));
      blend.setProgress(place - earlier);
      for (Table table : world.query(Position.class).tables()) {
        PositionColumns position = PositionColumns.of(table);
        for (int row = 0; row < table.size(); row++) {
          blend.locate(table.index(row), table.generation(row), position.x[row], position.y[row]);
          position.x[row] = blend.x();
          position.y[row] = blend.y();
        }
      }
    }
  }

  private void goTo(@Nullable Snapshot moment) {
    if (moment == null) {
      throw new IllegalStateException(
          "Cannot rewind to this moment, because the restored snapshot left it out");
    }
    lastShownTick = Math.min(moment.tick(), tickShownOn(world.tick()));
    lastShownOnTick = world.tick();
    world.rewindTo(moment, spared);
  }

  /**
   * The tick of the oldest moment that the latest tick brought back, or the greatest int.
   *
   * @hidden
   */
  @Internal("the viewer of replays must know which moments a snapshot can do without")
  public int tickShownOn(int latestTick) {
    return lastShownOnTick == latestTick ? lastShownTick : Integer.MAX_VALUE;
  }

  /**
   * The tick of the oldest moment in the buffer, or the greatest int.
   *
   * @hidden
   */
  @Internal("the viewer of replays must know which moments a snapshot can do without")
  public int earliestTick() {
    if (moments.isEmpty()) {
      return Integer.MAX_VALUE;
    }
    Snapshot oldest = moments.get(0);
    return oldest == null ? 0 : oldest.tick();
  }

  /**
   * Whether a restore has left out moments that are still in the buffer. They are its oldest.
   *
   * @hidden
   */
  @Internal("a run that goes on from a stored snapshot must have all of its moments again")
  public boolean lacksMoments() {
    return !moments.isEmpty() && moments.get(0) == null;
  }

  /**
   * For the engine only.
   *
   * @hidden
   */
  @Override
  @Internal("the world asks it")
  public boolean rewinds() {
    return false;
  }

  /**
   * For the engine only.
   *
   * @hidden
   */
  @Override
  @Internal("the world saves and hashes it")
  public void save(StateWriter writer) {
    StateBuffer out = (StateBuffer) writer;
    out.subject("rewind");
    out.writeMoments(moments);
  }

  /**
   * For the engine only.
   *
   * @hidden
   */
  @Override
  @Internal("the world restores it")
  public void restore(StateReader in) {
    moments.clear();
    moments.addAll(((StateCursor) in).readMoments());
  }
}
