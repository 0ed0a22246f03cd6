package dev.pekoe.tools.check.flow;

import dev.pekoe.ecs.World;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * Finds {@code if (table == null) { table = build(); }}, and the same with a flag. Such a block is
 * as good as a static initializer, if it takes nothing from the run and nothing else asks whether
 * it has run.
 */
final class LazyConstants {
  private LazyConstants() {}

  /** The instructions in such blocks. */
  static BitSet in(Body body) {
    BitSet lazy = new BitSet();
    for (int i = 0; i < body.size(); i++) {
      if (body.at(i) instanceof JumpInsnNode test
          && (test.getOpcode() == Opcodes.IFNONNULL || test.getOpcode() == Opcodes.IFNE)
          && test.getPrevious() instanceof FieldInsnNode field
          && (field.desc.equals("Z") || test.getOpcode() == Opcodes.IFNONNULL)) {
        int end = body.indexOf(test.label);
        if (IntStream.range(i, end).anyMatch(index -> sets(body.at(index), field))
            && takesNothing(body, i, end)
            && isOnlyTest(body.type, field)) {
          lazy.set(i, end);
        }
      }
    }
    return lazy;
  }

  private static boolean sets(AbstractInsnNode instruction, FieldInsnNode field) {
    // Each PUT follows its GET among the opcodes.
    return instruction.getOpcode() == field.getOpcode() + 1 && names(instruction, field);
  }

  private static boolean names(AbstractInsnNode instruction, FieldInsnNode field) {
    return instruction instanceof FieldInsnNode other
        && other.name.equals(field.name)
        && other.owner.equals(field.owner);
  }

  private static boolean takesNothing(Body body, int start, int end) {
    String world = Type.getDescriptor(World.class);
    boolean mayUseThis =
        (body.method.access & Opcodes.ACC_STATIC) == 0
            && body.type.fields.stream().noneMatch(field -> field.desc.equals(world));
    return IntStream.range(start + 1, end)
        .filter(index -> body.operandCount(index) > 0)
        .flatMap(index -> IntStream.of(body.sources(index, 0)))
        .allMatch(
            source -> (source > start && source < end) || (mayUseThis && source == body.size()));
  }

  private static boolean isOnlyTest(ClassNode type, FieldInsnNode field) {
    return type.methods.stream()
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .filter(other -> other.getOpcode() == field.getOpcode() && names(other, field))
        .map(AbstractInsnNode::getNext)
        .filter(next -> field.desc.equals("Z") || next instanceof JumpInsnNode)
        .allMatch(next -> next.getOpcode() == field.getNext().getOpcode());
  }
}
