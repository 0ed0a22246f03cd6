package dev.pekoe.tools.check;

import dev.pekoe.tools.check.flow.Member;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Follows a method's instructions, and knows the class of each value on the stack. A primitive, a
 * null or an object that is not yet constructed has the empty name.
 */
final class Operands {
  private final AnalyzerAdapter types;

  Operands(ClassNode type, MethodNode method) {
    types = new AnalyzerAdapter(type.name, method.access, method.name, method.desc, null);
  }

  void pass(AbstractInsnNode instruction) {
    // The analyser refuses these two, which compilers stopped using with Java 6.
    if (instruction.getOpcode() == Opcodes.JSR || instruction.getOpcode() == Opcodes.RET) {
      types.visitInsn(Opcodes.RETURN);
    } else {
      instruction.accept(types);
    }
  }

  /** The top is at depth 0, and a long or a double takes two places. */
  String at(int depth) {
    List<Object> stack = types.stack;
    return stack != null
            && depth < stack.size()
            && stack.get(stack.size() - 1 - depth) instanceof String name
        ? name
        : "";
  }

  void setTop(String type) {
    if (!at(0).isEmpty()) {
      types.stack.set(types.stack.size() - 1, type);
    }
  }

  /** The classes of what is about to be passed to a method. */
  List<String> arguments(String descriptor) {
    List<String> arguments = new ArrayList<>();
    int depth = depthUnder(descriptor);
    for (Type parameter : Type.getArgumentTypes(descriptor)) {
      depth -= parameter.getSize();
      arguments.add(at(depth));
    }
    return arguments;
  }

  Call call(MethodInsnNode call) {
    Member target =
        new Member(call.owner, call.name, call.desc, call.getOpcode() == Opcodes.INVOKESTATIC);
    return new Call(
        target, target.isVirtual() ? at(depthUnder(call.desc)) : call.owner, arguments(call.desc));
  }

  private static int depthUnder(String descriptor) {
    return (Type.getArgumentsAndReturnSizes(descriptor) >> 2) - 1;
  }

  /** A call, with the classes of its arguments and of the object that it acts on or makes. */
  record Call(Member target, String receiver, List<String> arguments) {}
}
