package dev.pekoe.tools.check;

import dev.pekoe.ecs.Stateful;
import dev.pekoe.tools.check.flow.Access;
import dev.pekoe.tools.check.flow.Classes;
import dev.pekoe.tools.check.flow.Heap;
import dev.pekoe.tools.check.flow.HeapObject;
import dev.pekoe.tools.check.flow.Location;
import dev.pekoe.tools.check.flow.Phase;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds state outside the world: a location that outlives a tick, that changes in play, and whose
 * earlier value the rules then read. Snapshots miss it, so seeking, rollback and the next run do.
 */
final class KeptState {
  private final Rules rules;
  private final Heap heap;
  private final FieldNames names;
  private final Lifetimes lifetimes;
  private final Set<Location> exempt = new HashSet<>();

  KeptState(Rules rules) {
    this.rules = rules;
    heap = rules.program.heap;
    names = new FieldNames(rules);
    lifetimes = new Lifetimes(rules, rules.slice().steps()::contains);
    for (Location location : heap.locations()) {
      if (isExemptItself(location)) {
        rules.reach(location, exempt::add);
      }
    }
  }

  /** One line for each field, at the first place that changes it. */
  List<String> find() {
    Map<String, String> lines = new LinkedHashMap<>();
    for (Location location : rules.slice().locations()) {
      if (!exempt.contains(location)
          && !lifetimes.isGuardedBySize(location, size -> !writesInPlay(size).isEmpty())) {
        for (Access write : writesInPlay(location)) {
          if (!lines.containsKey(names.of(location)) && lifetimes.carriesOver(write)) {
            lines.put(names.of(location), describe(write));
          }
        }
      }
    }
    return List.copyOf(lines.values());
  }

  private List<Access> writesInPlay(Location location) {
    Phase birth = heap.birthOf(location).orElse(Phase.TICK);
    if (birth != Phase.START && birth != Phase.SET_UP) {
      return List.of();
    }
    return location.accesses.stream()
        .filter(
            access -> access.isWrite() && access.phase() != Phase.START && access.phase() != birth)
        .filter(access -> !rules.isExempt(access.step()))
        .filter(access -> access.kind() != Access.Kind.MEMOIZE || !isOnlyMemo(location))
        .sorted(Comparator.comparing(access -> access.phase() == Phase.SET_UP))
        .toList();
  }

  private boolean isOnlyMemo(Location map) {
    return map.accesses.stream()
            .noneMatch(access -> !access.isWrite() && rules.slice().steps().contains(access.step()))
        && map.values.objects().stream()
            .flatMap(value -> value.locations().stream())
            .flatMap(part -> part.accesses.stream())
            .noneMatch(access -> access.kind() == Access.Kind.UPDATE);
  }

  /** A query holds no state, and a service's is in snapshots if {@code save} reads it. */
  private boolean isExemptItself(Location location) {
    Classes.Field field = location.field;
    return field != null
        && (Exemptions.covers(field)
            || field.node().desc.startsWith("Ldev/pekoe/ecs/Query")
            || location.accesses.stream().anyMatch(access -> access.phase() == Phase.SAVE)
            || (field.node().desc.length() > 1
                && rules.classes.isA(field.owner().name, Stateful.class)));
  }

  private String describe(Access write) {
    HeapObject holder = write.location().holder;
    String advice = "Keep it in a component or a State record, with world.setState.";
    if (holder != null && holder.type.matches(".*(Random\\w*|/Rng)")) {
      advice = "Use world.random() in the rules, and another generator for drawing.";
    } else if (heap.services().contains(holder)) {
      advice =
          "Have the service implement Stateful, and save it. If it is only a cache, mark it"
              + " transient.";
    }
    String when =
        switch (write.phase()) {
          case SET_UP -> "from one run to the next";
          case VIEW -> "which the rules read and drawing or a bot changes";
          default -> "from one tick to the next";
        };
    return names.place(write)
        + ": "
        + names.of(write.location())
        + " keeps state outside the world, "
        + when
        + ". "
        + advice;
  }
}
