package dev.pekoe.tools.compiler;

import static dev.pekoe.tools.compiler.Instructions.call;
import static dev.pekoe.tools.compiler.Instructions.classOf;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.rendering.Precedence;
import org.teavm.backend.javascript.spi.InjectedBy;
import org.teavm.backend.javascript.spi.Injector;
import org.teavm.backend.javascript.spi.InjectorContext;
import org.teavm.interop.NoSideEffects;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Corrects the places where TeaVM's floating point differs from the JVM's. {@link RuntimeChecks}
 * has the division of whole numbers.
 */
final class ExactArithmetic {
  private static final MethodReference BRACKETED =
      new MethodReference(Marker.class, "bracketed", double.class, double.class);
  private static final MethodReference ROUNDED =
      new MethodReference(Marker.class, "rounded", float.class, float.class);

  private ExactArithmetic() {}

  /** The corrections of the WebAssembly build. */
  public static final class ForWasm implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
      Instructions.forEach(type, ExactArithmetic::keepSignOfZero);
      if (Instructions.mayCallOperators(type)) {
        Instructions.forEach(type, ExactArithmetic::takeExactRemainder);
      }
    }
  }

  /** The corrections of the JavaScript builds. */
  public static final class ForJavaScript implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
      // TeaVM can also lose the operand of a negation that turns out to be a negative constant.
      Instructions.forEach(type, ExactArithmetic::keepSignOfZero);
      Instructions.forEach(type, ExactArithmetic::keepBrackets);
      if (Instructions.mayCallOperators(type)) {
        Instructions.forEach(type, ExactArithmetic::castExactly);
      }
      Instructions.forEach(type, ExactArithmetic::roundToFloat);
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

  /** Prints an expression in brackets, which costs nothing when it runs, or in Math.fround. */
  public static final class Brackets implements Injector {
    @Override
    public void generate(InjectorContext context, MethodReference method) {
      if (method.equals(ROUNDED)) {
        context.getWriter().appendGlobal("Math").append(".fround");
      }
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

    @InjectedBy(Brackets.class)
    @NoSideEffects
    static native float rounded(float value);
  }

  /**
   * The caches of a development build store the constant -0.0 as 0.0, so it is made from its bits.
   * This has to be done before a class is cached, and so is no transformer.
   */
  static @Nullable ClassHolder withoutNegativeZeros(@Nullable ClassHolder type) {
    if (type != null) {
      Instructions.forEach(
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
    constant.replace(call(new MethodReference(NegativeZero.class, name, type), constant, receiver));
  }

  /** TeaVM compiles {@code -x} to {@code 0 - x}, which gives 0 for -0. This makes it x * -1. */
  private static void keepSignOfZero(Instruction instruction) {
    if (instruction instanceof NegateInstruction negate && isFloating(negate.getOperandType())) {
      Variable minusOne = negate.getProgram().createVariable();
      negate.insertPrevious(minusOne(negate.getOperandType(), minusOne));
      BinaryInstruction product =
          new BinaryInstruction(BinaryOperation.MULTIPLY, negate.getOperandType());
      product.setFirstOperand(negate.getOperand());
      product.setSecondOperand(minusOne);
      product.setReceiver(negate.getReceiver());
      product.setLocation(negate.getLocation());
      negate.replace(product);
    }
  }

  private static Instruction minusOne(NumericOperandType type, Variable receiver) {
    if (type == NumericOperandType.FLOAT) {
      FloatConstantInstruction constant = new FloatConstantInstruction();
      constant.setConstant(-1);
      constant.setReceiver(receiver);
      return constant;
    }
    DoubleConstantInstruction constant = new DoubleConstantInstruction();
    constant.setConstant(-1);
    constant.setReceiver(receiver);
    return constant;
  }

  /** WebAssembly has no such instruction, and TeaVM's {@code a - (long) (a / b) * b} rounds. */
  private static void takeExactRemainder(Instruction instruction) {
    if (instruction instanceof BinaryInstruction binary
        && binary.getOperation() == BinaryOperation.MODULO
        && isFloating(binary.getOperandType())) {
      Class<?> type = classOf(binary.getOperandType());
      binary.replace(
          call(
              new MethodReference(JvmOperators.class, "remainder", type, type, type),
              binary,
              binary.getReceiver(),
              binary.getFirstOperand(),
              binary.getSecondOperand()));
    }
  }

  /**
   * TeaVM prints {@code a + (b + c)}, {@code a * (b / c)} and {@code a % (b * c)} without their
   * brackets. Inlining comes later and can turn any operand into a sum, so all are wrapped.
   */
  private static void keepBrackets(Instruction instruction) {
    if (instruction instanceof BinaryInstruction binary
        && binary.getOperandType() == NumericOperandType.DOUBLE
        && (binary.getOperation() == BinaryOperation.ADD
            || binary.getOperation() == BinaryOperation.MULTIPLY
            || binary.getOperation() == BinaryOperation.MODULO)) {
      Variable bracketed = binary.getProgram().createVariable();
      binary.insertPrevious(call(BRACKETED, binary, bracketed, binary.getSecondOperand()));
      binary.setSecondOperand(bracketed);
    }
  }

  /** In JavaScript a float is a double already, so one method serves both. */
  private static void castExactly(Instruction instruction) {
    if (instruction instanceof CastNumberInstruction cast) {
      boolean fromFloating = isFloating(cast.getSourceType());
      String name =
          switch (cast.getTargetType()) {
            case INT -> fromFloating ? "toInt" : null;
            case LONG -> fromFloating ? "toLong" : null;
            case FLOAT -> cast.getSourceType() == NumericOperandType.LONG ? "toFloat" : null;
            case DOUBLE -> null;
          };
      if (name != null) {
        Class<?> from = fromFloating ? double.class : long.class;
        MethodReference method =
            new MethodReference(JvmOperators.class, name, from, classOf(cast.getTargetType()));
        cast.replace(call(method, cast, cast.getReceiver(), cast.getValue()));
      }
    }
  }

  /**
   * JavaScript computes with doubles. Those have over twice a float's digits, so rounding each
   * result again gives just what float arithmetic would.
   */
  private static void roundToFloat(Instruction instruction) {
    if (instruction instanceof BinaryInstruction binary
        && binary.getOperandType() == NumericOperandType.FLOAT
        && binary.getOperation() != BinaryOperation.COMPARE_LESS
        && binary.getOperation() != BinaryOperation.COMPARE_GREATER) {
      roundAfter(binary, binary.getReceiver(), binary::setReceiver);
    } else if (instruction instanceof CastNumberInstruction cast
        && cast.getTargetType() == NumericOperandType.FLOAT) {
      roundAfter(cast, cast.getReceiver(), cast::setReceiver);
    }
  }

  private static void roundAfter(
      Instruction instruction, Variable result, Consumer<Variable> redirect) {
    Variable unrounded = instruction.getProgram().createVariable();
    redirect.accept(unrounded);
    instruction.insertNext(call(ROUNDED, instruction, result, unrounded));
  }

  private static boolean isFloating(NumericOperandType type) {
    return type == NumericOperandType.DOUBLE || type == NumericOperandType.FLOAT;
  }
}
