package dev.pekoe.app;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.Restorable;
import dev.pekoe.ecs.internal.StateVisitor;
import dev.pekoe.math.Internal;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import java.util.ArrayList;
import java.util.List;

/**
 * Going back in time as part of play. A system calls {@link #record} on each ordinary tick. On
 * another tick, {@link #stepBack} or {@link #show} brings back a recorded moment, and the system
 * then calls {@code world.skipRestOfTick()}. The tick keeps rising throughout.
 *
 * <p>The buffer has a fixed length and is part of the world's state, so seeking across a rewind
 * gives the same result as playing through it.
 */
public final class Rewind implements Restorable {
  private final World world;
  private final int capacity;
  private final List<Class<? extends State>> spared;
  private final List<Saved> moments = new ArrayList<>();
  private final Interpolation blend = new Interpolation();

  private Rewind(World world, int capacity, List<Class<? extends State>> spared) {
    this.world = world;
    this.capacity = capacity;
    this.spared = List.copyOf(spared);
  }

  /** That of a world. */
  public static Rewind of(World world) {
    return world.service(Rewind.class);
  }

  /**
   * Gives a world this service, during set-up.
   *
   * @param seconds how far back it reaches
   * @param spared the state records that keep their present values, such as a meter
   */
  public static void install(World world, double seconds, List<Class<? extends State>> spared) {
    int capacity = Maths.round(seconds / world.dt());
    if (capacity < 1) {
      throw new IllegalArgumentException(
          "A rewind must reach back at least one tick, not " + seconds + " s");
    }
    world.addService(new Rewind(world, capacity, spared));
  }

  /** Adds the present to the buffer, in a system that has not yet spawned or despawned anything. */
  public void record() {
    if (moments.size() == capacity) {
      moments.remove(0);
    }
    moments.add(world.rewindPoint());
  }

  /** How many moments are recorded. */
  public int length() {
    return moments.size();
  }

  /** Forgets them all. */
  public void clear() {
    moments.clear();
  }

  /** Goes back to the newest moment, and removes it. Returns false if there is none. */
  public boolean stepBack() {
    if (moments.isEmpty()) {
      return false;
    }
    world.rewindTo(moments.remove(moments.size() - 1), spared);
    return true;
  }

  /**
   * Brings back a moment and keeps the buffer, for a replay. 0 is the newest and {@code length() -
   * 1} the oldest. A fraction puts entities between two moments, so slow motion is smooth.
   */
  public void show(double momentsAgo) {
    double place = moments.size() - 1 - momentsAgo;
    if (!(momentsAgo >= 0 && place >= 0)) {
      throw new IllegalArgumentException(
          "Cannot show " + momentsAgo + " moments ago: " + moments.size() + " are recorded");
    }
    int earlier = Maths.floor(place);
    world.rewindTo(moments.get(earlier), spared);
    if (place > earlier) {
      blend.remember(world);
      world.rewindTo(moments.get(earlier + 1), spared);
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

  @Override
  @Internal("it implements Restorable, which is internal")
  public boolean rewinds() {
    return false;
  }

  @Override
  @Internal("it implements Restorable, which is internal")
  public Saved save() {
    List<Saved> saved = List.copyOf(moments);
    return new Saved() {
      @Override
      public void restore() {
        moments.clear();
        moments.addAll(saved);
      }

      @Override
      public double bytes() {
        return 8.0 * saved.size();
      }

      @Override
      public List<Saved> shared() {
        return saved;
      }
    };
  }

  @Override
  @Internal("it implements Restorable, which is internal")
  public void reveal(StateVisitor visitor) {
    visitor.subject("rewind");
    visitor.field("moments", moments.size());
    for (Saved moment : moments) {
      moment.reveal(visitor);
    }
  }
}
