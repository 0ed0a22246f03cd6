package dev.pekoe.tools.compiler.shrink;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Frame;

/** Rewrites the engine's classes without what a finished {@link Reachability} never reached. */
final class DeadCode {
  private final Reachability program;
  private final Hierarchy classes;

  private final Map<MethodFlow, MethodFlow.Trace> traces = new LinkedHashMap<>();
  private final SideEffects effects;

  DeadCode(Reachability program) {
    this.program = program;
    effects = new SideEffects(program, traces);
    classes = program.classes;
  }

  void remove() {
    for (MethodFlow flow : program.reached.values()) {
      if (program.runsAsWritten(flow.method)) {
        traces.put(flow, flow.evaluate());
      }
    }
    // All is decided before any code changes, since a trace goes by the places of instructions.
    Map<MethodFlow, Map<AbstractInsnNode, InsnList>> edits = new LinkedHashMap<>();
    traces.forEach(
        (flow, trace) -> {
          if (classes.isClosed(flow.method.owner().name)) {
            edits.put(flow, editsOf(flow, trace));
          }
        });
    edits.forEach((flow, changes) -> apply(flow.method.code(), changes));
    Set<Hierarchy.Field> read = new HashSet<>();
    program.reached.keySet().forEach(method -> noteReads(method.code(), read));
    for (ClassNode type : classes.loaded()) {
      if (classes.isClosed(type.name)) {
        type.methods.removeIf(method -> method.name.equals("<clinit>") && !isReached(type, method));
        for (MethodNode method : type.methods) {
          if (isReached(type, method)) {
            removeUnreadWrites(method, read);
          } else if (program.runsAsWritten(new Hierarchy.Method(type, method))) {
            method.instructions = trap();
            method.tryCatchBlocks.clear();
            method.localVariables = null;
          }
        }
      }
    }
  }

  /** What takes the place of each instruction that changes. */
  private boolean isReached(ClassNode type, MethodNode method) {
    return program.reached.containsKey(new Hierarchy.Method(type, method));
  }

  private Map<AbstractInsnNode, InsnList> editsOf(MethodFlow method, MethodFlow.Trace trace) {
    Map<AbstractInsnNode, InsnList> edits = new LinkedHashMap<>();
    InsnList code = method.method.code().instructions;
    for (int i = 0; i < code.size(); i++) {
      AbstractInsnNode step = code.get(i);
      InsnList replacement = new InsnList();
      if (trace.stops().get(i)) {
        // It stays, since it may be a call that throws an exception of its own.
        replacement = trap();
        replacement.insert(step.clone(Map.of()));
      } else if (trace.frames()[i] != null) {
        replacement = simpler(step, i, method, trace);
      }
      if (replacement.size() > 0 || (trace.frames()[i] == null && !(step instanceof LabelNode))) {
        edits.put(step, replacement);
      }
    }
    return edits;
  }

  private static void apply(MethodNode method, Map<AbstractInsnNode, InsnList> edits) {
    InsnList code = method.instructions;
    edits.forEach(
        (step, replacement) -> {
          code.insert(step, replacement);
          code.remove(step);
        });
    method.tryCatchBlocks.removeIf(
        guard ->
            IntStream.range(code.indexOf(guard.start), code.indexOf(guard.end))
                .allMatch(i -> code.get(i).getOpcode() < 0));
  }

