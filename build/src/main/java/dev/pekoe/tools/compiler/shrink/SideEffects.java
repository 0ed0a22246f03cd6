package dev.pekoe.tools.compiler.shrink;

import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.Frame;

/** Tells which instructions can be left out when their result is known or unused. */
final class SideEffects {
  private final Reachability program;
  private final Map<MethodFlow, MethodFlow.Trace> traces;
  private final Map<MethodFlow, Boolean> harmless = new HashMap<>();

  SideEffects(Reachability program, Map<MethodFlow, MethodFlow.Trace> traces) {
    this.program = program;
    this.traces = traces;
  }

  boolean hasNone(AbstractInsnNode step, Frame<Value> before, MethodFlow method) {
    int opcode = step.getOpcode();
    if (step instanceof MethodInsnNode call) {
      if (EmptyCollection.onlyReads(call, before, method)
          || program.questions.answer(call, method) != null) {
        return true;
      }
      Calls.Targets targets = program.calls.targets(call, method);
      return !call.name.equals("<init>")
          && !targets.unseen()
          && targets.methods().stream().allMatch(this::isHarmless);
    } else if (step instanceof FieldInsnNode access) {
      Hierarchy.Field field = program.classes.field(access.owner, access.name);
      return opcode == Opcodes.GETFIELD
          || (opcode == Opcodes.GETSTATIC && field != null && Hierarchy.ordinalOf(field) >= 0);
    }
    // Constants, locals, the stack, comparisons, jumps and returns.
    return opcode <= Opcodes.ALOAD
        || (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE)
        || (opcode >= Opcodes.POP && opcode <= Opcodes.SWAP)
        || (opcode >= Opcodes.LCMP && opcode <= Opcodes.RETURN)
        || opcode == Opcodes.INSTANCEOF
        || opcode == Opcodes.IFNULL
        || opcode == Opcodes.IFNONNULL;
  }

  private boolean isHarmless(MethodFlow method) {
    if (harmless.putIfAbsent(method, false) == null) {
      harmless.put(method, traces.containsKey(method) && onlyReads(method, traces.get(method)));
    }
    return harmless.get(method);
  }

  private boolean onlyReads(MethodFlow method, MethodFlow.Trace trace) {
    InsnList code = method.method.code().instructions;
    for (int i = 0; i < code.size(); i++) {
      Frame<Value> before = trace.frames()[i];
      if (before != null && code.get(i).getOpcode() >= 0) {
        int index = i;
        boolean loops =
            Branches.after(code.get(i), before).stream()
                .anyMatch(next -> code.indexOf(next) < index);
        if (loops || trace.stops().get(i) || !hasNone(code.get(i), before, method)) {
          return false;
        }
      }
    }
    return true;
  }
}
