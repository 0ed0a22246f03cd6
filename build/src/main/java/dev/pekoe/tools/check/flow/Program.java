package dev.pekoe.tools.check.flow;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The call graph of a game, which grows as the objects at each call become known. */
public final class Program {
  /** Past this many, a method is analysed once for each phase. That is coarser, but bounded. */
  private static final int MOST_ACTIVATIONS = 60_000;

  private record Context(
      MethodNode method,
      Phase phase,
      @Nullable HeapObject receiver,
      @Nullable AbstractInsnNode call) {
    @Override
    public int hashCode() {
      return Objects.hash(method.name, method.desc, phase.ordinal(), receiver);
    }
  }

  private record Use(Step site, Phase phase, HeapObject lambda) {}

  public final Classes classes;
  public final Heap heap;
  private final EngineCalls engine = new EngineCalls(this);
  private final Map<Classes.Method, Body> bodies = new HashMap<>();
  private final Map<Context, Activation> activations = new LinkedHashMap<>();
  private final Set<String> initialized = new HashSet<>();
  private final Map<Use, Call> uses = new HashMap<>();
  private final Map<List<Object>, HeapObject> references = new HashMap<>();
  private final Set<List<Object>> linked = new HashSet<>();

  public Program(Classes classes) {
    this.classes = classes;
    heap = new Heap(classes);
  }

  public Collection<Activation> activations() {
    return activations.values();
  }

  /** An object of a class, as if a test had made it with any of its constructors. */
  public HeapObject construct(ClassNode type) {
    List<MethodNode> constructors =
        type.methods.stream().filter(method -> method.name.equals("<init>")).toList();
    Activation nowhere =
        new Activation(bodyOf(type, constructors.get(0)), Phase.START, null, heap.newSet());
    HeapObject object = heap.allocate(new Step(nowhere, 0), Phase.START, type.name);
    constructors.forEach(method -> start(new Classes.Method(type, method), Phase.START, object));
    return object;
  }

  /** Has the engine call a method, and follows all that this leads to. */
  public Activation start(Classes.Method method, Phase phase, @Nullable HeapObject receiver) {
    initialize(method.owner().name, null);
    Activation activation = activate(method, phase, receiver, null);
    int source = activation.body.size();
    if (receiver != null) {
      value(activation, source++).add(receiver);
    }
    for (Type parameter : Type.getArgumentTypes(method.node().desc)) {
      value(activation, source++).add(heap.fromEngine(parameter));
    }
    settle();
    return activation;
  }

  /** Has the engine call whatever a method returns, as it does a bot. */
  public void callResultOf(Activation activation, String type) {
    Step end = new Step(activation, activation.body.size() - 1);
    Member taker = new Member(type, "take", "(L" + type + ";)V", true);
    List<Call.Argument> result =
        List.of(new Call.Argument(activation.returned, end, Call.Argument.COMPUTED));
    engine.link(
        new Call(end, activation.phase, Activation.Timing.DIRECT, taker, result, heap.newSet()));
    settle();
  }

  private void settle() {
    while (!heap.work.isEmpty()) {
      heap.work.remove().run();
    }
  }

  void initialize(String type, @Nullable Step cause) {
    if (classes.isReadable(type) && initialized.add(type)) {
      ClassNode node = classes.find(type).orElseThrow();
      initialize(node.superName, cause);
      node.methods.stream()
          .filter(method -> method.name.equals("<clinit>"))
          .forEach(method -> activate(new Classes.Method(node, method), Phase.START, null, cause));
    }
  }

  /** What an instruction gives, or a parameter holds. */
  PointsToSet value(Activation activation, int source) {
    return activation.values.computeIfAbsent(source, key -> heap.newSet());
  }

  void call(Call call, boolean dispatches) {
    Member target = call.target();
    initialize(target.owner(), call.site());
    if (dispatches && classes.canBeOverridden(target.owner())) {
      dispatch(call);
      return;
    }
    Optional<Classes.Method> method = classes.resolve(target.owner(), target);
    if (method.isEmpty()) {
      callOpaque(call);
    } else if (target.isStatic()) {
      enter(call, method.get(), null);
    } else {
      heap.each(call.objects(0), target.owner(), object -> enter(call, method.get(), object));
    }
  }

  private void dispatch(Call call) {
    Member target = call.target();
    PointsToSet opaque = heap.newSet();
    heap.each(
        call.objects(0),
        target.owner(),
        object -> {
          Optional<Classes.Method> method = classes.resolve(object.type, target);
          if (method.isPresent()) {
            enter(call, method.get(), object);
          } else if (object.lambda != null && classes.isAbstract(target)) {
            List<Call.Argument> passed = call.arguments().subList(1, call.arguments().size());
            callLambda(object.lambda, call, passed);
          } else if (!object.equals(heap.unknown) || !classes.isReadable(target.owner())) {
            if (opaque.objects().isEmpty()) {
              callOpaque(call.withReceiver(opaque));
            }
            opaque.add(object);
          }
        });
  }

