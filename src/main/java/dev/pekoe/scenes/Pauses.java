package dev.pekoe.scenes;

import dev.pekoe.ecs.EntityEvent;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.StateWriter;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.state.KeepsObjects;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import dev.pekoe.ecs.internal.state.StateInput;
import dev.pekoe.ecs.internal.state.StateOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Lets the features that pause a game work together, in any order. A pause skips the rest of the
 * tick, which would stop the other feature and lose whatever happens on that tick. So a feature
 * takes its step even when another has paused, and an event is queued until each system after it
 * has had a turn.
 */
final class Pauses implements Stateful, KeepsObjects {
  /** The step returns whether the systems after its position must wait. */
  private record Feature(int position, Predicate<World> step) {}

  /**
   * What the systems from {@code next} to just before {@code end} have yet to hear. With no event,
   * it is that a scene has begun.
   */
  private record Queued(@Nullable Record event, int next, int end, int emittedOn) {}

  /** Whether the player is reading something, which a change of scene must wait for. */
  BooleanSupplier reading = () -> false;

  private final World world;
  private final List<Feature> features = new ArrayList<>();

  /** Replaced and never changed, so that snapshots share it. */
  private List<Queued> queue = List.of();

  private boolean entering;

  private Pauses(World world) {
    this.world = world;
  }

  static Pauses of(World world) {
    return world.service(Pauses.class);
  }

  /** Adds a feature's system after the others. */
  static void add(World world, Schedule systems, String name, Predicate<World> step) {
    if (!world.hasService(Pauses.class)) {
      world.addService(new Pauses(world));
      systems.beforeEach(of(world)::deliver);
    }
    Pauses pauses = of(world);
    Feature feature = new Feature(systems.names().size(), step);
    systems.add(name, now -> pauses.run(feature));
    pauses.features.add(feature);
  }

  /** Emits an event for the systems after a position, as soon as each runs. */
  void post(Record event, int position) {
    enqueue(new Queued(event, position + 1, Integer.MAX_VALUE, 0));
  }

  /** Each system then has one turn that {@link #isEntering}: those up to here, on the next tick. */
  void beginScene(int position) {
    List<Queued> events = new ArrayList<>(queue);
    events.removeIf(queued -> queued.event() == null);
    queue = events;
    enqueue(new Queued(null, position + 1, Integer.MAX_VALUE, 0));
    if (position > 0) {
      enqueue(new Queued(null, 0, position, 0));
    }
  }

  /** Whether this is the running system's first turn in the present scene. */
  boolean isEntering() {
    return entering;
  }

  private void run(Feature feature) {
    if (!feature.step().test(world)) {
      return;
    }
    world.skipRestOfTick();
    for (Object event : world.allEvents()) {
      if (isQueued(event)) {
        world.retract((Record) event);
      } else if (event instanceof EntityEvent) {
        world.retract((Record) event);
        post((Record) event, feature.position());
      }
    }
    for (Feature other : features) {
      if (other.position() > feature.position()) {
        boolean unused = other.step().test(world);
      }
    }
  }

  private void deliver(int position, boolean isEnd) {
    entering = false;
    if (queue.isEmpty()) {
      return;
    }
    List<Queued> left = new ArrayList<>();
    for (Queued queued : queue) {
      Record event = queued.event();
      if (event instanceof EntityEvent about && !world.isAlive(about.entity())) {
        continue;
      } else if (queued.next() != position) {
        left.add(queued);
        continue;
      }
      if (event == null) {
        entering = true;
      } else if (queued.emittedOn() != world.tick()) {
        world.emit(event);
      }
      if (!isEnd && position + 1 < queued.end()) {
        left.add(new Queued(event, position + 1, queued.end(), world.tick()));
      }
    }
    queue = left;
  }

  @SuppressWarnings("ReferenceEquality") // An equal event is another one.
  private boolean isQueued(Object event) {
    for (Queued queued : queue) {
      if (queued.event() == event) {
        return true;
      }
    }
    return false;
  }

  private void enqueue(Queued queued) {
    List<Queued> longer = new ArrayList<>(queue);
    longer.add(queued);
    queue = longer;
  }

  /** It is not hashed, since positions in the schedule are no part of a game's state. */
  @Override
  public void save(StateWriter out) {
    ((StateBuffer) out).keep(queue, 0);
  }

  @Override
  public void restore(StateReader in) {
    queue = ((StateCursor) in).readKept();
  }

  @Override
  public void writeKept(Object kept, StateOutput out) {
    List<?> waiting = (List<?>) kept;
    out.bytes.number(waiting.size());
    for (Object each : waiting) {
      Queued queued = (Queued) each;
      Record event = queued.event();
      out.writeBoolean(event != null);
      if (event != null) {
        out.reference(event);
      }
      out.bytes.number(queued.next()).number(queued.end()).number(queued.emittedOn());
    }
  }

  @Override
  public Object readKept(StateInput in) {
    List<Queued> waiting = new ArrayList<>();
    for (int left = in.bytes.number(); left > 0; left--) {
      Record event = in.readBoolean() ? (Record) in.reference() : null;
      waiting.add(new Queued(event, in.bytes.number(), in.bytes.number(), in.bytes.number()));
    }
    return waiting;
  }
}
