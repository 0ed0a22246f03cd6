package dev.pekoe.tools.compiler.shrink;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.analysis.Frame;

/** Finds where an instruction can go next, given the values before it. */
final class Branches {
  /** Either of the JVM's two forms of a switch. */
  record Switch(SortedMap<Integer, LabelNode> cases, LabelNode otherwise) {
    static boolean is(AbstractInsnNode step) {
      return step instanceof TableSwitchInsnNode || step instanceof LookupSwitchInsnNode;
    }

    static Switch of(AbstractInsnNode step) {
      SortedMap<Integer, LabelNode> cases = new TreeMap<>();
      if (step instanceof TableSwitchInsnNode table) {
        for (int i = 0; i < table.labels.size(); i++) {
          cases.put(table.min + i, table.labels.get(i));
        }
        return new Switch(cases, table.dflt);
      }
      LookupSwitchInsnNode lookup = (LookupSwitchInsnNode) step;
      for (int i = 0; i < lookup.labels.size(); i++) {
        cases.put(lookup.keys.get(i), lookup.labels.get(i));
      }
      return new Switch(cases, lookup.dflt);
    }

    AbstractInsnNode instruction() {
      return new LookupSwitchInsnNode(
          otherwise,
          cases.keySet().stream().mapToInt(key -> key).toArray(),
          cases.values().toArray(LabelNode[]::new));
    }
  }

  private Branches() {}

  static List<AbstractInsnNode> after(AbstractInsnNode step, Frame<Value> before) {
    int opcode = step.getOpcode();
    if (opcode == Opcodes.ATHROW || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN)) {
      return List.of();
    } else if (step instanceof JumpInsnNode jump) {
      return opcode == Opcodes.GOTO ? List.of(jump.label) : afterTest(jump, before);
    } else if (!Switch.is(step)) {
      return List.of(step.getNext());
    }
    Switch choice = Switch.of(step);
    Set<AbstractInsnNode> targets = new LinkedHashSet<>();
    for (Object key : fromTop(before, 0).members()) {
      if (key instanceof Integer number) {
        targets.add(choice.cases().getOrDefault(number, choice.otherwise()));
      } else {
        targets.addAll(choice.cases().values());
        targets.add(choice.otherwise());
      }
    }
    return List.copyOf(targets);
  }

  /** How many values a conditional jump takes from the stack. */
  static int operandsOf(JumpInsnNode jump) {
    return jump.getOpcode() >= Opcodes.IF_ICMPEQ && jump.getOpcode() <= Opcodes.IF_ACMPNE ? 2 : 1;
  }

  static Value fromTop(Frame<Value> frame, int depth) {
    return frame.getStack(frame.getStackSize() - 1 - depth);
  }

  private static List<AbstractInsnNode> afterTest(JumpInsnNode jump, Frame<Value> before) {
    int opcode = jump.getOpcode();
    Value left = fromTop(before, operandsOf(jump) - 1);
    Value right =
        operandsOf(jump) == 2
            ? fromTop(before, 0)
            : opcode >= Opcodes.IFNULL ? Value.NULL : Value.of(0);
    Set<AbstractInsnNode> targets = new LinkedHashSet<>();
    for (Object a : left.members()) {
      for (Object b : right.members()) {
        if (!isConstant(a) || !isConstant(b)) {
          return List.of(jump.getNext(), jump.label);
        }
        targets.add(jumps(opcode, a, b) ? jump.label : jump.getNext());
      }
    }
    return List.copyOf(targets);
  }

  private static boolean isConstant(Object member) {
    return member != Value.Special.UNKNOWN && !(member instanceof EmptyCollection);
  }

  private static boolean jumps(int opcode, Object a, Object b) {
    return switch (opcode) {
      case Opcodes.IFLT, Opcodes.IF_ICMPLT -> (int) a < (int) b;
      case Opcodes.IFLE, Opcodes.IF_ICMPLE -> (int) a <= (int) b;
      case Opcodes.IFGT, Opcodes.IF_ICMPGT -> (int) a > (int) b;
      case Opcodes.IFGE, Opcodes.IF_ICMPGE -> (int) a >= (int) b;
      case Opcodes.IFEQ, Opcodes.IF_ICMPEQ, Opcodes.IF_ACMPEQ, Opcodes.IFNULL ->
          Objects.equals(a, b);
      default -> !Objects.equals(a, b);
    };
  }
}
