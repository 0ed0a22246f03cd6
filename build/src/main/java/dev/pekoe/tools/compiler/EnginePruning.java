package dev.pekoe.tools.compiler;

import dev.pekoe.data.internal.PackedData;
import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.ecs.State;
import dev.pekoe.maps.internal.PackedMaps;
import dev.pekoe.tools.compiler.shrink.Hierarchy;
import dev.pekoe.tools.compiler.shrink.Reachability;
import dev.pekoe.web.internal.dom.JdkSubstitutes;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.MethodReference;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * Removes the engine's code that a program cannot run. TeaVM's analysis supplies the entry points:
 * all of the game's own methods that it reaches, and the calls that no bytecode shows.
 */
final class EnginePruning {
  /** The engine's classes that the build changes, or writes calls to. */
  private static final Set<String> PATCHED =
      Stream.of(PackedMaps.class, PackedData.class, Warnings.class, JdkSubstitutes.class)
          .map(Type::getInternalName)
          .collect(Collectors.toSet());

  private final DependencyInfo analysis;
  private final OptionalParts parts;
  private final Hierarchy classes;

  private EnginePruning(ResourceProvider classPath, DependencyInfo analysis, OptionalParts parts) {
    this.analysis = analysis;
    this.parts = parts;
    classes =
        new Hierarchy(
            name -> isJdkOrTeaVm(name) ? null : ClassMerger.read(classPath, name),
            EnginePruning::isPrunable);
  }

  /** Gives the program's classes, and tells the optional parts which of them are still made. */
  static List<ClassNode> run(
      ResourceProvider classPath, DependencyInfo analysis, OptionalParts parts) {
    return new EnginePruning(classPath, analysis, parts).run();
  }

  private List<ClassNode> run() {
    Reachability program =
        new Reachability(
            classes,
            trigger ->
                parts.installedBy(dotted(trigger)).stream().map(EnginePruning::slashed).toList(),
            EnginePruning::isPatched);
    analysis.getReachableClasses().forEach(name -> classes.get(slashed(name)));
    for (MethodReference method : analysis.getReachableMethods()) {
      ClassNode owner = classes.get(slashed(method.getClassName()));
      if (owner != null && analysis.getMethod(method).isUsed() && isEntry(owner, method)) {
        program.enter(owner.name, method.getName(), method.signatureToString());
      }
    }
    classes.loaded().forEach(type -> deferStorage(type, program));
    // Only the builds call these, not the analysis.
    ClassNode substitutes = classes.get(Type.getInternalName(JdkSubstitutes.class));
    Objects.requireNonNull(substitutes)
        .methods
        .forEach(method -> program.enter(substitutes.name, method.name, method.desc));
    program.removeDeadCode();
    parts.keepOnly(name -> program.isMade(slashed(name)));
    return classes.loaded();
  }

  /**
   * A record's columns can make the record, so it would always count as made. That is right for a
   * component that {@code pekoe.spawn} can ask for by name. Otherwise only a game's code adds one.
   */
  private void deferStorage(ClassNode record, Reachability program) {
    if (record.interfaces.contains(Type.getInternalName(State.class)) || !parts.editsByName()) {
      for (String schema : parts.installedBy(dotted(record.name))) {
        program.onlyOnceMade(record.name, slashed(schema), "newColumns");
      }
    }
  }

  private boolean isEntry(ClassNode owner, MethodReference method) {
    if (!isPrunable(owner.name)) {
      return true;
    } else if (method.getName().equals("<clinit>")) {
      // The code that the build writes for data files reads the constants of enums.
      return (owner.access & Opcodes.ACC_ENUM) != 0
          && analysis.getClass(DataEmbedding.COMPILED) != null;
    }
    CallGraphNode node = analysis.getCallGraph().getNode(method);
    List<String> callers =
        node == null
            ? List.of()
            : node.getCallerCallSites().stream()
                .flatMap(site -> site.getCallers().stream())
                .map(caller -> slashed(caller.getMethod().getClassName()))
                .toList();
    // Only the service loader makes an engine's class from within the JDK.
    boolean provider =
        method.getName().equals("<init>") && callers.stream().anyMatch(EnginePruning::isJdkOrTeaVm);
    return (callers.isEmpty() || provider)
        ? !parts.isOptional(method.getClassName())
        : callers.stream().anyMatch(EnginePruning::isPatched);
  }

  private static boolean isJdkOrTeaVm(String name) {
    return Stream.of("java/", "javax/", "jdk/", "sun/", "org/teavm/", "[")
        .anyMatch(name::startsWith);
  }

  private static boolean isPrunable(String name) {
    return EngineClasses.isPlatform(dotted(name)) && !isPatched(name);
  }

  private static boolean isPatched(String name) {
    return PATCHED.contains(name) || dotted(name).startsWith(EnginePruning.class.getPackageName());
  }

  private static String dotted(String name) {
    return name.replace('/', '.');
  }

  private static String slashed(String name) {
    return name.replace('.', '/');
  }
}
