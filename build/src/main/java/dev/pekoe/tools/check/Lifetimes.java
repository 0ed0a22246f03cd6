package dev.pekoe.tools.check;

import dev.pekoe.ecs.Schedule;
import dev.pekoe.tools.check.flow.Access;
import dev.pekoe.tools.check.flow.Activation;
import dev.pekoe.tools.check.flow.Location;
import dev.pekoe.tools.check.flow.Phase;
import dev.pekoe.tools.check.flow.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Tells state from scratch space, by following a location through whole ticks. */
final class Lifetimes {
  private final Rules rules;
  private final Predicate<Step> counts;

  /** The systems and other callbacks of each game, in the order that they were added. */
  private final List<List<Activation.Edge>> schedules = new ArrayList<>();

  /** Only the reads of those steps that {@code counts} accepts make a location state. */
  Lifetimes(Rules rules, Predicate<Step> counts) {
    this.rules = rules;
    this.counts = counts;
    for (Activation setUp : rules.setUps) {
      List<Activation.Edge> schedule = new ArrayList<>();
      collectSystems(setUp, schedule, new HashSet<>());
      schedules.add(schedule);
    }
  }

  /** Whether what a write leaves behind may be read after its tick, or after its run. */
  boolean carriesOver(Access write) {
    Carryover flow = new Carryover(counts, write.location(), write.slot());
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

  /** The array inside a list of a game's or a library's own is judged by the list's size. */
  boolean isGuardedBySize(Location contents, Predicate<Location> changes) {
    return contents.field == null
        && rules.program.heap.locations().stream()
            .filter(
                items -> items.holder != null && items.values.objects().contains(contents.holder))
            .flatMap(items -> Objects.requireNonNull(items.holder).locations().stream())
            .anyMatch(
                size ->
                    size.field != null
                        && size.field.node().name.equals("size")
                        && changes.test(size));
  }
}
