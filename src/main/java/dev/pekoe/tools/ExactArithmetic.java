package dev.pekoe.tools;

import java.util.function.Consumer;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Corrects the two places where TeaVM's arithmetic on doubles differs from the JVM's. */
final class ExactArithmetic {
  private ExactArithmetic() {}

  /** TeaVM compiles {@code -x} to {@code 0 - x}, which gives 0 for -0. This makes it x * -1. */
  public static final class ForWasm implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
      forEachInstruction(type, ExactArithmetic::keepSignOfZero);
    }
  }

  /**
   * TeaVM prints {@code a + (b + c)} and {@code a * (b / c)} without their brackets, which changes
   * the rounding. Negating the right side twice changes no bit, and keeps the brackets.
   */
  public static final class ForJavaScript implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
      forEachInstruction(type, ExactArithmetic::keepBrackets);
    }
  }

  private static void forEachInstruction(ClassHolder type, Consumer<Instruction> rewrite) {
    for (MethodHolder method : type.getMethods()) {
      Program program = method.getProgram();
      if (program != null) {
        for (BasicBlock block : program.getBasicBlocks()) {
          block.forEach(rewrite);
        }
      }
    }
  }

  private static void keepSignOfZero(Instruction instruction) {
    if (instruction instanceof NegateInstruction negate
        && negate.getOperandType() == NumericOperandType.DOUBLE) {
      DoubleConstantInstruction minusOne = new DoubleConstantInstruction();
      minusOne.setConstant(-1);
      minusOne.setReceiver(negate.getProgram().createVariable());
      BinaryInstruction product =
          new BinaryInstruction(BinaryOperation.MULTIPLY, NumericOperandType.DOUBLE);
      product.setFirstOperand(negate.getOperand());
      product.setSecondOperand(minusOne.getReceiver());
      product.setReceiver(negate.getReceiver());
      product.setLocation(negate.getLocation());
      negate.insertPrevious(minusOne);
      negate.replace(product);
    }
  }

  /** Inlining comes later and can turn any operand into a sum, so all of them are wrapped. */
  private static void keepBrackets(Instruction instruction) {
    if (instruction instanceof BinaryInstruction binary
        && binary.getOperandType() == NumericOperandType.DOUBLE
        && (binary.getOperation() == BinaryOperation.ADD
            || binary.getOperation() == BinaryOperation.MULTIPLY)) {
      binary.setSecondOperand(
          negatedBefore(binary, negatedBefore(binary, binary.getSecondOperand())));
    }
  }

  private static Variable negatedBefore(Instruction user, Variable value) {
    NegateInstruction negate = new NegateInstruction(NumericOperandType.DOUBLE);
    negate.setOperand(value);
    negate.setReceiver(user.getProgram().createVariable());
    negate.setLocation(user.getLocation());
    user.insertPrevious(negate);
    return negate.getReceiver();
  }
}
