package dev.pekoe.tools;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.Program;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Rewrites {@code -x} as {@code x * -1}. TeaVM compiles it to {@code 0 - x} in WebAssembly, which
 * gives 0 where the JVM and JavaScript give -0, and so a different hash.
 */
public final class ExactNegation implements ClassHolderTransformer {
  /** For TeaVM. */
  public ExactNegation() {}

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      Program program = method.getProgram();
      if (program != null) {
        for (BasicBlock block : program.getBasicBlocks()) {
          rewrite(program, block);
        }
      }
    }
  }

  private static void rewrite(Program program, BasicBlock block) {
    for (Instruction instruction : block) {
      if (instruction instanceof NegateInstruction negate
          && negate.getOperandType() == NumericOperandType.DOUBLE) {
        DoubleConstantInstruction minusOne = new DoubleConstantInstruction();
        minusOne.setConstant(-1);
        minusOne.setReceiver(program.createVariable());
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
  }
}
