package dev.pekoe.tools.compiler.shrink;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes each switch over an enum use the ordinal. javac writes {@code switch
 * (Outer$1.$SwitchMap[value.ordinal()])}, whose table hides which cases can be taken.
 */
final class EnumSwitches {
  private EnumSwitches() {}

  static void simplify(MethodNode method, Hierarchy classes) {
    Deque<FieldInsnNode> tables = new ArrayDeque<>();
    for (AbstractInsnNode step : method.instructions.toArray()) {
      if (step instanceof FieldInsnNode read && isTable(read)) {
        tables.push(read);
      } else if (!tables.isEmpty()
          && step instanceof MethodInsnNode call
          && call.name.equals("ordinal")
          && call.getNext().getOpcode() == Opcodes.IALOAD
          && Branches.Switch.is(call.getNext().getNext())) {
        FieldInsnNode table = tables.pop();
        if (classes.isClosed(call.owner)) {
          Map<Integer, Integer> ordinals = ordinalsByCase(table, classes);
          method.instructions.remove(table);
          method.instructions.remove(call.getNext());
          Branches.Switch old = Branches.Switch.of(call.getNext());
          SortedMap<Integer, LabelNode> cases = new TreeMap<>();
          ordinals.forEach(
              (key, ordinal) -> cases.put(ordinal, old.cases().getOrDefault(key, old.otherwise())));
          method.instructions.set(
              call.getNext(), new Branches.Switch(cases, old.otherwise()).instruction());
        }
      }
    }
  }

  private static boolean isTable(FieldInsnNode field) {
    return field.getOpcode() == Opcodes.GETSTATIC && field.name.startsWith("$SwitchMap$");
  }

  /** The table is filled by lines of the form {@code table[CONSTANT.ordinal()] = number}. */
  private static Map<Integer, Integer> ordinalsByCase(FieldInsnNode table, Hierarchy classes) {
    MethodNode filling = classes.resolve(table.owner, "<clinit>", "()V").get(0).code();
    List<AbstractInsnNode> steps =
        Stream.of(filling.instructions.toArray()).filter(step -> step.getOpcode() >= 0).toList();
    Map<Integer, Integer> ordinals = new HashMap<>();
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i) instanceof FieldInsnNode read
          && isTable(read)
          && read.name.equals(table.name)) {
        FieldInsnNode constant = (FieldInsnNode) steps.get(i + 1);
        AbstractInsnNode number = steps.get(i + 3);
        ordinals.put(
            number instanceof IntInsnNode push
                ? push.operand
                : number.getOpcode() - Opcodes.ICONST_0,
            Hierarchy.ordinalOf(
                Objects.requireNonNull(classes.field(constant.owner, constant.name))));
      }
    }
    return ordinals;
  }
}
