package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.ecs.internal.state.MemoryTally;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateBuffer.Scope;
import dev.pekoe.ecs.internal.state.StateCursor;
import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a world has one of: state records, services and the lists of this tick's events. */
final class Resources {
  /** A longer list of events is dropped after its tick, since clearing it would keep its array. */
  private static final int MOST_EVENTS_KEPT = 4096;

  /** By schema id. */
  final @Nullable State[] states = new State[Schema.all().size()];

  final List<Stateful> stateful = new ArrayList<>();

  private final Map<Class<?>, Object> servicesByType = new HashMap<>();
  private final Map<Class<?>, List<Object>> eventsByType = new HashMap<>();

  /** Those of the lists that have events, in the order of their first. */
  final List<List<Object>> eventLists = new ArrayList<>();

  void addService(Object service) {
    if (servicesByType.putIfAbsent(service.getClass(), service) != null) {
      throw new IllegalArgumentException(
          "The world already has the service " + service.getClass().getName());
    }

    if (service instanceof Stateful withState) {
      stateful.add(withState);
    }
  }

  /** In no particular order. */
  @DeterminismExempt("the caller sorts them")
  List<Object> services() {
    return new ArrayList<>(servicesByType.values());
  }

  /** A buffer for each stateful service, or null for one that the scope leaves out. */
  @Nullable StateBuffer[] save(
      Scope scope, @Nullable StateBuffer @Nullable [] earlier, MemoryTally tally) {
    @Nullable StateBuffer[] buffers = new StateBuffer[stateful.size()];
    for (int i = 0; i < buffers.length; i++) {
      if (scope != Scope.MOMENT || stateful.get(i).rewinds()) {
        StateBuffer before = earlier != null && i < earlier.length ? earlier[i] : null;
        buffers[i] = new StateBuffer(stateful.get(i), scope, before, tally);
      }
    }
    return buffers;
  }

  void restore(@Nullable StateBuffer[] buffers) {
    for (int i = 0; i < buffers.length; i++) {
      StateBuffer buffer = buffers[i];
      if (buffer != null) {
        StateCursor.restore(buffer, stateful.get(i));
      }
    }
  }

  boolean hasStatefulOf(Resources other) {
    boolean same = stateful.size() == other.stateful.size();
    for (int i = 0; same && i < stateful.size(); i++) {
      same = stateful.get(i).getClass() == other.stateful.get(i).getClass();
    }
    return same;
  }

  boolean hasService(Class<?> type) {
    return servicesByType.containsKey(type);
  }

  @SuppressWarnings("unchecked") // Class.cast would keep the name of every class in a build.
  <T> T service(Class<T> type) {
    Object service = servicesByType.get(type);
    if (service == null) {
      throw new IllegalArgumentException(
          "The world has no service " + type.getName() + ". Install or add it in setUp.");
    }
    return (T) service;
  }

  void emit(Object event) {
    List<Object> events = eventsByType.computeIfAbsent(event.getClass(), type -> new ArrayList<>());
    if (events.isEmpty()) {
      eventLists.add(events);
    }
    events.add(event);
  }

  @SuppressWarnings("unchecked") // Each list holds events of the class that it is stored under.
  <T> List<T> events(Class<T> type) {
    return (List<T>) eventsByType.getOrDefault(type, List.of());
  }

  void retract(Object event) {
    List<?> events = events(event.getClass());
    events.remove(event);
    eventLists.removeIf(List::isEmpty);
  }

  void clearEvents() {
    for (int i = 0; i < eventLists.size(); i++) {
      List<Object> events = eventLists.get(i);
      if (events.size() > MOST_EVENTS_KEPT) {
        eventsByType.remove(events.get(0).getClass());
      }
      events.clear();
    }
    eventLists.clear();
  }
}
