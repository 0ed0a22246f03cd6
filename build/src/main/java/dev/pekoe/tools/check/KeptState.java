package dev.pekoe.tools.check;

import dev.pekoe.app.Game;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.tools.check.flow.Access;
import dev.pekoe.tools.check.flow.Activation;
import dev.pekoe.tools.check.flow.Classes;
import dev.pekoe.tools.check.flow.Heap;
import dev.pekoe.tools.check.flow.HeapObject;
import dev.pekoe.tools.check.flow.Location;
import dev.pekoe.tools.check.flow.Member;
import dev.pekoe.tools.check.flow.Phase;
import dev.pekoe.tools.check.flow.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;

/**
 * Finds state outside the world: a location that outlives a tick, that changes in play, and whose
 * earlier value the rules then read. Snapshots miss it, so seeking, rollback and the next run do.
 */
final class KeptState {
  private final Rules rules;
  private final Heap heap;
  private final Set<Location> exempt = new HashSet<>();

  /** For each object, the game's own field that leads to it. */
  private final Map<HeapObject, Location> holders = new HashMap<>();

  /** The systems and other callbacks of each game, in the order that they were added. */
  private final List<List<Activation.Edge>> schedules = new ArrayList<>();

  KeptState(Rules rules) {
    this.rules = rules;
    heap = rules.program.heap;
    for (Location location : heap.locations()) {
      if (isExemptItself(location)) {
        reach(location, exempt::add);
      }
      if (isOwnField(location)) {
        reach(
            location,
            inner -> (!isOwnField(inner) || inner.equals(location)) && hold(inner, location));
      }
    }
    for (Activation setUp : rules.setUps) {
      List<Activation.Edge> schedule = new ArrayList<>();
      collectSystems(setUp, schedule, new HashSet<>());
      schedules.add(schedule);
    }
  }

  /** One line for each field, at the first place that changes it. */
  List<String> find() {
    Map<String, String> lines = new LinkedHashMap<>();
    for (Location location : rules.slice.locations()) {
      if (!exempt.contains(location) && !isGuardedBySize(location)) {
        for (Access write : writesInPlay(location)) {
          if (!lines.containsKey(name(location)) && carriesOver(write)) {
            lines.put(name(location), describe(write));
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
            .noneMatch(access -> !access.isWrite() && rules.slice.steps().contains(access.step()))
        && map.values.objects().stream()
            .flatMap(value -> value.locations().stream())
            .flatMap(part -> part.accesses.stream())
            .noneMatch(access -> access.kind() == Access.Kind.UPDATE);
  }

  private boolean carriesOver(Access write) {
    Carryover flow = new Carryover(rules.slice, write.location(), write.slot());
    if (write.phase() == Phase.SET_UP) {
      return rules.setUps.stream()
          .map(flow::of)
          .anyMatch(effect -> effect.readsOld() && !effect.leavesNothing());
    }
    List<Carryover.Effect> effects = new ArrayList<>(rules.readers.stream().map(flow::of).toList());
    for (List<Activation.Edge> schedule : schedules) {
      Carryover.Effect tick = Carryover.Effect.NONE;
      for (Activation.Edge system : schedule) {
        Carryover.Effect effect = flow.of(system.callee());
        boolean always =
            rules.classes.isA(
                system.call().site().opaqueCalls().get(0).target().owner(), Schedule.class);
        tick = tick.then(always ? effect : effect.or(Carryover.Effect.NONE));
      }
      effects.add(tick);
    }
    boolean startsEmpty =
        write.location().accesses.stream()
            .filter(
                access ->
                    access.isWrite()
                        && (access.phase() == Phase.START || access.phase() == Phase.SET_UP))
            .allMatch(access -> access.kind() == Access.Kind.CLEAR);
    return (effects.stream().anyMatch(Carryover.Effect::readsOld)
            || (write.phase() == Phase.VIEW
                && rules.setUps.stream().anyMatch(setUp -> flow.of(setUp).readsOld())))
        && !(startsEmpty
            && flow.hasFollowed(write.step().activation())
            && effects.stream().allMatch(Carryover.Effect::leavesNothing));
  }

  private static void collectSystems(
      Activation from, List<Activation.Edge> found, Set<Activation> seen) {
    for (Activation.Edge edge : from.steps().flatMap(step -> step.edges().stream()).toList()) {
      if (edge.call().timing() == Activation.Timing.LATER) {
        found.add(edge);
      } else if (seen.add(edge.callee())) {
        collectSystems(edge.callee(), found, seen);
      }
    }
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

  /** The array inside a list of a game's or a library's own is judged by the list's size. */
  private boolean isGuardedBySize(Location contents) {
    return contents.field == null
        && heap.locations().stream()
            .filter(
                items -> items.holder != null && items.values.objects().contains(contents.holder))
            .flatMap(items -> Objects.requireNonNull(items.holder).locations().stream())
            .anyMatch(
                size ->
                    size.field != null
                        && size.field.node().name.equals("size")
                        && !writesInPlay(size).isEmpty());
  }

  private boolean isOwnField(Location location) {
    return location.field != null
        && rules.classes.isOwn(location.field.owner())
        && (location.field.node().access & Opcodes.ACC_SYNTHETIC) == 0;
  }

  private boolean hold(Location inner, Location field) {
    inner.values.objects().forEach(object -> holders.putIfAbsent(object, field));
    return true;
  }

  /** Visits a location and what it holds, for as long as the visitor agrees. A game is no part. */
  private void reach(Location start, Predicate<Location> visitor) {
    Set<Location> seen = new HashSet<>();
    Queue<Location> work = new ArrayDeque<>(List.of(start));
    while (!work.isEmpty()) {
      Location location = work.remove();
      if (seen.add(location) && visitor.test(location)) {
        location.values.objects().stream()
            .filter(object -> !rules.classes.isA(object.type, Game.class))
            .forEach(object -> work.addAll(object.locations()));
      }
    }
  }

  /** The field that an author would know a location by: a vector's own, and not its {@code x}. */
  private Location named(Location location) {
    boolean standsAlone =
        location.holder == null
            || heap.services().contains(location.holder)
            || rules.classes.isA(location.holder.type, Game.class);
    return standsAlone ? location : holders.getOrDefault(location.holder, location);
  }

  /** The line that writes, or else the one that asks the named field's object to. */
  private String place(Access write) {
    Step step = write.step();
    HeapObject holder = write.location().holder;
    while (holder != null
        && !named(write.location()).equals(write.location())
        && rules.classes.isA(/* name= */ holder.type, /* type= */ step.body().type.name)
        && step.activation().cause != null) {
      step = step.activation().cause;
    }
    return rules.ownStep(step).place();
  }

  private String name(Location location) {
    Classes.Field field = named(location).field;
    if (field != null && (location.holder == null || rules.classes.isOwn(field.owner()))) {
      return "the field "
          + Member.simple(field.owner().name).replace('$', '.')
          + "."
          + field.node().name;
    }
    HeapObject object = Objects.requireNonNull(location.holder);
    return "the "
        + (object.type.startsWith("[") ? "array" : Member.simple(object.type))
        + " from "
        + rules.ownStep(Objects.requireNonNull(object.madeAt)).place();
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
    return place(write)
        + ": "
        + name(write.location())
        + " keeps state outside the world, "
        + when
        + ". "
        + advice;
  }
}
