package dev.pekoe.tools.compiler.shrink;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/** The declared types of the arguments of one method's calls. */
final class ArgumentTypes {
  /** An array that has not left the stack since it was made, as with variable arguments. */
  private static final class FreshArray extends BasicValue {
    final Set<String> items = new HashSet<>();

    FreshArray() {
      super(BasicValue.REFERENCE_VALUE.getType());
    }
  }

  private final Hierarchy.Method method;
  private final Frame<BasicValue>[] frames;

  ArgumentTypes(Hierarchy.Method method) {
    this.method = method;
    try {
      frames = new Analyzer<>(new DeclaredTypes()).analyze(method.owner().name, method.code());
    } catch (AnalyzerException e) {
      throw new IllegalStateException(
          "Cannot follow the code of " + method.owner().name + "." + method.code().name, e);
    }
  }

  /** The type of an argument that is an object, or those of its items if it is a fresh array. */
  Set<String> of(MethodInsnNode call, int argument) {
    Frame<BasicValue> frame = frames[method.code().instructions.indexOf(call)];
    BasicValue value =
        frame.getStack(frame.getStackSize() - Type.getArgumentCount(call.desc) + argument);
    return value instanceof FreshArray array ? array.items : Set.of(nameOf(value));
  }

  private static String nameOf(BasicValue value) {
    return (value.isReference() ? value : BasicValue.REFERENCE_VALUE).getType().getInternalName();
  }

  /** Unlike its parent, it keeps the type of each reference. Two types merge into none. */
  private static final class DeclaredTypes extends BasicInterpreter {
    private final Map<AbstractInsnNode, FreshArray> arrays = new HashMap<>();

    DeclaredTypes() {
      super(Opcodes.ASM9);
    }

    @Override
    public BasicValue newValue(@Nullable Type type) {
      return type != null && type.getSort() == Type.OBJECT
          ? new BasicValue(type)
          : super.newValue(type);
    }

    @Override
    public BasicValue copyOperation(AbstractInsnNode step, BasicValue value) {
      return value instanceof FreshArray && step.getOpcode() != Opcodes.DUP
          ? BasicValue.REFERENCE_VALUE
          : value;
    }

    @Override
    public BasicValue unaryOperation(AbstractInsnNode step, BasicValue value)
        throws AnalyzerException {
      return step.getOpcode() == Opcodes.ANEWARRAY
          ? arrays.computeIfAbsent(step, key -> new FreshArray())
          : super.unaryOperation(step, value);
    }

    @Override
    public BasicValue ternaryOperation(
        AbstractInsnNode step, BasicValue array, BasicValue index, BasicValue item)
        throws AnalyzerException {
      if (array instanceof FreshArray fresh) {
        fresh.items.add(nameOf(item));
      }
      return super.ternaryOperation(step, array, index, item);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A value's equals looks only at its type.
    public BasicValue merge(BasicValue known, BasicValue more) {
      if (known instanceof FreshArray || more instanceof FreshArray) {
        return known == more ? known : BasicValue.UNINITIALIZED_VALUE;
      }
      return super.merge(known, more);
    }
  }
}
