package dev.pekoe.tools.compiler.shrink;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.Interpreter;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Gives the value of each instruction of one method. The result of any arithmetic is unknown. */
final class Evaluator extends Interpreter<Value> {
  /** Only asked how many slots a result takes. */
  private static final SourceInterpreter SIZES = new SourceInterpreter();

  private static final SourceValue OPERAND = new SourceValue(1);

  private final MethodFlow method;
  private final Reachability program;
  private final Map<AbstractInsnNode, Value> made = new HashMap<>();
  private boolean completes;

  Evaluator(MethodFlow method, Reachability program) {
    super(Opcodes.ASM9);
    this.method = method;
    this.program = program;
  }

  /** Applies an instruction to a frame. Gives false if, as far as is known, it always throws. */
  boolean execute(AbstractInsnNode step, Frame<Value> frame) throws AnalyzerException {
    completes = true;
    frame.execute(step, this);
    if (step.getOpcode() == Opcodes.RETURN) {
      method.returns(Value.UNKNOWN);
    }
    return completes;
  }

  private Value needed(Value value) {
    completes &= !value.isNone();
    return value;
  }

  @Override
  public Value newValue(@Nullable Type type) {
    return Value.NONE;
  }

  @Override
  public Value newOperation(AbstractInsnNode step) {
    int opcode = step.getOpcode();
    if (opcode == Opcodes.ACONST_NULL) {
      return Value.NULL;
    } else if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
      return Value.of(opcode - Opcodes.ICONST_0);
    } else if (step instanceof IntInsnNode push) {
      return Value.of(push.operand);
    } else if (step instanceof FieldInsnNode field) {
      return needed(program.fields.read(field, method));
    } else if (step instanceof TypeInsnNode type) {
      program.instantiate(type.desc);
      return made.computeIfAbsent(step, key -> EmptyCollection.made(type.desc));
    } else if (step instanceof LdcInsnNode load
        && load.cst instanceof Type literal
        && !program.questions.isOnlyAskedAbout(load, method)) {
      program.name(literal.getInternalName());
    }
    return Value.unknown(SIZES.newOperation(step).size);
  }

  @Override
  public Value copyOperation(AbstractInsnNode step, Value value) {
    return needed(value);
  }

  @Override
  public Value unaryOperation(AbstractInsnNode step, Value value) {
    switch (step.getOpcode()) {
      case Opcodes.GETFIELD -> {
        needed(value.withoutNull());
        return needed(program.fields.read((FieldInsnNode) step, method));
      }
      case Opcodes.PUTSTATIC -> program.fields.write((FieldInsnNode) step, value);
      case Opcodes.CHECKCAST -> {
        return program.mayHaveInstance(((TypeInsnNode) step).desc, method) ? value : Value.NULL;
      }
      case Opcodes.INSTANCEOF -> {
        return !value.equals(Value.NULL)
                && program.mayHaveInstance(((TypeInsnNode) step).desc, method)
            ? Value.UNKNOWN
            : Value.of(0);
      }
      default -> {}
    }
    return Value.unknown(SIZES.unaryOperation(step, OPERAND).size);
  }

  @Override
  public Value binaryOperation(AbstractInsnNode step, Value first, Value second) {
    if (step instanceof FieldInsnNode field) {
      program.fields.write(field, second);
    } else if (step.getOpcode() == Opcodes.IOR && first.equals(Value.of(0))) {
      return second;
    }
    return Value.unknown(SIZES.binaryOperation(step, OPERAND, OPERAND).size);
  }

  @Override
  public Value ternaryOperation(AbstractInsnNode step, Value array, Value index, Value item) {
    EmptyCollection.escape(item);
    return Value.UNKNOWN;
  }

  @Override
  public Value naryOperation(AbstractInsnNode step, List<? extends Value> operands) {
    List<Value> arguments = List.copyOf(operands);
    if (step instanceof MethodInsnNode call) {
      return needed(program.calls.resultOf(call, arguments, method));
    } else if (step instanceof InvokeDynamicInsnNode link) {
      boolean lambda = link.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory");
      if (lambda) {
        program.instantiate(Type.getReturnType(link.desc).getInternalName());
      }
      arguments.forEach(EmptyCollection::escape);
      for (Object linked : link.bsmArgs) {
        if (linked instanceof Handle handle) {
          program.calls.expose(handle, lambda ? arguments : List.of(), method);
        }
      }
      return Value.unknown(Type.getReturnType(link.desc).getSize());
    }
    return Value.UNKNOWN;
  }

  @Override
  public void returnOperation(AbstractInsnNode step, Value value, Value expected) {
    method.returns(value);
  }

  @Override
  public Value merge(Value known, Value more) {
    return known.or(more);
  }
}