  /** Has the JDK or the engine call a lambda, with any of some values for each parameter. */
  void callBack(
      Call outer,
      HeapObject object,
      Phase phase,
      Activation.Timing timing,
      PointsToSet values,
      PointsToSet results) {
    HeapObject.Lambda lambda = Objects.requireNonNull(object.lambda);
    Use use = new Use(outer.site(), phase, object);
    Call known = uses.get(use);
    if (known == null) {
      Call.Argument passed = new Call.Argument(heap.newSet(), outer.site(), Call.Argument.COMPUTED);
      known =
          new Call(outer.site(), phase, timing, lambda.target(), List.of(passed), heap.newSet());
      uses.put(use, known);
      int count =
          Type.getArgumentTypes(lambda.target().descriptor()).length
              + (lambda.target().isVirtual() ? 1 : 0)
              - lambda.captured().size();
      callLambda(lambda, known, Collections.nCopies(count, passed));
    }
    values.flowTo(known.objects(0));
    known.result().flowTo(results);
  }

  /** Listens for the callbacks among some values: lambdas, and objects that implement a type. */
  void eachCallback(Call call, int argument, Consumer<HeapObject> listener) {
    String type = call.typeOf(argument).getInternalName();
    Call.Argument given = call.arguments().get(argument);
    given
        .objects()
        .each(
            object -> {
              if (object.isLambda()) {
                listener.accept(object);
              } else if (classes.isReadable(object.type)) {
                classes
                    .overrides(object.type, type)
                    .forEach(method -> listener.accept(bound(object, method, given)));
              } else {
                heap.callbacks(object).each(listener);
              }
            });
  }

  /** The same as {@code object::method}. */
  HeapObject bound(HeapObject object, Classes.Method method, Call.Argument from) {
    return references.computeIfAbsent(
        List.of(object, method, from.from()),
        key -> {
          HeapObject reference = new HeapObject("java/lang/Object", from.from());
          Call.Argument receiver =
              new Call.Argument(heap.setOf(object), from.from(), from.operand());
          reference.lambda = new HeapObject.Lambda(method.member(), false, List.of(receiver));
          return reference;
        });
  }

  private void callLambda(HeapObject.Lambda lambda, Call outer, List<Call.Argument> passed) {
    Member target = lambda.target();
    List<Call.Argument> arguments = new ArrayList<>(lambda.captured());
    arguments.addAll(passed);
    if (target.isConstructor()) {
      HeapObject made = heap.allocate(outer.site(), outer.phase(), target.owner());
      outer.result().add(made);
      arguments.add(0, new Call.Argument(heap.setOf(made), outer.site(), Call.Argument.COMPUTED));
    }
    boolean fits =
        arguments.size()
            == Type.getArgumentTypes(target.descriptor()).length + (target.isStatic() ? 0 : 1);
    // A lambda that wraps its own kind, as other::apply does, would go round for ever.
    if (fits && linked.add(List.of(outer.site(), outer.phase(), lambda, passed))) {
      call(
          new Call(outer.site(), outer.phase(), outer.timing(), target, arguments, outer.result()),
          lambda.dispatches());
    }
  }

  private void callOpaque(Call call) {
    Step site = call.site();
    site.activation().opaqueCalls.computeIfAbsent(site.index(), key -> new ArrayList<>()).add(call);
    if (classes.isEngine(call.target().owner())
        && !call.target().owner().equals(heap.worldRandom.type)) {
      engine.link(call);
    } else {
      new JdkCalls(this, call).link();
    }
  }

  private void enter(Call call, Classes.Method method, @Nullable HeapObject receiver) {
    Activation callee = activate(method, call.phase(), receiver, call.site());
    if (receiver != null) {
      value(callee, callee.body.size()).add(receiver);
    }
    if (callee.callers.stream().anyMatch(call::equals)) {
      return;
    }
    callee.callers.add(call);
    call.site()
        .activation()
        .edges
        .computeIfAbsent(call.site().index(), key -> new ArrayList<>())
        .add(new Activation.Edge(call, callee));
    for (int i : call.parameters()) {
      if (Linker.holdsObjects(call.typeOf(i))) {
        String type = call.typeOf(i).getInternalName();
        PointsToSet parameter = value(callee, callee.body.size() + i);
        heap.each(
            call.objects(i),
            type,
            object ->
                parameter.add(
                    object.equals(heap.unknown)
                        ? heap.fromEngine(Type.getObjectType(type))
                        : object));
      }
    }
    callee.returned.flowTo(call.result());
  }

  private Activation activate(
      Classes.Method method, Phase phase, @Nullable HeapObject receiver, @Nullable Step cause) {
    Context context =
        new Context(method.node(), phase, receiver, cause == null ? null : cause.instruction());
    if (activations.size() > MOST_ACTIVATIONS && !activations.containsKey(context)) {
      context = new Context(method.node(), phase, null, null);
    }
    return activations.computeIfAbsent(
        context,
        key -> {
          Activation made =
              new Activation(bodyOf(method.owner(), method.node()), phase, cause, heap.newSet());
          heap.work.add(new Linker(this, made)::link);
          return made;
        });
  }

  private Body bodyOf(ClassNode type, MethodNode method) {
    return bodies.computeIfAbsent(new Classes.Method(type, method), key -> new Body(type, method));
  }
}
