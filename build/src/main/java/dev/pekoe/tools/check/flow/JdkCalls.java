package dev.pekoe.tools.check.flow;

import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * What the JDK's methods do with objects, told from their names and types. Each of its objects is a
 * bag of contents, whether it is a list, a map, a stream or a random generator.
 */
final class JdkCalls {
  private static final String HASH_MAP = "java/util/HashMap";
  private static final String HASH_SET = "java/util/HashSet";
  private static final Pattern VIEWS =
      Pattern.compile(
          "(list|descending)?[iI]terator|(navigable|descending)?[kK]eySet|values|reversed|asList"
              + "|(sub|head|tail|descending)(List|Map|Set)|(unmodifiable|synchronized)\\w+");
  private static final Pattern ORDERS = Pattern.compile("sort|sorted|min|max|binarySearch");
  private static final Pattern COMPARES =
      Pattern.compile("contains\\w*|equals|\\w*[iI]ndexOf|remove\\w*|distinct|hash\\w*|typeSwitch");
  private static final Pattern PRINTS =
      Pattern.compile("makeConcat\\w*|toString|valueOf|append|format\\w*");
  private static final Member TO_STRING =
      new Member("java/lang/Object", "toString", "()Ljava/lang/String;", false);
  private static final Member EQUALS =
      new Member("java/lang/Object", "equals", "(Ljava/lang/Object;)Z", false);
  private static final Member COMPARE_TO =
      new Member("java/lang/Comparable", "compareTo", "(Ljava/lang/Object;)I", false);

  private final Program program;
  private final Heap heap;
  private final Classes classes;
  private final Call call;
  private final Member target;
  private final String name;

  /** What the receiver holds, what the arguments are or hold, and what callbacks return. */
  private final PointsToSet held;

  private final PointsToSet given;
  private final PointsToSet computed;
  private final PointsToSet seen;
  private final PointsToSet callbacks;

  JdkCalls(Program program, Call call) {
    this.program = program;
    heap = program.heap;
    classes = program.classes;
    held = heap.newSet();
    given = heap.newSet();
    computed = heap.newSet();
    seen = heap.newSet();
    callbacks = heap.newSet();
    this.call = call;
    target = call.target();
    name = target.name();
  }

  void link() {
    if (Output.isOutput(target, classes)
        || target.equals(new Member("java/lang/Object", "<init>", "()V", false))) {
      call.result().add(heap.unknown);
      return;
    }
    Optional<JdkWrites.Write> write = JdkWrites.of(call, classes);
    for (int i = 0; i < call.arguments().size(); i++) {
      int argument = i;
      take(i, write.filter(it -> it.argument() == argument && !it.reads()).isEmpty());
    }
    held.flowTo(seen);
    given.flowTo(seen);
    callbacks.each(
        callback ->
            program.callBack(
                call, callback, call.phase(), Activation.Timing.CALLBACK, seen, computed));
    write.ifPresent(this::write);
    callGameMethods();
    if (Linker.holdsObjects(call.returnType())) {
      produce(write.isPresent());
    }
  }

  private void take(int argument, boolean reads) {
    Type type = call.typeOf(argument);
    PointsToSet objects = call.objects(argument);
    boolean isReceiver = argument == 0 && !target.isStatic();
    if (!Linker.holdsObjects(type)) {
      return;
    } else if (isReceiver) {
      objects.each(
          object ->
              (object.isLambda() ? heap.setOf(object) : heap.callbacks(object.base()))
                  .flowTo(callbacks));
    } else if (isFunction(type)) {
      program.eachCallback(call, argument, callbacks::add);
      return;
    } else if (isElement(type) && !name.equals("arraycopy")) {
      objects.flowTo(given);
      return;
    }
    objects.each(
        object -> {
          if (!object.isLambda()) {
            heap.contents(object).values.flowTo(isReceiver ? held : given);
            if (reads && object.madeAt != null) {
              heap.note(call, heap.contents(object.base()), Access.Kind.READ);
            }
            if (classes.isA(object.type, Random.class) && !isReceiver) {
              heap.note(call, heap.contents(object), Access.Kind.UPDATE);
            }
          }
        });
  }

  private boolean isFunction(Type type) {
    String declared = type.getInternalName();
    return declared.startsWith("java/util/function/")
        || Set.of("java/util/Comparator", "java/lang/Runnable", "java/util/stream/Collector")
            .contains(declared);
  }

  /** Whether a type is that of a generic value, as the compiler erased it. */
  private boolean isElement(Type type) {
    String declared = type.getInternalName();
    return Set.of("java/lang/Object", "java/lang/Comparable", "java/lang/Enum").contains(declared)
        || classes.isReadable(declared);
  }

  private void write(JdkWrites.Write write) {
    call.objects(write.argument())
        .each(
            object -> {
              if (object.isLambda()) {
                return;
              }
              Location contents = heap.contents(object.base());
              boolean isSet =
                  classes.isA(object.type, Set.class) && write.kind() == Access.Kind.UPDATE;
              heap.note(call, contents, isSet ? Access.Kind.PUT : write.kind());
              if (!name.startsWith("remove")) {
                heap.store(given, contents);
                heap.store(computed, contents);
              }
              if (target.isConstructor()) {
                callbacks.flowTo(heap.callbacks(object));
              }
            });
  }

