package dev.pekoe.tools.check.flow;

import dev.pekoe.ecs.World;
import dev.pekoe.math.Rng;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;

/** The objects of a program, and each read and write of them. */
public final class Heap {
  private static final String CONTENTS = "[]";
  private static final String CALLBACKS = "()";

  /** Whatever the engine or the JDK hands over, until its use shows what it is. */
  final HeapObject unknown = new HeapObject("java/lang/Object", null);

  /** Any run's world and its generator, which only the rules may change. */
  public final HeapObject world = new HeapObject(Type.getInternalName(World.class), null);

  public final HeapObject worldRandom = new HeapObject(Type.getInternalName(Rng.class), null);

  final Queue<Runnable> work = new ArrayDeque<>();
  final PointsToSet services = newSet();

  private record Site(
      AbstractInsnNode instruction, String type, Phase phase, @Nullable Object within) {}

  private final Classes classes;
  private final Map<Site, HeapObject> objects = new HashMap<>();
  private final Map<HeapObject, Phase> madeIn = new LinkedHashMap<>();
  private final Map<Classes.Field, Location> statics = new HashMap<>();
  private final List<Location> locations = new ArrayList<>();
  private final Map<String, HeapObject> handedBack = new HashMap<>();
  private final PointsToSet storable = newSet();

  Heap(Classes classes) {
    this.classes = classes;
  }

  public List<Location> locations() {
    return locations;
  }

  /** The objects that the game has given to {@code World.addService}. */
  public Set<HeapObject> services() {
    return services.objects();
  }

  PointsToSet newSet() {
    return new PointsToSet(work);
  }

  PointsToSet setOf(HeapObject object) {
    PointsToSet set = newSet();
    set.add(object);
    return set;
  }

  /** What the engine passes or returns as a type. */
  HeapObject fromEngine(Type type) {
    return type.getInternalName().equals(world.type) ? world : unknown;
  }

  /** One place makes another object for each call that leads to it, so two lists stay apart. */
  HeapObject allocate(Step step, Phase phase, String type) {
    Step cause = step.activation().cause;
    if (cause != null && step.body().method.name.equals("<init>")) {
      // Past the constructors that call each other, to the new that began them.
      while (cause.body().method.name.equals("<init>")
          && cause.activation().cause != null
          && cause.body().origins(cause.index(), 0).contains(cause.body().size())) {
        cause = cause.activation().cause;
      }
    }
    Site site =
        new Site(step.instruction(), type, phase, cause == null ? null : cause.instruction());
    HeapObject object = objects.get(site);
    if (object == null) {
      object = new HeapObject(type, step);
      objects.put(site, object);
      madeIn.put(object, phase);
      if (classes.isReadable(type) && classes.isA(type, Enum.class)) {
        storable.add(object);
      } else {
        noteStorable(type);
      }
    }
    return object;
  }

  /** The objects of exactly one class that the program makes before any run. */
  public List<HeapObject> instancesOf(String type) {
    return madeIn.keySet().stream()
        .filter(object -> object.type.equals(type) && madeIn.get(object) == Phase.START)
        .toList();
  }

  /** When an object is made, or nothing if it is the engine's. */
  public Optional<Phase> birthOf(HeapObject object) {
    return Optional.ofNullable(madeIn.get(object));
  }

  /** When a location comes to be, or nothing if it is the engine's. */
  public Optional<Phase> birthOf(Location location) {
    return location.holder == null ? Optional.of(Phase.START) : birthOf(location.holder);
  }

  /** The world stores records by value, and generated columns are made by the engine. */
  private void noteStorable(String type) {
    if (classes.isReadable(type) && !handedBack.containsKey(type)) {
      ClassNode node = classes.find(type).orElseThrow();
      if (classes.isA(type, Record.class) || classes.isEngine(node.superName)) {
        handedBack.put(type, new HeapObject(type, null));
        storable.add(handedBack.get(type));
      } else if (node.permittedSubclasses != null) {
        node.permittedSubclasses.forEach(this::noteStorable);
      }
    }
  }

  /** Listens for those objects of a set that can be of a type. */
  void each(PointsToSet set, String type, Consumer<HeapObject> listener) {
    set.each(
        object -> {
          if (object.equals(unknown) && classes.isReadable(type)) {
            noteStorable(type);
            each(storable, type, listener);
            each(services, type, listener);
            listener.accept(unknown);
          } else if (object.equals(unknown) || canBe(object, type)) {
            listener.accept(object);
          }
        });
  }

  /** An object of the JDK also stands for its views and iterators. */
  private boolean canBe(HeapObject object, String type) {
    if (object.type.startsWith("[") || type.startsWith("[")) {
      return object.type.startsWith("[") && (type.startsWith("[") || type.startsWith("java/"));
    }
    return classes.isA(object.type, type)
        || (!object.isLambda() && object.type.startsWith("java/") && type.startsWith("java/"));
  }

  Location staticField(Classes.Field field) {
    return statics.computeIfAbsent(field, key -> location(null, field));
  }

  Location field(HeapObject object, Classes.Field field) {
    return object.fields.computeIfAbsent(
        field.owner().name + "." + field.node().name, key -> location(object, field));
  }

  Location contents(HeapObject object) {
    return object.fields.computeIfAbsent(CONTENTS, key -> location(object, null));
  }

  /** The lambdas that an object of the JDK or the engine was made with, such as a comparator. */
  PointsToSet callbacks(HeapObject object) {
    return object.madeAt == null
        ? newSet()
        : object.fields.computeIfAbsent(CALLBACKS, key -> location(object, null)).values;
  }

  private Location location(@Nullable HeapObject holder, Classes.@Nullable Field field) {
    boolean isEngines = holder != null && holder.madeAt == null;
    Location location = new Location(holder, field, isEngines ? setOf(unknown) : newSet());
    locations.add(location);
    return location;
  }

  void store(PointsToSet values, Location location) {
    if (location.holder == null || location.holder.madeAt != null) {
      values.flowTo(location.values);
    }
  }

  void note(Access access) {
    Step step = access.step();
    step.activation().accesses.computeIfAbsent(step.index(), key -> new ArrayList<>()).add(access);
    access.location().accesses.add(access);
  }

  void note(Call call, Location location, Access.Kind kind) {
    note(new Access(call.site(), call.phase(), location, kind, Access.ANY_SLOT));
  }

  /** Notes that a call reads values through and through, as copying or comparing them does. */
  void readDeeply(Step step, Phase phase, PointsToSet values) {
    PointsToSet reached = newSet();
    values.flowTo(reached);
    reached.each(
        object -> {
          for (Location part : partsOf(object)) {
            note(new Access(step, phase, part, Access.Kind.READ, Access.ANY_SLOT));
            part.values.flowTo(reached);
          }
        });
  }

  private List<Location> partsOf(HeapObject object) {
    if (object.madeAt == null || object.isLambda()) {
      return List.of();
    } else if (!classes.isReadable(object.type)) {
      return List.of(contents(object.base()));
    }
    ClassNode type = classes.find(object.type).orElseThrow();
    return type.fields.stream()
        .filter(
            field ->
                (field.access & Opcodes.ACC_STATIC) == 0 && classes.isA(type.name, Record.class))
        .map(field -> field(object, new Classes.Field(type, field)))
        .toList();
  }
}
