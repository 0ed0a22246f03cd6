package dev.pekoe.tools.compiler;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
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
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Corrects the places where TeaVM's arithmetic differs from the JVM's. */
final class ExactArithmetic {
  private ExactArithmetic() {}

  /**
   * TeaVM compiles {@code -x} to {@code 0 - x}, which gives 0 for -0. This makes it x * -1. It also
   * sends whole division through {@link Division}.
   */
  public static final class ForWasm implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
      forEachInstruction(type, ExactArithmetic::keepSignOfZero);
      // TeaVM's own runtime has no such divisions, and may not call out to plain Java.
      if (!type.getName().equals(Division.class.getName())
          && !type.getName().startsWith("org.teavm.")) {
        forEachInstruction(type, ExactArithmetic::guardDivision);
      }
    }
  }

  /** WebAssembly traps on the least number divided by -1, where the JVM wraps round. */
  static final class Division {
    private Division() {}

    static int divide(int a, int b) {
      return b == -1 ? -a : a / b;
    }

    static long divide(long a, long b) {
      return b == -1 ? -a : a / b;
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

  /** What {@link #withoutNegativeZeros} calls. */
  static final class NegativeZero {
    private NegativeZero() {}

    static double ofDouble() {
      return Double.longBitsToDouble(Long.MIN_VALUE);
    }

    static float ofFloat() {
      return Float.intBitsToFloat(Integer.MIN_VALUE);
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

  private static void guardDivision(Instruction instruction) {
    if (instruction instanceof BinaryInstruction binary
        && binary.getOperation() == BinaryOperation.DIVIDE
        && (binary.getOperandType() == NumericOperandType.INT
            || binary.getOperandType() == NumericOperandType.LONG)
        && !dividesByHarmlessConstant(binary)) {
      Class<?> type = binary.getOperandType() == NumericOperandType.INT ? int.class : long.class;
      InvokeInstruction call =
          call(new MethodReference(Division.class, "divide", type, type, type), binary);
      call.setArguments(binary.getFirstOperand(), binary.getSecondOperand());
      call.setReceiver(binary.getReceiver());
      binary.replace(call);
    }
  }

  private static boolean dividesByHarmlessConstant(BinaryInstruction division) {
    Variable divisor = division.getSecondOperand();
    for (BasicBlock block : division.getProgram().getBasicBlocks()) {
      for (Instruction instruction : block) {
        if (instruction instanceof IntegerConstantInstruction small
            && small.getReceiver() == divisor) {
          return small.getConstant() != -1;
        } else if (instruction instanceof LongConstantInstruction large
            && large.getReceiver() == divisor) {
          return large.getConstant() != -1;
        }
      }
    }
    return false;
  }

  /**
   * The caches of a development build store the constant -0.0 as 0.0, so it is made from its bits.
   * This has to be done before a class is cached, and so is no transformer.
   */
  static @Nullable ClassHolder withoutNegativeZeros(@Nullable ClassHolder type) {
    if (type != null) {
      forEachInstruction(
          type,
          instruction -> {
            if (instruction instanceof DoubleConstantInstruction constant
                && Double.compare(constant.getConstant(), -0.0) == 0) {
              replaceByCall(constant, constant.getReceiver(), "ofDouble", double.class);
            } else if (instruction instanceof FloatConstantInstruction constant
                && Float.compare(constant.getConstant(), -0f) == 0) {
              replaceByCall(constant, constant.getReceiver(), "ofFloat", float.class);
            }
          });
    }
    return type;
  }

  private static void replaceByCall(
      Instruction constant, Variable receiver, String name, Class<?> type) {
    InvokeInstruction call = call(new MethodReference(NegativeZero.class, name, type), constant);
    call.setReceiver(receiver);
    constant.replace(call);
  }

  private static InvokeInstruction call(MethodReference method, Instruction place) {
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(method);
    call.setLocation(place.getLocation());
    return call;
  }

  /** Inlining comes later and can turn any operand into a sum, so all of them are wrapped. */
  private static void keepBrackets(Instruction instruction) {
    if (instruction instanceof BinaryInstruction binary
        && binary.getOperandType() == NumericOperandType.DOUBLE
        && (binary.getOperation() == BinaryOperation.ADD
            || binary.getOperation() == BinaryOperation.MULTIPLY)) {
      InvokeInstruction call =
          call(new MethodReference(Marker.class, "bracketed", double.class, double.class), binary);
      call.setArguments(binary.getSecondOperand());
      call.setReceiver(binary.getProgram().createVariable());
      binary.insertPrevious(call);
      binary.setSecondOperand(call.getReceiver());
    }
  }
}
