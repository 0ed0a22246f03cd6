package dev.pekoe.tools.compiler;

import dev.pekoe.data.internal.DataForm;
import dev.pekoe.data.internal.DataUnpacker;
import dev.pekoe.data.internal.DataUnpacker.Unpacked;
import dev.pekoe.data.internal.PackedData;
import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.BinaryBranchingCondition;

/**
 * Compiles a project's data files into its game, with calls to the constructors of its records in
 * place of the JVM's reflection.
 */
final class DataEmbedding {
  /** The class whose code depends on the game's records. */
  static final String COMPILED = Compiled.class.getName();

  /** What a browser runs. The compiler writes the bodies of the methods that only throw. */
  static final class Compiled implements DataUnpacker.Factory {
    static Unpacked read(String key, Class<?> type, DataForm form) {
      return DataUnpacker.unpack(
          PackedData.findIn(all(), key, numberOf(type), form), new Compiled());
    }

    @Override
    public Object make(int type, @Nullable Object[] fields) {
      throw new UnsupportedOperationException();
    }

    @SuppressWarnings("UnusedVariable")
    private static int numberOf(Class<?> type) {
      throw new UnsupportedOperationException();
    }

    private static String all() {
      throw new UnsupportedOperationException();
    }
  }

  /** A development build's files follow its code, so that saving one compiles nothing. */
  static final class Appended {
    private Appended() {}

    static String all() {
      return read();
    }

    @JSBody(script = "return window.pekoeData;")
    private static native String read();
  }

  private DataEmbedding() {}

  static ClassHolderTransformer constant(List<Class<?>> types, String packed) {
    return reading(types, body -> body.constant(packed));
  }

  static ClassHolderTransformer appended(List<Class<?>> types) {
    return reading(types, body -> body.invoke(Appended.class, "all", String.class));
  }

  private static ClassHolderTransformer reading(
      List<Class<?>> types, Function<ProgramEmitter, ValueEmitter> all) {
    return (type, context) -> {
      Function<MethodHolder, ProgramEmitter> rewritten =
          method -> ProgramEmitter.create(method, context.getHierarchy());
      if (type.getName().equals(PackedData.class.getName())) {
        type.getMethods().stream()
            .filter(method -> method.getName().equals("read"))
            .forEach(method -> delegate(rewritten.apply(method)));
      } else if (type.getName().equals(COMPILED)) {
        for (MethodHolder method : type.getMethods()) {
          switch (method.getName()) {
            case "all" -> all.apply(rewritten.apply(method)).returnValue();
            case "numberOf" -> numberOf(rewritten.apply(method), types);
            case "make" -> make(rewritten.apply(method), types);
            default -> {}
          }
        }
      }
    };
  }

  private static void delegate(ProgramEmitter body) {
    body.invoke(
            Compiled.class,
            "read",
            Unpacked.class,
            body.var(1, String.class),
            body.var(2, Class.class),
            body.var(3, DataForm.class))
        .returnValue();
  }

  private static void numberOf(ProgramEmitter body, List<Class<?>> types) {
    returnMatch(
        body,
        types.size(),
        body.var(1, Class.class),
        BinaryBranchingCondition.REFERENCE_EQUAL,
        number -> body.constant(types.get(number)),
        body::constant);
    body.constant(-1).returnValue();
  }

  private static void make(ProgramEmitter body, List<Class<?>> types) {
    returnMatch(
        body,
        types.size(),
        body.var(1, int.class),
        BinaryBranchingCondition.EQUAL,
        body::constant,
        number -> made(body, types.get(number), body.var(2, Object[].class)));
    body.constantNull(Object.class).returnValue();
  }

  /** Writes {@code if (value == candidate(i)) return result(i);} for each number in turn. */
  private static void returnMatch(
      ProgramEmitter body,
      int count,
      ValueEmitter value,
      BinaryBranchingCondition equal,
      IntFunction<ValueEmitter> candidate,
      IntFunction<ValueEmitter> result) {
    for (int number = 0; number < count; number++) {
      BasicBlock match = body.prepareBlock();
      BasicBlock next = body.prepareBlock();
      var fork = value.fork(equal, candidate.apply(number));
      fork.setThen(match);
      fork.setElse(next);
      body.enter(match);
      result.apply(number).returnValue();
      body.enter(next);
    }
  }

  private static ValueEmitter made(ProgramEmitter body, Class<?> type, ValueEmitter fields) {
    if (type.isArray()) {
      return body.constructArray(ValueType.parse(type.getComponentType()), fields.arrayLength());
    } else if (type.isEnum()) {
      return body.invoke(type.getName(), "values", ValueType.parse(type.arrayType()));
    } else if (!type.isRecord()) {
      return body.constantNull(Object.class);
    }
    RecordComponent[] components = type.getRecordComponents();
    ValueEmitter[] arguments = new ValueEmitter[components.length];
    for (int i = 0; i < arguments.length; i++) {
      Class<?> wanted = components[i].getType();
      ValueEmitter boxed =
          fields.getElement(i).cast(MethodType.methodType(wanted).wrap().returnType());
      arguments[i] =
          wanted.isPrimitive() ? boxed.invokeVirtual(wanted.getName() + "Value", wanted) : boxed;
    }
    return body.construct(type.getName(), arguments);
  }
}
