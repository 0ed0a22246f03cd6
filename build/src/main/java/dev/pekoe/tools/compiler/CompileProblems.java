package dev.pekoe.tools.compiler;

import dev.pekoe.tools.project.BuildFailure;
import java.io.File;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.util.ProgramUtils;
import org.teavm.vm.TeaVM;

/** Words what cannot run in a browser, each at the game's own line that leads there. */
final class CompileProblems {
  private static final String READ_DATA =
      " finds nothing in a browser. Put the file in assets/, and read it with"
          + " Data.text(\"assets/NAME\") or Data.json.";

  private static final String JSON_LIBRARY =
      "com.google.gson..*|com.fasterxml.jackson..*|com.badlogic.gdx.utils.Json";

  /** A call in the game's own code, and the method that it calls. */
  private record Origin(String place, MethodReference called) {}

  private final TeaVM vm;
  private final Predicate<String> isOwn;

  /** One problem is enough for a line: a library that cannot be compiled has hundreds. */
  private final Map<String, String> byPlace = new LinkedHashMap<>();

  private CompileProblems(TeaVM vm, Predicate<String> isOwn) {
    this.vm = vm;
    this.isOwn = isOwn;
  }

  /** The game's own classes are those in the folders of a class path. */
  static void check(TeaVM vm, List<File> classPath) {
    List<File> folders = classPath.stream().filter(File::isDirectory).toList();
    CompileProblems problems =
        new CompileProblems(
            vm,
            name ->
                !EngineClasses.isPlatform(name)
                    && folders.stream()
                        .anyMatch(
                            folder ->
                                new File(folder, name.replace('.', '/') + ".class").exists()));
    vm.getProblemProvider().getSevereProblems().forEach(problems::add);
    problems.addResourceReads();
    GdxBackendReads.find(vm.getDependencyInfo(), problems.isOwn)
        .forEach(read -> problems.add(read.method(), read.line(), read.problem()));
    if (!problems.byPlace.isEmpty()) {
      throw new BuildFailure(
          "This cannot be compiled for a browser:\n"
              + String.join("\n", problems.byPlace.values())
              + "\nSee libraries.md in Pekoe's manual.");
    }
  }

  private void add(Problem problem) {
    DefaultProblemTextConsumer text =
        new DefaultProblemTextConsumer() {
          @Override
          public void appendMethod(MethodReference method) {
            append(inJava(method));
          }
        };
    problem.render(text);
    if (problem.getLocation() == null || problem.getLocation().getMethod() == null) {
      byPlace.put(text.getText(), text.getText());
    } else {
      add(
          problem.getLocation().getMethod(),
          problem.getLocation().getSourceLocation(),
          text.getText().contains(".getResource(")
              ? "getResource" + READ_DATA
              : text.getText() + ".");
    }
  }

  private void add(MethodReference within, @Nullable TextLocation line, String text) {
    String place = place(within, line);
    Origin origin = isOwn.test(within.getClassName()) ? null : originOf(within);
    if (origin == null) {
      byPlace.putIfAbsent(place, place + ": " + text);
    } else {
      String advice =
          origin.called().getClassName().matches(JSON_LIBRARY)
              ? " To read JSON, put it in assets/ and use Data.json(\"assets/NAME\", Type.class)."
              : "";
      byPlace.putIfAbsent(
          origin.place(),
          origin.place()
              + ": "
              + inJava(origin.called())
              + " leads to "
              + place
              + ". "
              + text
              + advice);
    }
  }

  /** TeaVM compiles these calls, but has no files for them to find. */
  private void addResourceReads() {
    for (MethodReference method : vm.getDependencyInfo().getReachableMethods()) {
      if (method.getClassName().matches("java.lang.Class(Loader)?")
          && method.getName().matches("get(System)?ResourceAsStream")) {
        for (CallSite site : callsOf(method)) {
          for (CallGraphNode caller : site.getCallers()) {
            if (!EngineClasses.isPlatform(caller.getMethod().getClassName())) {
              add(caller.getMethod(), lineOf(site, method, caller), method.getName() + READ_DATA);
            }
          }
        }
      }
    }
  }

  /** The nearest call in the game's own code that leads to a method. */
  private @Nullable Origin originOf(MethodReference method) {
    Set<MethodReference> seen = new HashSet<>(Set.of(method));
    Queue<MethodReference> work = new ArrayDeque<>(seen);
    while (!work.isEmpty()) {
      MethodReference called = work.remove();
      for (CallSite site : callsOf(called)) {
        for (CallGraphNode caller : site.getCallers()) {
          if (isOwn.test(caller.getMethod().getClassName())) {
            return new Origin(place(caller.getMethod(), lineOf(site, called, caller)), called);
          } else if (seen.add(caller.getMethod())) {
            work.add(caller.getMethod());
          }
        }
      }
    }
    return null;
  }

  private Collection<? extends CallSite> callsOf(MethodReference method) {
    CallGraphNode node = vm.getDependencyInfo().getCallGraph().getNode(method);
    return node == null ? List.of() : node.getCallerCallSites();
  }

  /** From the caller's own code, since a development build's call graph has no lines. */
  private @Nullable TextLocation lineOf(MethodReference called, CallGraphNode caller) {
    MethodReader method = vm.getDependencyInfo().getClassSource().resolve(caller.getMethod());
    if (method == null || method.getProgram() == null) {
      return null;
    }
    for (BasicBlock block : ProgramUtils.copy(method.getProgram()).getBasicBlocks()) {
      for (Instruction instruction : block) {
        if (instruction instanceof InvokeInstruction call
            && call.getMethod().getDescriptor().equals(called.getDescriptor())
            && (!called.getName().equals("<init>") || call.getMethod().equals(called))) {
          return call.getLocation();
        }
      }
    }
    return null;
  }

  private @Nullable TextLocation lineOf(
      CallSite site, MethodReference called, CallGraphNode caller) {
    TextLocation known =
        site.getLocations(caller).stream().filter(Objects::nonNull).findFirst().orElse(null);
    return known == null ? lineOf(called, caller) : known;
  }

  private static String place(MethodReference method, @Nullable TextLocation line) {
    return line == null || line.getFileName() == null
        ? inJava(method)
        : line.getFileName().replaceFirst(".*/", "") + ":" + line.getLine();
  }

  /** Such as {@code new Gson()} or {@code Gson.toJson(Object)}. */
  private static String inJava(MethodReference method) {
    String type = simple(method.getClassName());
    String parameters =
        Stream.of(method.getParameterTypes())
            .map(CompileProblems::inJava)
            .collect(Collectors.joining(", ", "(", ")"));
    return switch (method.getName()) {
      case "<init>" -> "new " + type + parameters;
      case "<clinit>" -> "the static initializer of " + type;
      default -> type + "." + method.getName() + parameters;
    };
  }

  private static String inJava(ValueType type) {
    return simple(Type.getType(type.toString()).getClassName());
  }

  private static String simple(String name) {
    return name.substring(name.lastIndexOf('.') + 1).replace('$', '.');
  }
}
