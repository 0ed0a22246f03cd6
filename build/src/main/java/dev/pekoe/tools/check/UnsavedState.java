package dev.pekoe.tools.check;

import dev.pekoe.collision.Contact;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.tools.check.flow.Access;
import dev.pekoe.tools.check.flow.Activation;
import dev.pekoe.tools.check.flow.Call;
import dev.pekoe.tools.check.flow.Heap;
import dev.pekoe.tools.check.flow.HeapObject;
import dev.pekoe.tools.check.flow.Location;
import dev.pekoe.tools.check.flow.Phase;
import dev.pekoe.tools.check.flow.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Finds what ticks change that no snapshot holds, whoever reads it. {@link KeptState} finds only
 * what the rules read, and fails the build. A finding here just costs time, so doubt counts as one.
 */
final class UnsavedState {
  static final String COST = ", so Continue must replay all of a run's inputs. ";

  /** A step that rules snapshots out, with a name for the cause and a line for the author. */
  record Change(Step step, String subject, String warning) {}

  private final Rules rules;
  private final Heap heap;
  private final FieldNames names;
  private final Lifetimes lifetimes;
  private final Set<Location> transients = new HashSet<>();

  /** What drawing gets hold of. It may hand that to the engine, whose reads are not followed. */
  private final Set<HeapObject> shown = new HashSet<>();

  UnsavedState(Rules rules) {
    this.rules = rules;
    heap = rules.program.heap;
    names = new FieldNames(rules);
    lifetimes = new Lifetimes(rules, step -> true);
    for (Location location : heap.locations()) {
      if (location.field != null && (location.field.node().access & Opcodes.ACC_TRANSIENT) != 0) {
        rules.reach(location, transients::add);
      } else if (accessesIn(location, Phase.VIEW).findAny().isPresent()) {
        shown.addAll(location.values.objects());
      }
    }
  }

  List<Change> find() {
    List<Change> changes = new ArrayList<>();
    for (Location location : heap.locations()) {
      if (outlivesTicks(heap.birthOf(location)) && !isSafe(location)) {
        writesInTicks(location)
            .filter(this::isReadLater)
            .forEach(write -> changes.add(fieldChange(write)));
      }
    }
    rules.program.activations().stream()
        .filter(activation -> activation.phase == Phase.TICK)
        .flatMap(Activation::steps)
        .flatMap(step -> step.opaqueCalls().stream())
        .filter(call -> call.phase() == Phase.TICK)
        .forEach(call -> engineChange(call).ifPresent(changes::add));
    heap.services().stream().filter(this::isOpaque).map(this::opaqueService).forEach(changes::add);
    return changes;
  }

  private static boolean outlivesTicks(Optional<Phase> birth) {
    return birth.filter(phase -> phase == Phase.START || phase == Phase.SET_UP).isPresent();
  }

  private static Stream<Access> accessesIn(Location location, Phase phase) {
    return location.accesses.stream().filter(access -> access.phase() == phase);
  }

  private static Stream<Access> writesInTicks(Location location) {
    return accessesIn(location, Phase.TICK).filter(Access::isWrite);
  }

  private boolean isSafe(Location location) {
    return writesInTicks(location).findAny().isEmpty()
        || transients.contains(location)
        || accessesIn(location, Phase.SAVE).findAny().isPresent()
        || (location.field != null && location.field.node().desc.startsWith("Ldev/pekoe/ecs/Query"))
        || isLookupTable(location)
        || lifetimes.isGuardedBySize(location, size -> writesInTicks(size).findAny().isPresent());
  }

  /** Whether a map is only used through {@code computeIfAbsent}, and its values never change. */
  private boolean isLookupTable(Location map) {
    if (!map.accesses.stream()
        .allMatch(access -> access.kind() == Access.Kind.MEMOIZE || isCreation(access))) {
      return false;
    }
    Set<Location> parts = new HashSet<>();
    rules.reach(map, parts::add);
    List<Step> lookups = map.accesses.stream().map(Access::step).toList();
    return parts.stream()
        .flatMap(UnsavedState::writesInTicks)
        .allMatch(
            write ->
                Stream.iterate(write.step(), step -> step != null, step -> step.activation().cause)
                    .anyMatch(lookups::contains));
  }

  private static boolean isCreation(Access access) {
    return access.step().opaqueCalls().stream().anyMatch(call -> call.target().isConstructor());
  }

  private boolean isReadLater(Access write) {
    return write.kind() == Access.Kind.MEMOIZE
        || isOnlyShown(write.location())
        || lifetimes.carriesOver(write);
  }

  /** Whether drawing holds an array or a collection that it does not fill itself. */
  private boolean isOnlyShown(Location contents) {
    return contents.field == null
        && shown.contains(contents.holder)
        && accessesIn(contents, Phase.VIEW).noneMatch(Access::isWrite);
  }

  /** A service of a class of the JDK or the engine. What is done to it cannot be followed. */
  private boolean isOpaque(HeapObject service) {
    return !rules.classes.isReadable(service.type)
        && !rules.classes.isA(service.type, Record.class);
  }

  private Change opaqueService(HeapObject service) {
    Step made = Objects.requireNonNull(service.madeAt);
    String place = rules.ownStep(made).place();
    String warning =
        place
            + ": this service may change during play"
            + COST
            + "Put it in a field of a service class of your own.";
    return new Change(made, place, warning);
  }

  private Change fieldChange(Access write) {
    return changeOf(write.step(), names.of(write.location()), names.place(write));
  }

  private static Change changeOf(Step step, String subject, String place) {
    return new Change(
        step,
        subject,
        place
            + ": "
            + subject
            + " changes during play and is in no snapshot"
            + COST
            + "Keep it in a State record or a Stateful service, or mark it transient if Continue"
            + " may lose it.");
  }

  /** The calls that change one of the engine's objects in a way that no snapshot holds. */
  private Optional<Change> engineChange(Call call) {
    String place = rules.ownStep(call.site()).place();
    boolean addsService = isOn(call, World.class) && call.target().name().equals("addService");
    if (addsService || (isOn(call, Schedule.class) && call.target().name().equals("add"))) {
      String subject = addsService ? "a service" : "a system";
      String warning = place + ": " + subject + " is added during play" + COST + "Add it in setUp.";
      return Optional.of(new Change(call.site(), place, warning));
    }
    return IntStream.range(0, call.arguments().size())
        .boxed()
        .flatMap(i -> call.objects(i).objects().stream().filter(object -> fills(call, i, object)))
        .filter(object -> outlivesTicks(heap.birthOf(object)) && shown.contains(object))
        .findFirst()
        .map(object -> changeOf(call.site(), names.of(object), place));
  }

  /** A path is changed by its own methods, and a contact by the query that it is passed to. */
  private static boolean fills(Call call, int argument, HeapObject object) {
    boolean isReceiver = argument == 0 && !call.target().isStatic();
    return object.type.equals(Type.getInternalName(isReceiver ? Path2D.class : Contact.class));
  }

  private static boolean isOn(Call call, Class<?> type) {
    return call.target().owner().equals(Type.getInternalName(type));
  }
}
