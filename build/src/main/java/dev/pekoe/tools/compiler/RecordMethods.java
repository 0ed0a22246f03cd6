package dev.pekoe.tools.compiler;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.TypeDescriptor;
import java.lang.runtime.ObjectMethods;
import java.util.List;
import java.util.Objects;
import org.teavm.classlib.impl.record.ObjectMethodsSubstitutor;
import org.teavm.dependency.BootstrapMethodSubstitutor;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.BasicBlock;
import org.teavm.model.MethodHandle;
import org.teavm.model.MethodReference;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ConditionEmitter;
import org.teavm.model.emit.PhiEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Gives records the JVM's {@code equals} and {@code hashCode}. */
final class RecordMethods implements BootstrapMethodSubstitutor {
  /** What javac has a record's three methods call. */
  static final MethodReference BOOTSTRAP =
      new MethodReference(
          ObjectMethods.class,
          "bootstrap",
          MethodHandles.Lookup.class,
          String.class,
          TypeDescriptor.class,
          Class.class,
          String.class,
          java.lang.invoke.MethodHandle[].class,
          Object.class);

  private final BootstrapMethodSubstitutor original = new ObjectMethodsSubstitutor();

  @Override
  public ValueEmitter substitute(DynamicCallSite call, ProgramEmitter code) {
    // The record's class and its fields' names come first.
    List<MethodHandle> fields =
        call.getBootstrapArguments().stream()
            .skip(2)
            .map(RuntimeConstant::getMethodHandle)
            .toList();
    return switch (call.getCalledMethod().getName()) {
      case "equals" -> equality(call, code, fields);
      // TeaVM starts from 1 where the JVM starts from 0, and each field multiplies that by 31.
      case "hashCode" ->
          original
              .substitute(call, code)
              .sub(fields.stream().mapToInt(field -> 31).reduce(1, (a, b) -> a * b));
      default -> original.substitute(call, code);
    };
  }

  private static ValueEmitter equality(
      DynamicCallSite call, ProgramEmitter code, List<MethodHandle> fields) {
    ValueType type = call.getBootstrapArguments().get(0).getValueType();
    BasicBlock end = code.prepareBlock();
    PhiEmitter result = code.phi(ValueType.INTEGER, end);
    Runnable unequal =
        () -> {
          code.constant(0).propagateTo(result);
          code.jump(end);
        };
    code.when(call.getArguments().get(1).instanceOf(type).isFalse()).thenDo(unequal::run);
    ValueEmitter other = call.getArguments().get(1).cast(type);
    for (MethodHandle field : fields) {
      ValueEmitter mine =
          call.getArguments().get(0).getField(field.getName(), field.getValueType());
      code.when(differ(code, mine, other.getField(field.getName(), field.getValueType())))
          .thenDo(unequal::run);
    }
    code.constant(1).propagateTo(result);
    code.jump(end);
    code.enter(end);
    return result.getValue();
  }

  /** TeaVM uses {@code ==} on doubles, which takes -0.0 for 0.0 and NaN for unlike itself. */
  private static ConditionEmitter differ(ProgramEmitter code, ValueEmitter a, ValueEmitter b) {
    if (!(a.getType() instanceof ValueType.Primitive primitive)) {
      return code.invoke(
              Objects.class, "equals", boolean.class, a.cast(Object.class), b.cast(Object.class))
          .isFalse();
    }
    return switch (primitive.getKind()) {
      case DOUBLE, FLOAT ->
          code.invoke(
                  Double.class, "compare", int.class, a.cast(double.class), b.cast(double.class))
              .isNotEqualTo(code.constant(0));
      case LONG -> a.compareTo(b).isNotEqualTo(code.constant(0));
      default -> a.isNotEqualTo(b);
    };
  }
}