  /** What can stand for an instruction whose outcome is known, or nothing. */
  private InsnList simpler(
      AbstractInsnNode step, int index, MethodFlow method, MethodFlow.Trace trace) {
    InsnList code = new InsnList();
    Frame<Value> before = trace.frames()[index];
    if (step instanceof JumpInsnNode jump && jump.getOpcode() != Opcodes.GOTO) {
      List<AbstractInsnNode> targets = Branches.after(step, before);
      if (targets.size() == 1) {
        pop(Branches.operandsOf(jump), before, code);
        if (targets.contains(jump.label)) {
          code.add(new JumpInsnNode(Opcodes.GOTO, jump.label));
        }
      }
    } else if (Branches.Switch.is(step)) {
      List<AbstractInsnNode> targets = Branches.after(step, before);
      Branches.Switch choice = Branches.Switch.of(step);
      choice.cases().values().retainAll(targets);
      LabelNode otherwise =
          targets.contains(choice.otherwise())
              ? choice.otherwise()
              : List.copyOf(choice.cases().values()).get(0);
      choice.cases().values().removeIf(otherwise::equals);
      if (choice.cases().isEmpty()) {
        pop(1, before, code);
        code.add(new JumpInsnNode(Opcodes.GOTO, otherwise));
      } else {
        code.add(new Branches.Switch(choice.cases(), otherwise).instruction());
      }
    } else if (asks(step) && effects.hasNone(step, before, method)) {
      Frame<Value> after = trace.frames()[index + 1];
      int taken = before.getStackSize() - after.getStackSize();
      if (step instanceof MethodInsnNode call && call.desc.endsWith(")V")) {
        pop(taken, before, code);
        code.add(new InsnNode(Opcodes.NOP));
        return code;
      }
      Set<Object> result = Branches.fromTop(after, 0).members();
      Object only = result.size() == 1 ? result.iterator().next() : Value.Special.UNKNOWN;
      if (only instanceof Integer || only == Value.Special.NULL) {
        pop(taken + 1, before, code);
        code.add(
            only instanceof Integer ? new LdcInsnNode(only) : new InsnNode(Opcodes.ACONST_NULL));
      }
    }
    return code;
  }

  private static boolean asks(AbstractInsnNode step) {
    return step.getOpcode() == Opcodes.GETFIELD
        || step.getOpcode() == Opcodes.INSTANCEOF
        || step instanceof MethodInsnNode;
  }

  private void noteReads(MethodNode method, Set<Hierarchy.Field> read) {
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof FieldInsnNode access && access.getOpcode() == Opcodes.GETFIELD) {
        read.add(classes.field(access.owner, access.name));
      } else if (step instanceof InvokeDynamicInsnNode link) {
        for (Object linked : link.bsmArgs) {
          if (linked instanceof Handle handle && handle.getTag() == Opcodes.H_GETFIELD) {
            read.add(classes.field(handle.getOwner(), handle.getName()));
          }
        }
      }
    }
  }

  private void removeUnreadWrites(MethodNode method, Set<Hierarchy.Field> read) {
    for (AbstractInsnNode step : method.instructions.toArray()) {
      if (step instanceof FieldInsnNode access && access.getOpcode() == Opcodes.PUTFIELD) {
        Hierarchy.Field field = program.fields.followed(access);
        Type held = Type.getType(access.desc);
        if (field != null && !read.contains(field) && !isHeldForTheBrowser(held)) {
          method.instructions.insertBefore(step, pop(held.getSize()));
          method.instructions.set(step, pop(1));
        }
      }
    }
  }

  /** A browser may collect an object that nothing holds, though it has listeners. */
  private boolean isHeldForTheBrowser(Type type) {
    return type.getSort() == Type.OBJECT
        && classes.supertypes(type.getInternalName()).stream()
            .anyMatch(name -> name.startsWith("org/teavm/"));
  }

  private static void pop(int count, Frame<Value> before, InsnList code) {
    for (int depth = 0; depth < count; depth++) {
      code.add(pop(Branches.fromTop(before, depth).size()));
    }
  }

  private static AbstractInsnNode pop(int size) {
    return new InsnNode(size == 2 ? Opcodes.POP2 : Opcodes.POP);
  }

  /** Ends code that is never run. */
  private static InsnList trap() {
    InsnList code = new InsnList();
    code.add(new InsnNode(Opcodes.ACONST_NULL));
    code.add(new InsnNode(Opcodes.ATHROW));
    return code;
  }
}
