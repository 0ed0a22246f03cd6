package dev.pekoe.tools.compiler;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Finds and replaces instructions in TeaVM's form of a program. */
final class Instructions {
  private Instructions() {}

  static List<MethodHolder> withBodies(ClassHolder type) {
    return type.getMethods().stream().filter(MethodHolder::hasProgram).toList();
  }

  static void forEach(ClassHolder type, Consumer<Instruction> rewrite) {
    withBodies(type).forEach(method -> forEach(method.getProgram(), rewrite));
  }

  /** What is put next to the visited instruction is not visited. */
  static void forEach(Program program, Consumer<Instruction> rewrite) {
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Instruction next = block.getFirstInstruction(); next != null; ) {
        Instruction visited = next;
        next = next.getNext();
        rewrite.accept(visited);
      }
    }
  }

  /** A call of a static method, which stack traces show at the line of {@code place}. */
  static InvokeInstruction call(
      MethodReference method,
      Instruction place,
      @Nullable Variable receiver,
      Variable... arguments) {
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(method);
    call.setLocation(place.getLocation());
    call.setArguments(arguments);
    call.setReceiver(receiver);
    return call;
  }

  static Class<?> classOf(NumericOperandType type) {
    return switch (type) {
      case INT -> int.class;
      case LONG -> long.class;
      case FLOAT -> float.class;
      case DOUBLE -> double.class;
    };
  }

  /** TeaVM's own runtime may not call out to plain Java, and a correction must not call itself. */
  static boolean mayCallOperators(ClassHolder type) {
    return !type.getName().startsWith("org.teavm.")
        && !type.getName().equals(JvmOperators.class.getName());
  }
}
