package dev.pekoe.tools.check;

import dev.pekoe.tools.check.Operands.Call;
import dev.pekoe.tools.check.flow.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Puts each of one method's instructions to the rule for its kind. */
final class MethodScan {
  private final CallRules rules;
  private final HashOrder order;
  private final ClassNode type;
  private final MethodNode method;
  private final Operands operands;

  MethodScan(CallRules rules, HashOrder order, ClassNode type, MethodNode method) {
    this.rules = rules;
    this.order = order;
    this.type = type;
    this.method = method;
    operands = new Operands(type, method);
  }

  /** Reports each finding with its instruction. */
  void run(BiConsumer<AbstractInsnNode, Finding> report) {
    // Above zero while an exception's arguments are worked out. Its message is no part of a game.
    int exceptionsUnderWay = 0;
    for (AbstractInsnNode instruction : method.instructions) {
      if (!(instruction instanceof LabelNode || instruction instanceof LineNumberNode)) {
        if (exceptionsUnderWay == 0) {
          judge(instruction).ifPresent(finding -> report.accept(instruction, finding));
        }
        exceptionsUnderWay = Math.max(0, exceptionsUnderWay + exceptionsBegun(instruction));
      }
      order.pass(type, method, instruction, operands);
    }
  }

  private Optional<Finding> judge(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return rules.judge(operands.call(call));
    } else if (instruction instanceof InvokeDynamicInsnNode call) {
      return ofDynamicCall(call);
    } else if (instruction instanceof FieldInsnNode get && get.getOpcode() == Opcodes.GETSTATIC) {
      return rules.ofStaticField(new Member(get.owner, get.name, get.desc, true));
    } else if (instruction instanceof FrameNode) {
      return ifHidden(operands.at(0), topWhereBranchesMeet(instruction), "choosing");
    }
    return switch (instruction.getOpcode()) {
      case Opcodes.GOTO ->
          ifHidden(
              operands.at(0), topWhereBranchesMeet(((JumpInsnNode) instruction).label), "choosing");
      case Opcodes.ARETURN ->
          ifHidden(operands.at(0), Type.getReturnType(method.desc).getInternalName(), "returning");
      case Opcodes.IF_ACMPEQ, Opcodes.IF_ACMPNE ->
          CallRules.ofIdentityTest(operands.at(0), operands.at(1));
      default -> Optional.empty();
    };
  }

  private Optional<Finding> ofDynamicCall(InvokeDynamicInsnNode call) {
    List<String> arguments = operands.arguments(call.desc);
    return switch (Member.simple(call.bsm.getOwner())) {
      case "StringConcatFactory" ->
          KnownDifferences.takesFractions(call.desc)
              ? Optional.of(
                  Finding.differing("a double joined to text", KnownDifferences.USE_NUMERALS))
              : arguments.stream().flatMap(part -> rules.asText(part).stream()).findFirst();
      case "LambdaMetafactory" -> rules.judge(referredCall(call, arguments));
      // What a record's own three methods do is proven, or is judged where they are called.
      case "ObjectMethods" -> Optional.empty();
      default -> rules.ifUnproven(Member.of(call.bsm));
    };
  }

  /** The call that a lambda or a method reference stands for. */
  private static Call referredCall(InvokeDynamicInsnNode call, List<String> captured) {
    Member target = Member.of((Handle) call.bsmArgs[1]);
    List<String> values = new ArrayList<>(captured);
    Stream.of(((Type) call.bsmArgs[2]).getArgumentTypes())
        .map(Type::getInternalName)
        .forEach(values::add);
    return new Call(target, target.isVirtual() ? values.remove(0) : target.owner(), values);
  }

  private Optional<Finding> ifHidden(String value, String declared, String use) {
    return order.isHidden(value, declared)
        ? Optional.of(CallRules.hashOrder(use + ", as a plain collection,"))
        : Optional.empty();
  }

  private static String topWhereBranchesMeet(@Nullable AbstractInsnNode place) {
    while (place instanceof LabelNode || place instanceof LineNumberNode) {
      place = place.getNext();
    }
    return place instanceof FrameNode frame
            && !frame.stack.isEmpty()
            && frame.stack.get(frame.stack.size() - 1) instanceof String top
        ? top
        : "";
  }

  private static int exceptionsBegun(AbstractInsnNode instruction) {
    if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
      return isException(made.desc) ? 1 : 0;
    }
    return instruction instanceof MethodInsnNode call
            && call.name.equals("<init>")
            && isException(call.owner)
        ? -1
        : 0;
  }

  private static boolean isException(String type) {
    return type.endsWith("Exception") || type.equals("java/lang/AssertionError");
  }
}
