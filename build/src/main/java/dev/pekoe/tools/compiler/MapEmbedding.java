package dev.pekoe.tools.compiler;

import dev.pekoe.maps.internal.PackedMaps;
import java.util.function.Function;
import org.teavm.dependency.MethodDependencyInfo;
import org.teavm.jso.JSBody;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.vm.TeaVM;

/** Compiles a project's maps into its game, where the JVM would read them from files. */
final class MapEmbedding {
  private static final MethodReference FIND =
      new MethodReference(PackedMaps.class, "find", String.class, String.class);

  /** A development build's maps follow its code, so that saving one compiles nothing. */
  static final class Appended {
    private Appended() {}

    static String all() {
      return read();
    }

    @JSBody(script = "return window.pekoeMaps;")
    private static native String read();
  }

  private MapEmbedding() {}

  static ClassHolderTransformer constant(String packed) {
    return finding(body -> body.constant(packed));
  }

  static ClassHolderTransformer appended() {
    return finding(body -> body.invoke(Appended.class, "all", String.class));
  }

  /** Whether a program that has been analysed loads a map. */
  static boolean isUsed(TeaVM vm) {
    MethodDependencyInfo find = vm.getDependencyInfo().getMethod(FIND);
    return find != null && find.isUsed();
  }

  private static ClassHolderTransformer finding(Function<ProgramEmitter, ValueEmitter> all) {
    return (type, context) -> {
      if (type.getName().equals(FIND.getClassName())) {
        MethodHolder find = type.getMethod(FIND.getDescriptor());
        ProgramEmitter body = ProgramEmitter.create(find, context.getHierarchy());
        body.invoke(
                PackedMaps.class,
                "findIn",
                String.class,
                all.apply(body),
                body.var(1, String.class))
            .returnValue();
      }
    };
  }
}
