package dev.pekoe.ecs;

import dev.pekoe.internal.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The named systems of a game, in the order that they run. */
public final class Schedule {
  /**
   * Is told each system's position before it runs, and then of the end of a tick that ran all.
   *
   * @hidden
   */
  @Internal("beforeEach takes one")
  public interface Hook {
    /** At the end, the position is the number of systems. */
    void before(int position, boolean isEnd);
  }

  private final List<String> names = new ArrayList<>();
  private final List<GameSystem> systems = new ArrayList<>();
  private @Nullable String running;
  private @Nullable IntConsumer observer;
  private @Nullable Hook beforeEach;

  /** Creates an empty schedule. */
  public Schedule() {}

  /**
   * Adds a system that runs after those added so far, and returns this schedule. The name appears
   * in errors and in the inspector. Throws if the name is already in use.
   */
  public Schedule add(String name, GameSystem system) {
    if (names.contains(name)) {
      throw new IllegalArgumentException("There is already a system named \"" + name + "\"");
    }
    names.add(name);
    systems.add(system);
    return this;
  }

  /** The systems' names, in order. */
  public List<String> names() {
    return List.copyOf(names);
  }

  /**
   * The message for a failure of the running system, or of the one that the last tick failed in.
   * Null if there is neither.
   *
   * @hidden
   */
  @Internal("a WebAssembly trap is no exception, so the page words the failure")
  public @Nullable String describeFailure(int tick, String cause) {
    return running == null ? null : SystemFailure.describe(running, tick, cause);
  }

  /**
   * Sets or clears the one observer. It is given -1 as a tick starts, and then the position of each
   * system that has run.
   *
   * @hidden
   */
  @Internal("the inspector times systems")
  public void observe(@Nullable IntConsumer observer) {
    this.observer = observer;
  }

  /**
   * Sets the one hook.
   *
   * @hidden
   */
  @Internal("scenes and speech hand a system the events that it missed while it was paused")
  public void beforeEach(Hook call) {
    beforeEach = call;
  }

  /**
   * Runs one tick: each system once, in order.
   *
   * @throws SystemFailure if a system throws. After that you may read the world or restore it, but
   *     not run another tick
   */
  public void tick(World world) {
    world.startTick();
    report(-1);
    for (int i = 0; i < systems.size() && !world.restOfTickSkipped; i++) {
      running = names.get(i);
      announce(i);
      world.storage.pending.hold();
      try {
        systems.get(i).run(world);
      } catch (RuntimeException cause) {
        throw new SystemFailure(names.get(i), world.tick(), cause);
      } finally {
        world.storage.pending.release();
      }
      world.finishSystem();
      report(i);
    }
    if (!world.restOfTickSkipped) {
      announce(systems.size());
    }
    running = null;
    world.finishTick();
  }

  private void announce(int system) {
    if (beforeEach != null) {
      beforeEach.before(system, system == systems.size());
    }
  }

  private void report(int system) {
    if (observer != null) {
      observer.accept(system);
    }
  }
}
