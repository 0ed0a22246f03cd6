package dev.pekoe.tools.check.flow;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * The steps that can affect a run. It starts from each change that the rules make to the world, and
 * follows operands, branches, calls and fields backwards. What is only printed, drawn or heard is
 * never reached.
 */
public final class Slice {
  private record Parameter(Activation activation, int number) {}

  private final Classes classes;
  private final Set<Step> steps = new LinkedHashSet<>();
  private final Set<Location> locations = new LinkedHashSet<>();

  /** The steps, activations and parameters that have been followed. */
  private final Set<Object> followed = new HashSet<>();

  private final Queue<Runnable> work = new ArrayDeque<>();

  /** What the {@code answering} methods return is part of a run's result too. */
  public Slice(Program program, List<Activation> answering) {
    classes = program.classes;
    answering.forEach(this::needResult);
    for (Activation activation : program.activations()) {
      if (activation.phase.isRules()) {
        activation.steps().filter(step -> changesWorld(step)).forEach(this::need);
      }
    }
    while (!work.isEmpty()) {
      work.remove().run();
    }
  }

  public Set<Step> steps() {
    return steps;
  }

  /** The locations that those steps read. */
  public Set<Location> locations() {
    return locations;
  }

  private boolean changesWorld(Step step) {
    return step.opaqueCalls().stream().anyMatch(call -> EngineCalls.mayChangeWorld(call, classes))
        || step.accesses().stream()
            .anyMatch(
                access ->
                    access.isWrite()
                        && access.location().holder != null
                        && access.location().holder.madeAt == null);
  }

  private void need(Step step) {
    if (step.activation().phase != Phase.VIEW && steps.add(step)) {
      work.add(() -> follow(step, step.opaqueCalls()));
    }
  }

  private void follow(Step step, List<Call> opaque) {
    needToRun(step);
    boolean callsCode =
        step.edges().stream().anyMatch(edge -> edge.call().timing() == Activation.Timing.DIRECT);
    boolean makesLambda = step.instruction() instanceof InvokeDynamicInsnNode && opaque.isEmpty();
    if (callsCode) {
      needReceiver(step);
    } else if (!makesLambda && opaque.isEmpty()) {
      for (int i = 0; i < step.body().operandCount(step.index()); i++) {
        needOperand(step, i);
      }
    }
    opaque.stream()
        .filter(call -> !isOutput(call))
        .forEach(call -> call.arguments().forEach(this::needArgument));
    step.edges().forEach(edge -> needResult(edge.callee()));
    for (Access access : step.accesses()) {
      if (!access.isWrite() || access.kind() == Access.Kind.MEMOIZE) {
        needLocation(access.location());
      }
    }
  }

  private boolean isOutput(Call call) {
    return Output.isOutput(call.target(), classes);
  }

  private void needLocation(Location location) {
    if (locations.add(location)) {
      location.accesses.stream().filter(Access::isWrite).map(Access::step).forEach(this::need);
    }
  }

  private void needResult(Activation activation) {
    if (!activation.body.method.desc.endsWith(")V") && followed.add(activation.returned)) {
      activation.steps().filter(step -> step.body().isReturn(step.index())).forEach(this::need);
    }
  }

  /** Whether a step runs at all depends on its branches, and on the calls that lead to it. */
  private void needToRun(Step step) {
    Activation activation = step.activation();
    step.body().controllers(step.index()).stream()
        .forEach(branch -> need(new Step(activation, branch)));
    if (!followed.add(activation)) {
      return;
    }
    for (Call call : activation.callers) {
      if (call.timing() != Activation.Timing.DIRECT) {
        need(call.site());
      } else if (call.site().activation().phase != Phase.VIEW) {
        work.add(() -> needToRun(call.site()));
        needReceiver(call.site());
      }
    }
  }

  private void needReceiver(Step call) {
    if (call.instruction().getOpcode() != Opcodes.INVOKESTATIC) {
      needOperand(call, 0);
    }
  }

  private void needArgument(Call.Argument argument) {
    if (argument.operand() == Call.Argument.COMPUTED) {
      need(argument.from());
    } else {
      needOperand(argument.from(), argument.operand());
    }
  }

  private void needOperand(Step step, int operand) {
    Activation activation = step.activation();
    for (int source : step.body().sources(step.index(), operand)) {
      int number = source - step.body().size();
      if (number < 0) {
        need(new Step(activation, source));
      } else if (followed.add(new Parameter(activation, number))) {
        activation.callers.forEach(
            call -> work.add(() -> needArgument(call.arguments().get(number))));
      }
    }
  }
}