  /** The JDK calls these on the game's objects without being handed them. */
  private void callGameMethods() {
    boolean isKeyed =
        classes.isA(target.owner(), Map.class) || classes.isA(target.owner(), Set.class);
    if (PRINTS.matcher(name).matches()
        && target.owner().matches("java/(lang/String\\w*|util/Objects)")) {
      callOn(given, TO_STRING);
      heap.readDeeply(call.site(), call.phase(), given);
    } else if (COMPARES.matcher(name).matches() || isKeyed) {
      callOn(given, EQUALS);
      if (!name.startsWith("put")) {
        heap.readDeeply(call.site(), call.phase(), given);
      }
    }
    if (ORDERS.matcher(name).matches()) {
      callOn(seen, COMPARE_TO);
    } else if (target.isVirtual()) {
      call.objects(0)
          .each(
              object -> {
                if (object.type.matches("java/util/(Tree\\w+|PriorityQueue)")) {
                  callOn(given, COMPARE_TO);
                }
              });
    }
  }

  private void callOn(PointsToSet objects, Member member) {
    Call.Argument from = new Call.Argument(objects, call.site(), Call.Argument.COMPUTED);
    objects.each(
        object ->
            classes
                .resolve(object.type, member)
                .map(method -> program.bound(object, method, from))
                .ifPresent(
                    bound ->
                        program.callBack(
                            call,
                            bound,
                            call.phase(),
                            Activation.Timing.CALLBACK,
                            objects,
                            heap.newSet())));
  }

  private void produce(boolean writes) {
    PointsToSet result = call.result();
    String type = call.returnType().getInternalName();
    if (call.arguments().isEmpty() && !target.owner().startsWith("java/util/")) {
      result.add(heap.unknown);
    } else if (VIEWS.matcher(name).matches() || (writes && type.equals(target.owner()))) {
      call.objects(0).flowTo(result);
    } else if (name.equals("entrySet")) {
      call.objects(0).each(map -> result.add(entriesOf(map)));
    } else if (name.equals("collect") && call.arguments().size() == 2) {
      call.objects(1).each(this::collect);
    } else if (name.equals("clone") || name.equals("newInstance")) {
      fill(make(target.owner().startsWith("[") || target.isStatic() ? "[" : target.owner()));
    } else if (isElement(call.returnType())) {
      held.flowTo(result);
      computed.flowTo(result);
      if (target.isStatic() || name.matches("getOrDefault|orElse|reduce|merge|cast")) {
        given.flowTo(result);
      }
      if (type.equals("java/lang/Enum")) {
        result.add(heap.unknown);
      }
    } else {
      HeapObject made = make(typeMade(type));
      fill(made);
      if (isFunction(call.returnType())) {
        callbacks.flowTo(heap.callbacks(made));
      }
    }
  }

  /** A collector stands for the collection that it makes. */
  private String typeMade(String declared) {
    if (target.owner().endsWith("/Collectors") && !target.descriptor().contains("Supplier")) {
      if (name.matches("to\\w*Set")) {
        return HASH_SET;
      }
      return name.matches("to\\w*Map|groupingBy") ? HASH_MAP : declared;
    } else if (target.isStatic() && target.owner().equals(declared)) {
      return Map.of("java/util/Map", HASH_MAP, "java/util/Set", HASH_SET)
          .getOrDefault(declared, declared);
    }
    return declared.startsWith("[") ? "[" : declared;
  }

  private HeapObject make(String type) {
    HeapObject made = heap.allocate(call.site(), call.phase(), type);
    call.result().add(made);
    return made;
  }

  private void fill(HeapObject made) {
    PointsToSet contents = heap.contents(made).values;
    if (name.equals("flatMap") || name.equals("ofEntries")) {
      (target.isStatic() ? given : computed)
          .each(inner -> heap.contents(inner).values.flowTo(contents));
    } else if (name.equals("map") || name.equals("mapToObj")) {
      computed.flowTo(contents);
    } else {
      seen.flowTo(contents);
      computed.flowTo(contents);
    }
    if (target.owner().matches("java/util/Enum(Set|Map)")) {
      contents.add(heap.unknown);
    }
  }

  private void collect(HeapObject collector) {
    call.result().add(collector);
    heap.store(held, heap.contents(collector));
    heap.store(computed, heap.contents(collector));
    if (collector.madeAt != null
        && collector.madeAt.instruction() instanceof MethodInsnNode maker
        && maker.name.endsWith("ingBy")) {
      HeapObject group = heap.allocate(call.site(), call.phase(), "java/util/List");
      held.flowTo(heap.contents(group).values);
      heap.contents(collector).values.add(group);
    }
  }

  private HeapObject entriesOf(HeapObject map) {
    if (map.madeAt == null) {
      return heap.unknown;
    } else if (map.entries == null) {
      map.entries = new HeapObject("java/util/Collection", map.madeAt);
      HeapObject entry = new HeapObject("java/util/Map$Entry", map.madeAt);
      map.entries.viewOf = map;
      entry.viewOf = map;
      heap.contents(map.entries).values.add(entry);
      heap.contents(map).values.flowTo(heap.contents(entry).values);
    }
    return map.entries;
  }
}
