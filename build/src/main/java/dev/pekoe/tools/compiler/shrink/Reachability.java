package dev.pekoe.tools.compiler.shrink;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The methods that one program can run, and the classes that it can make instances of. */
public final class Reachability {
  private static final Set<String> OBJECT_METHODS = Set.of("equals", "hashCode", "toString");

  /** The classes that are made of one type, and the methods that have asked for them. */
  private record Instances(List<String> classes, Set<MethodFlow> readers) {}

  final Hierarchy classes;
  final Fields fields = new Fields(this);
  final Questions questions = new Questions(this);
  final Archetypes archetypes;
  final Calls calls;
  final Map<Hierarchy.Method, MethodFlow> reached = new LinkedHashMap<>();

  private final Function<String, List<String>> providersOf;
  private final Predicate<String> patched;
  private final Set<MethodFlow> due = new LinkedHashSet<>();
  private final Map<String, Instances> instances = new HashMap<>();
  private final Map<String, String> awaited = new HashMap<>();
  private final Set<String> made = new HashSet<>();
  private final Set<String> initialised = new HashSet<>();

  /**
   * @param providersOf the service providers that a class installs, once it is made or named
   * @param patched whether the build gives some methods of a class other bodies
   */
  public Reachability(
      Hierarchy classes, Function<String, List<String>> providersOf, Predicate<String> patched) {
    this.classes = classes;
    this.providersOf = providersOf;
    this.patched = patched;
    archetypes = new Archetypes(classes);
    calls = new Calls(this);
  }

  /** Adds a method that may be called from anywhere, with any arguments. */
  public void enter(String owner, String name, String descriptor) {
    if (name.equals("<init>")) {
      instantiate(owner);
    }
    for (Hierarchy.Method method : classes.resolve(owner, name, descriptor)) {
      if (method.code().instructions.size() > 0) {
        reach(method).expose(List.of());
      }
    }
  }

  /** Promises that the methods of a name in one class are never called before another is made. */
  public void onlyOnceMade(String type, String owner, String name) {
    awaited.put(owner + "." + name, type);
  }

  /** Follows all that the entries lead to, and then rewrites the engine's classes. */
  public void removeDeadCode() {
    while (!due.isEmpty()) {
      MethodFlow next = due.iterator().next();
      due.remove(next);
      next.evaluate();
    }
    new DeadCode(this).remove();
  }

  /** Whether the program can make an instance of exactly this class. */
  public boolean isMade(String type) {
    return made.contains(type);
  }

  void schedule(MethodFlow method) {
    due.add(method);
  }

  MethodFlow reach(Hierarchy.Method method) {
    MethodFlow flow = reached.get(method);
    if (flow == null) {
      if (classes.isClosed(method.owner().name)) {
        EnumSwitches.simplify(method.code(), classes);
      }
      flow = new MethodFlow(method, this);
      reached.put(method, flow);
      initialise(method.owner().name);
    }
    return flow;
  }

  boolean mayBeCalled(Hierarchy.Method method, MethodFlow caller) {
    String type = awaited.get(method.owner().name + "." + method.code().name);
    return type == null || mayHaveInstance(type, caller);
  }

  /** False for a method that is abstract or native, or that TeaVM or the build replaces. */
  boolean runsAsWritten(Hierarchy.Method method) {
    MethodNode code = method.code();
    return code.instructions.size() > 0
        && !patched.test(method.owner().name)
        && Stream.of(code.visibleAnnotations, code.invisibleAnnotations)
            .flatMap(marks -> marks == null ? Stream.empty() : marks.stream())
            .noneMatch(mark -> mark.desc.startsWith("Lorg/teavm/"));
  }

  void initialise(String name) {
    if (initialised.add(name)) {
      classes.supertypes(name).forEach(this::initialise);
      enter(name, "<clinit>", "()V");
    }
  }

  /** Notes a class literal. */
  void name(String type) {
    providersOf.apply(type).forEach(provider -> enter(provider, "<init>", "()V"));
    ClassNode named = classes.get(type);
    if (named != null && (named.access & Opcodes.ACC_ENUM) != 0) {
      // EnumSet, EnumMap and valueOf get the constants from the class, with no call to be seen.
      enter(type, "values", "()[L" + type + ";");
    }
  }

  /** Notes an instance of a class, or a lambda of an interface. */
  void instantiate(String name) {
    if (!made.add(name)) {
      return;
    }
    name(name);
    initialise(name);
    boolean extendsUnseen = extendsUnseen(name);
    for (ClassNode type : classes.readableSupertypes(name)) {
      instancesOf(type.name).classes().add(name);
      instancesOf(type.name).readers().forEach(MethodFlow::schedule);
      for (MethodNode method : type.methods) {
        if (OBJECT_METHODS.contains(method.name) || (extendsUnseen && mayOverride(method))) {
          enter(name, method.name, method.desc);
        }
      }
    }
  }

  /** Whether a class has a supertype whose methods are not known, and which the JDK may call. */
  boolean extendsUnseen(String name) {
    return classes.supertypes(name).stream()
        .anyMatch(type -> classes.get(type) == null && !Constructors.PLAIN_PARENTS.contains(type));
  }

  private static boolean mayOverride(MethodNode method) {
    return (method.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0
        && (method.access & Opcodes.ACC_STATIC) == 0
        && !method.name.equals("<init>");
  }

  List<String> madeSubtypes(String type, MethodFlow reader) {
    instancesOf(type).readers().add(reader);
    return List.copyOf(instancesOf(type).classes());
  }

  boolean mayHaveInstance(String type, MethodFlow reader) {
    return !classes.isClosed(type)
        || !instancesOf(type).classes().isEmpty()
        || !madeSubtypes(type, reader).isEmpty();
  }

  private Instances instancesOf(String type) {
    return instances.computeIfAbsent(
        type, key -> new Instances(new ArrayList<>(), new LinkedHashSet<>()));
  }
}
