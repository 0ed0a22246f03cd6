package dev.pekoe.tools.compiler;

import java.util.function.Consumer;
import org.teavm.backend.javascript.rendering.Precedence;
import org.teavm.backend.javascript.spi.InjectedBy;
import org.teavm.backend.javascript.spi.Injector;
import org.teavm.backend.javascript.spi.InjectorContext;
import org.teavm.interop.NoSideEffects;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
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
   * the rounding. This passes each right side through {@link Brackets}.
   */
  public static final class ForJavaScript implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
      // TeaVM can also lose the operand of a negation that turns out to be a negative constant.
      forEachInstruction(type, ExactArithmetic::keepSignOfZero);
      forEachInstruction(type, ExactArithmetic::keepBrackets);
    }
  }

  /** Prints an expression in brackets, and costs nothing when it runs. */
  public static final class Brackets implements Injector {
    @Override
    public void generate(InjectorContext context, MethodReference method) {
      context.getWriter().append('(');
      context.writeExpr(context.getArgument(0), Precedence.min());
      context.getWriter().append(')');
    }
  }

  /** Stands in the program until {@link Brackets} prints it. */
  static final class Marker {
    private Marker() {}

    @InjectedBy(Brackets.class)
    @NoSideEffects
    static native double bracketed(double value);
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
      InvokeInstruction call = new InvokeInstruction();
      call.setType(InvocationType.SPECIAL);
      call.setMethod(new MethodReference(Marker.class, "bracketed", double.class, double.class));
      call.setArguments(binary.getSecondOperand());
      call.setReceiver(binary.getProgram().createVariable());
      call.setLocation(binary.getLocation());
      binary.insertPrevious(call);
      binary.setSecondOperand(call.getReceiver());
    }
  }
}
